package nuthatch.vm.dagor.binding;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import nuthatch.vm.project.ModuleFinder;
import nuthatch.vm.syntax.ByteStrings;

/** Finds the files that scripts name, as the engine does: through mounts and base paths, with either kind of slash. */
public final class GamePaths {
    private GamePaths() {}

    /**
     * All that a name, which is a byte string, may mean: the file in its mount, or else that in the working folder and
     * those in the base paths. Empty if it can mean none. This does not look at the disk.
     */
    public static List<Path> candidates(Host host, String name) {
        String bytes = ByteStrings.beforeNul(name);
        String text = ByteStrings.toText(bytes).replace('\\', '/');
        if (!ByteStrings.fromText(ByteStrings.toText(bytes)).equals(bytes)) {
            return List.of();
        }
        try {
            String mount = ModuleFinder.mountOf(text);
            if (mount != null) {
                Path folder = host.config().mounts().get(mount);
                return folder == null
                        ? List.of()
                        : List.of(Path.of(folder.toString(), text.substring(1 + mount.length())));
            }
            return Stream.concat(Stream.of(host.world().workingFolder()), host.config().basePaths().stream())
                    .map(folder -> folder.resolve(text))
                    .distinct()
                    .toList();
        } catch (InvalidPathException impossibleName) {
            return List.of();
        }
    }

    /** The first candidate that is a file. Call it only inside an effect. */
    public static Optional<Path> existingFile(Host host, String name) {
        return candidates(host, name).stream().filter(Files::isRegularFile).findFirst();
    }
}
