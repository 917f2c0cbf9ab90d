package nuthatch.debugger.attach.dagor;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import nuthatch.debugger.attach.dagor.DagorBreakpoints.GameLine;
import nuthatch.debugger.attach.dagor.DagorBreakpoints.Hits;
import nuthatch.debugger.attach.dagor.DagorClient.CallEntry;
import nuthatch.debugger.attach.dagor.DagorClient.Suspension;
import nuthatch.debugger.inspect.ValueFormatter;
import nuthatch.debugger.session.ScriptThread;
import nuthatch.debugger.session.StackFrame;
import nuthatch.debugger.session.Step;
import nuthatch.debugger.session.Stop;
import nuthatch.debugger.session.ThrowFilter;
import nuthatch.vm.syntax.ByteStrings;
import org.jspecify.annotations.Nullable;

/**
 * Decides which of the game's stops are the user's, and sends it on from the others. The game forgets a step or a request
 * to pause at every stop, so those are kept here.
 */
final class DagorRunControl {
    private static final int MOST_TRIES_TO_LEAVE = 10;
    private static final long LEAVING_NANOS = TimeUnit.MILLISECONDS.toNanos(30);

    /** The depth counts script frames. */
    private record StepGoal(Step step, GameLine from, long depth) {}

    private final DagorClient game;
    private final DagorBreakpoints breakpoints;
    private final DagorInspector inspector;
    private final Consumer<String> log;
    private Set<ThrowFilter> filters = Set.of(ThrowFilter.UNCAUGHT);
    private GameLine place = new GameLine("", 0);
    private long depth;
    private @Nullable StepGoal goal;
    private boolean pauseWanted;

    DagorRunControl(DagorClient game, DagorBreakpoints breakpoints, DagorInspector inspector, Consumer<String> log) {
        this.game = game;
        this.breakpoints = breakpoints;
        this.inspector = inspector;
        this.log = log;
    }

    void setThrowFilters(Set<ThrowFilter> wanted) {
        filters = Set.copyOf(wanted);
    }

    void pause() {
        pauseWanted = true;
        game.send("pause");
    }

    void resume() {
        game.send("run");
    }

    void step(Step step) {
        goal = new StepGoal(step, place, depth);
        send(step);
    }

    /** The other steps do not end if they start in native code. */
    private void send(Step step) {
        game.send(step == Step.OUT || place.line() <= 0 ? "step_out" : step == Step.INTO ? "step_into" : "step_over");
    }

    /** Empty if the game has been sent on. */
    Optional<Stop> arrive(Suspension suspension) {
        List<CallEntry> stack = game.stack();
        StackFrame frame = inspector.stopAt(stack);
        place = new GameLine(suspension.source(), suspension.line());
        depth = stack.stream().filter(call -> !call.isNative()).count();
        String thrown = suspension.thrown();
        Optional<Stop> stop = thrown != null ? atThrow(thrown, frame) : atLine(frame);
        if (stop.isPresent()) {
            goal = null;
            pauseWanted = false;
            breakpoints.clearCursor();
        } else if (pauseWanted || (goal != null && thrown != null)) {
            // A throw may be caught in any frame.
            send(Step.INTO);
        } else if (goal != null) {
            send(goal.step != Step.INTO && depth > goal.depth ? Step.OUT : goal.step);
        } else {
            resume();
        }
        return stop;
    }

    /** The game does not say whether it will be caught. */
    private Optional<Stop> atThrow(String thrown, StackFrame frame) {
        boolean uncaught = filters.contains(ThrowFilter.UNCAUGHT);
        if (!uncaught && !filters.contains(ThrowFilter.CAUGHT)) {
            return Optional.empty();
        }
        return Optional.of(new Stop(
                uncaught ? Stop.Reason.UNCAUGHT_THROW : Stop.Reason.CAUGHT_THROW,
                ScriptThread.MAIN,
                frame,
                ByteStrings.toText(thrown),
                List.of(),
                inspector.leaf("(thrown)", ValueFormatter.of(thrown), ""),
                false,
                null,
                OptionalLong.empty()));
    }

    private Optional<Stop> atLine(StackFrame frame) {
        if (place.line() <= 0) {
            // A throw in native code is about to be reported.
            return Optional.empty();
        }
        boolean isBack = goal != null && depth == goal.depth && place.equals(goal.from);
        boolean isArrival = (isBack || breakpoints.isSet(place)) && game.isAtStartOfLine();
        Hits hits = isArrival ? breakpoints.arrive(place, inspector, log) : new Hits(List.of(), "");
        Stop.Reason reason;
        if (!hits.hit().isEmpty()) {
            reason = Stop.Reason.BREAKPOINT;
        } else if (pauseWanted) {
            reason = Stop.Reason.PAUSE;
        } else if ((isArrival && breakpoints.isCursor(place)) || ((isArrival || !isBack) && endsStep())) {
            reason = Stop.Reason.STEP;
        } else {
            return Optional.empty();
        }
        return Optional.of(new Stop(
                reason, ScriptThread.MAIN, frame, hits.failure(), hits.hit(), null, false, null, OptionalLong.empty()));
    }

    private boolean endsStep() {
        return goal != null
                && (goal.step == Step.INTO || depth < goal.depth || (goal.step == Step.OVER && depth == goal.depth));
    }

    /**
     * Leaves the game running, without breakpoints. A VM whose hook is removed from inside a stop at a line goes on
     * calling a hook that is null, so the game is let out of that first. A stop at a throw has no such fault.
     */
    void detach() {
        game.send("breakpoint_remove_all");
        Optional<Suspension> state = game.state();
        for (int tries = 0;
                tries < MOST_TRIES_TO_LEAVE && state.isPresent() && state.get().thrown() == null;
                tries++) {
            resume();
            LockSupport.parkNanos(LEAVING_NANOS);
            state = game.state();
        }
        if (state.isPresent() || game.hasVm()) {
            game.send("detach");
        }
    }
}
