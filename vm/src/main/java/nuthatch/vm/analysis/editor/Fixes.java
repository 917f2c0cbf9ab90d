package nuthatch.vm.analysis.editor;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import nuthatch.vm.analysis.exports.Shape.Slots;
import nuthatch.vm.analysis.model.Request;
import nuthatch.vm.modules.Imports;
import nuthatch.vm.resolve.Spelling;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Highlighter;
import nuthatch.vm.syntax.Statement.Import;
import nuthatch.vm.syntax.Statement.Return;
import nuthatch.vm.syntax.Token;
import nuthatch.vm.syntax.TokenKind;
import nuthatch.vm.syntax.Type;

/** Finds the fixes for one line. */
final class Fixes {
    private static final int MOST_IMPORTS = 5;

    /** Each costs a search of the project, and a line with more is not one that a person wrote. */
    private static final int MOST_NAMES = 20;

    private final Meanings meanings;
    private final Studies studies;
    private final Study study;
    private final Draft draft;
    private final Map<String, Fix> found = new LinkedHashMap<>();

    private Fixes(Meanings meanings, Study study) {
        this.meanings = meanings;
        this.study = study;
        studies = meanings.studies;
        draft = study.draft;
    }

    /** Those for what is nearest to the offset come first. */
    static List<Fix> at(Meanings meanings, Study study, int offset, List<Diagnostic> warnings) {
        Fixes fixes = new Fixes(meanings, study);
        Draft draft = study.draft;
        int line = draft.lines.lineOf(offset);
        for (Request request : study.requests()) {
            if (draft.lines.lineOf(request.span().start()) == line) {
                fixes.mend(request);
            }
        }
        study.mentions()
                .filter(mention -> mention.node() instanceof Name && draft.lines.lineOf(mention.start()) == line)
                .sorted(Comparator.comparingInt(mention -> Math.max(mention.start() - offset, offset - mention.end())))
                .limit(MOST_NAMES)
                .forEach(fixes::mend);
        warnings.forEach(warning -> fixes.silence(warning, line));
        return List.copyOf(fixes.found.values());
    }

    private void mend(Request request) {
        if (MissingModules.isMissing(request.module(), draft, studies)) {
            MissingModules.fixes(request, study, studies).forEach(this::add);
        }
        if (request.node() instanceof Import whole && whole.names().isEmpty()) {
            ImportEdits.removeIfUnused(study, whole)
                    .ifPresent(change -> add(
                            "Remove the unused import `" + ByteStrings.toText(Imports.boundName(whole)) + "`", change));
        }
    }

    private void mend(Mention mention) {
        Entity entity = meanings.of(mention);
        boolean takesSlot = mention.importer() != null || mention.tablePattern() != null;
        if (entity == null || (takesSlot && meanings.source(entity) == null)) {
            respell(mention);
        }
        if (entity == null && mention.isUse() && study.resolution.find((Name) mention.node()) == null) {
            modulesFor(mention.name())
                    .forEach(module -> add(
                            "Import `" + mention.name() + "` from \"" + ByteStrings.toText(module) + "\"",
                            ImportEdits.add(study, module, mention)));
            if (studies.isNative(mention.name(), draft)) {
                add("Import the module \"" + mention.name() + "\"", ImportEdits.addWhole(study, mention.name()));
            }
        }
        ImportEdits.removeIfUnused(mention)
                .ifPresent(change -> add("Remove the unused import `" + mention.name() + "`", change));
    }

    private void respell(Mention mention) {
        String meant = Spelling.closest(mention.name(), new Completion(meanings, study).alternativesTo(mention));
        if (meant != null) {
            boolean keyStays =
                    mention.isShorthand() && study.nodes.enclosing(mention.node(), Return.class::isInstance) == null;
            add(
                    "Change `" + mention.name() + "` to `" + meant + "`",
                    new Change(mention.place(), keyStays ? mention.name() + " = " + meant : meant));
        }
    }

    /** Those that define a name come before those that only pass it on. */
    private List<String> modulesFor(String name) {
        List<String> modules = new ArrayList<>();
        new TreeMap<>(studies.libraryOf(draft).modules()).forEach((module, exports) -> {
            if (exports.get() instanceof Slots table
                    && table.type() == Type.TABLE
                    && table.slots().containsKey(name)) {
                modules.add(module);
            }
        });
        ModulePaths paths = new ModulePaths(studies, draft);
        List<String> passingOn = new ArrayList<>();
        for (Draft other : studies.drafts()) {
            Path file = requireNonNull(other.file());
            String module = other.code().contains(name) && !file.equals(draft.file())
                    ? paths.nameFor(file).orElse(null)
                    : null;
            Entity export = module == null ? null : meanings.slot(studies.exports(module, draft), name, study);
            if (module != null && export != null) {
                boolean defines = meanings.root(export) instanceof Entity.Defined root
                        && file.equals(root.study().draft.file());
                (defines && !module.contains("../") ? modules : passingOn).add(module);
            }
        }
        return Stream.concat(modules.stream(), passingOn.stream())
                .limit(MOST_IMPORTS)
                .toList();
    }

    /** A comment can only go where the line does not end inside a string. */
    private void silence(Diagnostic warning, int line) {
        Diagnostic.Code code = warning.code();
        int end = draft.lines.end(line);
        List<Token> tokens = Highlighter.lex(draft.code().substring(0, end) + " //", Highlighter.State.START)
                .tokens();
        Token last = tokens.get(tokens.size() - 1);
        if (code != null && last.kind() == TokenKind.COMMENT) {
            String comment = (last.start() > end ? " // -" : " -") + code.id();
            add("Allow " + code.id() + " on this line", Change.of(draft, end, end, comment));
        }
    }

    private void add(String title, Change change) {
        add(new Fix.Rewrite(title, change));
    }

    private void add(Fix fix) {
        found.putIfAbsent(fix.title(), fix);
    }
}
