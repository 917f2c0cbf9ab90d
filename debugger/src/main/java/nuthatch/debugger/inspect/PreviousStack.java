package nuthatch.debugger.inspect;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Frozen;

/**
 * What was on the stack at a stop, to tell at the next one which slots have changed. It holds the innermost frames and
 * those that were looked at, so that a step costs the same at any depth.
 */
final class PreviousStack {
    private static final int INNERMOST_FRAMES = 8;

    private record Contents(Object function, List<Object> values) {}

    /** An object, by its serial number. A replay makes objects anew, with the same numbers. */
    private record Numbered(int serial) {}

    private final Map<FrameView.Active, Contents> frames = new HashMap<>();
    private final Map<Fiber, Integer> depths = new HashMap<>();

    void noteInnermost(Fiber running) {
        for (Fiber fiber = running; fiber != null; fiber = fiber.parent()) {
            depths.put(fiber, fiber.depth());
            for (int level = 0; level <= Math.min(fiber.depth(), INNERMOST_FRAMES); level++) {
                note(fiber.frame(level));
            }
        }
    }

    void note(FrameView.Active frame) {
        List<Object> values = new ArrayList<>();
        for (int register = 0, size = frame.size(); register < size; register++) {
            values.add(comparable(frame.get(register)));
        }
        frames.put(frame, new Contents(comparable(frame.function()), values));
    }

    /** Whether a slot has changed since the last stop. False if that is not known. */
    boolean differs(FrameView.Active frame, int register, Object value) {
        Contents before = frames.get(frame);
        if (before == null) {
            return frame.index() > depths.getOrDefault(frame.fiber(), Integer.MAX_VALUE);
        }
        return !before.function.equals(comparable(frame.function()))
                || register >= before.values.size()
                || !before.values.get(register).equals(comparable(value));
    }

    private static Object comparable(Object value) {
        if (value instanceof Frozen frozen) {
            return new Frozen(comparable(frozen.value()));
        }
        return value instanceof HeapObject object ? new Numbered(object.serialNumber()) : value;
    }
}
