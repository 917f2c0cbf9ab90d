package nuthatch.debugger.stepping;

import nuthatch.debugger.inspect.FrameLookup;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Generator;

/**
 * Identifies one call of a function: by its generator, wherever that is resumed, or else by its thread and its index
 * in that thread's call stack. Another call takes that index once this one has returned, so whoever keeps an id must
 * have the VM report the end of its frame.
 */
record FrameId(HeapObject holder, int index) {
    static FrameId of(FrameView frame) {
        Generator generator = frame.generator();
        if (generator != null) {
            return new FrameId(generator, 0);
        }
        FrameView.Active active = (FrameView.Active) FrameLookup.live(frame);
        return new FrameId(active.fiber(), active.index());
    }

    boolean is(FrameView frame) {
        return equals(of(frame));
    }

    /** Whether it is running, or waiting for a call to return, rather than suspended. */
    boolean isRunning() {
        return holder instanceof Generator generator
                ? generator.state() == Generator.State.RUNNING
                : ((Fiber) holder).state() == Fiber.State.RUNNING;
    }
}
