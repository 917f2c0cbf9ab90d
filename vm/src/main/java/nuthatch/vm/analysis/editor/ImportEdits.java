package nuthatch.vm.analysis.editor;

import java.util.List;
import java.util.Optional;
import nuthatch.vm.analysis.model.ModuleRequest;
import nuthatch.vm.analysis.model.SymbolReferences;
import nuthatch.vm.modules.Imports;
import nuthatch.vm.resolve.Symbol;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Pattern;
import nuthatch.vm.syntax.Statement.Declare;
import nuthatch.vm.syntax.Statement.Destructure;
import nuthatch.vm.syntax.Statement.Import;
import nuthatch.vm.syntax.Statement.Imported;

/** Removes imports, in either of the ways that scripts write them. */
final class ImportEdits {
    private ImportEdits() {}

    /** Takes an import of a whole module. */
    static Optional<TextEdit> removeIfUnused(ResolvedUnit unit, Import whole) {
        return isUsed(unit, Imports.boundName(whole))
                ? Optional.empty()
                : Optional.of(
                        remove(unit.snapshot, whole.span().start(), whole.span().end()));
    }

    /** Takes a name in the list of an import, or one that is given its value by a {@code require}. */
    static Optional<TextEdit> removeIfUnused(Occurrence occurrence) {
        ResolvedUnit unit = occurrence.unit();
        Node part = occurrence.parent();
        Node statement = unit.nodes.parent(occurrence.tablePattern() != null ? occurrence.tablePattern() : part);
        if (part == null || statement == null || !isUnusedImport(occurrence, statement)) {
            return Optional.empty();
        }
        List<? extends Node> list = listOf(statement);
        int index = list.indexOf(part);
        if (list.size() <= 1) {
            return Optional.of(remove(
                    unit.snapshot, statement.span().start(), statement.span().end()));
        }
        // The separator goes with it, but no comment does.
        String code = unit.snapshot.code();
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
        return Optional.of(remove(unit.snapshot, start, end));
    }

    private static boolean isUnusedImport(Occurrence occurrence, Node statement) {
        ResolvedUnit unit = occurrence.unit();
        if (occurrence.parent() instanceof Imported imported) {
            return Imports.boundName(imported).equals(occurrence.name())
                    && !listOf(statement).isEmpty()
                    && !isUsed(unit, occurrence.name());
        }
        Expression value = null;
        if (statement instanceof Destructure destructure && occurrence.tablePattern() != null) {
            value = destructure.value();
        } else if (statement instanceof Declare declare && declare.variables().size() == 1 && !occurrence.isUse()) {
            value = declare.variables().get(0).value();
        }
        if (ModuleRequest.moduleNamedBy(value) == null) {
            return false;
        }
        Symbol symbol = unit.resolution.declaredBy((Name) occurrence.node());
        SymbolReferences references = unit.shapes.model().references();
        return references.reads(symbol).isEmpty() && references.writes(symbol).isEmpty();
    }

    private static boolean isUsed(ResolvedUnit unit, String imported) {
        return unit.shapes.model().references().used().stream()
                .anyMatch(symbol ->
                        symbol.kind() == Symbol.Kind.EXTERNAL && symbol.name().equals(imported));
    }

    /** The names that a statement takes one by one. */
    static List<? extends Node> listOf(Node statement) {
        if (statement instanceof Import list && list.names().stream().noneMatch(Imports::isWildcard)) {
            return list.names();
        } else if (statement instanceof Destructure destructure
                && destructure.pattern().shape() == Pattern.Shape.TABLE) {
            return destructure.pattern().variables();
        }
        return List.of();
    }

    /** With its whole lines, if nothing else is on them. */
    private static TextEdit remove(ScriptSnapshot snapshot, int start, int end) {
        int first = snapshot.lines.start(snapshot.lines.lineOf(start));
        int lastLine = snapshot.lines.lineOf(end);
        boolean alone = snapshot.code().substring(first, start).isBlank()
                && snapshot.code()
                        .substring(end, Math.max(end, snapshot.lines.end(lastLine)))
                        .matches("[\\s;]*");
        return alone
                ? TextEdit.of(snapshot, first, snapshot.lines.start(lastLine + 1), "")
                : TextEdit.of(snapshot, start, end, "");
    }

    private static int afterBlanks(String code, int from) {
        int at = from;
        while (at < code.length() && (code.charAt(at) == ' ' || code.charAt(at) == '\t')) {
            at++;
        }
        return at;
    }
}
