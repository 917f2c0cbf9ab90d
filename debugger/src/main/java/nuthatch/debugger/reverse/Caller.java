package nuthatch.debugger.reverse;

import nuthatch.debugger.inspect.Calls;
import nuthatch.debugger.stepping.LastingCall;
import nuthatch.vm.bytecode.Transfer;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.DebugListener.Departure;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.runtime.Vm;
import org.jspecify.annotations.Nullable;

/**
 * The call that has made another, for a search to step back to. It is the frame below, unless the last to leave the
 * callee's own place did so by a tail call; only a replay tells that.
 */
final class Caller {
    private final Vm vm;
    private @Nullable LastingCall call;
    private long lastTick = Long.MAX_VALUE;

    /** Until it is known who has last left its place. */
    private @Nullable LastingCall callee;

    // The last departure from there in this stretch.
    private boolean departed;
    private @Nullable LastingCall tailCaller;
    private long departedAt;

    Caller(Vm vm, FrameView frame) {
        this.vm = vm;
        if (Calls.live(frame) instanceof FrameView.Active active) {
            FrameView outer = Calls.nearestScript(active.fiber(), active.fiber().depth() - active.index() + 1);
            call = outer == null ? null : LastingCall.of(vm, outer);
            callee = active.generator() == null ? LastingCall.of(vm, active) : null;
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

    void beginStretch() {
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
            tailCaller = tail ? LastingCall.of(vm, frame) : null;
        }
    }

    /** Asked at the end of a stretch: whether that has shown the caller to be another. */
    boolean takeNews() {
        boolean news = callee != null && tailCaller != null;
        callee = departed ? null : callee;
        if (news) {
            call = tailCaller;
            lastTick = departedAt;
        }
        return news;
    }

    private boolean isInPlace(FrameView.Active frame) {
        return callee != null
                && frame.index() == callee.index()
                && frame.fiber().equals(callee.holder().get());
    }
}
