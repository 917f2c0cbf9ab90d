package nuthatch.debugger.lab.paths.flow;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nuthatch.debugger.lab.catalogue.ApiFunction;
import nuthatch.debugger.lab.catalogue.StackEffect;
import nuthatch.debugger.lab.paths.code.Extent;
import nuthatch.debugger.lab.paths.code.HostExpression.Call;
import nuthatch.debugger.lab.paths.state.AbstractSlot;
import nuthatch.debugger.lab.paths.state.AbstractSlot.Trait;
import nuthatch.debugger.lab.paths.state.AbstractStack;
import nuthatch.debugger.lab.paths.state.Linear;
import nuthatch.debugger.lab.paths.state.PathState;
import nuthatch.debugger.lab.paths.state.PathState.Doubt;
import nuthatch.debugger.lab.paths.state.StackHistory;
import nuthatch.debugger.lab.paths.state.SymbolNames;
import nuthatch.vm.api.CFunction;

/** Does to a stack what the declaration of an API function says. */
final class StackChanges {
    private final PathWalk walk;
    private final WalkedFrame frame;

    StackChanges(PathWalk walk, WalkedFrame frame) {
        this.walk = walk;
        this.frame = frame;
    }

    /** Notes what the slots have served for, which later tells a result from something left over. */
    static PathState markUses(ApiOperands operands, boolean works, PathState before) {
        ApiFunction function = operands.function;
        PathState state = before;
        boolean onlyReads = function.effect().before().isEmpty()
                && function.effect().after().isEmpty();
        boolean readsOut = onlyReads
                && (function.outCount() > 0
                        || (!function.returnsStatus() && function.method().getReturnType() != void.class))
                && !function.name().equals(ApiCallWalker.GET_TYPE);
        boolean lends = function.parameters().stream()
                .anyMatch(parameter -> parameter.isOut() && !parameter.text().matches("SQ(Integer|Float|Bool) .*"));
        for (ApiOperands.Operand operand : operands.operands) {
            AbstractStack stack = state.stack(operand.vm());
            String role = operand.item().name();
            if (operand.known() >= 0) {
                stack = stack.change(operand.known(), slot -> {
                    boolean spent = readsOut
                            || (!operand.isIndexed()
                                    && (!works || function.facts().kind() == CFunction.Kind.CALL))
                            || (role.equals("container") && slot.is(Trait.FETCHED));
                    AbstractSlot used = spent ? slot.with(Trait.SPENT) : slot;
                    used = function.facts().kind() == CFunction.Kind.CALL ? used.with(Trait.CALLED) : used;
                    used = readsOut && lends ? used.with(Trait.BORROWED) : used;
                    return role.equals("iterator") ? used.asIterator() : used;
                });
            } else if (operands.isCallers(operand)
                    && !ApiCallWalker.onlyPops(function)
                    && !role.equals("container")
                    && !role.equals("iterator")
                    && before.failure().isEmpty()) {
                stack = stack.with(stack.history().readingCallers());
            }
            state = state.with(operand.vm(), stack);
        }
        return state;
    }

