package nuthatch.vm.runtime;

/** Takes the place of an instruction for a {@link Meter}. */
final class Gauged extends Instruction {
    private final Meter.Gauge gauge;
    private final Instruction gauged;

    Gauged(Meter.Gauge gauge, Instruction gauged) {
        this.gauge = gauge;
        this.gauged = gauged;
    }

    @Override
    Instruction execute(Fiber fiber, int a, int b, int c) {
        gauge.pass(fiber);
        fiber.at(this);
        return gauged;
    }

    @Override
    void link(int ownPosition, Instruction[] all) {
        super.link(ownPosition, all);
        gauged.link(ownPosition, all);
    }
}
