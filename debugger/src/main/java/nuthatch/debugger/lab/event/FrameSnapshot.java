package nuthatch.debugger.lab.event;

/**
 * One frame of a thread's stack at one time: the slots that the API's indices can reach.
 *
 * @param depth how many frames lie below it; the host's own frame has none
 * @param base how many slots lie below it
 * @param values from the bottom up
 * @param lastError that of the thread
 */
public record FrameSnapshot(
        ThreadId thread,
        int depth,
        int base,
        CodeOwner owner,
        PersistentStack<ValueSnapshot> values,
        ValueSnapshot lastError) {

    /** How many values it holds, as {@code sq_gettop} says. */
    public int top() {
        return values.size();
    }

    /** The value at a positive index, which counts from 1. */
    public ValueSnapshot get(int index) {
        return values.get(index - 1);
    }
}
