package nuthatch.debugger.lab.ledger;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import nuthatch.debugger.lab.catalogue.ApiFunction;
import nuthatch.debugger.lab.catalogue.StackEffect;
import nuthatch.debugger.lab.machine.ApiCall;
import nuthatch.debugger.lab.machine.Callback;
import nuthatch.debugger.lab.machine.Observer;
import nuthatch.debugger.lab.machine.Trial;
import nuthatch.debugger.lab.syntax.Place;
import nuthatch.vm.api.CFunction;
import nuthatch.vm.api.HostVm;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.NativeClosure;
import org.jspecify.annotations.Nullable;

/** Keeps a {@link Slot} beside each slot of every stack that the program uses. Other observers come after it. */
public final class Ledger implements Observer {
    private final Map<Fiber, List<Slot>> stacks = new LinkedHashMap<>();
    private final List<HostVm> vms = new ArrayList<>();
    private final Deque<Move> inProgress = new ArrayDeque<>();
    private @Nullable Move last;
    private long nextId;

    /** Those that have been opened, closed or not. */
    public List<HostVm> vms() {
        return Collections.unmodifiableList(vms);
    }

    /** The threads on which the program has made calls, and that are still there. */
    public List<Fiber> threads() {
        return stacks.keySet().stream().filter(HostVm::exists).toList();
    }

    /** The innermost call that has begun and not returned. */
    public @Nullable Move current() {
        return inProgress.peek();
    }

    /** The call that has returned last. */
    public Move last() {
        return Objects.requireNonNull(last);
    }

    /** A slot, counted from the bottom of a fiber's stack, if the program has had to do with it. This changes nothing. */
    public @Nullable Slot peek(Fiber fiber, int position) {
        List<Slot> slots = stacks.getOrDefault(fiber, List.of());
        return position < slots.size() ? slots.get(position) : null;
    }

    private Slot at(Fiber fiber, int position) {
        List<Slot> slots = stackOf(fiber);
        while (slots.size() <= position) {
            slots.add(new Slot(nextId++, "", null));
        }
        return slots.get(position);
    }

    /** Whether a call that is in progress was given this slot. */
    public boolean isPassed(@Nullable Slot slot) {
        return inProgress.stream().anyMatch(move -> slot != null && move.upper.contains(slot));
    }

    /** The slot at a positive index of the current frame. */
    public Slot inFrame(Fiber fiber, int index) {
        return at(fiber, fiber.frame(0).base() + index - 1);
    }

    private List<Slot> stackOf(Fiber fiber) {
        return stacks.computeIfAbsent(fiber, first -> new ArrayList<>());
    }

    private void cut(Fiber fiber, int size) {
        if (size > 0) {
            at(fiber, size - 1);
        }
        List<Slot> slots = stackOf(fiber);
        slots.subList(size, slots.size()).clear();
    }

    @Override
    public void opened(HostVm v) {
        vms.removeIf(HostVm::isClosed);
        stacks.keySet().removeIf(fiber -> !HostVm.exists(fiber));
        vms.add(v);
        stackOf(v.fiber());
    }

    @Override
    public void beforeCall(ApiCall call) {
        Move move = new Move(call);
        inProgress.push(move);
        HostVm v = call.vm();
        if (v == null) {
            return;
        }
        Fiber fiber = v.fiber();
        StackEffect effect = call.function().effect();
        move.errorBefore = fiber.lastError();
        move.frame = fiber.depth();
        move.top = fiber.stack().top();
        effect.reads().forEach(item -> touchIndexed(move, item));
        int reads = move.touched.size();
        long index = move.top + 1L - sizeOf(move, effect.before());
        for (StackEffect.Item item : effect.before()) {
            if (item.index().isEmpty()) {
                touch(move.touched, fiber, item, index, move.sizeOf(item));
                index += move.sizeOf(item);
            } else {
                touchIndexed(move, item);
            }
        }
        int lowest = move.touched.size() > reads ? move.touched.get(reads).index() : move.top + 1;
        move.upper = IntStream.rangeClosed(lowest, move.top)
                .mapToObj(at -> inFrame(fiber, at))
                .toList();
    }

    private static long sizeOf(Move move, List<StackEffect.Item> items) {
        return items.stream().mapToLong(move::sizeOf).sum();
    }

    /** An index belongs to the last VM before it among the parameters. */
    private void touchIndexed(Move move, StackEffect.Item item) {
        ApiCall call = move.call();
        Fiber fiber = Objects.requireNonNull(call.vm()).fiber();
        for (ApiFunction.Parameter parameter : call.function().parameters()) {
            if (parameter.name().equals(item.index())) {
                long index = call.number(item.index());
                touch(move.touched, fiber, item, index < 0 ? fiber.stack().top() + 1 + index : index, 1);
            } else if (call.value(parameter.name()) instanceof HostVm owner) {
                fiber = owner.fiber();
            }
        }
    }

