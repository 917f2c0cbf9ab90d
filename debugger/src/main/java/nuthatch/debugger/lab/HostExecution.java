package nuthatch.debugger.lab;

import java.util.Objects;
import nuthatch.debugger.lab.capture.EventRecorder;
import nuthatch.debugger.lab.event.HostEvent;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.explain.RunExplainer;
import nuthatch.debugger.lab.interpreter.CppInterpreter;
import nuthatch.debugger.lab.interpreter.InterpreterObserver;
import nuthatch.debugger.lab.interpreter.PendingCall;
import nuthatch.debugger.lab.interpreter.RunEnvironment;
import nuthatch.debugger.lab.picture.Picture.Moment;
import nuthatch.debugger.local.Debuggee;
import nuthatch.debugger.session.Step;
import nuthatch.debugger.session.Stop;
import nuthatch.vm.Quirrel;
import nuthatch.vm.runtime.Output;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.stdlib.World;
import org.jspecify.annotations.Nullable;

/** One run of a host program in a session. It runs without pausing or printing up to the step that is wanted, and from there follows the session's commands. */
final class HostExecution implements Debuggee.Execution {

    /** Keeps the debugger from stopping at a throw that the Lab has brought about. */
    private final class ForcedThrows implements InterpreterObserver {
        @Override
        public void beforeCall(PendingCall call) {
            if (call.isMadeToFail()) {
                control().setQuiet(true);
            }
        }

        @Override
        public void afterCall(PendingCall call) {
            if (call.isMadeToFail()) {
                control().setQuiet(target != NOWHERE);
            }
        }
    }

    private static final int NOWHERE = -1;
    private static final int ANYWHERE = Integer.MAX_VALUE;

    private final LabRun run;
    private final Vm vm = Quirrel.open();
    private final CppInterpreter interpreter;
    private final RunExplainer explainer;
    private final EventRecorder recorder;
    private Debuggee.@Nullable Control control;

    /** The step to run to without pausing, or {@link #NOWHERE} once it has been reached. */
    private int target;

    /** The run pauses at the next step at which the host's calls are nested no deeper than this. */
    private int deepest = NOWHERE;

    private HostPosition previous = new HostPosition(0, 0);
    private boolean inScript;

    HostExecution(LabRun run, HostProgram program, World world, Output console, int target) {
        this.run = run;
        this.target = target;
        interpreter = new CppInterpreter(
                program.checked, new RunEnvironment(world, vm, () -> control().isEvaluating(), console));
        explainer = program.newExplainer();
        recorder = interpreter.observedBy(new EventRecorder(interpreter, explainer.andThen(this::consider)));
        interpreter.observedBy(new FailingSteps(run.failingSteps, explainer));
        interpreter.observedBy(new ForcedThrows());
        interpreter.observedBy(new InterpreterObserver() {

            @Override
            public void poll() {
                control().poll();
            }
        });
    }

    @Override
    public Vm vm() {
        return vm;
    }

    @Override
    public void attached(Debuggee.Control given) {
        control = given;
        given.setQuiet(true);
    }

    @Override
    public int run() {
        return interpreter.run().status();
    }

    private Debuggee.Control control() {
        return Objects.requireNonNull(control);
    }

    private void consider(HostEvent event) {
        if (!(event instanceof HostEvent.Stoppable step)) {
            return;
        }
        Moment reached = explainer.moment();
        Stop.Reason reason = reasonToPause(explainer.step(), reached, step.place());
        previous = step.place();
        if (reason != null) {
            // From the last step the only way is back, so the run stays there until it is stopped.
            do {
                control().pause(reason);
            } while (reached.isLast());
        }
    }

    private Stop.@Nullable Reason reasonToPause(int step, Moment reached, HostPosition place) {
        if (control().isPauseWanted()) {
            return Stop.Reason.PAUSE;
        } else if (reached.isLast() || step == target || depth() <= deepest) {
            return Stop.Reason.STEP;
        }
        boolean staysOnLine =
                place.line() == previous.line() && (place.column() > previous.column() || reached == Moment.RETURN);
        return target == NOWHERE && !staysOnLine && run.hasBreakpoint(place.line()) ? Stop.Reason.BREAKPOINT : null;
    }

    private int depth() {
        return interpreter.activations().size();
    }

    @Override
    public void stopped(Stop stop) {
        target = NOWHERE;
        control().setQuiet(false);
        inScript = !stop.inHost();
        run.show(this, explainer.picture(recorder.stopped(stop)));
    }

    @Override
    public void resumed(@Nullable Step step) {
        if (step == null) {
            deepest = run.consumeForward() ? ANYWHERE : NOWHERE;
        } else if (step == Step.INTO || step == Step.INTO_INSTRUCTION) {
            deepest = ANYWHERE;
        } else {
            deepest = step == Step.OUT && !inScript ? depth() - 1 : Math.max(1, depth());
        }
    }

    @Override
    public void close() {
        run.ended(this);
    }
}
