package nuthatch.vm.analysis.editor;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import nuthatch.vm.analysis.exports.Library;
import nuthatch.vm.analysis.exports.Shape;
import nuthatch.vm.analysis.exports.Shape.Slots;
import nuthatch.vm.project.Config;
import nuthatch.vm.project.FileStamp;
import nuthatch.vm.project.ModuleFinder;
import nuthatch.vm.project.ModuleLocation;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Script;
import org.jspecify.annotations.Nullable;

/**
 * One consistent view of a project, with unsaved texts in place of their files. It reads each file at most once. A
 * {@link ResolvedUnit} is far larger than its text, so only the latest are cached: code that goes through many scripts
 * should hold their snapshots, and ask for each unit when it needs it.
 */
final class AnalysisSession {
    /** How deep slots are followed in what a module exports: a table in it, an enum in that. */
    static final int MOST_LEVELS = 4;

    private static final int MOST_KEPT = 64;

    /** A module's name means the same to all the scripts of a folder. */
    record Asked(String module, @Nullable Path folder) {
        static Asked by(ScriptSnapshot requirer, String module) {
            return new Asked(
                    module, requirer.file() == null ? null : requirer.file().getParent());
        }
    }

    final Project project;
    final SavedScripts index;

    private final List<ScriptSnapshot> unsaved;
    private final Map<Path, ScriptSnapshot> edited = new HashMap<>();
    private final Map<Path, Optional<ScriptSnapshot>> saved = new HashMap<>();
    private final Map<Path, Path> realPaths = new HashMap<>();
    private final Map<Path, Config> configs = new HashMap<>();
    private final Map<Config, ModuleFinder> finders = new HashMap<>();
    private final Map<Config, Library> libraries = new HashMap<>();
    private final Map<Asked, Optional<Path>> files = new HashMap<>();
    private final Map<Asked, Shape> savedExports = new HashMap<>();
    private final Map<ScriptSnapshot, Shape> resolvedExports = new HashMap<>();
    private final IdentityHashMap<Shape, Boolean> passingOnEdits = new IdentityHashMap<>();

    /** The one that was used longest ago comes first. */
    private final Map<ScriptSnapshot, ResolvedUnit> units = new LinkedHashMap<>(MOST_KEPT, 0.75f, true);

    private final Map<ScriptSnapshot, ScriptSummary> summaries = new HashMap<>();
    private final Set<ScriptSnapshot> underWay = new HashSet<>();

    AnalysisSession(Project project, SavedScripts index, Collection<ScriptSnapshot> unsaved) {
        this.project = project;
        this.index = index;
        this.unsaved = List.copyOf(unsaved);
        for (ScriptSnapshot snapshot : unsaved) {
            if (snapshot.file() != null) {
                edited.put(snapshot.file(), snapshot);
            }
        }
    }

    /** A view of the project as it would be with other versions of some scripts. */
    AnalysisSession with(Collection<ScriptSnapshot> versions) {
        return new AnalysisSession(
                project,
                index,
                Stream.concat(unsaved.stream(), versions.stream()).toList());
    }

    /** Those of the index, and any other files that are being edited. */
    Collection<ScriptSnapshot> snapshots() {
        Map<Path, ScriptSnapshot> all = new TreeMap<>(index.snapshots());
        all.putAll(edited);
        return all.values();
    }

    /** Those that have some text anywhere in them. */
    List<ScriptSnapshot> containing(String code) {
        return select(snapshot -> snapshot.code().contains(code));
    }

    /** The same without a look at the disk, so those that have not been read yet are as the index has them. */
    List<ScriptSnapshot> indexedContaining(String code) {
        List<ScriptSnapshot> found = new ArrayList<>();
        for (ScriptSnapshot snapshot : snapshots()) {
            if (snapshot.code().contains(code)) {
                Path file = requireNonNull(snapshot.file());
                ScriptSnapshot known = saved.containsKey(file) ? current(file) : snapshot;
                if (known != null) {
                    found.add(known);
                }
            }
        }
        return found;
    }

    /** The scripts that pass a test, as they are now, which may be newer than the index. */
    List<ScriptSnapshot> select(Predicate<ScriptSnapshot> test) {
        return snapshots().stream()
                .filter(test)
                .flatMap(snapshot -> Stream.ofNullable(current(requireNonNull(snapshot.file()))))
                .toList();
    }

