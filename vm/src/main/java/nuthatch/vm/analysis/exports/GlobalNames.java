package nuthatch.vm.analysis.exports;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import nuthatch.vm.project.Config;
import nuthatch.vm.project.FileStamp;
import nuthatch.vm.project.ModuleFinder;
import nuthatch.vm.project.ModuleLocation.Found;
import nuthatch.vm.project.Prelude;
import nuthatch.vm.project.SourceFiles;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Source;
import org.jspecify.annotations.Nullable;

/**
 * The names that a project's scripts define for all. Any other script may use them without a word of where they come
 * from, so a checker must know them. To find them takes a walk through the project's folders, so what one walk finds is
 * kept for a few seconds.
 */
final class GlobalNames {
    private static final Duration LIFETIME = Duration.ofSeconds(3);
    private static final Pattern CONSTANT =
            Pattern.compile("\\b(?:global\\s+(?:enum|const\\s+function(?:\\s*\\[[^]]*])?|const)\\s+"
                    + "|getconsttable\\(\\)(?:\\.|\\[\")(?=\\w++(?:\"])?\\s*+<-))(\\w+)");
    private static final Pattern ROOT_SLOT =
            Pattern.compile("(?:::|getroottable\\(\\)(?:\\.|\\[\"))(\\w++)(?:\"])?\\s*+<-");
    private static final Pattern REQUEST =
            Pattern.compile("(from|import|require(?:_optional)?\\s*+\\()\\s*+\"([^\"\n]++)\"");

    /**
     * Global constants and enums, and slots of the root table.
     *
     * @param holders by the file name of a module, the scripts that take its whole table, and so could add to it
     */
    record Names(Set<String> constants, Set<String> rootSlots, Map<String, List<Path>> holders) {
        private void add(Scan scan) {
            constants.addAll(scan.constants);
            rootSlots.addAll(scan.rootSlots);
        }
    }

    /** What a look at the text of one script finds. Of the modules that it asks for, it takes some whole. */
    private record Scan(Set<String> constants, Set<String> rootSlots, Set<String> modules, Set<String> wholeModules) {
        static Scan of(Source source) {
            Scan scan =
                    new Scan(matches(CONSTANT, source), matches(ROOT_SLOT, source), new HashSet<>(), new HashSet<>());
            for (Matcher request = REQUEST.matcher(source.code()); request.find(); ) {
                scan.modules.add(request.group(2));
                if (!request.group(1).equals("from")) {
                    scan.wholeModules.add(fileNameOf(request.group(2)));
                }
            }
            return scan;
        }

        private static Set<String> matches(Pattern declaration, Source source) {
            return declaration
                    .matcher(source.code())
                    .results()
                    .map(found -> found.group(1))
                    .collect(Collectors.toSet());
        }
    }

    private record Recent(Names names, long nanoTime) {}

    private record Scanned(FileStamp stamp, Scan scan) {}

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

    void forget() {
        byHome.clear();
    }

    /**
     * The global constants of all the modules that a script or one of its project's preludes loads, however indirectly.
     * Those may be stubs, or lie outside the project.
     */
    Set<String> constantsLoadedBy(Source source, @Nullable Path file, Config config, ModuleFinder finder) {
        Set<String> constants = new HashSet<>();
        Set<Path> seen = new HashSet<>();
        Deque<Path> waiting = new ArrayDeque<>();
        BiConsumer<Scan, @Nullable Path> follow = (scan, requirer) -> {
            for (String module : scan.modules) {
                if (finder.find(ByteStrings.toText(module), requirer == null ? null : requirer.toString())
                                instanceof Found found
                        && seen.add(found.path())) {
                    waiting.add(found.path());
                }
            }
        };
        follow.accept(Scan.of(source), file);
        for (Prelude prelude : config.preludes()) {
            if (prelude instanceof Prelude.Code code) {
                follow.accept(Scan.of(code.source()), null);
            } else if (prelude instanceof Prelude.File script) {
                waiting.add(script.path());
            }
        }
        while (!waiting.isEmpty()) {
            Path module = waiting.remove();
            Scan scan = scanOf(module);
            constants.addAll(scan.constants);
            follow.accept(scan, module);
        }
        return constants;
    }

    /** Whether a script {@linkplain #around around} one may add a slot to the table that a module has exported. */
    boolean mayAdd(String key, String module, Path script, Config config) {
        Pattern addition = Pattern.compile("\\.%1$s\\s*<-|\"%1$s\"|__update\\([^)]*\\b%1$s\\b".formatted(key));
        for (Path holder : around(script, config).holders.getOrDefault(fileNameOf(module), List.of())) {
            try {
                if (addition.matcher(SourceFiles.read(holder, holder.toString()).code())
                        .find()) {
                    return true;
                }
            } catch (IOException unreadable) {
                // It cannot run either.
            }
        }
        return false;
    }

    private static String fileNameOf(String module) {
        return module.substring(module.lastIndexOf('/') + 1).toLowerCase(Locale.ROOT);
    }

    private Names search(Path home, Config config) {
        Names names = new Names(new HashSet<>(), new HashSet<>(), new HashMap<>());
        Set<Path> roots = new HashSet<>(config.mounts().values());
        roots.add(home);
        for (Prelude prelude : config.preludes()) {
            if (prelude instanceof Prelude.Code code) {
                names.add(Scan.of(code.source()));
            } else if (prelude instanceof Prelude.File file) {
                roots.add(file.path());
            }
        }
        int depth = config.file() == null ? 2 : Integer.MAX_VALUE;
        for (Path root : roots) {
            for (Path file : SourceFiles.scriptsIn(root, depth, unreadable -> {})) {
                Scan scan = scanOf(file);
                names.add(scan);
                scan.wholeModules.forEach(module -> names.holders
                        .computeIfAbsent(module, first -> new ArrayList<>())
                        .add(file));
            }
        }
        return names;
    }

    private Scan scanOf(Path file) {
        try {
            FileStamp stamp = FileStamp.of(file);
            Scanned scanned = files.get(file);
            if (scanned == null || !scanned.stamp.equals(stamp)) {
                scanned = new Scanned(stamp, Scan.of(SourceFiles.read(file, file.toString())));
                files.put(file, scanned);
            }
            return scanned.scan;
        } catch (IOException unreadable) {
            return new Scan(Set.of(), Set.of(), Set.of(), Set.of());
        }
    }
}
