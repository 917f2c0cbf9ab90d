package nuthatch.debugger.local;

import nuthatch.debugger.history.History;
import nuthatch.debugger.inspect.Stage;
import nuthatch.debugger.session.Stop.Reason;
import nuthatch.debugger.stepping.Stepper;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.DebugListener;
import nuthatch.vm.runtime.Fiber;

/** Does for a host's own code what the hooks do for scripts. */
record HostControl(Stage stage, DebugListener hooks, Stepper stepper, Pauses pauses, History history)
        implements Debuggee.Control {
    @Override
    public void pause(Reason reason) {
        Fiber fiber = stage.vm().runningFiber();
        // In a hook the innermost frame is a script's, and the host has none but the one at the bottom.
        int level = fiber.frame(0).function() instanceof Closure ? fiber.depth() : 0;
        stepper.cancel();
        Verdict verdict = new Verdict(history::lastEvent);
        verdict.inHost = true;
        pauses.pause(fiber, fiber.frame(level), reason, verdict);
    }

    @Override
    public boolean isPauseWanted() {
        return stepper.reason() == Reason.PAUSE;
    }

    @Override
    public void poll() {
        hooks.onInterrupt(stage.vm().runningFiber());
    }

    @Override
    public boolean isEvaluating() {
        return stage.evaluator().isBusy();
    }

    @Override
    public void setQuiet(boolean quiet) {
        pauses.setQuiet(quiet);
    }
}
