package nuthatch.debugger.attach;

import static java.util.stream.Collectors.groupingBy;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import nuthatch.vm.project.Config;
import nuthatch.vm.project.ModuleFinder;
import nuthatch.vm.project.ModuleLocation;
import nuthatch.vm.project.SourceFiles;
import nuthatch.vm.syntax.ByteStrings;
import org.jspecify.annotations.Nullable;

/**
 * Finds the scripts that a snapshot names. It comes from another machine, so the names may lead nowhere, and are not to
 * be trusted: only a {@code .nut} file is ever found, and no network path is tried.
 */
final class SnapshotSources {
    private static final Pattern ABSOLUTE = Pattern.compile("/|%|[A-Za-z]:");

    /** Windows reaches other machines and devices by these. */
    private static final Pattern NOT_LOCAL = Pattern.compile("//|/\\?\\?/");

    private static final int LONGEST_NAME = 4096;

    private final Path project;
    private final String gameFolder;
    private final ModuleFinder finder;
    private @Nullable Map<String, List<Path>> byFileName;

    /** The game's folder is a byte string, as the names are. */
    SnapshotSources(Path project, String gameFolder) {
        this.project = project.toAbsolutePath().normalize();
        this.gameFolder = withSlashes(gameFolder);
        finder = new ModuleFinder(this.project, Config.nearest(this.project));
    }

    private static String withSlashes(String name) {
        return ByteStrings.toText(name).replace('\\', '/');
    }

    Optional<Path> find(String name) {
        String given = withSlashes(name);
        String whole = ABSOLUTE.matcher(given).lookingAt() ? given : gameFolder + "/" + given;
        if (!given.toLowerCase(Locale.ROOT).endsWith(".nut") || whole.length() > LONGEST_NAME) {
            return Optional.empty();
        }
        return exactly(given).or(() -> exactly(whole)).or(() -> bySuffix(whole));
    }

    private Optional<Path> exactly(String name) {
        return !NOT_LOCAL.matcher(name).lookingAt() && finder.find(name, null) instanceof ModuleLocation.Found found
                ? Optional.of(found.path())
                : Optional.empty();
    }

    /** The project's script whose path ends most like the name, unless two do so equally. */
    private Optional<Path> bySuffix(String name) {
        if (byFileName == null) {
            byFileName = SourceFiles.scriptsIn(project, Integer.MAX_VALUE, unreadable -> {}).stream()
                    .collect(groupingBy(
                            file -> backwards(ModuleFinder.nameOf(file)).get(0)));
        }
        List<String> wanted = backwards(name);
        List<Path> alike = byFileName.getOrDefault(wanted.get(0), List.of());
        for (int count = 2; alike.size() > 1 && count <= wanted.size(); count++) {
            List<String> suffix = wanted.subList(0, count);
            alike = alike.stream()
                    .filter(file -> Collections.indexOfSubList(backwards(ModuleFinder.nameOf(file)), suffix) == 0)
                    .toList();
        }
        return alike.size() == 1 ? Optional.of(alike.get(0)) : Optional.empty();
    }

    /** The parts of a path in lower case, last first. */
    private static List<String> backwards(String path) {
        List<String> parts = Arrays.asList(path.toLowerCase(Locale.ROOT).split("/(?:\\.?/)*", -1));
        Collections.reverse(parts);
        return parts;
    }
}
