package nuthatch.debugger.attach;

import static java.util.stream.Collectors.groupingBy;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import nuthatch.vm.project.ModuleFinder;
import nuthatch.vm.project.SourceFiles;
import org.jspecify.annotations.Nullable;

/** Finds a project's script by how its path ends, unless two fit equally. The folder is read when that is first asked. */
final class ScriptsByEnding {
    /** Maven, Gradle and IDEs copy a class path's scripts into these. */
    private static final Set<String> BUILD_FOLDERS = Set.of("target", "build", "out", "bin");

    private final Path project;
    private @Nullable Map<String, List<Path>> byFileName;

    /** Takes an absolute path. */
    ScriptsByEnding(Path project) {
        this.project = project;
    }

    /** The one whose path ends most like the name. */
    Optional<Path> mostLike(String name) {
        List<String> wanted = backwards(name);
        List<Path> alike = endingIn(wanted.subList(0, 1));
        for (int count = 2; alike.size() > 1 && count <= wanted.size(); count++) {
            List<Path> closer = endingIn(wanted.subList(0, count));
            if (closer.isEmpty()) {
                break;
            }
            alike = closer;
        }
        return only(alike);
    }

    /** The one whose path ends in all of the name. */
    Optional<Path> endingIn(String name) {
        return only(endingIn(backwards(name)));
    }

    private List<Path> endingIn(List<String> lastFirst) {
        if (byFileName == null) {
            byFileName = SourceFiles.scriptsIn(project, Integer.MAX_VALUE, unreadable -> {}).stream()
                    .collect(groupingBy(
                            file -> backwards(ModuleFinder.nameOf(file)).get(0)));
        }
        return byFileName.getOrDefault(lastFirst.get(0), List.of()).stream()
                .filter(file -> Collections.indexOfSubList(backwards(ModuleFinder.nameOf(file)), lastFirst) == 0)
                .toList();
    }

    private Optional<Path> only(List<Path> alike) {
        List<Path> originals = alike.size() == 1
                ? alike
                : alike.stream().filter(this::isOriginal).toList();
        return originals.size() == 1 ? Optional.of(originals.get(0)) : Optional.empty();
    }

    private boolean isOriginal(Path file) {
        return Collections.disjoint(backwards(ModuleFinder.nameOf(project.relativize(file))), BUILD_FOLDERS);
    }

    /** The parts of a path in lower case, last first. */
    private static List<String> backwards(String path) {
        List<String> parts = Arrays.asList(path.toLowerCase(Locale.ROOT).split("/(?:\\.?/)*", -1));
        Collections.reverse(parts);
        return parts;
    }
}
