package nuthatch.debugger.lab.ledger;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import nuthatch.debugger.lab.catalogue.ApiFunction;
import nuthatch.debugger.lab.catalogue.StackEffect;
import nuthatch.debugger.lab.event.FrameSnapshot;
import nuthatch.debugger.lab.event.HostEvent.CallReturned;
import nuthatch.debugger.lab.event.HostEvent.CallStarted;
import nuthatch.debugger.lab.event.HostEvent.NativeEntered;
import nuthatch.debugger.lab.event.HostEvent.SyntheticCallReturned;
import nuthatch.debugger.lab.event.HostEvent.SyntheticCallStarted;
import nuthatch.debugger.lab.event.HostListener;
import nuthatch.debugger.lab.event.ThreadId;
import nuthatch.vm.api.CFunction;
import org.jspecify.annotations.Nullable;

/**
 * Follows each value on the stack from the call that pushes it to the one that pops it, by keeping a {@link Slot} for it. A
 * snapshot says only what is there; which slots stayed, moved or are new follows from each function's declared stack
 * effect. Listeners that use this must get each event after it.
 */
public final class Ledger implements HostListener {
    private final Map<ThreadId, List<Slot>> stacks = new HashMap<>();
    private final Deque<Move> inProgress = new ArrayDeque<>();
    private @Nullable Move last;
    private long nextId;

    /** The innermost call that has begun and not returned. */
    public @Nullable Move current() {
        return inProgress.peek();
    }

    /** The call that has returned last. */
    public Move last() {
        return Objects.requireNonNull(last);
    }

    /** The slot at a positive index of a frame, if the host has used it. This changes nothing. */
    public @Nullable Slot peek(FrameSnapshot frame, int index) {
        List<Slot> slots = stacks.getOrDefault(frame.thread(), List.of());
        return frame.base() + index <= slots.size() ? slots.get(frame.base() + index - 1) : null;
    }

    /** The slot at a positive index of a frame. One that the host has not used yet is tracked from now on. */
    public Slot inFrame(FrameSnapshot frame, int index) {
        return stackOf(frame, index).get(frame.base() + index - 1);
    }

    /** Whether a call that is in progress was given this slot. */
    public boolean isPassed(@Nullable Slot slot) {
        return inProgress.stream().anyMatch(move -> slot != null && move.upper.contains(slot));
    }

    /** The slots of a frame's thread, filled up at least to an index of the frame. */
    private List<Slot> stackOf(FrameSnapshot frame, int index) {
        List<Slot> slots = stackOf(frame);
        while (slots.size() < frame.base() + index) {
            slots.add(new Slot(nextId++, "", null));
        }
        return slots;
    }

    private List<Slot> stackOf(FrameSnapshot frame) {
        return stacks.computeIfAbsent(frame.thread(), first -> new ArrayList<>());
    }

    private int trackedTop(FrameSnapshot frame) {
        return stackOf(frame).size() - frame.base();
    }

    private void setTop(FrameSnapshot frame, int top) {
        List<Slot> slots = stackOf(frame, top);
        slots.subList(frame.base() + top, slots.size()).clear();
    }

    @Override
    public void callStarted(CallStarted event) {
        Move move = new Move(event.call());
        inProgress.push(move);
        FrameSnapshot frame = event.call().frame();
        if (frame == null) {
            return;
        }
        StackEffect effect = move.function().effect();
        effect.reads().forEach(item -> addIndexed(move, item, frame));
        int reads = move.touched.size();
        long index = frame.top() + 1L - sizeOf(move, effect.before());
        for (StackEffect.Item item : effect.before()) {
            if (item.index().isEmpty()) {
                add(move.touched, frame, item, index, move.sizeOf(item));
                index += move.sizeOf(item);
            } else {
                addIndexed(move, item, frame);
            }
        }
        int lowest = move.touched.size() > reads ? move.touched.get(reads).index() : frame.top() + 1;
        move.upper = IntStream.rangeClosed(lowest, frame.top())
                .mapToObj(at -> inFrame(frame, at))
                .toList();
    }

    private static long sizeOf(Move move, List<StackEffect.Item> items) {
        return items.stream().mapToLong(move::sizeOf).sum();
    }

    /** An index belongs to the last VM before it among the parameters. */
    private void addIndexed(Move move, StackEffect.Item item, FrameSnapshot first) {
        FrameSnapshot frame = first;
        for (ApiFunction.Parameter parameter : move.function().parameters()) {
            if (parameter.name().equals(item.index())) {
                long index = move.call().number(item.index());
                add(move.touched, frame, item, index < 0 ? frame.top() + 1 + index : index, 1);
            }
            frame = move.call().otherFrames().getOrDefault(parameter.name(), frame);
        }
    }

