package nuthatch.debugger.attach;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import nuthatch.vm.project.Config;
import nuthatch.vm.project.ModuleFinder;
import nuthatch.vm.project.ModuleLocation;

/**
 * Finds the scripts that a snapshot names. It comes from another machine, so the names may lead nowhere, and are not to
 * be trusted: only a {@code .nut} file is ever found, and no network path is tried.
 */
final class SnapshotSources {
    private static final Pattern ABSOLUTE = Pattern.compile("/|%|[A-Za-z]:");

    /** Windows reaches other machines and devices by these. */
    private static final Pattern NOT_LOCAL = Pattern.compile("//|/\\?\\?/");

    private static final int LONGEST_NAME = 4096;

    private final String gameFolder;
    private final ModuleFinder finder;
    private final ScriptsByEnding scripts;

    /** The game's folder is a byte string, as the names are. */
    SnapshotSources(Path project, String gameFolder) {
        Path root = project.toAbsolutePath().normalize();
        this.gameFolder = SourceMapper.withSlashes(gameFolder);
        finder = new ModuleFinder(root, Config.nearest(root));
        scripts = new ScriptsByEnding(root);
    }

    Optional<Path> find(String name) {
        String given = SourceMapper.withSlashes(name);
        String whole = ABSOLUTE.matcher(given).lookingAt() ? given : gameFolder + "/" + given;
        if (!given.toLowerCase(Locale.ROOT).endsWith(".nut") || whole.length() > LONGEST_NAME) {
            return Optional.empty();
        }
        return exactly(given).or(() -> exactly(whole)).or(() -> scripts.mostLike(whole));
    }

    private Optional<Path> exactly(String name) {
        return !NOT_LOCAL.matcher(name).lookingAt() && finder.find(name, null) instanceof ModuleLocation.Found found
                ? Optional.of(found.path())
                : Optional.empty();
    }
}