    private @Nullable ScriptSnapshot current(Path file) {
        Path real = real(file);
        return edited.containsKey(real)
                ? edited.get(real)
                : saved.computeIfAbsent(real, this::read).orElse(null);
    }

    /** As it is now; null if it cannot be read. */
    @Nullable
    ResolvedUnit of(Path file) {
        ScriptSnapshot snapshot = current(file);
        return snapshot == null || underWay.contains(snapshot) ? null : of(snapshot);
    }

    /** Null if it is native or missing. */
    @Nullable
    ResolvedUnit ofModule(String module, ScriptSnapshot requirer) {
        Path file = fileOf(module, requirer);
        return file == null ? null : of(file);
    }

    /** From now on, it is the snapshot that counts for its file. */
    ResolvedUnit of(ScriptSnapshot snapshot) {
        ResolvedUnit unit = units.get(snapshot);
        if (unit == null) {
            if (snapshot.file() != null) {
                saved.put(snapshot.file(), Optional.of(snapshot));
            }
            underWay.add(snapshot);
            Script script = snapshot.parse(decidingConfig(snapshot).version());
            ScriptSummary summary = snapshot.hasSummary() ? snapshot.summary() : ScriptSummary.brief(script);
            summaries.put(snapshot, summary);
            Library library = libraryFor(snapshot, summary.modules());
            Config config = configOf(snapshot);
            unit = new ResolvedUnit(snapshot, config, project.modules.open(script, snapshot.file(), config, library));
            underWay.remove(snapshot);
            keep(unit);
        }
        return unit;
    }

    private void keep(ResolvedUnit unit) {
        units.put(unit.snapshot, unit);
        if (units.size() > MOST_KEPT) {
            units.remove(units.keySet().iterator().next());
        }
    }

    /** Parses it only if that has not been done. It may be only a {@linkplain ScriptSummary#brief brief} one. */
    ScriptSummary summaryOf(ScriptSnapshot snapshot) {
        ScriptSummary ofUnit = summaries.get(snapshot);
        return ofUnit == null ? snapshot.summary() : ofUnit;
    }

    /** What a saved script would get for a module, found without resolving either. */
    private Shape savedExports(String module, ScriptSnapshot requirer) {
        return savedExports.computeIfAbsent(
                Asked.by(requirer, module),
                first -> project.modules
                        .open(requirer.with("").parse(), requirer.file(), configOf(requirer), libraryOf(requirer))
                        .module(module));
    }

    /** The same, but of an unsaved version if that makes a difference. */
    Shape exports(String module, ScriptSnapshot requirer) {
        Shape unsavedExports = exportsUnknownToDisk(module, requirer);
        return unsavedExports != null ? unsavedExports : savedExports(module, requirer);
    }

    /** The real path of a module; null if it is native or missing. */
    @Nullable
    Path fileOf(String module, ScriptSnapshot requirer) {
        if (isNative(module, requirer)) {
            return null;
        }
        return files.computeIfAbsent(
                        Asked.by(requirer, module),
                        first -> Stream.concat(Stream.of(configOf(requirer)), configsMounting(requirer))
                                .flatMap(config -> Stream.ofNullable(find(module, requirer, config)))
                                .findFirst())
                .orElse(null);
    }

    /** The same, as it was when the index last gained or lost a file. That spares most looks at the disk. */
    @Nullable
    Path indexedFileOf(String module, ScriptSnapshot requirer) {
        return index.names()
                .files()
                .computeIfAbsent(Asked.by(requirer, module), first -> Optional.ofNullable(fileOf(module, requirer)))
                .orElse(null);
    }

    boolean isNative(String module, ScriptSnapshot requirer) {
        Config config = decidingConfig(requirer);
        return libraryOf(requirer).hasModule(module)
                && !(config.version().givesWay(module) && find(module, requirer, config) != null);
    }

    /** What the host offers a script, without the modules that its project has switched off. */
    Library libraryOf(ScriptSnapshot snapshot) {
        return libraries.computeIfAbsent(
                decidingConfig(snapshot), config -> project.modules.libraryFor(config, project.library));
    }

    /** A script's own configuration or, if it has none, that of a game which mounts it. */
    Config decidingConfig(ScriptSnapshot snapshot) {
        Config own = configOf(snapshot);
        return own.file() != null ? own : configsMounting(snapshot).findFirst().orElse(own);
    }

