package nuthatch.debugger.lab.picture;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import nuthatch.debugger.lab.event.CodeOwner;
import nuthatch.debugger.lab.event.FrameSnapshot;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.event.ProgramSnapshot;
import nuthatch.debugger.lab.picture.StackCard.Mark;
import nuthatch.debugger.lab.picture.StackCard.Role;
import nuthatch.debugger.lab.tracking.SlotTracker;
import nuthatch.debugger.lab.tracking.StackOperand;
import nuthatch.debugger.lab.tracking.TrackedCall;
import nuthatch.debugger.lab.tracking.TrackedSlot;
import nuthatch.vm.api.CFunction;
import org.jspecify.annotations.Nullable;

/** Lays the stack of a thread out as frames and cards. */
final class CardLayout {

    private final SlotTracker tracker;

    private final @Nullable TrackedCall next;
    private final Map<TrackedSlot, StackOperand> operands = new HashMap<>();
    private final boolean returnsTop;

    /**
     * Prepares for one picture.
     *
     * @param next the call that is about to be made, if one is
     * @param returnsTop whether the running native is returning the value on top
     */
    CardLayout(SlotTracker tracker, @Nullable TrackedCall next, boolean returnsTop) {
        this.tracker = tracker;

        this.next = next;
        this.returnsTop = returnsTop;
        if (next != null) {
            next.operands().forEach(operand -> operands.put(operand.slot(), operand));
        }
    }

    StackPicture of(ProgramSnapshot.ThreadStack thread) {
        FrameSnapshot current = thread.frames().get(thread.frames().size() - 1).slots();
        List<StackPicture.Frame> frames = thread.frames().stream()
                .map(frame -> frame(
                        frame, returnsTop && thread.running() && frame.slots().depth() == current.depth()))
                .toList();
        FrameSnapshot target = next == null ? null : next.call().frame();
        boolean active = target == null ? thread.running() : target.thread().equals(current.thread());
        return new StackPicture(
                ShownValue.of(thread.thread()),
                thread.state(),
                active,
                frames,
                thread.hiddenFrames(),
                ShownValue.of(current.lastError()));
    }

    private StackPicture.Frame frame(ProgramSnapshot.Frame frame, boolean returning) {
        int top = frame.slots().top();
        int hidden = Math.max(0, top - ProgramSnapshot.VISIBLE_SLOTS);
        List<StackCard> cards = IntStream.rangeClosed(hidden + 1, top)
                .mapToObj(index -> card(frame, index, returning && index == top))
                .toList();
        return new StackPicture.Frame(frame.slots().owner(), frame.name(), cards, hidden);
    }

    private StackCard card(ProgramSnapshot.Frame frame, int index, boolean returned) {
        FrameSnapshot slots = frame.slots();
        TrackedSlot slot = slotAt(slots, index);
        StackOperand operand = operands.get(slot);
        HostPosition pusher = slot == null ? null : slot.pushedAt();
        // A slot that the host has never used is known by its thread and its position alone.
        long id = slot == null ? -(slots.thread().identity() << Integer.SIZE | (slots.base() + index - 1)) : slot.id();
        return new StackCard(
                id,
                index,
                index - 1 - slots.top(),
                ShownValue.of(slots.get(index)),
                roleOf(frame, index, slot, operand, returned),
                operand == null || next == null ? Mark.NONE : next.wouldPop(operand) ? Mark.POP : Mark.READ,
                operand == null ? frame.variables().getOrDefault(index, "") : operand.name(),
                pusher == null ? 0 : pusher.line());
    }

    /** In the frame of a script or of the library, only the slots that the host has passed are tracked. */
    private @Nullable TrackedSlot slotAt(FrameSnapshot frame, int index) {
        TrackedSlot slot = tracker.peek(frame, index);
        return frame.owner() == CodeOwner.HOST || tracker.isPassed(slot) ? slot : null;
    }

    private Role roleOf(
            ProgramSnapshot.Frame frame,
            int index,
            @Nullable TrackedSlot slot,
            @Nullable StackOperand operand,
            boolean returned) {
        boolean calling = next != null && next.function().facts().kind() == CFunction.Kind.CALL;
        if (operand != null && calling) {
            return named(operand.name());
        } else if (operand != null && operand.name().equals("free")) {
            return Role.FREE_VARIABLE;
        } else if (returned) {
            return Role.RETURN_VALUE;
        } else if (index == frame.callee()) {
            return Role.CLOSURE;
        } else if (frame.slots().owner() != CodeOwner.HOST) {
            return index == 1 ? Role.THIS : index <= frame.parameters() ? Role.ARGUMENT : Role.NONE;
        } else if (slot == null) {
            return Role.NONE;
        }
        return slot.calledAt() != null
                ? Role.CLOSURE
                : slot.name().equals(TrackedSlot.CLOSURE) ? Role.NONE : named(slot.name());
    }

    private static Role named(String name) {
        return switch (name) {
            case TrackedSlot.CLOSURE -> Role.CLOSURE;
            case TrackedSlot.THIS -> Role.THIS;
            case TrackedSlot.ARGUMENT -> Role.ARGUMENT;
            case TrackedSlot.FREE_VARIABLE -> Role.FREE_VARIABLE;
            case TrackedSlot.RESULT -> Role.RETURN_VALUE;
            default -> Role.NONE;
        };
    }
}
