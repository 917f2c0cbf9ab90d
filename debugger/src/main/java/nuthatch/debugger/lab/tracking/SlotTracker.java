package nuthatch.debugger.lab.tracking;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import nuthatch.debugger.lab.catalogue.ApiFunction;
import nuthatch.debugger.lab.catalogue.StackEffect;
import nuthatch.debugger.lab.event.FrameSnapshot;
import nuthatch.debugger.lab.event.HostEvent;
import nuthatch.debugger.lab.event.HostEvent.CallReturned;
import nuthatch.debugger.lab.event.HostEvent.CallStarted;
import nuthatch.debugger.lab.event.HostEvent.NativeEntered;
import nuthatch.debugger.lab.event.HostListener;
import nuthatch.debugger.lab.event.ThreadId;
import nuthatch.vm.api.CFunction;
import org.jspecify.annotations.Nullable;

/**
 * Follows each value on the stack from the call that pushes it to the one that pops it, by keeping a {@link TrackedSlot} for it. A
 * snapshot says only what is there; which slots stayed, moved or are new follows from each function's declared stack
 * effect. Listeners that use this must get each event after it.
 *
 * <p>This runs for every call of the API, on lists of two or three slots. Streams would cost more than the work itself.
 */
public final class SlotTracker implements HostListener {
    private final Map<ThreadId, List<TrackedSlot>> stacks = new HashMap<>();
    private final Deque<TrackedCall> inProgress = new ArrayDeque<>();
    private @Nullable TrackedCall last;
    private long nextId;

    /** One that goes on from here by itself. It has no {@link #last} until a call has returned. */
    public SlotTracker copy() {
        Map<TrackedSlot, TrackedSlot> copies = new HashMap<>();
        UnaryOperator<TrackedSlot> copyOf = slot -> copies.computeIfAbsent(slot, TrackedSlot::copy);
        SlotTracker copy = new SlotTracker();
        stacks.forEach((thread, slots) -> copy.stacks.put(
                thread, new ArrayList<>(slots.stream().map(copyOf).toList())));
        inProgress.forEach(tracked -> copy.inProgress.add(tracked.copy(copyOf)));
        copy.nextId = nextId;
        return copy;
    }

    /** The innermost call that has begun and not returned. */
    public @Nullable TrackedCall current() {
        return inProgress.peek();
    }

    /** The call that has returned last. */
    public TrackedCall last() {
        return Objects.requireNonNull(last);
    }

    /** The slot at a positive index of a frame, if the host has used it. This changes nothing. */
    public @Nullable TrackedSlot peek(FrameSnapshot frame, int index) {
        List<TrackedSlot> slots = stacks.getOrDefault(frame.thread(), List.of());
        return frame.base() + index <= slots.size() ? slots.get(frame.base() + index - 1) : null;
    }

    /** The slot at a positive index of a frame. One that the host has not used yet is tracked from now on. */
    public TrackedSlot inFrame(FrameSnapshot frame, int index) {
        return stackOf(frame, index).get(frame.base() + index - 1);
    }

    /** Whether a call that is in progress was given this slot. */
    public boolean isPassed(@Nullable TrackedSlot slot) {
        return inProgress.stream().anyMatch(tracked -> slot != null && tracked.topSlots.contains(slot));
    }

    /** The slots of a frame's thread, filled up at least to an index of the frame. */
    private List<TrackedSlot> stackOf(FrameSnapshot frame, int index) {
        List<TrackedSlot> slots = stackOf(frame);
        while (slots.size() < frame.base() + index) {
            slots.add(new TrackedSlot(nextId++, "", null));
        }
        return slots;
    }

    private List<TrackedSlot> stackOf(FrameSnapshot frame) {
        return stacks.computeIfAbsent(frame.thread(), first -> new ArrayList<>());
    }

    private int trackedTop(FrameSnapshot frame) {
        return stackOf(frame).size() - frame.base();
    }

    private void setTop(FrameSnapshot frame, int top) {
        List<TrackedSlot> slots = stackOf(frame, top);
        slots.subList(frame.base() + top, slots.size()).clear();
    }

    @Override
    public void callStarted(CallStarted event) {
        TrackedCall tracked = new TrackedCall(event.call());
        inProgress.push(tracked);
        FrameSnapshot frame = event.call().frame();
        if (frame == null) {
            return;
        }
        StackEffect effect = tracked.function().effect();
        effect.reads().forEach(item -> addIndexed(tracked, item, frame));
        tracked.readCount = tracked.operands.size();
        long index = frame.top() + 1L - sizeOf(tracked, effect.before());
        for (StackEffect.Item item : effect.before()) {
            if (item.index().isEmpty()) {
                add(tracked.operands, frame, item, index, tracked.sizeOf(item));
                index += tracked.sizeOf(item);
            } else {
                addIndexed(tracked, item, frame);
            }
        }
        int lowest = tracked.taken().isEmpty()
                ? frame.top() + 1
                : tracked.taken().get(0).index();
        for (int at = lowest; at <= frame.top(); at++) {
            tracked.topSlots.add(inFrame(frame, at));
        }
    }

    private static long sizeOf(TrackedCall tracked, List<StackEffect.Item> items) {
        long size = 0;
        for (StackEffect.Item item : items) {
            size += tracked.sizeOf(item);
        }
        return size;
    }

