package nuthatch.debugger.lab.paths.flow;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import nuthatch.debugger.lab.paths.code.FunctionDefinition;
import nuthatch.debugger.lab.paths.code.HostVariable;
import nuthatch.debugger.lab.paths.state.AbstractSlot;
import nuthatch.debugger.lab.paths.state.AbstractSlot.Trait;
import nuthatch.debugger.lab.paths.state.Linear;
import nuthatch.debugger.lab.paths.state.PathState.Doubt;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.TypeMask;

/** Finds the exits that leave more on one stack than others do, with nothing to tell the caller so. */
final class LeakJudge {
    private final PathWalk walk;
    private final FunctionDefinition function;
    private final String vm;
    private final boolean consumes;
    private final List<PathJump> exits;

    /** It {@code consumes} if it is meant to pop slots of its caller's. The exits are those whose depth is known. */
    LeakJudge(PathWalk walk, String vm, boolean consumes, List<PathJump> exits) {
        this.walk = walk;
        this.function = walk.function;
        this.vm = vm;
        this.consumes = consumes;
        // A path that sets an error ends in a native's return, which takes the frame away.
        this.exits = exits.stream()
                .filter(exit -> !exit.state().hasThrown() || depthOf(exit).is(0))
                .toList();
    }

    List<StackFault> faults() {
        if (endsWithLoopsResult()) {
            return List.of();
        }
        List<PathJump> lowestFirst = exits.stream()
                .filter(exit -> depthOf(exit).isConstant())
                .sorted(Comparator.<PathJump>comparingLong(exit -> depthOf(exit).constant())
                        .thenComparingInt(exit -> exit.state().doubts().size()))
                .toList();
        List<StackFault> faults = new ArrayList<>();
        for (PathJump exit : exits) {
            long least = exit.state().facts().rangeOf(depthOf(exit)).low();
            lowestFirst.stream()
                    .takeWhile(other -> depthOf(other).constant() < least)
                    .filter(other -> !isAnnounced(exit, other))
                    .findFirst()
                    .ifPresent(other -> faults.add(leak(exit, other)));
        }
        if (faults.isEmpty()
                && !exits.isEmpty()
                && isItsOwnMaster()
                && exits.stream().allMatch(this::leavesRubbish)) {
            exits.forEach(exit -> faults.add(new StackFault(
                    StackFault.Kind.LEAK,
                    exit.at(),
                    "Every path leaves something that is of no more use, here " + SlotWords.list(slotsOf(exit)) + ".",
                    exit.state())));
        }
        return faults;
    }

    /** Whether nothing suggests that a caller deals with what it leaves. */
    private boolean isItsOwnMaster() {
        return !consumes
                && !walk.index.isCalled(function)
                && !isNamedPush()
                && walk.unknownCalls.isEmpty()
                && !function.name().equals(function.owner());
    }

    private boolean isNamedPush() {
        return function.name().toLowerCase(Locale.ROOT).contains("push");
    }

    /** Whether the top is a function that has been called, an iterator, or the root table after a look into it. */
    private boolean leavesRubbish(PathJump exit) {
        return topOf(exit)
                .filter(top -> top.is(Trait.CALLED)
                        || top.is(Trait.ITERATOR)
                        || (top.is(Trait.SPENT) && top.text().equals(SlotWords.ROOT_TABLE)))
                .isPresent();
    }

    private Optional<AbstractSlot> topOf(PathJump exit) {
        return slotsOf(exit).stream().reduce((below, above) -> above);
    }

    private Linear depthOf(PathJump exit) {
        return exit.state().depthOf(vm);
    }

    private List<AbstractSlot> slotsOf(PathJump exit) {
        return exit.state().stack(vm).slots();
    }

    /** What a growing loop leaves has been judged already, unless the function's last exit pops it. */
    private boolean endsWithLoopsResult() {
        int last = exits.stream().mapToInt(other -> other.at().id()).max().orElse(-1);
        return !walk.growing.isEmpty()
                && exits.stream()
                        .anyMatch(other -> other.at().id() == last
                                && slotsOf(other).stream().anyMatch(slot -> slot.is(Trait.RUN)));
    }

    private StackFault leak(PathJump exit, PathJump other) {
        Linear more = depthOf(exit).minus(depthOf(other));
        List<AbstractSlot> slots = slotsOf(exit);
        boolean areAll = depthOf(other).is(0)
                && !slots.isEmpty()
                && exit.state().stack(vm).floor().is(0);
        String message = areAll
                ? "This path leaves " + SlotWords.count(more) + " that other paths do not: " + SlotWords.list(slots)
                        + "."
                : "This path leaves " + (more.isConstant() ? SlotWords.count(more) + " more" : "more slots")
                        + " than other paths do.";
        return new StackFault(
                StackFault.Kind.LEAK,
                exit.at(),
                message,
                other.state().has(Doubt.MERGED) ? exit.state().with(Doubt.MERGED) : exit.state());
    }

