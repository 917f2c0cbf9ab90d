package nuthatch.vm.analysis.editor;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import nuthatch.vm.analysis.editor.ProjectImports.Counts;
import nuthatch.vm.analysis.editor.ScriptExports.Export;
import nuthatch.vm.analysis.exports.HostShapes;
import nuthatch.vm.analysis.exports.Shape;
import nuthatch.vm.analysis.exports.Shape.Slots;
import nuthatch.vm.project.Config;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.Words;
import org.jspecify.annotations.Nullable;

/** Finds what a script could import from other modules to complete a word. */
final class ImportCompletions {
    /**
     * @param isWhole whether the name would stand for the module itself
     * @param uses how many other scripts import it from there
     */
    record Candidate(Export export, String module, boolean isWhole, int uses) {}

    private final AnalysisSession session;
    private final ResolvedUnit unit;
    private final ProjectImports project;
    private final Predicate<String> isWanted;
    private final Map<List<String>, Candidate> found = new HashMap<>();

    ImportCompletions(AnalysisSession session, ResolvedUnit unit, ProjectImports project, Predicate<String> isWanted) {
        this.session = session;
        this.unit = unit;
        this.project = project;
        this.isWanted = isWanted;
    }

    /** What the project imports most comes first. */
    List<Candidate> all() {
        addNatives();
        Set<Path> excluded = new HashSet<>(project.dependents());
        for (ImportStatement statement : ImportStatement.in(unit.script)) {
            if (statement.binds(ImportStatement.WILDCARD)) {
                Stream.ofNullable(session.indexedFileOf(statement.module(), unit.snapshot))
                        .forEach(excluded::add);
            }
        }
        List<Path> folders = folders();
        for (ScriptSnapshot script : session.snapshots()) {
            Path file = requireNonNull(script.file());
            if (!excluded.contains(file) && folders.stream().anyMatch(file::startsWith)) {
                addScript(file, script.summary().exports());
            }
        }
        addImported();
        return found.values().stream()
                .sorted(Comparator.comparingInt(Candidate::uses)
                        .reversed()
                        .thenComparing(candidate -> candidate.export().name())
                        .thenComparing(Candidate::module))
                .toList();
    }

    /** The index may hold other projects too, whose scripts this one is not meant to reach. */
    private List<Path> folders() {
        Config config = session.decidingConfig(unit.snapshot);
        Path own = session.configOf(unit.snapshot).file();
        Stream<Path> beside =
                Stream.ofNullable(own != null ? own : unit.snapshot.file()).map(file -> file.resolveSibling(""));
        Stream<Path> more = config.file() == null
                ? Stream.of(session.project.workingFolder)
                : Stream.concat(config.mounts().values().stream(), config.basePaths().stream());
        return Stream.concat(beside, more).map(session::real).toList();
    }

    private void addNatives() {
        session.libraryOf(unit.snapshot).modules().forEach((module, exports) -> {
            if (session.isNative(module, unit.snapshot) && unit.config.allows(module)) {
                Counts counts = project.natives().getOrDefault(module, Counts.NONE);
                Shape shape = exports.get();
                addSlots(shape, module, counts);
                Export whole = new Export(module, SymbolKind.MODULE.holding(shape), "", false);
                addWhole(whole, counts, () -> Optional.of(module));
            }
        });
        project.natives().forEach((module, counts) -> {
            if (MissingModules.isMissing(module, unit.snapshot, session)) {
                addTaken(counts, () -> Optional.of(module));
                addWhole(null, counts, () -> Optional.of(module));
            }
        });
    }

    private void addScript(Path file, ScriptExports exports) {
        Counts counts = project.of(file);
        // In the game a stub has no file, and so only its bare name.
        Supplier<Optional<String>> module =
                () -> project.nameFor(file).filter(name -> !ScriptSnapshot.isStub(file) || !name.contains("/"));
        for (Export export : exports.slots()) {
            int uses = counts.exports().getOrDefault(export.name(), 0);
            if (!export.isImported() || uses > 0) {
                add(export, false, uses, module);
            }
        }
        if (!exports.complete()) {
            addTaken(counts, module);
        }
        addWhole(exports.value(), counts, module);
    }

    /** The modules that the script already takes from are resolved, so all that they pass on is known too. */
    private void addImported() {
        for (ImportStatement statement : ImportStatement.in(unit.script)) {
            Path file = session.indexedFileOf(statement.module(), unit.snapshot);
            if (file != null && !statement.isOfWholeModule()) {
                project.nameFor(file)
                        .ifPresent(
                                module -> addSlots(unit.shapes.module(statement.module()), module, project.of(file)));
            }
        }
    }

    private void addSlots(Shape exports, String module, Counts counts) {
        if (exports instanceof Slots table && table.type() == Type.TABLE) {
            table.slots().forEach((name, slot) -> {
                if (isWanted.test(name) && !HostShapes.isPlumbing(name)) {
                    Shape shape = slot.likelyShape();
                    Export export = new Export(
                            name, SymbolKind.VARIABLE.holding(shape), CompletionProvider.detail(shape), false);
                    add(export, false, counts.exports().getOrDefault(name, 0), () -> Optional.of(module));
                }
            });
        }
    }

    /** Where the exports cannot all be seen, those that other scripts take are surely among them. */
    private void addTaken(Counts counts, Supplier<Optional<String>> module) {
        counts.exports()
                .forEach((name, uses) -> add(new Export(name, SymbolKind.VARIABLE, "", false), false, uses, module));
    }

    /** Under the names that other scripts give it, or else under its own. */
    private void addWhole(@Nullable Export own, Counts counts, Supplier<Optional<String>> module) {
        if (own != null && counts.aliases().isEmpty()) {
            add(own, true, 0, module);
        }
        counts.aliases().forEach((name, uses) -> {
            Export export = own == null
                    ? new Export(name, SymbolKind.MODULE, "", false)
                    : new Export(name, own.kind(), own.detail(), false);
            add(export, true, uses, module);
        });
    }

    private void add(Export export, boolean isWhole, int uses, Supplier<Optional<String>> module) {
        if (isWanted.test(export.name()) && Words.isWord(export.name())) {
            module.get()
                    .ifPresent(name -> found.putIfAbsent(
                            List.of(export.name(), name), new Candidate(export, name, isWhole, uses)));
        }
    }
}
