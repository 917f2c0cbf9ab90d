package nuthatch.debugger.lab.paths.state;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * The stack of one VM. Depths count from where the checked function began.
 *
 * @param base what {@code sq_gettop} gave there
 * @param floor the depth below the slots that are known
 * @param slots from the bottom up
 */
public record AbstractStack(Linear base, Linear floor, List<AbstractSlot> slots, StackHistory history) {
    public static AbstractStack above(Linear base) {
        return new AbstractStack(base, Linear.ZERO, List.of(), StackHistory.NONE);
    }

    /** Whether the function has opened the VM or the thread itself. */
    public boolean isOwn() {
        return base.isConstant();
    }

    public Linear depth() {
        return depthBelow(slots.size());
    }

    /** The depth under one of the known slots. */
    public Linear depthBelow(int slot) {
        Linear depth = floor;
        for (int index = 0; index < slot; index++) {
            depth = depth.plus(slots.get(index).count());
        }
        return depth;
    }

    /** Which of the known slots is the top one at a depth; -1 if none is for certain. */
    public int slotAt(Linear depth, PathFacts facts) {
        Linear above = depth().minus(depth);
        for (int index = slots.size() - 1; index >= 0; index--) {
            AbstractSlot slot = slots.get(index);
            if (slot.count().is(1) && facts.resolve(above).is(0)) {
                return index;
            }
            above = above.minus(slot.count());
        }
        return -1;
    }

    public AbstractStack push(AbstractSlot slot) {
        List<AbstractSlot> more = new ArrayList<>(slots);
        more.add(slot);
        return with(more);
    }

    /** Pops down to a depth. If it is not certain which slots that leaves, they are all forgotten. */
    public AbstractStack popTo(Linear depth, PathFacts facts) {
        Linear kept = depth.minus(depth());
        int partly = -1;
        for (int index = slots.size(); index >= 0; index--) {
            Linear known = facts.resolve(kept);
            if (known.is(0)) {
                return with(slots.subList(0, index));
            }
            if (partly < 0
                    && index < slots.size()
                    && !slots.get(index).count().is(1)
                    && isPartly(index, known, facts)) {
                partly = index;
            }
            kept = index == 0 ? kept : kept.plus(slots.get(index - 1).count());
        }
        if (partly < 0) {
            return unknownAt(facts.resolve(depth));
        }
        AbstractSlot rest = slots.get(partly).counting(depth.minus(depthBelow(partly)));
        return with(slots.subList(0, partly)).push(rest);
    }

    /** Whether keeping so many of a run pops a fixed number of it. */
    private boolean isPartly(int run, Linear kept, PathFacts facts) {
        Linear popped = slots.get(run).count().minus(kept);
        return popped.isConstant()
                && popped.constant() >= 0
                && facts.rangeOf(kept).high() > 0;
    }

    public AbstractStack unknownAt(Linear depth) {
        return new AbstractStack(base, depth, List.of(), history);
    }

    public AbstractStack change(int slot, UnaryOperator<AbstractSlot> change) {
        List<AbstractSlot> changed = new ArrayList<>(slots);
        changed.set(slot, change.apply(slots.get(slot)));
        return with(changed);
    }

    public AbstractStack with(List<AbstractSlot> others) {
        return new AbstractStack(base, floor, List.copyOf(others), history);
    }

    public AbstractStack with(StackHistory other) {
        return new AbstractStack(base, floor, slots, other);
    }

    AbstractStack substitute(String symbol, Linear value) {
        return new AbstractStack(
                base,
                floor.substitute(symbol, value),
                slots.stream()
                        .map(slot -> slot.counting(slot.count().substitute(symbol, value)))
                        .filter(slot -> !slot.count().is(0))
                        .toList(),
                history);
    }

    /** What is common to this and another of the same depth. */
    AbstractStack join(AbstractStack other) {
        if (!counts().equals(other.counts())) {
            return unknownAt(depth());
        }
        return with(IntStream.range(0, slots.size())
                .mapToObj(index -> slots.get(index).join(other.slots.get(index)))
                .toList());
    }

    private List<Linear> counts() {
        return slots.stream().map(AbstractSlot::count).toList();
    }
}
