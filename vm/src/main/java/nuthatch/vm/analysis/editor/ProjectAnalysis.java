package nuthatch.vm.analysis.editor;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nuthatch.vm.analysis.editor.Entity.Declared;
import nuthatch.vm.analysis.editor.Entity.Defined;
import nuthatch.vm.analysis.exports.Shapes;
import nuthatch.vm.analysis.model.ModuleRequest;
import nuthatch.vm.analysis.text.Position;
import nuthatch.vm.project.Config;
import nuthatch.vm.project.DreyConfig;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Span;
import nuthatch.vm.syntax.Statement.Import;

/**
 * Questions about a project as it is at one moment. It remembers what it has read, so use a new one after any change.
 * One thread at a time may use it.
 */
public final class ProjectAnalysis {

    /** To understand a larger script, which only a program writes, takes gigabytes. */
    private static final int MOST_MEGABYTES = 8;

    private static final Span START = new Span(0, 0, 1, 0, 1);

    private final AnalysisSession session;
    private final EntityResolver entities;

    ProjectAnalysis(AnalysisSession session) {
        this.session = session;
        entities = new EntityResolver(session);
    }

    /** What could be typed at a position. */
    public CompletionList complete(ScriptSnapshot snapshot, Position position) {
        return isTooLarge(snapshot)
                ? new CompletionList(position, List.of())
                : CompletionProvider.at(session, snapshot, snapshot.offset(position));
    }

    /** The function between whose parentheses a position is; several if it is a method of several types. */
    public List<SignatureHelp> signatureHelp(ScriptSnapshot snapshot, Position position) {
        return isTooLarge(snapshot)
                ? List.of()
                : SignatureHelpProvider.helpAt(session, snapshot, snapshot.offset(position));
    }

    /** What the name or module at a position is; several if it is a method of several types. */
    public List<Description> hover(ScriptSnapshot snapshot, Position position) {
        if (isTooLarge(snapshot)) {
            return List.of();
        }
        ResolvedUnit unit = session.of(snapshot);
        Optional<ModuleRequest> request = unit.requestAt(snapshot.offset(position));
        if (request.isPresent()) {
            return describe(request.get().module(), snapshot);
        }
        return occurrenceAt(snapshot, position)
                .map(new Descriptions(entities)::of)
                .orElse(List.of());
    }

    /** Where the name or module at a position is defined; empty if that is in no script, or unknown. */
    public Optional<SourceRange> definition(ScriptSnapshot snapshot, Position position) {
        Optional<ModuleRequest> request = session.of(snapshot).requestAt(snapshot.offset(position));
        if (request.isPresent()) {
            return moduleOf(request.get().module(), snapshot).map(module -> new SourceRange(module.snapshot, 0, 0));
        }
        Optional<Occurrence> occurrence = occurrenceAt(snapshot, position);
        Entity definition =
                occurrence.map(entities::of).map(entities::definition).orElse(null);
        if (!(definition instanceof Defined defined)) {
            return Optional.empty();
        }
        boolean isThere = defined.unit().snapshot.equals(snapshot)
                && defined.span().equals(occurrence.get().node().span());
        if (defined instanceof Declared declared && isThere && declared.definer() instanceof Import whole) {
            return moduleOf(whole.module(), snapshot).map(module -> new SourceRange(module.snapshot, 0, 0));
        }
        // From a name that only stands for another, there is somewhere further to go.
        return Optional.of(
                isThere && entities.origin(defined) instanceof Defined origin ? origin.place() : defined.place());
    }

    /** All the places that mean the same as the name at a position, its definition among them; or that ask for the same module. */
    public List<SourceRange> references(ScriptSnapshot snapshot, Position position) {
        ResolvedUnit unit = session.of(snapshot);
        Optional<ModuleRequest> request = unit.requestAt(snapshot.offset(position));
        if (request.isPresent()) {
            return requestsLike(request.get(), snapshot);
        }
        return occurrenceAt(snapshot, position)
                .map(entities::of)
                .map(entity -> Usages.of(entity, entities))
                .map(usages -> usages.scripts(unit).stream()
                        .flatMap(script -> usages.placesIn(script).stream())
                        .toList())
                .orElse(List.of());
    }

    /** The places in one script that mean the same as the name at a position. */
    public List<DocumentHighlight> highlights(ScriptSnapshot snapshot, Position position) {
        return isTooLarge(snapshot)
                ? List.of()
                : occurrenceAt(snapshot, position)
                        .map(occurrence -> DocumentHighlight.like(occurrence, entities))
                        .orElse(List.of());
    }

    /** Prepares to rename what is at a position. The result is a part of this analysis. */
    public Rename rename(ScriptSnapshot snapshot, Position position) throws RefactoringException {
        return Rename.of(
                entities,
                occurrenceAt(snapshot, position)
                        .orElseThrow(() -> new RefactoringException("Put the caret on the name to rename.")));
    }