    /** Pops and pushes as an effect says, with a step whose sentence has the verb. */
    PathState apply(ApiOperands operands, StackEffect effect, Call call, String verb, PathState before) {
        String vm = operands.vm;
        AbstractStack old = before.stack(vm);
        Optional<StackEffect.Item> filler =
                effect.pushes().stream().filter(item -> !item.less().isEmpty()).findFirst();
        Linear top = filler.map(item -> operands.argument(item.count()).minus(old.base()))
                .orElseGet(() -> old.depth().minus(operands.sizeOf(effect.pops())));
        Linear added = before.facts().resolve(top.minus(old.depth()));
        AbstractStack stack = filler.isPresent() && added.isConstant() && added.constant() > 0
                ? old.push(AbstractSlot.unknown(added, call.at(), "", "filler")
                        .ofTypes(filler.get().mask()))
                : old.popTo(top, before.facts());
        if (effect.pops().stream().anyMatch(item -> !item.index().isEmpty())) {
            stack = remove(stack, operands.operands.get(0));
        }
        if (operands.function.facts().kind() == CFunction.Kind.CALL && reachesIntoRun(stack)) {
            // The call is taken to use all that the loop has pushed, as a tail call does without popping it.
            stack = stack.unknownAt(stack.depth());
        }
        List<AbstractSlot> popped = missing(old.slots(), stack.slots());
        if (ApiCallWalker.onlyPops(operands.function) && filler.isEmpty()) {
            popped.forEach(slot -> walk.discarded.add(slot.origin()));
        }
        PathState state = before.with(vm, stack);
        if (!stack.floor().equals(old.floor())) {
            state = state.renew(ApiCallWalker.typeBelow(vm));
        }
        PathState lowest = state;
        List<AbstractSlot> pushed = new ArrayList<>();
        for (StackEffect.Item item : effect.pushes()) {
            if (operands.sizeOf(List.of(item)).is(1)) {
                AbstractSlot slot = made(operands, item, call);
                pushed.add(slot);
                state = state.renew(slot.type()).with(vm, state.stack(vm).push(slot));
            }
        }
        walk.hasPushed |= !pushed.isEmpty();
        Linear count = before.facts().resolve(old.depth().minus(stack.depth()));
        state = state.step(call.at(), () -> SlotWords.sentence(operands, verb, popped, count, pushed));
        return effect.pops().isEmpty()
                ? state
                : noteDip(walk, vm, frame.blame(call.at()), ApiCallWalker.onlyPops(operands.function), lowest, state);
    }

    /** The slots that are gone, given that the rest are in their old order. */
    private static List<AbstractSlot> missing(List<AbstractSlot> before, List<AbstractSlot> after) {
        List<AbstractSlot> gone = new ArrayList<>();
        for (int index = 0; index < before.size(); index++) {
            int place = index - gone.size();
            if (place >= after.size() || !after.get(place).equals(before.get(index))) {
                gone.add(before.get(index));
            }
        }
        return gone;
    }

    private static boolean reachesIntoRun(AbstractStack stack) {
        return !stack.slots().isEmpty()
                && stack.slots().get(stack.slots().size() - 1).loop().isPresent()
                && !stack.history().grownBy().isEmpty();
    }

    private static AbstractStack remove(AbstractStack stack, ApiOperands.Operand operand) {
        if (operand.known() < 0) {
            return stack.unknownAt(stack.depth().plus(-1));
        }
        List<AbstractSlot> rest = new ArrayList<>(stack.slots());
        rest.remove(operand.known());
        return stack.with(rest);
    }

    static PathState noteDip(PathWalk walk, String vm, Extent at, boolean isBlind, PathState state) {
        return noteDip(walk, vm, at, isBlind, state, state);
    }

    /** {@code lowest} is the state between the pops of a call and its pushes. */
    private static PathState noteDip(
            PathWalk walk, String vm, Extent at, boolean isBlind, PathState lowest, PathState after) {
        AbstractStack stack = after.stack(vm);
        if (stack.history().dip().isPresent()
                || lowest.facts().rangeOf(lowest.stack(vm).depth()).high() >= 0) {
            return after;
        }
        var dip = new StackHistory.Dip(at, isBlind, after.failure());
        PathState dipped = after.with(vm, stack.with(stack.history().withDip(dip)));
        if (!after.has(Doubt.SPOILED)) {
            walk.dips.merge(
                    dip,
                    dipped,
                    (first, other) -> first.doubts().size() > other.doubts().size() ? other : first);
        }
        return dipped;
    }

    private AbstractSlot made(ApiOperands operands, StackEffect.Item item, Call call) {
        ApiFunction function = operands.function;
        String type = SymbolNames.resultAt("type " + frame.site(call.at()) + " " + item.name());
        Optional<AbstractSlot> original =
                item.name().equals("copy") ? operands.slotOf(operands.operands.get(0)) : Optional.empty();
        AbstractSlot slot = AbstractSlot.unknown(
                        Linear.ONE,
                        call.at(),
                        original.map(AbstractSlot::text)
                                .orElseGet(() -> SlotWords.textOf(operands, item, call, walk.index.file)),
                        type)
                .ofTypes(original.map(AbstractSlot::types).orElse(item.mask()));
        if (function.name().startsWith("sq_new")) {
            return slot.with(Trait.NEW);
        }
        return function.name().matches("sq_push(?:obj\\w*|\\w+table)?") ? slot.with(Trait.FETCHED) : slot;
    }
}
