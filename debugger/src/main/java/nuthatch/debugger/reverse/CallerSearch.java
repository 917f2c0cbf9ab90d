package nuthatch.debugger.reverse;

import nuthatch.debugger.inspect.FrameLookup;
import nuthatch.debugger.stepping.ReplayFrameId;
import nuthatch.vm.bytecode.Transfer;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.DebugListener.Departure;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.runtime.Vm;
import org.jspecify.annotations.Nullable;

/**
 * Finds the caller of a function, for a step back out of it. Usually that is the frame below. But after a tail call,
 * the caller's frame has been replaced by the function's own. Only a replay can tell which has happened: it watches for
 * the last frame that ended at the same index of the stack.
 */
final class CallerSearch {
    private final Vm vm;
    private @Nullable ReplayFrameId call;
    private long lastTick = Long.MAX_VALUE;

    /**
     * The call that is being stepped out of. It becomes null once the replay has seen an earlier frame end at its
     * index.
     */
    private @Nullable ReplayFrameId callee;

    // How and when a frame last ended at the callee's index, in this interval.
    private boolean departed;
    private @Nullable ReplayFrameId tailCaller;
    private long departedAt;

    CallerSearch(Vm vm, FrameView frame) {
        this.vm = vm;
        if (FrameLookup.live(frame) instanceof FrameView.Active active) {
            FrameView outer =
                    FrameLookup.nearestScript(active.fiber(), active.fiber().depth() - active.index() + 1);
            call = outer == null ? null : ReplayFrameId.of(vm, outer);
            callee = active.generator() == null ? ReplayFrameId.of(vm, active) : null;
        }
    }

    /** False if no script is known to have made the call. */
    boolean isKnown() {
        return call != null;
    }

    boolean runs(Prototype function) {
        return call != null && call.runs(function);
    }

    boolean is(FrameView frame) {
        return call != null && call.is(frame) && vm.ticker().now() <= lastTick;
    }

    /** The caller's frame, or that of an earlier call in its place, if it is there now. */
    @Nullable
    FrameView find() {
        return call == null ? null : call.find(vm);
    }

    void beginInterval() {
        if (callee != null && callee.holder().get() instanceof Fiber fiber && callee.index() <= fiber.depth()) {
            vm.debugging().watch(new FrameView.Active(fiber, callee.index()));
        }
    }

    boolean wantsProbe(Prototype function, int position) {
        return callee != null && function.code().instruction(position) instanceof Transfer.Call made && made.isTail();
    }

    void beforeInstruction(FrameView.Active frame) {
        if (isInPlace(frame)) {
            vm.debugging().watch(frame);
        }
    }

    void onLeave(FrameView.Active frame, Departure how) {
        if (isInPlace(frame)) {
            departed = true;
            departedAt = vm.ticker().now();
            boolean tail = how == Departure.TAIL_CALL && frame.function() instanceof Closure;
            tailCaller = tail ? ReplayFrameId.of(vm, frame) : null;
        }
    }

    /**
     * Call it at the end of an interval. Returns true if a tail call has shown who the real caller is, so that the
     * interval must be searched again.
     */
    boolean takeRepeatRequest() {
        boolean repeatWanted = callee != null && tailCaller != null;
        callee = departed ? null : callee;
        if (repeatWanted) {
            call = tailCaller;
            lastTick = departedAt;
        }
        return repeatWanted;
    }

    private boolean isInPlace(FrameView.Active frame) {
        return callee != null
                && frame.index() == callee.index()
                && frame.fiber().equals(callee.holder().get());
    }
}
