package nuthatch.vm.analysis.editor;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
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
import nuthatch.vm.project.ModuleFinder;
import nuthatch.vm.project.Whereabouts;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Script;
import org.jspecify.annotations.Nullable;

/**
 * One consistent look at a project, with unsaved texts in place of their files. It reads each file at most once. A study
 * is far larger than its text, so only the latest are kept: whoever goes through many scripts should hold their drafts.
 */
final class Studies {
    /** How deep slots are followed in what a module exports: a table in it, an enum in that. */
    static final int MOST_LEVELS = 4;

    private static final int MOST_KEPT = 64;

    /** A module's name means the same to all the scripts of a folder. */
    private record Asked(String module, @Nullable Path folder) {
        static Asked by(Draft requirer, String module) {
            return new Asked(
                    module, requirer.file() == null ? null : requirer.file().getParent());
        }
    }

    final Project project;
    final SavedScripts index;

    private final List<Draft> unsaved;
    private final Map<Path, Draft> edited = new HashMap<>();
    private final Map<Path, Optional<Draft>> saved = new HashMap<>();
    private final Map<Path, Path> realPaths = new HashMap<>();
    private final Map<Path, Config> configs = new HashMap<>();
    private final Map<Config, ModuleFinder> finders = new HashMap<>();
    private final Map<Config, Library> libraries = new HashMap<>();
    private final Map<Asked, Optional<Path>> files = new HashMap<>();
    private final Map<Asked, Shape> savedExports = new HashMap<>();
    private final Map<Draft, Shape> studiedExports = new HashMap<>();
    private final IdentityHashMap<Shape, Boolean> passingOnEdits = new IdentityHashMap<>();

    /** The one that was used longest ago comes first. */
    private final Map<Draft, Study> studies = new LinkedHashMap<>(MOST_KEPT, 0.75f, true);

    private final Map<Draft, Summary> summaries = new HashMap<>();
    private final Set<Draft> underWay = new HashSet<>();

    Studies(Project project, SavedScripts index, Collection<Draft> unsaved) {
        this.project = project;
        this.index = index;
        this.unsaved = List.copyOf(unsaved);
        for (Draft draft : unsaved) {
            if (draft.file() != null) {
                edited.put(draft.file(), draft);
            }
        }
    }

    /** A look at the project as it would be with other versions of some scripts. */
    Studies with(Collection<Draft> versions) {
        return new Studies(
                project,
                index,
                Stream.concat(unsaved.stream(), versions.stream()).toList());
    }

    /** Those of the index, and any other files that are being edited. */
    Collection<Draft> drafts() {
        Map<Path, Draft> all = new TreeMap<>(index.drafts());
        all.putAll(edited);
        return all.values();
    }

    /** Those that have some text anywhere in them. */
    List<Draft> containing(String code) {
        return select(draft -> draft.code().contains(code));
    }

    /** The scripts that pass a test, as they are now, which may be newer than the index. */
    List<Draft> select(Predicate<Draft> test) {
        return drafts().stream()
                .filter(test)
                .flatMap(draft -> Stream.ofNullable(current(requireNonNull(draft.file()))))
                .toList();
    }

    private @Nullable Draft current(Path file) {
        Path real = real(file);
        return edited.containsKey(real)
                ? edited.get(real)
                : saved.computeIfAbsent(real, Studies::read).orElse(null);
    }

    /** As it is now; null if it cannot be read. */
    @Nullable
    Study of(Path file) {
        Draft draft = current(file);
        return draft == null || underWay.contains(draft) ? null : of(draft);
    }

    /** Null if it is native or missing. */
    @Nullable
    Study ofModule(String module, Draft requirer) {
        Path file = fileOf(module, requirer);
        return file == null ? null : of(file);
    }

    /** From now on, it is the draft that counts for its file. */
    Study of(Draft draft) {
        Study study = studies.get(draft);
        if (study == null) {
            if (draft.file() != null) {
                saved.put(draft.file(), Optional.of(draft));
            }
            underWay.add(draft);
            Script script = draft.parse();
            Summary summary = Summary.withoutHeadings(script);
            summaries.put(draft, summary);
            Library library = libraryFor(draft, summary.modules());
            Config config = configOf(draft);
            study = new Study(draft, config, project.modules.open(script, draft.file(), config, library));
            underWay.remove(draft);
            keep(study);
        }
        return study;
    }

    private void keep(Study study) {
        studies.put(study.draft, study);
        if (studies.size() > MOST_KEPT) {
            studies.remove(studies.keySet().iterator().next());
        }
    }