    /** Adds the slots that an item of a stack effect stands for, leaving out those that are not in the frame. */
    private void add(List<Touch> touches, FrameSnapshot frame, StackEffect.Item item, long first, long count) {
        for (long index = Math.max(1, first); index < first + count && index <= frame.top(); index++) {
            int at = (int) index;
            touches.add(new Touch(item, item.nameOf((int) (index - first)), at, inFrame(frame, at), frame.get(at)));
        }
    }

    @Override
    public void callReturned(CallReturned event) {
        Move move = inProgress.pop();
        move.returned = event;
        last = move;
        FrameSnapshot before = event.call().frame();
        FrameSnapshot after = event.frame();
        if (before == null) {
            return;
        } else if (after == null) {
            // The VM has been closed.
            stacks.keySet().removeIf(thread -> thread.vm() == before.thread().vm());
            return;
        }
        ApiFunction function = move.function();
        for (Touch touch : move.touched) {
            touch.slot().read = true;
            touch.slot().spent |= touch.name().equals("iterator")
                    || function.parameters().stream().anyMatch(ApiFunction.Parameter::isOut);
            if (function.facts().kind() == CFunction.Kind.CALL && touch.name().equals(Slot.CLOSURE)) {
                touch.slot().calledAt = event.call().place();
            }
        }
        StackEffect effect = move.failed() ? function.failureEffect() : function.effect();
        List<StackEffect.Item> pushes = effect.pushes();
        if (after.depth() == before.depth()) {
            pushes = pop(move, effect, after) ? pushes : List.of();
        } else {
            // The thread has been suspended or woken, so this is another frame.
            pushes = move.failed() ? List.of() : pushes;
            setTop(after, after.top() - (int) sizeOf(move, pushes));
        }
        push(move, pushes, after);
    }

    /** Returns whether the effect fits what has happened. If not, whatever is missing is taken to be popped from the top. */
    private boolean pop(Move move, StackEffect effect, FrameSnapshot after) {
        Set<String> names = effect.before().stream()
                .filter(effect::pops)
                .map(StackEffect.Item::name)
                .collect(Collectors.toSet());
        List<Touch> taken = move.touched.stream()
                .filter(touch -> move.function().effect().before().contains(touch.item()))
                .toList();
        List<Touch> declared = taken.stream()
                .filter(touch -> names.contains(touch.item().name()))
                .toList();
        move.asDeclared = after.top() == move.topBefore() - declared.size() + sizeOf(move, effect.pushes());
        move.popped.addAll(
                move.asDeclared
                        ? declared
                        : taken.stream()
                                .filter(touch -> touch.index() > after.top())
                                .toList());
        Set<Slot> gone = move.popped.stream().map(Touch::slot).collect(Collectors.toSet());
        setTop(after, move.topBefore() - move.upper.size());
        move.upper.stream().filter(slot -> !gone.contains(slot)).forEach(stackOf(after)::add);
        setTop(after, Math.min(trackedTop(after), after.top()));
        return move.asDeclared;
    }

    private void push(Move move, List<StackEffect.Item> items, FrameSnapshot after) {
        for (StackEffect.Item item : items) {
            int first = trackedTop(after) + 1;
            for (int count = 0; count < move.sizeOf(item); count++) {
                stackOf(after).add(new Slot(nextId++, item.name(), move.call().place()));
            }
            add(move.pushed, after, item, first, move.sizeOf(item));
        }
    }

    @Override
    public void nativeEntered(NativeEntered event) {
        FrameSnapshot frame = event.frame();
        int passed = frame.top() - event.arity().freeVariables();
        // What the host has pushed for this very call stays the same cards.
        boolean byHost = isCalledByTheHost(frame);
        List<Slot> slots = new ArrayList<>();
        for (int index = 1; index <= frame.top(); index++) {
            String name = index > passed ? Slot.FREE_VARIABLE : index == 1 ? Slot.THIS : Slot.ARGUMENT;
            slots.add(new Slot(byHost && index <= passed ? inFrame(frame, index).id() : nextId++, name, null));
        }
        setTop(frame, 0);
        stackOf(frame).addAll(slots);
    }

    private boolean isCalledByTheHost(FrameSnapshot frame) {
        Move caller = current();
        if (caller == null || caller.function().facts().kind() != CFunction.Kind.CALL) {
            return false;
        }
        FrameSnapshot below = caller.call().frame();
        return below != null && below.thread().equals(frame.thread()) && below.depth() == frame.depth() - 1;
    }

    // Around a synthetic call the Lab pushes and pops by itself, with no call of the program's.

    @Override
    public void syntheticCallStarted(SyntheticCallStarted event) {
        setTop(event.frame(), event.frame().top());
    }

    @Override
    public void syntheticCallReturned(SyntheticCallReturned event) {
        setTop(event.frame(), event.frame().top());
    }
}
