package nuthatch.vm.analysis.editor;

import java.util.List;
import java.util.Optional;
import nuthatch.vm.analysis.model.References;
import nuthatch.vm.analysis.model.Request;
import nuthatch.vm.modules.Imports;
import nuthatch.vm.resolve.Symbol;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Pattern;
import nuthatch.vm.syntax.Statement;
import nuthatch.vm.syntax.Statement.Declare;
import nuthatch.vm.syntax.Statement.Destructure;
import nuthatch.vm.syntax.Statement.Import;
import nuthatch.vm.syntax.Statement.Imported;

/** Adds and removes imports, in either of the ways that scripts write them. */
final class ImportEdits {
    private ImportEdits() {}

    /** Adds a name to a list that already takes from the module, if there is one above its use. */
    static Change add(Study study, String module, Mention use) {
        for (Statement statement : study.script.statements()) {
            List<? extends Node> list = listOf(statement);
            Node request = statement instanceof Destructure destructure ? destructure.value() : statement;
            if (!list.isEmpty()
                    && module.equals(Request.moduleNamedBy(request))
                    && statement.span().end() < use.start()) {
                int end = list.get(list.size() - 1).span().end();
                return Change.of(study.draft, end, end, ", " + use.name());
            }
        }
        return newLine(study, "from \"" + module + "\" import " + use.name());
    }

    static Change addWhole(Study study, String module) {
        return newLine(study, "import \"" + module + "\"");
    }

    /** Takes an import of a whole module. */
    static Optional<Change> removeIfUnused(Study study, Import whole) {
        return isUsed(study, Imports.boundName(whole))
                ? Optional.empty()
                : Optional.of(
                        remove(study.draft, whole.span().start(), whole.span().end()));
    }

    /** Takes a name in the list of an import, or one that is given its value by a {@code require}. */
    static Optional<Change> removeIfUnused(Mention mention) {
        Study study = mention.study();
        Node part = mention.parent();
        Node statement = study.nodes.parent(mention.tablePattern() != null ? mention.tablePattern() : part);
        if (part == null || statement == null || !isUnusedImport(mention, statement)) {
            return Optional.empty();
        }
        List<? extends Node> list = listOf(statement);
        int index = list.indexOf(part);
        if (list.size() <= 1) {
            return Optional.of(remove(
                    study.draft, statement.span().start(), statement.span().end()));
        }
        // The separator goes with it, but no comment does.
        String code = study.draft.code();
        int start = part.span().start();
        int end = part.span().end();
        int next = afterBlanks(code, end);
        if (code.startsWith(",", next) && (index + 1 < list.size() || statement instanceof Destructure)) {
            end = afterBlanks(code, next + 1);
        } else if (index > 0
                && code.substring(list.get(index - 1).span().end(), start).matches("[\\s,]*")) {
            start = list.get(index - 1).span().end();
        } else if (!(statement instanceof Destructure)) {
            return Optional.empty();
        }
        return Optional.of(remove(study.draft, start, end));
    }

    private static boolean isUnusedImport(Mention mention, Node statement) {
        Study study = mention.study();
        if (mention.parent() instanceof Imported imported) {
            return Imports.boundName(imported).equals(mention.name())
                    && !listOf(statement).isEmpty()
                    && !isUsed(study, mention.name());
        }
        Expression value = null;
        if (statement instanceof Destructure destructure && mention.tablePattern() != null) {
            value = destructure.value();
        } else if (statement instanceof Declare declare && declare.variables().size() == 1 && !mention.isUse()) {
            value = declare.variables().get(0).value();
        }
        if (Request.moduleNamedBy(value) == null) {
            return false;
        }
        Symbol symbol = study.resolution.declaredBy((Name) mention.node());
        References references = study.shapes.model().references();
        return references.reads(symbol).isEmpty() && references.writes(symbol).isEmpty();
    }

    private static boolean isUsed(Study study, String imported) {
        return study.shapes.model().references().used().stream()
                .anyMatch(symbol ->
                        symbol.kind() == Symbol.Kind.EXTERNAL && symbol.name().equals(imported));
    }

    private static List<? extends Node> listOf(Node statement) {
        if (statement instanceof Import list && list.names().stream().noneMatch(Imports::isWildcard)) {
            return list.names();
        } else if (statement instanceof Destructure destructure
                && destructure.pattern().shape() == Pattern.Shape.TABLE) {
            return destructure.pattern().variables();
        }
        return List.of();
    }

    /** With its whole lines, if nothing else is on them. */
    private static Change remove(Draft draft, int start, int end) {
        int first = draft.lines.start(draft.lines.lineOf(start));
        int lastLine = draft.lines.lineOf(end);
        boolean alone = draft.code().substring(first, start).isBlank()
                && draft.code()
                        .substring(end, Math.max(end, draft.lines.end(lastLine)))
                        .matches("[\\s;]*");
        return alone ? Change.of(draft, first, draft.lines.start(lastLine + 1), "") : Change.of(draft, start, end, "");
    }

    /** Imports count only before all other statements. */
    private static Change newLine(Study study, String line) {
        Draft draft = study.draft;
        List<Import> imports = Imports.of(study.script);
        if (imports.isEmpty()) {
            return Change.of(draft, 0, 0, line + "\n");
        }
        int end = imports.get(imports.size() - 1).span().end();
        int lineEnd = draft.lines.end(draft.lines.lineOf(end));
        boolean endsLine = draft.code().substring(end, lineEnd).matches("[\\s;]*(//.*)?");
        return Change.of(draft, endsLine ? lineEnd : end, endsLine ? lineEnd : end, "\n" + line);
    }

    private static int afterBlanks(String code, int from) {
        int at = from;
        while (at < code.length() && (code.charAt(at) == ' ' || code.charAt(at) == '\t')) {
            at++;
        }
        return at;
    }
}
