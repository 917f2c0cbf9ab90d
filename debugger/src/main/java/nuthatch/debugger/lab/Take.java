package nuthatch.debugger.lab;

import java.util.Objects;
import nuthatch.debugger.lab.machine.ApiCall;
import nuthatch.debugger.lab.machine.Observer;
import nuthatch.debugger.lab.machine.Surroundings;
import nuthatch.debugger.lab.machine.Trial;
import nuthatch.debugger.lab.picture.Painter;
import nuthatch.debugger.lab.picture.Picture.Moment;
import nuthatch.debugger.lab.syntax.Place;
import nuthatch.debugger.lab.typing.Checked;
import nuthatch.debugger.lab.typing.Code;
import nuthatch.debugger.session.Debuggee;
import nuthatch.debugger.session.Step;
import nuthatch.debugger.session.Stop;
import nuthatch.vm.Quirrel;
import nuthatch.vm.runtime.Output;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.stdlib.World;
import org.jspecify.annotations.Nullable;

/** One run of a host program in a session. It passes in silence to the step that is wanted, and then obeys the session. */
final class Take implements Debuggee.Execution {
    /** Keeps the debugger from stopping at a throw that the Lab has brought about. */
    private final class MadeUpFailures implements Observer {
        private Code.@Nullable ApiCall failing;

        @Override
        public void trying(Trial trial) {
            failing = trial.failing();
        }

        @Override
        public void beforeCall(ApiCall call) {
            if (call.site().equals(failing)) {
                control().setQuiet(true);
            }
        }

        @Override
        public void afterCall(ApiCall call) {
            if (call.site().equals(failing)) {
                control().setQuiet(target != NOWHERE);
            }
        }
    }

    private static final int NOWHERE = -1;
    private static final int ANYWHERE = Integer.MAX_VALUE;

    private final LabRun run;
    private final Vm vm = Quirrel.open();
    private final Account account;
    private final Painter painter;
    private final Steps steps;
    private Debuggee.@Nullable Control control;

    /** The step to pass to in silence, if there is one. */
    private int target;

    /** The next step pauses if no more of the host's functions than this are in progress. */
    private int deepest = NOWHERE;

    private Moment moment = Moment.STATEMENT;
    private Place previous = new Place(0, 0);
    private boolean inScript;

    Take(LabRun run, Checked program, World world, Output console, int target) {
        this.run = run;
        this.target = target;
        account =
                new Account(program, new Surroundings(world, vm, () -> control().isEvaluating(), console));
        painter = account.machine.observedBy(
                new Painter(account.machine, account.ledger, account.wording, account.narrator, account.mistakes));
        steps = account.machine.observedBy(new Steps(account.narrator) {
            @Override
            void reach(int step, Moment reached, Place place) {
                consider(step, reached, place);
            }

            @Override
            public void pulse() {
                control().poll();
            }
        });
        account.machine.observedBy(new MadeUpFailures());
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
        return account.machine.run().status();
    }

    private Debuggee.Control control() {
        return Objects.requireNonNull(control);
    }

    private void consider(int step, Moment reached, Place place) {
        Stop.Reason reason = reasonToPause(step, reached, place);
        moment = reached;
        previous = place;
        if (reason != null) {
            // From the last step the only way is back, so the run stays there until it is stopped.
            do {
                control().pause(reason);
            } while (reached.isLast());
        }
    }

    private Stop.@Nullable Reason reasonToPause(int step, Moment reached, Place place) {
        if (control().isPauseWanted()) {
            return Stop.Reason.PAUSE;
        } else if (reached.isLast() || step == target || depth() <= deepest) {
            return Stop.Reason.STEP;
        }
        boolean staysOnLine = place.line() == previous.line()
                && (place.column() > previous.column() || reached == Moment.RETURN || reached == Moment.TRIED);
        return target == NOWHERE && !staysOnLine && run.hasBreakpoint(place.line()) ? Stop.Reason.BREAKPOINT : null;
    }

    private int depth() {
        return account.machine.activations().size();
    }

    @Override
    public void stopped(Stop stop) {
        target = NOWHERE;
        control().setQuiet(false);
        inScript = !stop.inHost();
        int step = Math.max(0, steps.count() - 1);
        run.show(this, inScript ? painter.paint(step, stop) : painter.paint(step, moment, previous));
    }

    @Override
    public void resumed(@Nullable Step step) {
        if (step == null) {
            deepest = run.takeForward() ? ANYWHERE : NOWHERE;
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