    /**
     * The ways to mend the line of a position.
     *
     * @param warnings those that are shown on that line
     */
    public List<Fix> fixes(ScriptSnapshot snapshot, Position position, List<Diagnostic> warnings) {
        return Fixes.at(entities, session.of(snapshot), snapshot.offset(position), warnings);
    }

    /** Also readies a very long script for the questions that are asked while typing. */
    public DocumentSemantics semantics(ScriptSnapshot snapshot) {
        if (isTooLarge(snapshot)) {
            return DocumentSemantics.EMPTY;
        }
        ResolvedUnit unit = session.of(snapshot);
        session.project.elider.learn(unit.script);
        return DocumentSemantics.of(unit, entities);
    }

    public List<DocumentSymbol> documentSymbols(ScriptSnapshot snapshot) {
        return snapshot.summary().symbols();
    }

    /** The symbols of every script in the project. */
    public List<DocumentSymbol> workspaceSymbols() {
        return session.snapshots().stream()
                .flatMap(snapshot -> snapshot.summary().symbols().stream())
                .toList();
    }

    /**
     * What a checker says of a script among its modules, unsaved ones too, and what takes the whole project to see.
     */
    public List<Diagnostic> diagnostics(ScriptSnapshot snapshot, Function<Shapes, List<Diagnostic>> checker) {
        if (isTooLarge(snapshot)) {
            return List.of(new Diagnostic(
                    Diagnostic.Severity.HINT,
                    "This script is larger than " + MOST_MEGABYTES + " MB, so it is not checked as you type.",
                    START,
                    "the command `check` reads larger ones",
                    null));
        }
        ResolvedUnit unit = session.of(snapshot);
        return Stream.of(
                        faultsOf(unit.config.problems()),
                        faultsOf(
                                snapshot.file() == null
                                        ? List.of()
                                        : DreyConfig.nearest(snapshot.file()).problems()),
                        withoutKnownGlobals(checker.apply(unit.shapes), unit),
                        MissingModules.in(unit, session))
                .flatMap(List::stream)
                .toList();
    }

    /** A checker sees only saved scripts, and of a mounted library it does not know the game. */
    private List<Diagnostic> withoutKnownGlobals(List<Diagnostic> problems, ResolvedUnit unit) {
        if (problems.stream().allMatch(problem -> problem.code() != null)) {
            return problems;
        }
        Set<Span> globals = unit.occurrences()
                .filter(occurrence -> occurrence.isUse() && unit.resolution.find((Name) occurrence.node()) == null)
                .filter(occurrence -> entities.constants.count(occurrence.name()) > 0)
                .map(occurrence -> occurrence.node().span())
                .collect(Collectors.toSet());
        return problems.stream()
                .filter(problem -> problem.code() != null || !globals.contains(problem.span()))
                .toList();
    }

    /** They stand at the start of each script that the configuration is for, since they may explain its other problems. */
    private static List<Diagnostic> faultsOf(List<Config.Problem> problems) {
        return problems.stream()
                .map(problem -> new Diagnostic(
                        Diagnostic.Severity.WARNING, ByteStrings.fromText(problem.toString()), START, null, null))
                .toList();
    }

    private static boolean isTooLarge(ScriptSnapshot snapshot) {
        return snapshot.code().length() > MOST_MEGABYTES << 20;
    }

    private Optional<Occurrence> occurrenceAt(ScriptSnapshot snapshot, Position position) {
        return session.of(snapshot).occurrenceAt(snapshot.offset(position));
    }

    private Optional<ResolvedUnit> moduleOf(String module, ScriptSnapshot requirer) {
        return Optional.ofNullable(session.ofModule(module, requirer));
    }

    private List<Description> describe(String module, ScriptSnapshot requirer) {
        String declaration = "module \"" + ByteStrings.toText(module) + "\"";
        if (session.isNative(module, requirer)) {
            return List.of(new Description(declaration, "built in", ""));
        }
        return moduleOf(module, requirer).stream()
                .map(found -> new Description(
                        declaration,
                        String.valueOf(found.snapshot.file()),
                        Descriptions.tidy(requireNonNullElse(found.script.documentation(), ""))))
                .toList();
    }

    private List<SourceRange> requestsLike(ModuleRequest request, ScriptSnapshot requirer) {
        Path file = session.fileOf(request.module(), requirer);
        List<SourceRange> places = new ArrayList<>();
        for (ScriptSnapshot script : session.containing(
                file == null ? request.module() : ByteStrings.fromText(String.valueOf(file.getFileName())))) {
            ResolvedUnit unit = session.of(script);
            unit.requests().stream()
                    .filter(other -> file == null
                            ? other.module().equals(request.module())
                            : file.equals(session.fileOf(other.module(), unit.snapshot)))
                    .forEach(other -> places.add(unit.snapshot.place(other.span())));
        }
        return places;
    }
}
