package nuthatch.vm.runtime;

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

    @Override
    Op execute(Fiber fiber, int a, int b, int c) {
        callback.pass(fiber);
        fiber.at(this);
        return instrumented;
    }

    @Override
    void link(int ownPosition, Op[] all) {
        super.link(ownPosition, all);
        instrumented.link(ownPosition, all);
    }
}
