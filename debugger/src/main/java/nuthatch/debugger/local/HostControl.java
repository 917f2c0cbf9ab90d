package nuthatch.debugger.local;

import nuthatch.debugger.history.RunHistory;
import nuthatch.debugger.inspect.DebuggedVm;
import nuthatch.debugger.session.Stop.Reason;
import nuthatch.debugger.stepping.Stepper;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.DebugListener;
import nuthatch.vm.runtime.Fiber;

/**
 * Lets a host's own code, such as a program of the Stack Lab, pause and serve requests as a script does through
 * {@link VmHooks}.
 */
record HostControl(DebuggedVm debugged, DebugListener hooks, Stepper stepper, PauseLoop pauseLoop, RunHistory history)
        implements Debuggee.Control {
    @Override
    public void pause(Reason reason) {
        Fiber fiber = debugged.vm().runningFiber();
        // In a hook the innermost frame is a script's, and the host has none but the one at the bottom.
        int level = fiber.frame(0).function() instanceof Closure ? fiber.depth() : 0;
        stepper.cancel();
        StopDetails details = new StopDetails(history::lastEvent);
        details.inHost = true;
        pauseLoop.pause(fiber, fiber.frame(level), reason, details);
    }

    @Override
    public boolean isPauseWanted() {
        return stepper.reason() == Reason.PAUSE;
    }

    @Override
    public void poll() {
        hooks.onInterrupt(debugged.vm().runningFiber());
    }

    @Override
    public boolean isEvaluating() {
        return debugged.evaluator().isBusy();
    }

    @Override
    public void setQuiet(boolean quiet) {
        pauseLoop.setQuiet(quiet);
    }
}
