package nuthatch.debugger.history;

import nuthatch.debugger.session.Moment;
import nuthatch.debugger.session.Moment.Phase;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Prototype;

/** Relates a {@link Moment} to the frames of a VM. */
public final class Moments {
    private Moments() {}

    /** The moment at which a script's frame stands now. */
    public static Moment of(Phase phase, FrameView.Active frame) {
        return new Moment(
                frame.fiber().vm().ticker().now(),
                phase,
                frame.fiber().serialNumber(),
                frame.index(),
                ((Closure) frame.function()).prototype().serialNumber(),
                frame.position());
    }

    /** Whether a moment is at this instruction, so that a replay needs a probe there to notice it. */
    public static boolean isAt(Moment moment, Prototype code, int position) {
        return moment.phase() != Phase.EVENT && moment.function() == code.serialNumber() && moment.place() == position;
    }

    /**
     * Whether a moment is still ahead of a script that is in the given phase of an instruction. The moment must not be
     * an event.
     *
     * <p>Within one tick, a script makes no call and no backward jump. So if the ticks are equal, the moment is ahead
     * only if its frame is still on the stack and has not passed its instruction.
     */
    static boolean isToCome(Moment moment, Fiber running, Phase standing) {
        long now = running.vm().ticker().now();
        for (Fiber fiber = running; fiber != null && moment.tick() == now; fiber = fiber.parent()) {
            if (fiber.serialNumber() == moment.thread()) {
                FrameView.Active frame = new FrameView.Active(fiber, moment.depth());
                boolean justBefore =
                        standing == Phase.AFTER && moment.phase() == Phase.BEFORE && frame.equals(running.frame(0));
                return moment.depth() <= fiber.depth()
                        && frame.function() instanceof Closure closure
                        && closure.prototype().serialNumber() == moment.function()
                        && (moment.place() > frame.position() || (moment.place() == frame.position() && justBefore));
            }
        }
        return moment.tick() >= now;
    }
}