    /**
     * Adds the slot that an index parameter names. In a call with several VMs, it is in the frame of the last VM before
     * that parameter.
     */
    private void addIndexed(TrackedCall tracked, StackEffect.Item item, FrameSnapshot first) {
        FrameSnapshot frame = first;
        for (ApiFunction.Parameter parameter : tracked.function().parameters()) {
            if (parameter.name().equals(item.index())) {
                long index = tracked.call().number(item.index());
                add(tracked.operands, frame, item, index < 0 ? frame.top() + 1 + index : index, 1);
            }
            frame = tracked.call().otherFrames().getOrDefault(parameter.name(), frame);
        }
    }

    /** Adds the slots that an item of a stack effect stands for, leaving out those that are not in the frame. */
    private void add(List<StackOperand> operands, FrameSnapshot frame, StackEffect.Item item, long first, long count) {
        for (long index = Math.max(1, first); index < first + count && index <= frame.top(); index++) {
            int at = (int) index;
            operands.add(
                    new StackOperand(item, item.nameOf((int) (index - first)), at, inFrame(frame, at), frame.get(at)));
        }
    }

    @Override
    public void madeToFail(HostEvent.MadeToFail event) {
        inProgress.element().isMadeToFail = true;
    }

    @Override
    public void callReturned(CallReturned event) {
        TrackedCall tracked = inProgress.pop();
        tracked.returned = event;
        last = tracked;
        FrameSnapshot before = event.call().frame();
        FrameSnapshot after = event.frame();
        if (before == null) {
            return;
        } else if (after == null) {
            // The VM has been closed.
            stacks.keySet().removeIf(thread -> thread.vm() == before.thread().vm());
            return;
        }
        ApiFunction function = tracked.function();
        for (StackOperand operand : tracked.operands) {
            operand.slot().read = true;
            operand.slot().spent |= operand.name().equals("iterator") || function.outCount() > 0;
            if (function.facts().kind() == CFunction.Kind.CALL && operand.name().equals(TrackedSlot.CLOSURE)) {
                operand.slot().calledAt = event.call().place();
            }
        }
        StackEffect effect = tracked.failed() ? function.failureEffect() : function.effect();
        List<StackEffect.Item> pushes = effect.pushes();
        if (after.depth() == before.depth()) {
            pushes = pop(tracked, effect, after) ? pushes : List.of();
        } else {
            // The thread has been suspended or woken, so this is another frame.
            pushes = tracked.failed() ? List.of() : pushes;
            setTop(after, after.top() - (int) sizeOf(tracked, pushes));
        }
        push(tracked, pushes, after);
    }

    /**
     * Removes the slots that a call has popped, and returns whether the frame's new size fits the declared effect. If
     * it does not, the missing slots are taken to have been popped from the top.
     */
    private boolean pop(TrackedCall tracked, StackEffect effect, FrameSnapshot after) {
        for (StackOperand operand : tracked.taken()) {
            if (effect.pops(operand.item())) {
                tracked.popped.add(operand);
            }
        }
        tracked.asDeclared =
                after.top() == tracked.topBefore() - tracked.popped.size() + sizeOf(tracked, effect.pushes());
        if (!tracked.asDeclared) {
            tracked.popped.clear();
            tracked.popped.addAll(tracked.taken());
            tracked.popped.removeIf(operand -> operand.index() <= after.top());
        }
        Set<TrackedSlot> gone = new HashSet<>();
        for (StackOperand operand : tracked.popped) {
            gone.add(operand.slot());
        }
        setTop(after, tracked.topBefore() - tracked.topSlots.size());
        for (TrackedSlot slot : tracked.topSlots) {
            if (!gone.contains(slot)) {
                stackOf(after).add(slot);
            }
        }
        setTop(after, Math.min(trackedTop(after), after.top()));
        return tracked.asDeclared;
    }

    private void push(TrackedCall tracked, List<StackEffect.Item> items, FrameSnapshot after) {
        for (StackEffect.Item item : items) {
            int first = trackedTop(after) + 1;
            for (int count = 0; count < tracked.sizeOf(item); count++) {
                stackOf(after)
                        .add(new TrackedSlot(
                                nextId++, item.name(), tracked.call().place()));
            }
            add(tracked.pushed, after, item, first, tracked.sizeOf(item));
        }
    }

    @Override
    public void nativeEntered(NativeEntered event) {
        FrameSnapshot frame = event.frame();
        int passed = frame.top() - event.arity().freeVariables();
        // Arguments that the host has pushed for this call keep their ids, so a view shows the same cards.
        boolean byHost = isCalledByTheHost(frame);
        List<TrackedSlot> slots = new ArrayList<>();
        for (int index = 1; index <= frame.top(); index++) {
            String name =
                    index > passed ? TrackedSlot.FREE_VARIABLE : index == 1 ? TrackedSlot.THIS : TrackedSlot.ARGUMENT;
            slots.add(new TrackedSlot(
                    byHost && index <= passed ? inFrame(frame, index).id() : nextId++, name, null));
        }
        setTop(frame, 0);
        stackOf(frame).addAll(slots);
    }

    private boolean isCalledByTheHost(FrameSnapshot frame) {
        TrackedCall caller = current();
        if (caller == null || caller.function().facts().kind() != CFunction.Kind.CALL) {
            return false;
        }
        FrameSnapshot below = caller.call().frame();
        return below != null && below.thread().equals(frame.thread()) && below.depth() == frame.depth() - 1;
    }
}