    /** Whether the caller can tell that one exit has left more than another, and is meant to. */
    private boolean isAnnounced(PathJump exit, PathJump other) {
        walk.spend(exit.state());
        Linear more = depthOf(exit).minus(depthOf(other));
        boolean differ = !resultOf(exit).equals(resultOf(other));
        if (consumes) {
            boolean hasLooked = exit.state().stack(vm).history().readsCallers()
                    && !function.result().equals("void");
            return (differ && function.result().matches("bool|SQBool|SQRESULT"))
                    || (exit.state().failure().isEmpty()
                            && (!hasLooked || exit.at().equals(other.at())))
                    || isChosenByCaller(exit, other);
        }
        if (isCounted(exit, other, more)) {
            return true;
        }
        return !hasLeftovers(exit)
                && ((isChosenByCaller(exit, other) && !keepsWhatItFetched(exit))
                        || (differ && (isBetter(exit, other) || leavesMessage(exit))));
    }

    /** Whether the top is an object that was at hand anyway, and that other paths push only to work with it. */
    private boolean keepsWhatItFetched(PathJump exit) {
        return topOf(exit)
                .filter(top -> top.is(Trait.FETCHED) && walk.discarded.contains(top.origin()))
                .isPresent();
    }

    private static Optional<Linear> resultOf(PathJump exit) {
        return exit.value().map(exit.state().facts()::resolve);
    }

    /** Whether a variable that outlives the function, or a result that is a number, is greater by just that much. */
    private boolean isCounted(PathJump exit, PathJump other, Linear more) {
        boolean isNumber = function.result().matches("SQInteger|SQUnsignedInteger|u?int\\w*|size_t|unsigned.*|long");
        if (isNumber
                && resultOf(exit).equals(Optional.of(depthOf(exit)))
                && resultOf(other).equals(Optional.of(depthOf(other)))
                && !slotsOf(exit).stream().anyMatch(slot -> slot.is(Trait.ITERATOR))) {
            return true;
        }
        return !hasLeftovers(exit)
                && exit.state().variables().keySet().stream()
                        .anyMatch(key -> exit.state()
                                .read(key)
                                .minus(other.state().read(key))
                                .equals(more));
    }

    /** Whether what is on top has served its purpose, and so can be no result. */
    private boolean hasLeftovers(PathJump exit) {
        List<AbstractSlot> slots = slotsOf(exit);
        if (slots.isEmpty() || (exit.state().failure().isEmpty() && isNamedPush() && slots.size() == 1)) {
            return false;
        }
        AbstractSlot top = slots.get(slots.size() - 1);
        return slots.stream().anyMatch(slot -> slot.is(Trait.ITERATOR))
                || (top.is(Trait.SPENT) && !(top.is(Trait.BORROWED) && slots.size() == 1));
    }

    /** Whether one result speaks of success, or at least less of failure than the other. */
    private boolean isBetter(PathJump exit, PathJump other) {
        if (function.result().matches("float|double|SQFloat")) {
            return false;
        }
        int order = Integer.compare(rank(exit), rank(other));
        boolean isEnum = Stream.of(walk.index.file.quote(exit.at()).split("\\W+", -1))
                .anyMatch(walk.index.file.enumerations()::containsKey);
        boolean isFurther = exit.state().failure().isEmpty()
                && (other.state().failure().isPresent()
                        || exit.at().id() > other.at().id());
        return (order == 0 || isEnum) ? isFurther : order > 0;
    }

    private int rank(PathJump exit) {
        Linear result = resultOf(exit).orElse(Linear.ZERO);
        if (!result.isConstant()) {
            return 1;
        }
        return result.constant() < 0 ? -1 : (result.is(0) && !function.result().equals("SQRESULT")) ? 0 : 1;
    }

    /** Whether it fails with a message, or the last error, that it has pushed just for its caller. */
    private boolean leavesMessage(PathJump exit) {
        List<AbstractSlot> slots = slotsOf(exit);
        return slots.size() == 1
                && exit.state().last() != null
                && exit.state().last().at().equals(slots.get(0).origin())
                && (slots.get(0).types().equals(TypeMask.of(Type.STRING))
                        || slots.get(0).text().equals(SlotWords.LAST_ERROR));
    }

    /** Whether the two paths part on an argument: any at all if they end together, or else a flag. */
    private boolean isChosenByCaller(PathJump exit, PathJump other) {
        Set<String> symbols = exit.state().facts().symbols();
        return symbols.stream()
                .anyMatch(symbol -> isChoice(symbol, exit.at().equals(other.at()))
                        && exit.state()
                                .assume(Linear.of(symbol), other.state().facts().rangeOf(Linear.of(symbol)))
                                .isEmpty());
    }

    private boolean isChoice(String symbol, boolean endTogether) {
        Optional<HostVariable> parameter = function.parameters().stream()
                .map(FunctionDefinition.Parameter::variable)
                .filter(variable -> variable.key().equals(symbol))
                .findFirst();
        boolean isCaptured = function.isLambda() && symbol.endsWith("#");
        return parameter
                .map(variable -> endTogether || variable.type().matches("bool|SQBool"))
                .orElse(isCaptured);
    }
}
