package nuthatch.vm.runtime;

import org.jspecify.annotations.Nullable;

/** Takes the place of an instruction at which a debugger or a debug hook wants to be called. */
final class Probe extends Instruction {
    private final Instruction probed;

    Probe(Instruction probed) {
        this.probed = probed;
    }

    @Override
    @Nullable
    Instruction execute(Fiber fiber, int a, int b, int c) {
        fiber.at(this);
        fiber.vm.debugging().probed(fiber);
        return probed;
    }

    @Override
    void link(int ownPosition, Instruction[] all) {
        super.link(ownPosition, all);
        probed.link(ownPosition, all);
    }
}
