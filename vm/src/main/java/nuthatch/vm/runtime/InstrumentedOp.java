package nuthatch.vm.runtime;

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

    /** The callbacks that instruments want in a function, by position. Empty if there are no instruments. */
    static Instrument.@Nullable Callback[] callbacksFor(Prototype function, Instrument[] instruments) {
        int positions =
                instruments.length == 0 ? 0 : function.code().instructions().size();
        Instrument.@Nullable Callback[] callbacks = new Instrument.Callback[positions];
        for (Instrument instrument : instruments) {
            instrument.callbacksFor(function).forEach((position, callback) -> {
                Instrument.Callback earlier = callbacks[position];
                callbacks[position] = earlier == null ? callback : callback.andThen(earlier);
            });
        }
        return callbacks;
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
