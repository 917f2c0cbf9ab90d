package nuthatch.debugger.stepping;

import java.util.BitSet;
import java.util.Objects;
import java.util.function.Predicate;
import nuthatch.debugger.inspect.FrameLookup;
import nuthatch.debugger.inspect.NameLookup;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.debugger.session.Step;
import nuthatch.debugger.session.Stop;
import nuthatch.vm.bytecode.FunctionHeader;
import nuthatch.vm.bytecode.Transfer;
import nuthatch.vm.runtime.DebugInterface;
import nuthatch.vm.runtime.DebugListener.Departure;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.stdlib.async.AsyncLibrary;
import org.jspecify.annotations.Nullable;

/**
 * Decides where a step ends. A step <em>follows</em> one call: at first the one that it starts in, and after a return
 * the caller. Only that call's function gets probes, unless the step may enter others, so what is stepped over runs at
 * full speed.
 */
public final class Stepper {
    /** Which instructions of a function get a probe. Each level includes those before it. */
    private enum Probes {
        NONE,
        STATEMENTS,
        INSTRUCTIONS
    }

    /** What ends the step in the call that it follows. */
    private enum Goal {
        /** Nothing in this call. When it ends, the step follows the caller. */
        DEPARTURE(Probes.NONE),
        LINE(Probes.STATEMENTS),
        STATEMENT(Probes.STATEMENTS),
        /** The end of a part of an expression, or the start of a statement. */
        PART(Probes.INSTRUCTIONS),
        /** A line, or the end of the chosen call. Once that call is made, the step may end inside it. */
        CALL(Probes.INSTRUCTIONS),
        INSTRUCTION(Probes.INSTRUCTIONS),
        /** The return of the call that it is now waiting for. */
        RETURN(Probes.INSTRUCTIONS);

        private final Probes probes;

        Goal(Probes probes) {
            this.probes = probes;
        }
    }

    /** The followed call, and its position and line when the step began to follow it. */
    private record Followed(FrameId call, Prototype function, int position, int line) {}

    private final DebugInterface debugging;
    private final CodeCache<BitSet> arrivals = new CodeCache<>(LineStarts::arrivals);

    private final PartCache parts;
    private final PartTracker tracker;

    private Stop.Reason reason = Stop.Reason.STEP;
    private @Nullable Followed followed;
    private Goal goal = Goal.DEPARTURE;

    /**
     * Where the step may end outside the followed call: in the calls that it makes or, if no call is followed, in any.
     */
    private Probes elsewhere = Probes.NONE;

    /** The position of the call that a step with the goal {@code CALL} is to enter. */
    private int chosenCall;

    private boolean byInstruction;
    private boolean leavesAtYield;

    /**
     * Whether the followed call is an async task that was awaiting during a throw. The fault may end the task, which
     * then never runs again.
     */
    private boolean mayFault;

    private @Nullable Object returned;
    private boolean awaitsGameFrame;

    /** Tells the functions of the file at whose start the script is to stop. */
    private @Nullable Predicate<Prototype> entryFile;

    // What the probes in the code were last placed for.
    private Probes placedElsewhere = Probes.NONE;
    private Probes placedInFunction = Probes.NONE;
    private @Nullable Prototype placedFunction;

    public Stepper(DebugInterface debugging, PartCache parts) {
        this.debugging = debugging;
        this.parts = parts;
        tracker = new PartTracker(parts);
    }

    public void begin(Step step, FrameView from) {
        boolean fine = step == Step.OVER_INSTRUCTION || step == Step.INTO_INSTRUCTION;
        begin(step, from, step == Step.OUT ? Goal.DEPARTURE : fine ? Goal.INSTRUCTION : Goal.LINE);
    }

    public void beginByPart(Step step, FrameView from) {
        if (step != Step.OVER && step != Step.INTO) {
            throw new RequestRefused("a step by parts goes over or into");
        }
        tracker.clear();
        tracker.running(from);
        begin(step, from, Goal.PART);
    }

    /** Begins a step into the call at a position of the frame's line. */
    public void beginIntoCall(int position, FrameView from) {
        if (!new Lookahead(from, parts.of(FrameLookup.functionOf(from))).calls().contains(position)) {
            throw new RequestRefused("that call is not ahead on this line");
        }
        chosenCall = position;
        begin(FrameLookup.live(from).position() == position ? Step.INTO : Step.OVER, from, Goal.CALL);
    }

