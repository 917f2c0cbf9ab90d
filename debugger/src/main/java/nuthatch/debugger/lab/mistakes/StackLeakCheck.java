package nuthatch.debugger.lab.mistakes;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nuthatch.debugger.lab.event.ApiCall;
import nuthatch.debugger.lab.event.FrameSnapshot;
import nuthatch.debugger.lab.event.HostEvent.CallReturned;
import nuthatch.debugger.lab.event.HostEvent.Finished;
import nuthatch.debugger.lab.event.HostEvent.VmClosing;
import nuthatch.debugger.lab.event.HostListener;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.event.ThreadId;
import nuthatch.debugger.lab.event.ValueSnapshot;
import nuthatch.debugger.lab.tracking.SlotTracker;
import nuthatch.debugger.lab.tracking.StackOperand;
import nuthatch.debugger.lab.tracking.TrackedSlot;
import nuthatch.debugger.lab.tracking.Wording;
import nuthatch.vm.api.CFunction;

/**
 * Finds values that a host leaves on its own stack. A native cannot leak in this way, since the VM drops its frame.
 *
 * <p>A snippet may well end with what it has built on the stack. So there, only the leftovers of a call count: a
 * closure that has been called, or a root table that has been used.
 */
final class StackLeakCheck implements HostListener {
    /** A line that has left this many closures or root tables is taken to leak one on every call. */
    private static final int PILE = 3;

    /** The same for other values, of which a host may well keep some: the tables along a path, say. */
    private static final int HIGH_PILE = 32;

    /** A call in the source, at one depth of the host's own calls, so that recursion makes no pile. */
    private record Pusher(ThreadId thread, HostPosition place, String function, int depth) {}

    /** A slot at an index, with how many used values of the same call lie under it. */
    private record Pushed(TrackedSlot slot, int index, int buried) {}

    private final MistakeFinder mistakes;
    private final SlotTracker tracker;
    private final boolean isSnippet;
    private final Set<HostPosition> reported = new HashSet<>();

    /** For each call that pushes, the slots that it has pushed and that may still be there, the latest first. */
    private final Map<Pusher, Deque<Pushed>> pushes = new HashMap<>();

    StackLeakCheck(MistakeFinder mistakes, SlotTracker tracker, boolean isSnippet) {
        this.mistakes = mistakes;
        this.tracker = tracker;
        this.isSnippet = isSnippet;
    }

    @Override
    public void vmClosing(VmClosing event) {
        report(event.frame(), event.place(), 1, "The VM is closed with values still on its stack: ");
    }

    @Override
    public void callReturned(CallReturned event) {
        ApiCall call = event.call();
        FrameSnapshot frame = event.frame();
        if (frame != null
                && tracker.last().function().facts().kind() == CFunction.Kind.CALL
                && !mistakes.has(Mistake.Kind.LEFT_BEHIND, call.place())
                && slots(frame)
                                .filter(slot -> call.place().equals(slot.calledAt()))
                                .count()
                        >= PILE) {
            report(
                    frame,
                    call.place(),
                    2,
                    "The stack grows with every call made here, since `sq_call` does not pop its closure: ");
        }
        List<StackOperand> pushed = tracker.last().pushed();
        if (frame != null && frame.depth() == 0 && !pushed.isEmpty()) {
            notePush(call, frame, pushed.get(pushed.size() - 1));
        }
    }

    /** Looks for a call that pushes again and again, each time on top of what it pushed before and is done with. */
    private void notePush(ApiCall call, FrameSnapshot frame, StackOperand operand) {
        Deque<Pushed> earlier = pushes.computeIfAbsent(
                new Pusher(
                        frame.thread(),
                        call.place(),
                        call.function(),
                        call.site().callers().size()),
                first -> new ArrayDeque<>());
        while (!earlier.isEmpty()
                && !earlier.element()
                        .slot()
                        .equals(tracker.peek(frame, earlier.element().index()))) {
            earlier.pop();
        }
        Pushed below = earlier.peek();
        int buried =
                below != null && (below.slot().wasRead() || below.slot().name().equals(TrackedSlot.RESULT))
                        ? below.buried() + 1
                        : 0;
        earlier.push(new Pushed(operand.slot(), operand.index(), buried));
        if (buried == (below != null && below.slot().isUsedRoot() ? PILE : HIGH_PILE)
                && !reported.contains(call.place())) {
            report(frame, call.place(), 2, "The stack grows each time that this runs: ");
        }
    }

    @Override
    public void finished(Finished event) {
        for (FrameSnapshot frame : event.frames()) {
            boolean unfinishedCall = slots(frame).anyMatch(slot -> slot.calledAt() != null || slot.isUsedRoot());
            if (!isSnippet || unfinishedCall) {
                report(frame, event.place(), 1, "The code ends with values still on the stack: ");
            }
        }
    }

    private Stream<TrackedSlot> slots(FrameSnapshot frame) {
        return IntStream.rangeClosed(1, frame.depth() > 0 ? 0 : frame.top())
                .mapToObj(index -> tracker.inFrame(frame, index));
    }

    /** Reports the places that have each left at least {@code least} values, unless they have been reported before. */
    private void report(FrameSnapshot frame, HostPosition place, int least, String opening) {
        Map<HostPosition, List<ValueSnapshot>> left = new LinkedHashMap<>();
        List<TrackedSlot> slots = slots(frame).toList();
        for (int index = 0; index < slots.size(); index++) {
            HostPosition pusher = slots.get(index).pushedAt();
            if (pusher != null && !reported.contains(pusher)) {
                left.computeIfAbsent(pusher, first -> new ArrayList<>()).add(frame.get(index + 1));
            }
        }
        left.values().removeIf(values -> values.size() < least);
        if (!left.isEmpty()) {
            reported.addAll(left.keySet());
            mistakes.add(
                    Mistake.Kind.LEFT_BEHIND,
                    place,
                    () -> opening + listed(left)
                            + ". Pop what you push, or the stack of a long-running host fills up.");
        }
    }

    private static String listed(Map<HostPosition, List<ValueSnapshot>> left) {
        List<String> parts = new ArrayList<>();
        left.forEach((pusher, values) -> {
            boolean alike = values.stream().allMatch(values.get(0)::equals);
            String what = values.size() == 1
                    ? Wording.of(values.get(0))
                    : alike ? Wording.of(values.get(0)) + " " + values.size() + " times" : values.size() + " values";
            parts.add(what + " from line " + pusher.line());
        });
        return Wording.some(parts);
    }
}