    /** Leaves out what is not in the frame. */
    private void touch(List<Touch> touches, Fiber fiber, StackEffect.Item item, long first, long count) {
        NativeCall stack = fiber.stack();
        for (long index = Math.max(1, first); index < first + count && index <= stack.top(); index++) {
            int at = (int) index;
            touches.add(new Touch(item, item.nameOf((int) (index - first)), at, inFrame(fiber, at), stack.get(at)));
        }
    }

    @Override
    public void afterCall(ApiCall call) {
        Move move = inProgress.pop();
        last = move;
        HostVm v = call.vm();
        if (v == null || !HostVm.exists(v.fiber())) {
            return;
        }
        for (Touch touch : move.touched) {
            touch.slot().read = true;
            touch.slot().spent |= touch.name().equals("iterator")
                    || call.function().parameters().stream().anyMatch(ApiFunction.Parameter::isOut);
            if (call.function().facts().kind() == CFunction.Kind.CALL
                    && touch.name().equals(Slot.CLOSURE)) {
                touch.slot().calledAt = call.place();
            }
        }
        Fiber fiber = v.fiber();
        StackEffect effect = move.failed()
                ? call.function().failureEffect()
                : call.function().effect();
        int top = fiber.stack().top();
        List<StackEffect.Item> pushes = effect.pushes();
        if (fiber.depth() == move.frame) {
            pushes = pop(move, effect, fiber) ? pushes : List.of();
        } else {
            // The thread has been suspended or woken, so this is another frame.
            pushes = move.failed() ? List.of() : pushes;
            cut(fiber, fiber.frame(0).base() + top - (int) sizeOf(move, pushes));
        }
        push(move, pushes, fiber);
    }

    /** Says whether the effect fits what has happened. If not, whatever is missing was popped from the top. */
    private boolean pop(Move move, StackEffect effect, Fiber fiber) {
        Set<String> names = effect.before().stream()
                .filter(effect::pops)
                .map(StackEffect.Item::name)
                .collect(Collectors.toSet());
        List<Touch> taken = move.touched.stream()
                .filter(touch -> move.call().function().effect().before().contains(touch.item()))
                .toList();
        int top = fiber.stack().top();
        List<Touch> declared = taken.stream()
                .filter(touch -> names.contains(touch.item().name()))
                .toList();
        move.asDeclared = top == move.top - declared.size() + sizeOf(move, effect.pushes());
        move.popped.addAll(
                move.asDeclared
                        ? declared
                        : taken.stream().filter(touch -> touch.index() > top).toList());
        Set<Slot> gone = move.popped.stream().map(Touch::slot).collect(Collectors.toSet());
        int base = fiber.frame(0).base();
        cut(fiber, base + move.top - move.upper.size());
        move.upper.stream().filter(slot -> !gone.contains(slot)).forEach(stackOf(fiber)::add);
        cut(fiber, Math.min(stackOf(fiber).size(), base + top));
        return move.asDeclared;
    }

    private void push(Move move, List<StackEffect.Item> items, Fiber fiber) {
        for (StackEffect.Item item : items) {
            int first = stackOf(fiber).size() - fiber.frame(0).base() + 1;
            for (int count = 0; count < move.sizeOf(item); count++) {
                stackOf(fiber).add(new Slot(nextId++, item.name(), move.call().place()));
            }
            touch(move.pushed, fiber, item, first, move.sizeOf(item));
        }
    }

    @Override
    public void entered(Callback callback) {
        Fiber fiber = callback.vm().fiber();
        if (!callback.isNative() || !(fiber.frame(0).function() instanceof NativeClosure closure)) {
            return;
        }
        int base = fiber.frame(0).base();
        int top = fiber.stack().top();
        int passed = top - closure.freeVariableCount();
        // What the host has pushed for this very call stays the same cards.
        Move caller = current();
        boolean byHost = caller != null
                && callback.vm().equals(caller.call().vm())
                && caller.frame == fiber.depth() - 1
                && caller.call().function().facts().kind() == CFunction.Kind.CALL;
        List<Slot> slots = new ArrayList<>();
        for (int index = 1; index <= top; index++) {
            String name = index > passed ? Slot.FREE_VARIABLE : index == 1 ? Slot.THIS : Slot.ARGUMENT;
            slots.add(new Slot(byHost && index <= passed ? inFrame(fiber, index).id() : nextId++, name, null));
        }
        cut(fiber, base);
        stackOf(fiber).addAll(slots);
    }

    @Override
    public void trying(Trial trial) {
        catchUp(trial.vm().fiber());
    }

    @Override
    public void tried(Trial trial, Place place) {
        catchUp(trial.vm().fiber());
    }

    /** Forgets the slots that the Lab has popped itself, with no call of the program's. */
    private void catchUp(Fiber fiber) {
        if (HostVm.exists(fiber)) {
            cut(fiber, fiber.frame(0).base() + fiber.stack().top());
        }
    }
}
