package nuthatch.vm.stdlib.text;

import java.util.ArrayList;
import java.util.List;
import nuthatch.vm.stdlib.text.RegexpNode.Anchor;
import nuthatch.vm.stdlib.text.RegexpNode.Balanced;
import nuthatch.vm.stdlib.text.RegexpNode.Bounds;
import nuthatch.vm.stdlib.text.RegexpNode.Choice;
import nuthatch.vm.stdlib.text.RegexpNode.Group;
import nuthatch.vm.stdlib.text.RegexpNode.OneOf;
import nuthatch.vm.stdlib.text.RegexpNode.Repeat;
import nuthatch.vm.stdlib.text.RegexpNode.Sequence;

/**
 * A pattern as a graph of states over integer registers. Each group has two registers for its ends; those of runs and
 * loops come after. The graph is built from the end backwards, so that a state's successor is known when it is made.
 */
final class RegexpProgram {
    private final List<RegexpState> states = new ArrayList<>();
    private final int entry;
    private final ByteSet hopelessStarts;
    private int registerCount;

    RegexpProgram(RegexpParser.Parsed pattern) {
        registerCount = beginRegister(pattern.groupCount());
        entry = link(pattern.root(), add(new RegexpState.Finish()));
        hopelessStarts = hopelessStarts(pattern.root());
    }

    static int beginRegister(int group) {
        return 2 * group;
    }

    static int endRegister(int group) {
        return 2 * group + 1;
    }

    int entry() {
        return entry;
    }

    RegexpState state(int index) {
        return states.get(index);
    }

    int stateCount() {
        return states.size();
    }

    int registerCount() {
        return registerCount;
    }

    /** Bytes at which a match surely does not begin, so that a search can skip them. */
    ByteSet hopelessStarts() {
        return hopelessStarts;
    }

    private static ByteSet hopelessStarts(RegexpNode node) {
        if (node instanceof OneOf oneOf) {
            return oneOf.members().complement();
        } else if (node instanceof Sequence sequence) {
            return hopelessStarts(sequence.parts().get(0));
        } else if (node instanceof Choice choice) {
            return choice.alternatives().stream()
                    .map(RegexpProgram::hopelessStarts)
                    .reduce(ByteSet.ALL, ByteSet::intersection);
        } else if (node instanceof Group group) {
            return hopelessStarts(group.body());
        } else if (node instanceof Repeat repeat && repeat.bounds().min() > 0) {
            return hopelessStarts(repeat.body());
        }
        return ByteSet.NONE;
    }

    /** Adds the states that match {@code node} and then go to {@code next}; returns the first. */
    private int link(RegexpNode node, int next) {
        if (node instanceof OneOf oneOf) {
            return add(new RegexpState.Consume(oneOf.members(), next));
        } else if (node instanceof Balanced balanced) {
            return add(new RegexpState.ConsumeBalanced(balanced.open(), balanced.close(), next));
        } else if (node instanceof Anchor anchor) {
            return add(new RegexpState.Check(anchor, next));
        } else if (node instanceof Sequence sequence) {
            return linkSequence(sequence.parts(), next);
        } else if (node instanceof Choice choice) {
            return linkChoice(choice.alternatives(), next);
        } else if (node instanceof Group group) {
            int close = add(new RegexpState.Mark(endRegister(group.number()), next));
            return add(new RegexpState.Mark(beginRegister(group.number()), link(group.body(), close)));
        }
        return linkRepeat((Repeat) node, next);
    }

    private int linkSequence(List<RegexpNode> parts, int next) {
        int first = next;
        for (int index = parts.size() - 1; index >= 0; index--) {
            first = link(parts.get(index), first);
        }
        return first;
    }

    private int linkChoice(List<RegexpNode> alternatives, int next) {
        int first = link(alternatives.get(alternatives.size() - 1), next);
        for (int index = alternatives.size() - 2; index >= 0; index--) {
            first = add(new RegexpState.Fork(link(alternatives.get(index), next), first));
        }
        return first;
    }

    private int linkRepeat(Repeat repeat, int next) {
        if (repeat.body() instanceof OneOf oneOf) {
            return linkRun(oneOf, repeat.bounds(), allocate(1), next);
        }
        if (repeat.body() instanceof Group group && group.body() instanceof OneOf oneOf) {
            int startRegister = allocate(1);
            int capture = add(new RegexpState.CaptureLastOfRun(group.number(), startRegister, next));
            return linkRun(oneOf, repeat.bounds(), startRegister, capture);
        }
        return linkLoop(repeat, next);
    }

    private int linkRun(OneOf oneOf, Bounds bounds, int startRegister, int next) {
        int giveBack = reserve();
        states.set(giveBack, new RegexpState.GiveBack(bounds.min(), startRegister, giveBack, next));
        return add(new RegexpState.Run(oneOf.members(), bounds, startRegister, giveBack));
    }

    private int linkLoop(Repeat repeat, int next) {
        int endRound = reserve();
        int retryPadding = reserve();
        int body = link(repeat.body(), endRound);
        RegexpLoop loop =
                new RegexpLoop(repeat.bounds(), body, retryPadding, next, allocate(RegexpLoop.REGISTER_COUNT));
        states.set(endRound, new RegexpLoop.EndRound(loop));
        states.set(retryPadding, new RegexpLoop.RetryPadding(loop));
        return add(new RegexpLoop.Enter(loop));
    }

    private int add(RegexpState state) {
        states.add(state);
        return states.size() - 1;
    }

    /** An index for a state that is part of a cycle, and so must be named before it can be made. */
    private int reserve() {
        return add(new RegexpState.Finish());
    }

    private int allocate(int registers) {
        registerCount += registers;
        return registerCount - registers;
    }
}
