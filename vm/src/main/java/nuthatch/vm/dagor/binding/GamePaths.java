package nuthatch.vm.dagor.binding;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import nuthatch.vm.project.FileNames;
import nuthatch.vm.project.ModuleFinder;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Operators;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.syntax.ByteStrings;
import org.jspecify.annotations.Nullable;

/**
 * Finds the files that scripts name, as the engine does: through mounts and base paths, with either kind of slash. Names
 * are byte strings.
 */
public final class GamePaths {
    private GamePaths() {}

    /**
     * All that a name may mean, in the order to try: the file in its mount, or else that in the working folder and those in
     * the base paths. Empty if it can mean none. A {@code ..} cancels the folder before it, even one that does not exist.
     * This does not look at the disk.
     */
    public static List<Path> candidates(Host host, String name) {
        if (!host.world().hasFiles()) {
            throw new ScriptError("the host gives scripts no files");
        }
        String bytes = ByteStrings.beforeNul(name);
        String text = ByteStrings.toText(bytes);
        if (text.isEmpty() || !ByteStrings.fromText(text).equals(bytes)) {
            return List.of();
        }
        try {
            String resolved = ByteStrings.toText(withoutMount(host, bytes));
            Path path = Path.of(resolved.replace('\\', '/')).normalize();
            Stream<Path> bases = ModuleFinder.mountOf(text) == null ? host.config().basePaths().stream() : Stream.of();
            return hasUnknownMount(host, bytes)
                    ? List.of()
                    : Stream.concat(Stream.of(host.world().workingFolder()), bases)
                            .map(folder -> folder.resolve(path))
                            .distinct()
                            .toList();
        } catch (InvalidPathException impossibleName) {
            FileNames.localeTrouble(impossibleName.getInput()).ifPresent(trouble -> {
                throw new ScriptError(trouble);
            });
            return List.of();
        }
    }

    /** The name with its mount replaced by that folder, which is relative if it lies in the working folder. */
    public static String withoutMount(Host host, String name) {
        String mount = ModuleFinder.mountOf(name);
        Path folder = host.config().mounts().get(mount);
        if (mount == null || folder == null) {
            return name;
        }
        Path working = host.world().workingFolder();
        String shown = (folder.startsWith(working) ? working.relativize(folder) : folder).toString();
        return ByteStrings.fromText(shown.isEmpty() ? "." : shown.replace('\\', '/'))
                + name.substring(1 + mount.length());
    }

    /** Logs the error of a name whose mount is not set, and gives the name back. Never call it inside an effect. */
    public static String checked(Fiber fiber, Host host, String name) {
        if (hasUnknownMount(host, name)) {
            String message = "named mount <" + ModuleFinder.mountOf(name) + "> not set";
            ErrorLog.add(fiber, name.contains("/") ? message + " for " + name : message);
        }
        return name;
    }

    private static boolean hasUnknownMount(Host host, String name) {
        String mount = ModuleFinder.mountOf(name);
        return mount != null && !host.config().mounts().containsKey(mount);
    }

    /** The first candidate that is a file. Call it only inside an effect. */
    public static Optional<Path> existingFile(Host host, String name) {
        return namesFolder(name)
                ? Optional.empty()
                : candidates(host, name).stream().filter(Files::isRegularFile).findFirst();
    }

    private static boolean namesFolder(String name) {
        return name.endsWith("/") || name.endsWith("\\");
    }

    /** The bytes of a file, or null if it cannot be read. Call it only inside an effect. */
    public static @Nullable String read(Host host, String name) {
        Path file = existingFile(host, name).orElse(null);
        if (file == null) {
            return null;
        }
        try {
            Operators.checkStringLength(Files.size(file));
            return ByteStrings.fromBytes(Files.readAllBytes(file));
        } catch (IOException unreadable) {
            return null;
        }
    }

    /** Writes bytes to the first candidate that takes them; false if none does. Call it only inside an effect. */
    public static boolean write(Host host, String name, String bytes) {
        return !namesFolder(name) && applyToFirst(host, name, file -> Files.write(file, ByteStrings.toBytes(bytes)));
    }

    /** Something to do with a path. It fails by throwing. */
    @FunctionalInterface
    public interface Action {
        void apply(Path path) throws IOException;
    }

    /** Tries each candidate until the action succeeds; false if it never does. Call it only inside an effect. */
    public static boolean applyToFirst(Host host, String name, Action action) {
        return candidates(host, name).stream().anyMatch(path -> succeeds(path, action));
    }

    public static boolean succeeds(Path path, Action action) {
        try {
            action.apply(path);
            return true;
        } catch (IOException failure) {
            return false;
        }
    }
}
