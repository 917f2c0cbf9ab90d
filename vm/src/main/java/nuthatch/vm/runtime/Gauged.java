package nuthatch.vm.runtime;

/** Takes the place of an instruction for a {@link Meter}. */
final class Gauged extends Op {
    private final Meter.Gauge gauge;
    private final Op gauged;

    Gauged(Meter.Gauge gauge, Op gauged) {
        this.gauge = gauge;
        this.gauged = gauged;
    }

    @Override
    Op execute(Fiber fiber, int a, int b, int c) {
        gauge.pass(fiber);
        fiber.at(this);
        return gauged;
    }

    @Override
    void link(int ownPosition, Op[] all) {
        super.link(ownPosition, all);
        gauged.link(ownPosition, all);
    }
}
