package nuthatch.debugger.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import nuthatch.debugger.inspect.FrameLookup;
import nuthatch.debugger.inspect.NameLookup;
import nuthatch.debugger.inspect.ValueFormatter;
import nuthatch.debugger.session.Moment;
import nuthatch.vm.bytecode.FunctionCode;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.HotSwap;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.syntax.Statement;
import org.jspecify.annotations.Nullable;

/** Decides what an edit means for each call in progress: it goes on in the new code, or the run must go back. */
final class FrameMoves {
    private record Move(FrameView frame, IntUnaryOperator positions) {}

    private final Vm vm;

    /** The frame that is about to run its instruction, if the run has paused between two. */
    private final @Nullable FrameView standing;

    private final List<Move> moves = new ArrayList<>();
    private @Nullable RestartPoint earliest;

    FrameMoves(Vm vm, @Nullable FrameView standing) {
        this.vm = vm;
        this.standing = standing;
    }

    /** Null if every call can go on from where it is. */
    @Nullable
    RestartPoint restartPoint() {
        return earliest;
    }

    void plan(Recompilation script, FunctionPairs pairs, LiveCode live) throws CannotSwap {
        Prototype topLevel = script.old.topLevel();
        if (script.changesTopLevel() && live.callsOf(topLevel).isEmpty()) {
            throw script.topLevelHasRun();
        }
        for (Prototype function : topLevel.withNested()) {
            FunctionPair pair = pairs.of(function);
            for (FrameView frame : live.callsOf(function)) {
                if (pair == null || pair.kind() == FunctionPair.Kind.REDECLARED) {
                    restartCallerOf(frame, pair == null ? "is gone from the text" : "has other parameters");
                } else if (function.equals(topLevel)) {
                    planTopLevel(script, pair, frame);
                } else if (pair.kind() != FunctionPair.Kind.SAME) {
                    plan(pair, frame);
                }
            }
        }
    }

    private void plan(FunctionPair pair, FrameView frame) {
        if (frame.start() == null || (frame.equals(standing) && isAtStart(frame))) {
            moves.add(new Move(frame, position -> 0));
        } else if (pair.isChanged() || HotSwap.isHeldByJava(frame)) {
            restart(frame);
        } else {
            moves.add(new Move(frame, pair.alignment()::move));
        }
    }

    /** A loop may lead back to the first instruction, but takes a tick to do so. */
    private boolean isAtStart(FrameView frame) {
        return frame.position() == 0
                && Objects.requireNonNull(frame.start()).tick() == vm.ticker().now();
    }

    /** The statements that have ended do not matter, so the two top levels are compared from the current one on. */
    private void planTopLevel(Recompilation script, FunctionPair pair, FrameView frame) throws CannotSwap {
        if (pair.kind() == FunctionPair.Kind.SAME && !script.changesTopLevel()) {
            return;
        }
        FunctionCode old = pair.old().code();
        int current = 0;
        while (current < script.oldStatements.size()
                && startOf(old, script.oldStatements, current + 1) <= frame.position()) {
            current++;
        }
        if (script.sameStatements < current && script.changesTopLevel()) {
            throw script.topLevelHasRun();
        }
        int start = startOf(old, script.oldStatements, current);
        FunctionCode fresh = pair.fresh().code();
        Alignment alignment = new Alignment(old, start, fresh, startOf(fresh, script.newStatements, current));
        boolean hasNotBegun = frame.equals(standing) && frame.position() == alignment.end();
        if (hasNotBegun && (frame.position() == start || alignment.canResumeAtEnd())) {
            moves.add(new Move(frame, alignment::move));
        } else if (frame.position() < alignment.end() && !HotSwap.isHeldByJava(frame)) {
            moves.add(new Move(frame, alignment::move));
        } else {
            restartStatement(frame, Math.min(alignment.end(), hasNotBegun ? frame.position() - 1 : frame.position()));
        }
    }

    /** The first instruction of a statement of the top level or, past the last, that of the return at the end. */
    private static int startOf(FunctionCode code, List<Statement> statements, int index) {
        int implicitReturn = code.instructions().size() - 2;
        if (index >= statements.size()) {
            return implicitReturn;
        }
        int offset = statements.get(index).span().start();
        int low = 0;
        for (int high = implicitReturn; low < high; ) {
            int middle = (low + high) >>> 1;
            if (code.info(middle).span().start() < offset) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Has the run go back to before a call was made. */
    private void restartCallerOf(FrameView frame, String why) throws CannotSwap {
        FrameView.Active caller = frame instanceof FrameView.Active active && frame.generator() == null
                ? FrameLookup.nearestScript(active.fiber(), active.fiber().depth() - active.index() + 1)
                : null;
        if (caller == null) {
            throw new CannotSwap(ValueFormatter.name(frame.function()) + " " + why
                    + ", and a call of it is in progress that cannot be made again");
        }
        restart(caller);
    }

    /** Has the run go back to the start of a call or, for a top level, of its current statement. */
    private void restart(FrameView frame) {
        if (NameLookup.isTopLevel(FrameLookup.functionOf(frame))) {
            restartStatement(frame, frame.position());
        } else {
            propose(RestartPoint.Call.of(frame));
        }
    }

    private void restartStatement(FrameView frame, int latestPosition) {
        if (!(frame instanceof FrameView.Active active)) {
            propose(RestartPoint.Call.of(frame));
            return;
        }
        // The frame has not run since it made the call that it waits for.
        long tick = vm.ticker().now();
        for (int index = active.fiber().depth(); index > active.index(); index--) {
            FrameView.Active callee = new FrameView.Active(active.fiber(), index);
            tick = callee.function() instanceof Closure ? callee.entered() : tick;
        }
        propose(new RestartPoint.Statement(new Moment(
                tick,
                Moment.Phase.BEFORE,
                active.fiber().serialNumber(),
                active.index(),
                FrameLookup.functionOf(frame).serialNumber(),
                latestPosition)));
    }

    private void propose(RestartPoint point) {
        if (earliest == null
                || point.tick() < earliest.tick()
                || (point.tick() == earliest.tick() && point instanceof RestartPoint.Statement)) {
            earliest = point;
        }
    }

    /** Call it before the code is replaced. */
    void prepare() {
        moves.forEach(move -> HotSwap.prepare(move.frame));
    }

    void carryOut() {
        moves.forEach(move -> HotSwap.move(move.frame, move.positions));
    }
}
