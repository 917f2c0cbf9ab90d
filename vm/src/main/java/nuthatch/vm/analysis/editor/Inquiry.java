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
import nuthatch.vm.analysis.model.Request;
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
public final class Inquiry {

    /** To understand a larger script, which only a program writes, takes gigabytes. */
    private static final int MOST_MEGABYTES = 8;

    private static final Span START = new Span(0, 0, 1, 0, 1);

    private final Studies studies;
    private final Meanings meanings;

    Inquiry(Studies studies) {
        this.studies = studies;
        meanings = new Meanings(studies);
    }

    /** What could be typed at a point. */
    public Proposals complete(Draft draft, Position point) {
        return isTooLarge(draft) ? new Proposals(point, List.of()) : Completion.at(studies, draft, draft.offset(point));
    }

    /** The function between whose parentheses a point is; several if it is a method of several types. */
    public List<CallHelp> call(Draft draft, Position point) {
        return isTooLarge(draft) ? List.of() : CallFinder.helpAt(studies, draft, draft.offset(point));
    }

    /** What the name or module at a point is; several if it is a method of several types. */
    public List<Description> describe(Draft draft, Position point) {
        if (isTooLarge(draft)) {
            return List.of();
        }
        Study study = studies.of(draft);
        Optional<Request> request = study.requestAt(draft.offset(point));
        if (request.isPresent()) {
            return describe(request.get().module(), draft);
        }
        return mentionAt(draft, point).map(new Descriptions(meanings)::of).orElse(List.of());
    }

    /** Where the name or module at a point is defined; empty if that is in no script, or unknown. */
    public Optional<Place> definition(Draft draft, Position point) {
        Optional<Request> request = studies.of(draft).requestAt(draft.offset(point));
        if (request.isPresent()) {
            return moduleOf(request.get().module(), draft).map(module -> new Place(module.draft, 0, 0));
        }
        Optional<Mention> mention = mentionAt(draft, point);
        Entity definition = mention.map(meanings::of).map(meanings::definition).orElse(null);
        if (!(definition instanceof Defined defined)) {
            return Optional.empty();
        }
        boolean isThere = defined.study().draft.equals(draft)
                && defined.span().equals(mention.get().node().span());
        if (defined instanceof Declared declared && isThere && declared.definer() instanceof Import whole) {
            return moduleOf(whole.module(), draft).map(module -> new Place(module.draft, 0, 0));
        }
        // From a name that only stands for another, there is somewhere further to go.
        return Optional.of(
                isThere && meanings.origin(defined) instanceof Defined origin ? origin.place() : defined.place());
    }

    /** All the places that mean the same as the name at a point, its definition among them; or that ask for the same module. */
    public List<Place> usages(Draft draft, Position point) {
        Study study = studies.of(draft);
        Optional<Request> request = study.requestAt(draft.offset(point));
        if (request.isPresent()) {
            return requestsLike(request.get(), draft);
        }
        return mentionAt(draft, point)
                .map(meanings::of)
                .map(entity -> new Usages(meanings.root(entity), meanings::root, meanings))
                .map(usages -> usages.scripts(study).stream()
                        .flatMap(script -> Usages.distinct(usages.in(script)).stream())
                        .map(Mention::place)
                        .toList())
                .orElse(List.of());
    }

    /** Prepares to rename what is at a point. The result is a part of this inquiry. */
    public Rename rename(Draft draft, Position point) throws Refusal {
        return Rename.of(
                meanings,
                mentionAt(draft, point).orElseThrow(() -> new Refusal("Put the caret on the name to rename.")));
    }

    /**
     * The ways to mend the line of a point.
     *
     * @param warnings those that are shown on that line
     */
    public List<Fix> fixes(Draft draft, Position point, List<Diagnostic> warnings) {
        return Fixes.at(meanings, studies.of(draft), draft.offset(point), warnings);
    }

    /** Also readies a very long script for the questions that are asked while typing. */
    public Survey survey(Draft draft) {
        if (isTooLarge(draft)) {
            return Survey.EMPTY;
        }
        Study study = studies.of(draft);
        studies.project.abridger.learn(study.script);
        return Survey.of(study, meanings);
    }

    public List<Heading> outline(Draft draft) {
        return draft.summary().headings();
    }

    /** The headings of every script in the project. */
    public List<Heading> symbols() {
        return studies.drafts().stream()
                .flatMap(draft -> draft.summary().headings().stream())
                .toList();
    }

    /**
     * What a checker says of a script among its modules, unsaved ones too, and what takes the whole project to see.
     */
    public List<Diagnostic> review(Draft draft, Function<Shapes, List<Diagnostic>> checker) {
        if (isTooLarge(draft)) {
            return List.of(new Diagnostic(
                    Diagnostic.Severity.HINT,
                    "This script is larger than " + MOST_MEGABYTES + " MB, so it is not checked as you type.",
                    START,
                    "the command `check` reads larger ones",
                    null));
        }
        Study study = studies.of(draft);
        return Stream.of(
                        faultsOf(study.config.problems()),
                        faultsOf(
                                draft.file() == null
                                        ? List.of()
                                        : DreyConfig.nearest(draft.file()).problems()),
                        withoutKnownGlobals(checker.apply(study.shapes), study),
                        MissingModules.in(study, studies))
                .flatMap(List::stream)
                .toList();
    }

    /** A checker sees only saved scripts, and of a mounted library it does not know the game. */
    private List<Diagnostic> withoutKnownGlobals(List<Diagnostic> problems, Study study) {
        if (problems.stream().allMatch(problem -> problem.code() != null)) {
            return problems;
        }
        Set<Span> globals = study.mentions()
                .filter(mention -> mention.isUse() && study.resolution.find((Name) mention.node()) == null)
                .filter(mention -> meanings.constants.count(mention.name()) > 0)
                .map(mention -> mention.node().span())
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

    private static boolean isTooLarge(Draft draft) {
        return draft.code().length() > MOST_MEGABYTES << 20;
    }

    private Optional<Mention> mentionAt(Draft draft, Position point) {
        return studies.of(draft).mentionAt(draft.offset(point));
    }

    private Optional<Study> moduleOf(String module, Draft requirer) {
        return Optional.ofNullable(studies.ofModule(module, requirer));
    }

    private List<Description> describe(String module, Draft requirer) {
        String declaration = "module \"" + ByteStrings.toText(module) + "\"";
        if (studies.isNative(module, requirer)) {
            return List.of(new Description(declaration, "built in", ""));
        }
        return moduleOf(module, requirer).stream()
                .map(found -> new Description(
                        declaration,
                        String.valueOf(found.draft.file()),
                        Descriptions.tidy(requireNonNullElse(found.script.documentation(), ""))))
                .toList();
    }

    private List<Place> requestsLike(Request request, Draft requirer) {
        Path file = studies.fileOf(request.module(), requirer);
        List<Place> places = new ArrayList<>();
        for (Draft script : studies.containing(
                file == null ? request.module() : ByteStrings.fromText(String.valueOf(file.getFileName())))) {
            Study study = studies.of(script);
            study.requests().stream()
                    .filter(other -> file == null
                            ? other.module().equals(request.module())
                            : file.equals(studies.fileOf(other.module(), study.draft)))
                    .forEach(other -> places.add(study.draft.place(other.span())));
        }
        return places;
    }
}
