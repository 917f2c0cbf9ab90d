package nuthatch.debugger.stepping;

import nuthatch.debugger.inspect.FrameLookup;
import nuthatch.vm.heap.TrackedObject;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Generator;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.runtime.Vm;
import org.jspecify.annotations.Nullable;

/**
 * A {@link FrameId} that stays valid when a checkpoint is restored. At another time of the run, it may match another
 * call of the same function.
 *
 * @param function the number of its prototype, which a replay may compile anew
 */
public record ReplayFrameId(TrackedObject holder, int index, int function) {
    public static ReplayFrameId of(Vm vm, FrameView frame) {
        FrameId call = FrameId.of(frame);
        return new ReplayFrameId(
                vm.heap().follow(call.holder()),
                call.index(),
                FrameLookup.functionOf(frame).serialNumber());
    }

    public boolean runs(Prototype code) {
        return code.serialNumber() == function;
    }

    public boolean is(FrameView frame) {
        FrameId call = FrameId.of(frame);
        return call.index() == index
                && call.holder().equals(holder.get())
                && frame.function() instanceof Closure closure
                && runs(closure.prototype());
    }

    /** The frame that matches this id now, or null. */
    public @Nullable FrameView find(Vm vm) {
        if (holder.get() instanceof Fiber fiber) {
            FrameView frame = new FrameView.Active(fiber, index);
            return index <= fiber.depth() && is(frame) ? frame : null;
        } else if (holder.get() instanceof Generator generator && generator.state() == Generator.State.SUSPENDED) {
            return generator.frame();
        }
        for (Fiber fiber = vm.runningFiber(); fiber != null; fiber = fiber.parent()) {
            for (int level = 0; level < fiber.depth(); level++) {
                if (is(fiber.frame(level))) {
                    return fiber.frame(level);
                }
            }
        }
        return null;
    }
}
