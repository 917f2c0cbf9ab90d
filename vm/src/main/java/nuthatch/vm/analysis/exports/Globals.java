package nuthatch.vm.analysis.exports;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import nuthatch.vm.project.Config;
import nuthatch.vm.project.GlobalNames;
import nuthatch.vm.project.Prelude;
import nuthatch.vm.project.SourceFiles;
import nuthatch.vm.syntax.Source;

/**
 * The names that a project's scripts define for all: global constants and enums, and slots of the root table. To find
 * them takes a walk through its folders, so what one walk finds is kept for a few seconds.
 */
final class Globals {
    private static final Duration LIFETIME = Duration.ofSeconds(3);
    private static final Pattern NEW_SLOT =
            Pattern.compile("(?:::|getroottable\\(\\)(?:\\.|\\[\"))(\\w++)(?:\"])?\\s*+<-");

    private record Recent(Predicate<String> names, long nanoTime) {}

    private record Scanned(FileStamp stamp, Set<String> slots) {}

    // By the home of a project.
    private final Map<Path, Recent> constants = new ConcurrentHashMap<>();
    private final Map<Path, Recent> rootSlots = new ConcurrentHashMap<>();

    private final Map<Path, Scanned> files = new ConcurrentHashMap<>();

    Predicate<String> constantsAround(Path script) {
        GlobalNames names = GlobalNames.around(script);
        return recent(constants, names.home(), () -> names);
    }

    Predicate<String> rootSlotsAround(Path script, Config config) {
        Path home = Objects.requireNonNullElse(config.file(), script).resolveSibling("");
        return recent(rootSlots, home, () -> rootSlotsIn(home, config)::contains);
    }

    private static Predicate<String> recent(Map<Path, Recent> cache, Path home, Supplier<Predicate<String>> search) {
        return cache.compute(
                        home,
                        (key, last) -> last != null && System.nanoTime() - last.nanoTime < LIFETIME.toNanos()
                                ? last
                                : new Recent(search.get(), System.nanoTime()))
                .names;
    }

    private Set<String> rootSlotsIn(Path home, Config config) {
        Set<String> names = new HashSet<>();
        Set<Path> roots = new HashSet<>(config.mounts().values());
        roots.add(home);
        for (Prelude prelude : config.preludes()) {
            if (prelude instanceof Prelude.Code code) {
                names.addAll(addedBy(code.source()));
            } else if (prelude instanceof Prelude.File file) {
                roots.add(file.path());
            }
        }
        int depth = config.file() == null ? 2 : Integer.MAX_VALUE;
        roots.forEach(root ->
                SourceFiles.scriptsIn(root, depth, unreadable -> {}).forEach(file -> names.addAll(addedBy(file))));
        return names;
    }

    private Set<String> addedBy(Path file) {
        try {
            FileStamp stamp = FileStamp.of(file);
            Scanned scanned = files.get(file);
            if (scanned == null || !scanned.stamp.equals(stamp)) {
                scanned = new Scanned(stamp, addedBy(SourceFiles.read(file, file.toString())));
                files.put(file, scanned);
            }
            return scanned.slots;
        } catch (IOException unreadable) {
            return Set.of();
        }
    }

    private static Set<String> addedBy(Source source) {
        return NEW_SLOT.matcher(source.code())
                .results()
                .map(slot -> slot.group(1))
                .collect(Collectors.toSet());
    }
}
