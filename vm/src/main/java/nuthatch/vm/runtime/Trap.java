package nuthatch.vm.runtime;

import org.jspecify.annotations.Nullable;

/**
 * One {@code catch} clause in force, linked to those of the same frame that are tried after it.
 *
 * @param position where its body starts
 * @param register which gets the thrown value
 * @param type null to catch everything
 */
record Trap(
        int position,
        int register,
        @Nullable ScriptClass type,
        @Nullable Trap outer) {
    static @Nullable Trap find(@Nullable Trap innermost, Object thrown) {
        Trap trap = innermost;
        while (trap != null && trap.type != null && !Values.isInstance(thrown, trap.type)) {
            trap = trap.outer;
        }
        return trap;
    }

    static void trace(@Nullable Trap innermost, Tracer tracer) {
        for (Trap trap = innermost; trap != null; trap = trap.outer) {
            tracer.visit(trap.type);
        }
    }
}
