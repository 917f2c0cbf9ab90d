package nuthatch.debugger.lab.picture;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import nuthatch.debugger.lab.event.FrameSnapshot;
import nuthatch.debugger.lab.event.Place;
import nuthatch.debugger.lab.event.ProgramSnapshot;
import nuthatch.debugger.lab.event.Side;
import nuthatch.debugger.lab.ledger.Ledger;
import nuthatch.debugger.lab.ledger.Move;
import nuthatch.debugger.lab.ledger.Slot;
import nuthatch.debugger.lab.ledger.Touch;
import nuthatch.debugger.lab.picture.Card.Mark;
import nuthatch.debugger.lab.picture.Card.Role;
import nuthatch.vm.api.CFunction;
import org.jspecify.annotations.Nullable;

/** Lays the stack of a thread out as frames and cards. */
final class Stacks {

    private final Ledger ledger;

    private final @Nullable Move next;
    private final Map<Slot, Touch> touched = new HashMap<>();
    private final boolean returnsTop;

    /**
     * Prepares for one picture.
     *
     * @param next the call that is about to be made, if one is
     * @param returnsTop whether the running native is returning the value on top
     */
    Stacks(Ledger ledger, @Nullable Move next, boolean returnsTop) {
        this.ledger = ledger;

        this.next = next;
        this.returnsTop = returnsTop;
        if (next != null) {
            next.touched().forEach(touch -> touched.put(touch.slot(), touch));
        }
    }

    Stack of(ProgramSnapshot.ThreadStack thread) {
        FrameSnapshot current = thread.frames().get(thread.frames().size() - 1).slots();
        List<Stack.Frame> frames = thread.frames().stream()
                .map(frame -> frame(
                        frame, returnsTop && thread.running() && frame.slots().depth() == current.depth()))
                .toList();
        FrameSnapshot target = next == null ? null : next.call().frame();
        boolean active = target == null ? thread.running() : target.thread().equals(current.thread());
        return new Stack(
                Value.of(thread.thread()),
                thread.state(),
                active,
                frames,
                thread.hiddenFrames(),
                Value.of(current.lastError()));
    }

    private Stack.Frame frame(ProgramSnapshot.Frame frame, boolean returning) {
        int top = frame.slots().top();
        int hidden = Math.max(0, top - ProgramSnapshot.VISIBLE_SLOTS);
        List<Card> cards = IntStream.rangeClosed(hidden + 1, top)
                .mapToObj(index -> card(frame, index, returning && index == top))
                .toList();
        return new Stack.Frame(frame.slots().side(), frame.name(), cards, hidden);
    }

    private Card card(ProgramSnapshot.Frame frame, int index, boolean returned) {
        FrameSnapshot slots = frame.slots();
        Slot slot = slotAt(slots, index);
        Touch touch = touched.get(slot);
        Place pusher = slot == null ? null : slot.pushedAt();
        // A slot that the host has never used is known by its thread and its position alone.
        long id = slot == null ? -(slots.thread().identity() << Integer.SIZE | (slots.base() + index - 1)) : slot.id();
        return new Card(
                id,
                index,
                index - 1 - slots.top(),
                Value.of(slots.get(index)),
                roleOf(frame, index, slot, touch, returned),
                touch == null || next == null ? Mark.NONE : next.wouldPop(touch) ? Mark.POP : Mark.READ,
                touch == null ? frame.variables().getOrDefault(index, "") : touch.name(),
                pusher == null ? 0 : pusher.line());
    }

    /** In the frame of a script or of the library, only the slots that the host has passed are tracked. */
    private @Nullable Slot slotAt(FrameSnapshot frame, int index) {
        Slot slot = ledger.peek(frame, index);
        return frame.side() == Side.HOST || ledger.isPassed(slot) ? slot : null;
    }

    private Role roleOf(
            ProgramSnapshot.Frame frame, int index, @Nullable Slot slot, @Nullable Touch touch, boolean returned) {
        boolean calling = next != null && next.function().facts().kind() == CFunction.Kind.CALL;
        if (touch != null && calling) {
            return named(touch.name());
        } else if (touch != null && touch.name().equals("free")) {
            return Role.FREE_VARIABLE;
        } else if (returned) {
            return Role.RETURN_VALUE;
        } else if (index == frame.callee()) {
            return Role.CLOSURE;
        } else if (frame.slots().side() != Side.HOST) {
            return index == 1 ? Role.THIS : index <= frame.parameters() ? Role.ARGUMENT : Role.NONE;
        } else if (slot == null) {
            return Role.NONE;
        }
        return slot.calledAt() != null
                ? Role.CLOSURE
                : slot.name().equals(Slot.CLOSURE) ? Role.NONE : named(slot.name());
    }

    private static Role named(String name) {
        return switch (name) {
            case Slot.CLOSURE -> Role.CLOSURE;
            case Slot.THIS -> Role.THIS;
            case Slot.ARGUMENT -> Role.ARGUMENT;
            case Slot.FREE_VARIABLE -> Role.FREE_VARIABLE;
            case Slot.RESULT -> Role.RETURN_VALUE;
            default -> Role.NONE;
        };
    }
}
