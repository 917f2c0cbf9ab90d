package nuthatch.debugger.history;

import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Prototype;

/**
 * A point of a run, the same in every replay. Within one tick no frame comes to an instruction twice, so these numbers
 * name it. Only the tick orders moments; within a tick, a replay tells which comes first.
 *
 * @param place the position of the instruction, or the number of the event
 */
public record Moment(long tick, Phase phase, int thread, int depth, int function, long place) {
    public enum Phase {
        /** A frame has finished the instruction that leads to this one. */
        AFTER,
        /** It is about to run this one. */
        BEFORE,
        /** A throw, a print or an effect, in the middle of an instruction. */
        EVENT
    }

    public static Moment of(Phase phase, FrameView.Active frame) {
        return new Moment(
                frame.fiber().vm().ticker().now(),
                phase,
                frame.fiber().serialNumber(),
                frame.index(),
                ((Closure) frame.function()).prototype().serialNumber(),
                frame.position());
    }

    Moment at(long otherTick) {
        return new Moment(otherTick, phase, thread, depth, function, place);
    }

    /**
     * Whether a script that stands in this phase of an instruction has yet to come here. Within a tick it only moves on
     * in its frames, leaves them or wakes a thread, so the stack tells. Not for events.
     */
    boolean isToCome(Fiber running, Phase standing) {
        long now = running.vm().ticker().now();
        for (Fiber fiber = running; fiber != null && tick == now; fiber = fiber.parent()) {
            if (fiber.serialNumber() == thread) {
                FrameView.Active frame = new FrameView.Active(fiber, depth);
                boolean justBefore = standing == Phase.AFTER && phase == Phase.BEFORE && frame.equals(running.frame(0));
                return depth <= fiber.depth()
                        && frame.function() instanceof Closure closure
                        && closure.prototype().serialNumber() == function
                        && (place > frame.position() || (place == frame.position() && justBefore));
            }
        }
        return tick >= now;
    }

    /** Whether it takes a probe at this instruction to meet the moment. */
    public boolean isAt(Prototype code, int position) {
        return phase != Phase.EVENT && function == code.serialNumber() && place == position;
    }
}
