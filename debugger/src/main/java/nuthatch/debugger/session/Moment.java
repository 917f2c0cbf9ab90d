package nuthatch.debugger.session;

/**
 * A point of a run that is the same in every replay. Within one tick no frame runs an instruction twice, so these
 * numbers identify it. Moments can be ordered by their ticks. Within a tick, only a replay can tell which comes first.
 *
 * @param tick the VM's time, which advances at every call and backward jump
 * @param thread the serial number of the thread, which is the same in every replay
 * @param depth the index of the frame in that thread
 * @param function the serial number of the function's code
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

    /** The same place in the code, at another tick. */
    public Moment at(long otherTick) {
        return new Moment(otherTick, phase, thread, depth, function, place);
    }
}