    Config configOf(ScriptSnapshot snapshot) {
        Path file = snapshot.file();
        return file == null ? Config.NONE : configIn(file.toAbsolutePath().getParent());
    }

    /** The folders below a configuration share it, and so all that is worked out from it. */
    private Config configIn(@Nullable Path folder) {
        Config config = folder == null ? Config.NONE : configs.get(folder);
        if (folder != null && config == null) {
            config = Files.isRegularFile(folder.resolve(Config.FILE_NAME))
                    ? Config.nearest(folder)
                    : configIn(folder.getParent());
            configs.put(folder, config);
        }
        return requireNonNull(config);
    }

    Path real(Path path) {
        return index.stamps().containsKey(path)
                ? path
                : realPaths.computeIfAbsent(path, unresolved -> {
                    try {
                        return unresolved.toRealPath();
                    } catch (IOException missing) {
                        return unresolved;
                    }
                });
    }

    /** A mounted library often has no configuration of its own, and counts on that of the game. */
    private Stream<Config> configsMounting(ScriptSnapshot snapshot) {
        return index.configs().stream().filter(config -> mounts(config, snapshot));
    }

    private boolean mounts(Config config, ScriptSnapshot snapshot) {
        Path file = snapshot.file();
        return file != null
                && Stream.concat(config.mounts().values().stream(), config.basePaths().stream())
                        .anyMatch(folder -> file.startsWith(real(folder)));
    }

    private @Nullable Path find(String module, ScriptSnapshot requirer, Config config) {
        Path file = requirer.file();
        return finders.computeIfAbsent(config, first -> new ModuleFinder(project.workingFolder, config))
                                .find(ByteStrings.toText(module), file == null ? null : file.toString())
                        instanceof ModuleLocation.Found found
                ? real(found.path())
                : null;
    }

    /** The module index knows only the disk, so it is given the other modules as if the host supplied them. */
    private Library libraryFor(ScriptSnapshot snapshot, Set<String> required) {
        Map<String, Shape> modules = new HashMap<>();
        for (String module : required) {
            Shape exports = exportsUnknownToDisk(module, snapshot);
            if (exports != null) {
                modules.put(module, exports);
            }
        }
        return libraryOf(snapshot).with(modules);
    }

    private @Nullable Shape exportsUnknownToDisk(String module, ScriptSnapshot requirer) {
        Path file = fileOf(module, requirer);
        boolean differs = file != null
                && (edited.containsKey(file)
                        || find(module, requirer, configOf(requirer)) == null
                        || (!edited.isEmpty()
                                && passingOnEdits.computeIfAbsent(
                                        savedExports(module, requirer),
                                        exports -> passesOnEdits(exports, MOST_LEVELS))));
        ScriptSnapshot snapshot = differs ? current(requireNonNull(file)) : null;
        if (snapshot != null && !underWay.contains(snapshot) && !resolvedExports.containsKey(snapshot)) {
            // To resolve it again would mean resolving each edited module that it imports, and so on.
            resolvedExports.put(snapshot, exportsOf(of(snapshot)));
        }
        return resolvedExports.get(snapshot);
    }

    private boolean passesOnEdits(Shape exports, int levels) {
        return levels > 0
                && exports instanceof Slots table
                && table.slots().values().stream()
                        .anyMatch(slot -> slot.file() != null
                                && (edited.containsKey(real(slot.file())) || passesOnEdits(slot.shape(), levels - 1)));
    }

    /** A script that is half typed still exports what it returns, and it may have more. */
    private static Shape exportsOf(ResolvedUnit unit) {
        Expression returned = unit.returned();
        boolean sound = unit.script.diagnostics().isEmpty();
        Shape exports = sound || returned == null ? unit.shapes.exports() : unit.shapes.of(returned);
        return exports instanceof Slots table && !sound ? table.open() : exports;
    }

    /** If the file has not changed, this gives the index's own snapshot, whose summary is known. */
    private Optional<ScriptSnapshot> read(Path file) {
        try {
            ScriptSnapshot indexed = index.snapshots().get(file);
            if (indexed != null && FileStamp.of(file).equals(index.stamps().get(file))) {
                return Optional.of(indexed);
            }
            ScriptSnapshot fresh = ScriptSnapshot.read(file);
            return Optional.of(indexed != null && indexed.source().equals(fresh.source()) ? indexed : fresh);
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }
}
