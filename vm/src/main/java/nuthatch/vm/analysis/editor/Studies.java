package nuthatch.vm.analysis.editor;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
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

/** One consistent look at a project, with unsaved texts in place of their files. It studies each script at most once. */
final class Studies {
    /** How deep slots are followed in what a module exports: a table in it, an enum in that. */
    static final int MOST_LEVELS = 4;

    final Project project;
    final SavedScripts index;

    private final List<Draft> unsaved;
    private final Map<Path, Draft> edited = new HashMap<>();
    private final Map<Path, Optional<Draft>> saved = new HashMap<>();
    private final Map<Path, Path> realPaths = new HashMap<>();
    private final Map<Path, Config> configs = new HashMap<>();
    private final Map<Config, ModuleFinder> finders = new HashMap<>();
    private final Map<Draft, Study> studies = new HashMap<>();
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
    List<Study> containing(String code) {
        return drafts().stream()
                .filter(draft -> draft.code().contains(code))
                .flatMap(draft -> Stream.ofNullable(of(requireNonNull(draft.file()))))
                .toList();
    }

    /** As it is now, which may be newer than the index; null if it cannot be read. */
    @Nullable
    Study of(Path file) {
        Path real = real(file);
        Draft draft = edited.containsKey(real)
                ? edited.get(real)
                : saved.computeIfAbsent(real, Studies::read).orElse(null);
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
            study = new Study(draft, configOf(draft), project.modules.open(script, draft.file(), library));
            underWay.remove(draft);
            studies.put(draft, study);
        }
        return study;
    }

    /** Parses it only if that has not been done. It may lack its headings. */
    Summary summaryOf(Draft draft) {
        Summary ofStudy = summaries.get(draft);
        return ofStudy == null ? draft.summary() : ofStudy;
    }

    /** What a saved script would get for a module, found without a study of either. */
    private Shape savedExports(String module, Draft requirer) {
        return project.modules
                .open(requirer.with("").parse(), requirer.file(), project.library)
                .module(module);
    }

    /** The same, but of an unsaved version if that makes a difference. */
    Shape exports(String module, Draft requirer) {
        Shape unsavedExports = exportsUnknownToDisk(module, requirer);
        return unsavedExports != null ? unsavedExports : savedExports(module, requirer);
    }

    /** The real path of a module; null if it is native or missing. */
    @Nullable
    Path fileOf(String module, Draft requirer) {
        if (isNative(module)) {
            return null;
        }
        // A mounted library often has no configuration of its own, and counts on that of the game.
        Config own = configOf(requirer);
        return Stream.concat(Stream.of(own), index.configs().stream().filter(config -> mounts(config, requirer)))
                .flatMap(config -> Stream.ofNullable(find(module, requirer, config)))
                .findFirst()
                .orElse(null);
    }

    boolean isNative(String module) {
        return project.library.modules().containsKey(module);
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
        Library host = project.library;
        Map<String, Shape> modules = new HashMap<>(host.modules());
        for (String module : required) {
            Shape exports = exportsUnknownToDisk(module, draft);
            if (exports != null) {
                modules.put(module, exports);
            }
        }
        return new Library(host.bindings(), modules, host.root(), host.typeMethods());
    }

    private @Nullable Shape exportsUnknownToDisk(String module, Draft requirer) {
        Path file = fileOf(module, requirer);
        boolean differs = file != null
                && (edited.containsKey(file)
                        || find(module, requirer, configOf(requirer)) == null
                        || (!edited.isEmpty() && passesOnEdits(savedExports(module, requirer), MOST_LEVELS)));
        Study study = differs ? of(requireNonNull(file)) : null;
        return study == null ? null : exportsOf(study);
    }

    private boolean passesOnEdits(Shape exports, int levels) {
        return levels > 0
                && exports instanceof Slots table
                && table.slots().values().stream()
                        .anyMatch(slot -> slot.file() != null
                                && (edited.containsKey(real(slot.file())) || passesOnEdits(slot.shape(), levels - 1)));
    }

    /** A script that is half typed still exports what it returns, and like a stub it may have more. */
    private static Shape exportsOf(Study study) {
        Expression returned = study.returned();
        boolean sound = study.script.diagnostics().isEmpty();
        Shape exports = sound || returned == null ? study.shapes.exports() : study.shapes.of(returned);
        return exports instanceof Slots table && (!sound || Draft.isStub(requireNonNull(study.draft.file())))
                ? table.open()
                : exports;
    }

    private static Optional<Draft> read(Path file) {
        try {
            return Optional.of(Draft.read(file));
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }
}