    /** Parses it only if that has not been done. It may lack its headings. */
    Summary summaryOf(Draft draft) {
        Summary ofStudy = summaries.get(draft);
        return ofStudy == null ? draft.summary() : ofStudy;
    }

    /** What a saved script would get for a module, found without a study of either. */
    private Shape savedExports(String module, Draft requirer) {
        return savedExports.computeIfAbsent(
                Asked.by(requirer, module),
                first -> project.modules
                        .open(requirer.with("").parse(), requirer.file(), configOf(requirer), libraryOf(requirer))
                        .module(module));
    }

    /** The same, but of an unsaved version if that makes a difference. */
    Shape exports(String module, Draft requirer) {
        Shape unsavedExports = exportsUnknownToDisk(module, requirer);
        return unsavedExports != null ? unsavedExports : savedExports(module, requirer);
    }

    /** The real path of a module; null if it is native or missing. */
    @Nullable
    Path fileOf(String module, Draft requirer) {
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

    boolean isNative(String module, Draft requirer) {
        return libraryOf(requirer).hasModule(module);
    }

    /** What the host offers a script, without the modules that its project has switched off. */
    Library libraryOf(Draft draft) {
        return libraries.computeIfAbsent(
                decidingConfig(draft), config -> project.modules.libraryFor(config, project.library));
    }

    /** A script's own configuration or, if it has none, that of a game which mounts it. */
    Config decidingConfig(Draft draft) {
        Config own = configOf(draft);
        return own.file() != null ? own : configsMounting(draft).findFirst().orElse(own);
    }

    Config configOf(Draft draft) {
        Path file = draft.file();
        return file == null ? Config.NONE : configs.computeIfAbsent(file.resolveSibling(""), Config::nearest);
    }

    Path real(Path path) {
        return realPaths.computeIfAbsent(path, unresolved -> {
            try {
                return unresolved.toRealPath();
            } catch (IOException missing) {
                return unresolved;
            }
        });
    }

    /** A mounted library often has no configuration of its own, and counts on that of the game. */
    private Stream<Config> configsMounting(Draft draft) {
        return index.configs().stream().filter(config -> mounts(config, draft));
    }

    private boolean mounts(Config config, Draft draft) {
        Path file = draft.file();
        return file != null
                && Stream.concat(config.mounts().values().stream(), config.basePaths().stream())
                        .anyMatch(folder -> file.startsWith(real(folder)));
    }

    private @Nullable Path find(String module, Draft requirer, Config config) {
        Path file = requirer.file();
        return finders.computeIfAbsent(config, first -> new ModuleFinder(project.workingFolder, config))
                                .find(ByteStrings.toText(module), file == null ? null : file.toString())
                        instanceof Whereabouts.Found found
                ? real(found.path())
                : null;
    }

    /** The module index knows only the disk, so it is given the other modules as if the host supplied them. */
    private Library libraryFor(Draft draft, Set<String> required) {
        Map<String, Shape> modules = new HashMap<>();
        for (String module : required) {
            Shape exports = exportsUnknownToDisk(module, draft);
            if (exports != null) {
                modules.put(module, exports);
            }
        }
        return libraryOf(draft).with(modules);
    }

    private @Nullable Shape exportsUnknownToDisk(String module, Draft requirer) {
        Path file = fileOf(module, requirer);
        boolean differs = file != null
                && (edited.containsKey(file)
                        || find(module, requirer, configOf(requirer)) == null
                        || (!edited.isEmpty()
                                && passingOnEdits.computeIfAbsent(
                                        savedExports(module, requirer),
                                        exports -> passesOnEdits(exports, MOST_LEVELS))));
        Draft draft = differs ? current(requireNonNull(file)) : null;
        if (draft != null && !underWay.contains(draft) && !studiedExports.containsKey(draft)) {
            // To study it again would take a study of each edited module that it imports, and so on.
            studiedExports.put(draft, exportsOf(of(draft)));
        }
        return studiedExports.get(draft);
    }

    private boolean passesOnEdits(Shape exports, int levels) {
        return levels > 0
                && exports instanceof Slots table
                && table.slots().values().stream()
                        .anyMatch(slot -> slot.file() != null
                                && (edited.containsKey(real(slot.file())) || passesOnEdits(slot.shape(), levels - 1)));
    }

    /** A script that is half typed still exports what it returns, and it may have more. */
    private static Shape exportsOf(Study study) {
        Expression returned = study.returned();
        boolean sound = study.script.diagnostics().isEmpty();
        Shape exports = sound || returned == null ? study.shapes.exports() : study.shapes.of(returned);
        return exports instanceof Slots table && !sound ? table.open() : exports;
    }

    private static Optional<Draft> read(Path file) {
        try {
            return Optional.of(Draft.read(file));
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }
}
