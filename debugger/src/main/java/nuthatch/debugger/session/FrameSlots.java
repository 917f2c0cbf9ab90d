package nuthatch.debugger.session;

import java.util.List;

/**
 * The live part of the VM stack that belongs to one frame.
 *
 * @param slots from the bottom up
 */
public record FrameSlots(StackFrame frame, List<Slot> slots) {
    /**
     * One value on the stack. That of a temporary has an empty name.
     *
     * @param index from 1, which is {@code this}
     * @param fromTop from -1, which is the frame's top
     * @param changed whether it is new or different since the stop before this one
     */
    public record Slot(int index, int fromTop, DebugVariable variable, boolean changed) {}
}
