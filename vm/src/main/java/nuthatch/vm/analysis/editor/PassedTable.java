package nuthatch.vm.analysis.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import nuthatch.vm.analysis.model.Forms;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.ArrayLiteral;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.Expression.Member;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Expression.TableLiteral;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Span;
import nuthatch.vm.syntax.Words;

/**
 * A table literal among the arguments of a call, or inside one of them.
 *
 * @param callee {@code f} or {@code name.f} as written; {@code .f} after any other receiver
 * @param offset where the last name of the callee is
 * @param place the number of the argument and the way into it, as in {@code 1.style} or {@code 0.children[]}
 */
record PassedTable(String callee, int offset, String place, Span span, List<String> keys) {
    /** What lies deeper is data rather than options. */
    private static final int MOST_LEVELS = 4;

    /** Those of one call, but not of the calls inside it. */
    static void gather(Call call, Consumer<PassedTable> found) {
        for (int index = 0; index < call.arguments().size(); index++) {
            Expression argument = Forms.bare(call.arguments().get(index));
            boolean named = call.callee() instanceof Name || call.callee() instanceof Field;
            if (named
                    && (argument instanceof TableLiteral || argument instanceof ArrayLiteral)
                    && !Forms.isFreeze(call)) {
                gather(call.callee(), argument, String.valueOf(index), MOST_LEVELS, found);
            }
        }
    }

    private static void gather(
            Expression callee, Expression value, String place, int levels, Consumer<PassedTable> found) {
        if (levels > 0 && value instanceof ArrayLiteral array) {
            String inner = place + "[]";
            array.elements().forEach(element -> gather(callee, Forms.bare(element), inner, levels - 1, found));
        } else if (levels > 0 && value instanceof TableLiteral table) {
            List<String> keys = new ArrayList<>();
            for (Member member : table.members()) {
                String key = Forms.stringOf(member.key());
                Expression inner = Forms.bare(member.value());
                if (key != null && Words.isWord(key)) {
                    keys.add(key);
                    if (inner instanceof TableLiteral || inner instanceof ArrayLiteral) {
                        gather(callee, inner, place + "." + key, levels - 1, found);
                    }
                }
            }
            Node name = callee instanceof Field field ? field.name() : callee;
            found.accept(new PassedTable(textOf(callee), name.span().start(), place, table.span(), List.copyOf(keys)));
        }
    }

    private static String textOf(Expression callee) {
        return callee instanceof Field field
                ? (field.receiver() instanceof Name owner ? owner.text() : "") + "." + Forms.nameOf(field)
                : Forms.nameOf(callee);
    }

    /** The name that the callee begins with; empty if it begins with none. */
    String firstName() {
        int dot = callee.indexOf('.');
        return dot < 0 ? callee : callee.substring(0, dot);
    }

    String lastName() {
        return callee.substring(callee.indexOf('.') + 1);
    }
}