    private void begin(Step step, FrameView from, Goal first) {
        reason = Stop.Reason.STEP;
        byInstruction = first == Goal.INSTRUCTION;
        leavesAtYield = step == Step.OUT && !isAsync(FrameLookup.functionOf(from));
        elsewhere = step == Step.INTO || step == Step.INTO_INSTRUCTION ? finest() : Probes.NONE;
        follow(from, first);
    }

    /**
     * Begins a step in the host's own code. It ends in a script if it steps into one, or if the host returns to the
     * script that called it.
     */
    public void beginInHost(Step step, FrameView.@Nullable Active caller) {
        reason = Stop.Reason.STEP;
        byInstruction = false;
        leavesAtYield = false;
        elsewhere = step == Step.INTO || step == Step.INTO_INSTRUCTION ? Probes.STATEMENTS : Probes.NONE;
        if (caller == null) {
            followed = null;
            placeProbes();
        } else {
            follow(caller, Goal.RETURN);
        }
    }

    public void stopAnywhere(Stop.Reason why) {
        reason = why;
        followed = null;
        elsewhere = Probes.STATEMENTS;
        placeProbes();
    }

    /** Lets the script run freely, through preludes and imports, until the top level of a file begins. */
    public void stopOnEntry(Predicate<Prototype> isOfFile) {
        cancel();
        reason = Stop.Reason.ENTRY;
        entryFile = isOfFile;
    }

    private boolean isEntry(Prototype function, int position) {
        return entryFile != null
                && NameLookup.isTopLevel(function)
                && entryFile.test(function)
                && position == Math.max(0, arrivals.of(function).nextSetBit(0));
    }

    /** Lets the script run freely until a frame of the game begins, and then stops anywhere. */
    public void awaitGameFrame() {
        cancel();
        awaitsGameFrame = true;
    }

    public void onGameFrame() {
        if (awaitsGameFrame) {
            stopAnywhere(Stop.Reason.STEP);
        }
    }

    public void cancel() {
        reason = Stop.Reason.STEP;
        followed = null;
        elsewhere = Probes.NONE;
        placeProbes();
    }

    public Stop.Reason reason() {
        return reason;
    }

    /** If the step has left a call and come back to a script, the value that was returned. Otherwise null. */
    public @Nullable Object returned() {
        return returned;
    }

    public boolean wantsProbe(Prototype function, int position) {
        return isEntry(function, position)
                || covers(placedElsewhere, function, position)
                || (function.equals(placedFunction) && covers(placedInFunction, function, position));
    }

    /**
     * If the step ends after the instruction that this frame has just finished, returns the frame as it is to be shown.
     * Otherwise null.
     */
    public @Nullable FrameView endsAfter(FrameView.Active frame) {
        if (followed == null || !followed.call.is(frame)) {
            return null;
        }
        return switch (goal) {
            case RETURN -> afterReturn(frame, followed.position);
            case PART -> tracker.finishedPart(frame);
            case CALL -> elsewhere == Probes.NONE ? null : new FrameView.After(frame, chosenCall);
            default -> null;
        };
    }

    /** If a native stood between the call that was left and this frame, it is the native's result that has been returned. */
    private FrameView afterReturn(FrameView.Active frame, int position) {
        var shown = new FrameView.After(frame, position);
        if (frame.position() == position + 1
                && FrameLookup.functionOf(frame).code().instruction(position) instanceof Transfer.Call call) {
            returned = shown.result(call.target());
        }
        return shown;
    }

    /** Whether the step ends before the instruction that this frame is about to run. */
    public boolean endsBefore(FrameView.Active frame) {
        if (mayFault && followed != null && frame.isEntry() && frame.generator() != null) {
            checkSurvival(followed.call, frame.fiber());
        }
        Prototype function = FrameLookup.functionOf(frame);
        if (followed != null && goal != Goal.DEPARTURE && followed.call.is(frame)) {
            return reachesGoal(frame, function);
        }
        return isEntry(function, frame.position())
                || (covers(elsewhere, function, frame.position()) && (followed == null || followed.call.isRunning()));
    }

