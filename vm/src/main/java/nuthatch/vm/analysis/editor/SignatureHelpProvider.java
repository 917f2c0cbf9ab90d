package nuthatch.vm.analysis.editor;

import java.util.ArrayList;
import java.util.List;
import nuthatch.vm.analysis.model.Forms;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Invalid;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Expression.TableLiteral;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Span;
import org.jspecify.annotations.Nullable;

/** Finds the call whose arguments are being typed. */
final class SignatureHelpProvider {
    private SignatureHelpProvider() {}

    static List<SignatureHelp> helpAt(AnalysisSession session, ScriptSnapshot snapshot, int offset) {
        String code = snapshot.code();
        int before = offset;
        while (before > 0 && Character.isWhitespace(code.charAt(before - 1))) {
            before--;
        }
        boolean awaitsArgument = before > 0 && "(,".indexOf(code.charAt(before - 1)) >= 0;
        CaretContext caret =
                CaretContext.of(session, snapshot, offset, offset, awaitsArgument ? CaretContext.NAME + " " : "");
        ResolvedUnit unit = caret.unit();
        Call call = innermost(unit, unit.script, caret.offset(), null);
        Expression callee = call == null ? null : Forms.bare(call.callee());
        Node name = callee instanceof Field field ? field.name() : callee;
        if (call == null || !(name instanceof Name)) {
            return List.of();
        }
        long begun = call.arguments().stream()
                .filter(argument ->
                        !(argument instanceof Invalid) && argument.span().start() <= caret.offset())
                .count();
        Descriptions descriptions = new Descriptions(caret.entities());
        List<SignatureHelp> help = new ArrayList<>();
        for (Entity function : descriptions.candidates(new Occurrence(unit, name))) {
            Parameters parameters = descriptions.parametersOf(function);
            if (parameters != null) {
                help.add(parameters.help(descriptions.of(function, unit, false), (int) Math.max(0, begun - 1)));
            }
        }
        return help;
    }

    /** Inside a function or a table that is an argument, the user has other things in mind than the call. */
    private static @Nullable Call innermost(ResolvedUnit unit, Node node, int offset, @Nullable Call outer) {
        Span span = node.span();
        Call found = outer;
        if (node instanceof Call call && offset > call.callee().span().end()) {
            found = offset < span.end() || !isClosed(unit, call) ? call : outer;
        } else if ((node instanceof FunctionLiteral || node instanceof TableLiteral)
                && span.start() < offset
                && offset < span.end()) {
            found = null;
        }
        for (Node child : Forms.childrenOf(node)) {
            if (child.span().start() <= offset && offset <= child.span().end()) {
                return innermost(unit, child, offset, found);
            }
        }
        return found;
    }

    private static boolean isClosed(ResolvedUnit unit, Call call) {
        int end = call.span().end();
        return unit.snapshot.code().charAt(end - 1) == ')'
                && call.arguments().stream()
                        .allMatch(argument -> argument.span().end() < end);
    }
}
