package nuthatch.debugger.lab.picture;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import nuthatch.debugger.lab.ledger.Ledger;
import nuthatch.debugger.lab.ledger.Move;
import nuthatch.debugger.lab.ledger.Slot;
import nuthatch.debugger.lab.ledger.Touch;
import nuthatch.debugger.lab.machine.Crossing;
import nuthatch.debugger.lab.picture.Card.Mark;
import nuthatch.debugger.lab.picture.Card.Role;
import nuthatch.debugger.lab.syntax.Place;
import nuthatch.debugger.lab.typing.Routine;
import nuthatch.vm.api.CFunction;
import nuthatch.vm.api.HostNative;
import nuthatch.vm.api.HostVm;
import nuthatch.vm.bytecode.LocalVariable;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.NativeClosure;
import nuthatch.vm.syntax.ByteStrings;
import org.jspecify.annotations.Nullable;

/** Lays the live stack of a thread out as frames and cards. */
final class Stacks {
    private static final int MOST_FRAMES = 40;
    private static final int MOST_CARDS = 200;

    private final Ledger ledger;
    private final Gallery gallery;
    private final @Nullable Move next;
    private final Map<Slot, Touch> touched = new HashMap<>();
    private final boolean returnsTop;

    /**
     * Prepares for one picture.
     *
     * @param next the call that is about to be made, if one is
     * @param returnsTop whether the running native is returning the value on top
     */
    Stacks(Ledger ledger, Gallery gallery, @Nullable Move next, boolean returnsTop) {
        this.ledger = ledger;
        this.gallery = gallery;
        this.next = next;
        this.returnsTop = returnsTop;
        if (next != null) {
            next.touched().forEach(touch -> touched.put(touch.slot(), touch));
        }
    }

    Stack of(Fiber fiber) {
        int hidden = Math.max(0, fiber.depth() - MOST_FRAMES);
        List<Stack.Frame> frames = IntStream.concat(IntStream.of(0), IntStream.rangeClosed(hidden + 1, fiber.depth()))
                .mapToObj(index -> frame(new FrameView.Active(fiber, index)))
                .toList();
        HostVm target = next == null ? null : next.call().vm();
        boolean active = fiber.equals(target == null ? fiber.vm().runningFiber() : target.fiber());
        return new Stack(gallery.of(fiber), fiber.state(), active, frames, hidden, gallery.of(fiber.lastError()));
    }

    static Picture.Side sideOf(FrameView.Active frame) {
        if (frame.function() instanceof NativeClosure function) {
            return frame.index() == 0 || function.body() instanceof HostNative
                    ? Picture.Side.HOST
                    : Picture.Side.LIBRARY;
        }
        return Picture.Side.SCRIPT;
    }

    static String nameOf(FrameView.Active frame) {
        Routine routine =
                frame.function() instanceof NativeClosure function && function.body() instanceof HostNative body
                        ? Crossing.routineOf(body.function())
                        : null;
        if (frame.index() == 0) {
            return "the host";
        } else if (frame.function().name().isEmpty() && routine != null) {
            return routine.name();
        }
        return ByteStrings.toText(frame.functionName());
    }

    private Stack.Frame frame(FrameView.Active frame) {
        int hidden = Math.max(0, frame.size() - MOST_CARDS);
        List<Card> cards = IntStream.range(hidden, frame.size())
                .mapToObj(register -> card(frame, register))
                .toList();
        return new Stack.Frame(sideOf(frame), nameOf(frame), cards, hidden);
    }

    private Card card(FrameView.Active frame, int register) {
        int position = frame.base() + register;
        Slot slot = slotAt(frame, register);
        Touch touch = touched.get(slot);
        Place pusher = slot == null ? null : slot.pushedAt();
        // A register that the host has never seen is known by its place alone.
        long id = slot == null ? -((long) frame.fiber().hashCode() << Integer.SIZE | position) : slot.id();
        return new Card(
                id,
                register + 1,
                register - frame.size(),
                gallery.of(frame.get(register)),
                roleOf(frame, register, slot, touch),
                touch == null || next == null ? Mark.NONE : next.wouldPop(touch) ? Mark.POP : Mark.READ,
                touch == null ? variableAt(frame, register) : touch.name(),
                pusher == null ? 0 : pusher.line());
    }

    /** In another's frame, only what the host has passed is the host's own. */
    private @Nullable Slot slotAt(FrameView.Active frame, int register) {
        Fiber fiber = frame.fiber();
        Slot slot = ledger.peek(fiber, frame.base() + register);
        return sideOf(frame) == Picture.Side.HOST || ledger.isPassed(slot) ? slot : null;
    }

    private static String variableAt(FrameView frame, int register) {
        return frame.locals().stream()
                .filter(local -> local.register() == register && !local.isHidden())
                .map(LocalVariable::name)
                .findFirst()
                .orElse("");
    }

    private Role roleOf(FrameView.Active frame, int register, @Nullable Slot slot, @Nullable Touch touch) {
        Fiber fiber = frame.fiber();
        boolean innermost = frame.index() == fiber.depth();
        boolean calling = next != null && next.call().function().facts().kind() == CFunction.Kind.CALL;
        if (touch != null && calling) {
            return named(touch.name());
        } else if (touch != null && touch.name().equals("free")) {
            return Role.FREE_VARIABLE;
        } else if (innermost && returnsTop && fiber.equals(fiber.vm().runningFiber()) && register == frame.size() - 1) {
            return Role.RETURN_VALUE;
        } else if (!innermost && new FrameView.Active(fiber, frame.index() + 1).base() == frame.base() + register + 1) {
            return Role.CLOSURE;
        } else if (sideOf(frame) == Picture.Side.HOST) {
            return slot == null
                    ? Role.NONE
                    : slot.calledAt() != null
                            ? Role.CLOSURE
                            : slot.name().equals(Slot.CLOSURE) ? Role.NONE : named(slot.name());
        }
        int parameters = frame.function() instanceof Closure closure
                ? closure.prototype().header().parameterRegisters()
                : 1;
        return register == 0 ? Role.THIS : register < parameters ? Role.ARGUMENT : Role.NONE;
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