    private boolean reachesGoal(FrameView.Active frame, Prototype function) {
        int position = frame.position();
        if (goal == Goal.PART) {
            tracker.running(frame);
        } else if (goal == Goal.CALL && position == chosenCall) {
            elsewhere = Probes.STATEMENTS;
            placeProbes();
        }
        return switch (goal) {
            case LINE, CALL -> arrivals.of(function).get(position);
            case PART -> covers(Probes.STATEMENTS, function, position);
            default -> covers(goal.probes, function, position);
        };
    }

    /** Whether this frame is a function written on the very line that is being stepped over. */
    public boolean passesOver(FrameView frame) {
        Prototype function = FrameLookup.functionOf(frame);
        return followed != null
                && (goal == Goal.LINE || goal == Goal.PART || goal == Goal.CALL)
                && !function.equals(followed.function)
                && function.header().source().equals(followed.function.header().source())
                && frame.line() == followed.line;
    }

    public void onLeave(Fiber fiber, Departure how, @Nullable Object result) {
        if (followed == null || !followed.call.is(fiber.frame(0)) || (how == Departure.YIELD && !leavesAtYield)) {
            return;
        }
        FrameView.Active caller = FrameLookup.nearestScript(fiber, 1);
        if (how == Departure.TAIL_CALL) {
            goal = Goal.DEPARTURE;
            placeProbes();
        } else if (caller == null) {
            followNothing();
        } else {
            follow(caller, byInstruction ? Goal.INSTRUCTION : Goal.RETURN);
            returned = fiber.frame(0).isEntry() ? null : result;
        }
    }

    public void onCatch(Fiber fiber) {
        if (followed != null
                && (goal == Goal.LINE || goal == Goal.CALL || goal == Goal.RETURN)
                && followed.call.is(fiber.frame(0))) {
            goal = Goal.STATEMENT;
            placeProbes();
        }
    }

    public void onThrow() {
        if (followed != null && isAsync(followed.function) && !followed.call.isRunning()) {
            mayFault = true;
            placeProbes();
        }
    }

    /** If a fault has ended the followed task, makes the step stop in whichever task runs next. */
    private void checkSurvival(FrameId task, Fiber fiber) {
        if (AsyncLibrary.pendingTasks(fiber.vm()).stream().noneMatch(pending -> pending.equals(task.holder()))) {
            followNothing();
        }
    }

    private static boolean isAsync(Prototype function) {
        return function.header().has(FunctionHeader.Trait.ASYNC);
    }

    private void followNothing() {
        followed = null;
        elsewhere = finest();
        placeProbes();
    }

    private void follow(FrameView frame, Goal newGoal) {
        debugging.watch(FrameLookup.live(frame));
        followed = new Followed(FrameId.of(frame), FrameLookup.functionOf(frame), frame.position(), frame.line());
        goal = newGoal;
        returned = null;
        mayFault = false;
        placeProbes();
    }

    private Probes finest() {
        return byInstruction ? Probes.INSTRUCTIONS : Probes.STATEMENTS;
    }

    /** Moves only the probes that must move, which from one step to the next is usually none. */
    private void placeProbes() {
        // Every new step comes through here, and cancels the wait for a game frame or for the entry.
        awaitsGameFrame = false;
        entryFile = null;
        Prototype before = placedFunction;
        Prototype function = followed == null ? null : followed.function;
        Probes others = mayFault && followed != null ? finest() : elsewhere;
        boolean allChange = others != placedElsewhere;
        boolean ownChange = !Objects.equals(function, before) || goal.probes != placedInFunction;
        boolean coveredAnyway = others.compareTo(goal.probes) >= 0 && others.compareTo(placedInFunction) >= 0;
        placedElsewhere = others;
        placedFunction = function;
        placedInFunction = goal.probes;
        if (allChange) {
            debugging.refreshProbes();
        } else if (ownChange && !coveredAnyway) {
            refresh(before);
            refresh(function);
        }
    }

    private void refresh(@Nullable Prototype function) {
        if (function != null) {
            debugging.refreshProbes(function);
        }
    }

    private static boolean covers(Probes probes, Prototype function, int position) {
        return probes == Probes.INSTRUCTIONS
                || (probes == Probes.STATEMENTS
                        && function.code().info(position).startsStatement());
    }
}
