package nuthatch.debugger.agent;

import java.util.Map;
import nuthatch.debugger.inspect.FrameLookup;
import nuthatch.debugger.inspect.SnippetEvaluator;
import nuthatch.debugger.stopping.PendingStop;
import nuthatch.debugger.stopping.StopChecker;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.runtime.CompilationUnit;
import nuthatch.vm.runtime.DebugListener;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Instrument;
import nuthatch.vm.runtime.Output;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.runtime.ScriptError;
import org.jspecify.annotations.Nullable;

/** The VM's listener while a debugger is attached. It passes on what the script does, and ignores what evaluations do. */
final class AgentHooks implements DebugListener {
    private final AgentSession session;
    private final SnippetEvaluator evaluator;
    private final StopChecker checker;
    private final TrailRecorder trail;
    private final ForwardedOutput output;

    AgentHooks(
            AgentSession session,
            SnippetEvaluator evaluator,
            StopChecker checker,
            TrailRecorder trail,
            ForwardedOutput output) {
        this.session = session;
        this.evaluator = evaluator;
        this.checker = checker;
        this.trail = trail;
        this.output = output;
    }

    @Override
    public void onInterrupt(Fiber fiber) {
        onBusy();
        session.serveWaiting();
    }

    @Override
    public void onBusy() {
        if (evaluator.isBusy()) {
            evaluator.tick();
        }
    }

    @Override
    public void onCompiled(CompilationUnit unit) {
        session.compiled(unit);
    }

    @Override
    public boolean wantsProbe(Prototype function, int position) {
        return checker.wantsProbe(function, position);
    }

    @Override
    public Map<Integer, Instrument.Callback> callbacksFor(Prototype function) {
        return trail.callbacksFor(function);
    }

    @Override
    public void onProbe(Fiber fiber) {
        FrameView.Active frame = fiber.frame(0);
        if (!session.isRunning() || !wantsProbe(FrameLookup.functionOf(frame), frame.position())) {
            return;
        }
        session.stopIf(checker.afterInstruction(frame), fiber);
        PendingStop stop = session.hasEnded() ? null : checker.beforeInstruction(frame);
        if (stop != null) {
            trail.whileArriving(frame, () -> session.stopIf(stop, fiber));
        }
        if (!session.hasEnded()) {
            checker.data.beforeInstruction(frame);
            checker.dropStaleWatches();
        }
    }

    @Override
    public void onThrow(Fiber fiber, ScriptError error, boolean caught) {
        if (!session.isRunning()) {
            return;
        }
        checker.data.onThrow();
        checker.stepper.onThrow();
        session.thrown(fiber, error, caught);
    }

    @Override
    public void onLeave(Fiber fiber, Departure how, @Nullable Object result) {
        if (!evaluator.isPeeking()) {
            checker.data.onLeave(fiber, how == Departure.YIELD);
        }
        if (session.isRunning()) {
            checker.stepper.onLeave(fiber, how, result);
            checker.dropStaleWatches();
        }
    }

    @Override
    public void onAbandon(Fiber fiber) {
        onLeave(fiber, Departure.THROW, null);
    }

    @Override
    public void onCatch(Fiber fiber) {
        if (session.isRunning()) {
            checker.stepper.onCatch(fiber);
        }
    }

    @Override
    public void onWrite(HeapObject object, @Nullable Object key) {
        if (session.isRunning()) {
            checker.data.onWrite(object, key);
        }
    }

    @Override
    public void onHostCall() {
        if (evaluator.isBusy()) {
            evaluator.noteHostCall();
        }
    }

    @Override
    public Output outputFor(Output own) {
        return evaluator.isPeeking() ? Output.NONE : output.beside(own);
    }
}
