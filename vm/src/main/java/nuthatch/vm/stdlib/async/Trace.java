package nuthatch.vm.stdlib.async;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import nuthatch.vm.heap.Heap;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import org.jspecify.annotations.Nullable;

/**
 * The frames that a fault has passed, linked from the latest back to the throw. The awaiters of one future share its
 * trace, and it holds no script object, so it keeps nothing alive.
 */
record Trace(@Nullable Trace earlier, TraceFrame latest) {
    /** The frames of a fiber, from the innermost to the one that a native or the host has called. */
    static @Nullable Trace capture(Fiber fiber) {
        Trace trace = null;
        for (int level = 0; level < fiber.depth(); level++) {
            trace = new Trace(trace, TraceFrame.of(fiber.frame(level)));
            if (entryAt(fiber, level) != null) {
                break;
            }
        }
        return trace;
    }

    /** The script function at a level, if a native or the host has called it. */
    static @Nullable Closure entryAt(Fiber fiber, int level) {
        FrameView.Active frame = fiber.frame(level);
        return frame.isEntry() && frame.function() instanceof Closure closure ? closure : null;
    }

    /** A trace with some last frames, as an error handler gets it. */
    static Array toArray(Heap heap, @Nullable Trace trace, List<TraceFrame> ending) {
        Deque<TraceFrame> frames = new ArrayDeque<>(ending);
        for (Trace link = trace; link != null; link = link.earlier) {
            frames.addFirst(link.latest);
        }
        Array array = new Array(heap, frames.size());
        frames.forEach(frame -> array.add(frame.toTable(heap)));
        return array;
    }
}
