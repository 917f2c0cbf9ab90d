package nuthatch.debugger.stepping;

import nuthatch.debugger.inspect.Calls;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Generator;

/**
 * Which call is meant: a generator's, wherever that is resumed, or the one at an index of a fiber. Another call takes
 * that index once this one has left, so whoever keeps an activation must watch its frame.
 */
record Activation(HeapObject holder, int index) {
    static Activation of(FrameView frame) {
        Generator generator = frame.generator();
        if (generator != null) {
            return new Activation(generator, 0);
        }
        FrameView.Active active = (FrameView.Active) Calls.live(frame);
        return new Activation(active.fiber(), active.index());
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
