package nuthatch.vm.runtime;

import org.jspecify.annotations.Nullable;

/**
 * Stands in the place of an op, and calls the debugger or a debug hook before it runs. A breakpoint is such a probe.
 */
final class Probe extends Op {
    final Op probed;

    Probe(Op probed) {
        this.probed = probed;
    }

    @Override
    @Nullable
    Op execute(Fiber fiber, int a, int b, int c) {
        fiber.at(this);
        Prototype function = fiber.frame().closure().prototype;
        Op[] code = function.ops;
        fiber.vm.debugging().probed(fiber);
        // The function may have got other code during a pause.
        return function.ops == code ? probed : function.executable.unprobed(fiber.frame().position);
    }

    @Override
    void link(int ownPosition, Op[] all) {
        super.link(ownPosition, all);
        probed.link(ownPosition, all);
    }
}
