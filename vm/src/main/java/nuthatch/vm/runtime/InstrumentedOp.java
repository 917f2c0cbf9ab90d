package nuthatch.vm.runtime;

import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Stands in the place of an op, and calls an {@link Instrument} before it runs.
 */
final class InstrumentedOp extends Op {
    private final Instrument.Callback callback;
    private final Op instrumented;

    InstrumentedOp(Instrument.Callback callback, Op instrumented) {
        this.callback = callback;
        this.instrumented = instrumented;
    }

    /** Callbacks by position, with more added, for a function of so many instructions. Empty for as long as there are none. */
    static Instrument.@Nullable Callback[] merged(
            Instrument.@Nullable Callback[] callbacks, Map<Integer, Instrument.Callback> more, int positions) {
        Instrument.@Nullable Callback[] all = more.isEmpty() ? callbacks : Arrays.copyOf(callbacks, positions);
        for (Map.Entry<Integer, Instrument.Callback> added : more.entrySet()) {
            Instrument.Callback earlier = all[added.getKey()];
            all[added.getKey()] =
                    earlier == null ? added.getValue() : added.getValue().andThen(earlier);
        }
        return all;
    }

    @Override
    Op execute(Fiber fiber, int a, int b, int c) {
        callback.pass(fiber, fiber.frame().position, fiber.frame().position);
        fiber.at(this);
        return instrumented;
    }

    @Override
    void link(int ownPosition, Op[] all) {
        super.link(ownPosition, all);
        instrumented.link(ownPosition, all);
    }
}
