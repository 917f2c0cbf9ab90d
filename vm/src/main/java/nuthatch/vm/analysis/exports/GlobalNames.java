package nuthatch.vm.analysis.exports;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import nuthatch.vm.project.Config;
import nuthatch.vm.project.FileStamp;
import nuthatch.vm.project.Prelude;
import nuthatch.vm.project.SourceFiles;
import nuthatch.vm.syntax.Source;

/**
 * The names that a project's scripts define for all. Any other script may use them without a word of where they come
 * from, so a checker must know them. To find them takes a walk through the project's folders, so what one walk finds is
 * kept for a few seconds.
 */
final class GlobalNames {
    private static final Duration LIFETIME = Duration.ofSeconds(3);
    private static final Pattern CONSTANT =
            Pattern.compile("\\b(?:global\\s+(?:enum|const\\s+function(?:\\s*\\[[^]]*])?|const)\\s+"
                    + "|getconsttable\\(\\)\\.(?=\\w++\\s*+<-))(\\w+)");
    private static final Pattern ROOT_SLOT =
            Pattern.compile("(?:::|getroottable\\(\\)(?:\\.|\\[\"))(\\w++)(?:\"])?\\s*+<-");

    /** Global constants and enums, and slots of the root table. */
    record Names(Set<String> constants, Set<String> rootSlots) {
        private static Names in(Source source) {
            return new Names(matches(CONSTANT, source), matches(ROOT_SLOT, source));
        }

        private static Set<String> matches(Pattern declaration, Source source) {
            return declaration
                    .matcher(source.code())
                    .results()
                    .map(found -> found.group(1))
                    .collect(Collectors.toSet());
        }

        private void add(Names more) {
            constants.addAll(more.constants);
            rootSlots.addAll(more.rootSlots);
        }
    }

    private record Recent(Names names, long nanoTime) {}

    private record Scanned(FileStamp stamp, Names names) {}

    private final Map<Path, Recent> byHome = new ConcurrentHashMap<>();
    private final Map<Path, Scanned> files = new ConcurrentHashMap<>();

    /**
     * Those in the folder, mounts and preludes of a script's project or, without a project, in its own folder and those
     * directly inside it.
     */
    Names around(Path script, Config config) {
        return byHome.compute(
                        Objects.requireNonNullElse(config.file(), script).resolveSibling(""),
                        (home, last) -> last != null && System.nanoTime() - last.nanoTime < LIFETIME.toNanos()
                                ? last
                                : new Recent(search(home, config), System.nanoTime()))
                .names;
    }

    private Names search(Path home, Config config) {
        Names names = new Names(new HashSet<>(), new HashSet<>());
        Set<Path> roots = new HashSet<>(config.mounts().values());
        roots.add(home);
        for (Prelude prelude : config.preludes()) {
            if (prelude instanceof Prelude.Code code) {
                names.add(Names.in(code.source()));
            } else if (prelude instanceof Prelude.File file) {
                roots.add(file.path());
            }
        }
        int depth = config.file() == null ? 2 : Integer.MAX_VALUE;
        for (Path root : roots) {
            SourceFiles.scriptsIn(root, depth, unreadable -> {}).forEach(file -> names.add(namesIn(file)));
        }
        return names;
    }

    private Names namesIn(Path file) {
        try {
            FileStamp stamp = FileStamp.of(file);
            Scanned scanned = files.get(file);
            if (scanned == null || !scanned.stamp.equals(stamp)) {
                scanned = new Scanned(stamp, Names.in(SourceFiles.read(file, file.toString())));
                files.put(file, scanned);
            }
            return scanned.names;
        } catch (IOException unreadable) {
            return new Names(Set.of(), Set.of());
        }
    }
}
