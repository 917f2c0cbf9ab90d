package nuthatch.vm.runtime;

/** Stands in the place of an op, and counts how often the interpreter passes, so that hot code gets compiled. */
final class PassCounter extends Op {
    private final ExecutableCode code;
    private final Op counted;

    PassCounter(ExecutableCode code, Op counted) {
        this.code = code;
        this.counted = counted;
    }

    @Override
    Op execute(Fiber fiber, int a, int b, int c) {
        return code.pass(fiber.vm, position) ? code.unprobed(position) : counted;
    }

    @Override
    void link(int ownPosition, Op[] all) {
        super.link(ownPosition, all);
        counted.link(ownPosition, all);
    }
}
