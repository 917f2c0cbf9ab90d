package nuthatch.vm.runtime;

import java.util.function.IntUnaryOperator;
import nuthatch.vm.heap.Tracer;
import org.jspecify.annotations.Nullable;

/**
 * One {@code catch} clause in force, linked to those of the same frame that are tried after it.
 *
 * @param position where its body starts
 * @param register which gets the thrown value
 * @param type null to catch everything
 */
record CatchClause(
        int position,
        int register,
        @Nullable ScriptClass type,
        @Nullable CatchClause outer) {
    static @Nullable CatchClause find(@Nullable CatchClause innermost, Object thrown) {
        CatchClause clause = innermost;
        while (clause != null && clause.type != null && !Values.isInstance(thrown, clause.type)) {
            clause = clause.outer;
        }
        return clause;
    }

    static @Nullable CatchClause moved(@Nullable CatchClause innermost, IntUnaryOperator positions) {
        return innermost == null
                ? null
                : new CatchClause(
                        positions.applyAsInt(innermost.position),
                        innermost.register,
                        innermost.type,
                        moved(innermost.outer, positions));
    }

    static void trace(@Nullable CatchClause innermost, Tracer tracer) {
        for (CatchClause clause = innermost; clause != null; clause = clause.outer) {
            tracer.visit(clause.type);
        }
    }
}
