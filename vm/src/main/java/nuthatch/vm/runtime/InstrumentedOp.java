package nuthatch.vm.runtime;

/** Takes the place of an instruction for an {@link Instrument}. */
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
