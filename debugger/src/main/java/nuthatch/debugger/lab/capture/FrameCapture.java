package nuthatch.debugger.lab.capture;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import nuthatch.debugger.lab.event.CodeOwner;
import nuthatch.debugger.lab.event.FrameSnapshot;
import nuthatch.debugger.lab.event.PersistentStack;
import nuthatch.debugger.lab.event.ThreadId;
import nuthatch.debugger.lab.event.ValueSnapshot;
import nuthatch.vm.api.HostNative;
import nuthatch.vm.api.HostVm;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.NativeClosure;

/**
 * Makes snapshots of frames. One is needed before and after every call of the API, and a leaking host's frame grows without
 * end, so only the slots that can have changed are read again. The rest are shared with the frame's previous snapshot.
 */
final class FrameCapture {
    /** No call changes more slots than this below those that it pushes or pops, unless it removes a slot by its index. */
    private static final int VOLATILE_SLOTS = 8;

    private final ValueCapture values;

    /** For each thread that the program has used, the latest snapshot of its frame at each depth. */
    private final Map<Fiber, NavigableMap<Integer, PersistentStack<ValueSnapshot>>> latest = new LinkedHashMap<>();

    FrameCapture(ValueCapture values) {
        this.values = values;
    }

    /** The threads on which the program has made calls, and that still exist. */
    Stream<Fiber> threads() {
        return latest.keySet().stream().filter(HostVm::exists);
    }

    void forgetEndedThreads() {
        latest.keySet().removeIf(fiber -> !HostVm.exists(fiber));
    }

    /** The current frame of a thread, of which only the top can have changed. */
    FrameSnapshot current(Fiber fiber) {
        return current(fiber, Integer.MAX_VALUE);
    }

    /** The current frame of a thread, of which only the top and the slots above the first {@code unchanged} can have changed. */
    FrameSnapshot current(Fiber fiber, int unchanged) {
        FrameView.Active frame = fiber.frame(0);
        var frames = latest.computeIfAbsent(fiber, first -> new TreeMap<>());
        frames.tailMap(frame.index(), false).clear();
        PersistentStack<ValueSnapshot> previous = frames.getOrDefault(frame.index(), PersistentStack.empty());
        int top = fiber.stack().top();
        // Scripts and the library change their frames without any call that the Lab sees.
        int kept = ownerOf(frame) == CodeOwner.HOST
                ? Math.max(0, Math.min(unchanged, Math.min(top, previous.size()) - VOLATILE_SLOTS))
                : 0;
        PersistentStack<ValueSnapshot> slots = previous.replaceAbove(
                kept, read(fiber, kept, top, register -> fiber.stack().get(register + 1)));
        frames.put(frame.index(), slots);
        return snapshot(frame, slots);
    }

    /** Any frame, read afresh. This has no effect on later snapshots, so a pause does not change a run's events. */
    FrameSnapshot whole(FrameView.Active frame) {
        List<ValueSnapshot> slots = read(frame.fiber(), 0, frame.size(), frame::get);
        return snapshot(frame, PersistentStack.<ValueSnapshot>empty().replaceAbove(0, slots));
    }

    private List<ValueSnapshot> read(Fiber fiber, int from, int to, IntFunction<Object> registers) {
        int vm = values.vmOf(fiber);
        List<ValueSnapshot> slots = new ArrayList<>(to - from);
        for (int register = from; register < to; register++) {
            slots.add(values.of(registers.apply(register), vm));
        }
        return slots;
    }

    private FrameSnapshot snapshot(FrameView.Active frame, PersistentStack<ValueSnapshot> slots) {
        ThreadId thread = values.idOf(frame.fiber());
        return new FrameSnapshot(
                thread,
                frame.index(),
                frame.base(),
                ownerOf(frame),
                slots,
                values.of(frame.fiber().lastError(), thread.vm()));
    }

    static CodeOwner ownerOf(FrameView.Active frame) {
        if (frame.function() instanceof NativeClosure function) {
            return frame.index() == 0 || function.body() instanceof HostNative ? CodeOwner.HOST : CodeOwner.LIBRARY;
        }
        return CodeOwner.SCRIPT;
    }
}
