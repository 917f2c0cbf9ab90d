package nuthatch.debugger.lab.paths.flow;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import nuthatch.debugger.lab.paths.code.Extent;
import nuthatch.debugger.lab.paths.code.FunctionDefinition;
import nuthatch.debugger.lab.paths.state.AbstractSlot;
import nuthatch.debugger.lab.paths.state.AbstractSlot.Trait;
import nuthatch.debugger.lab.paths.state.AbstractStack;
import nuthatch.debugger.lab.paths.state.Linear;
import nuthatch.debugger.lab.paths.state.PathState;
import nuthatch.debugger.lab.paths.state.PathState.Doubt;
import nuthatch.debugger.lab.paths.state.StackHistory;
import nuthatch.debugger.lab.paths.state.SymbolNames;
import nuthatch.vm.syntax.TypeMask;

/** Says which paths of a walked function are mistakes, mostly by comparing where they end. */
final class ExitJudge {
    private static final Pattern TAKES =
            Pattern.compile("(?:pop|take|consume|drop|discard)(?![a-z]).*|.*(?:_pop|Pop)(?![a-z]).*");

    private final PathWalk walk;
    private final FunctionDefinition function;
    private final boolean isNative;
    /** The ends of the paths that have had no mistake, and no failure that the function ignores. */
    private final List<PathJump> exits;

    private final Map<List<Object>, StackFault> faults = new LinkedHashMap<>();

    ExitJudge(PathWalk walk) {
        this.walk = walk;
        function = walk.function;

        exits = walk.exits.stream()
                .filter(exit ->
                        !exit.state().has(Doubt.SPOILED) && !exit.state().has(Doubt.UNCHECKED_FAILURE))
                .toList();
        isNative = walk.index.isNative(function)
                && (walk.index.isMentioned(function) || exits.stream().noneMatch(this::returnsNumber));
    }

    /** Whether its result is a number that it has worked out, which no native returns. */
    private boolean returnsNumber(PathJump exit) {
        PathState state = exit.state();
        return exit.value()
                        .filter(value -> state.facts().rangeOf(value).high() > 1)
                        .isPresent()
                && walk.unknownCalls.isEmpty()
                && function.uses().called().stream()
                        .allMatch(name -> walk.index.named(name).isEmpty());
    }

    List<StackFault> faults() {
        walk.misnamed.forEach(this::judgeSlot);
        walk.unowned.forEach(this::add);
        if (isNative) {
            exits.forEach(this::judgeError);
        }
        for (String vm : walk.vms) {
            List<Extent> loops = walk.growing.keySet().stream()
                    .filter(loop -> isNeverConsumed(loop, vm))
                    .toList();
            // A loop around one that grows is not to blame.
            List<Extent> innermost =
                    loops.stream().filter(loop -> !leavingsOf(loop).isEmpty()).toList();
            (innermost.isEmpty() ? loops : innermost).forEach(this::addGrowth);
        }
        if (faults.values().stream().noneMatch(fault -> fault.kind() == StackFault.Kind.GROWS) && !mayBeOneVm()) {
            walk.vms.forEach(this::judgeBalance);
        }
        return List.copyOf(faults.values());
    }

    /** Of the paths to one mistake, the one to show is certain to exist, and then short. */
    private void add(StackFault fault) {
        Comparator<StackFault> better = Comparator.<StackFault>comparingInt(
                        one -> one.state().doubts().size())
                .thenComparingInt(one -> one.state().steps());
        faults.merge(
                List.of(fault.kind(), fault.at().start()),
                fault,
                (first, other) -> better.compare(other, first) < 0 ? other : first);
    }

    /** Where another path finds the right slot at the same depth, it is the value that varies, and the index is right. */
    private void judgeSlot(PathWalk.Misnamed misnamed) {
        Optional<Extent> loop = misnamed.loop().filter(walk.growing::containsKey);
        if (loop.isPresent()) {
            addGrowth(loop.get());
            return;
        }
        Set<Linear> right = walk.wellNamed.getOrDefault(misnamed.site(), Set.of());
        // The programmer may know how many rounds a loop has, and knows what the scripts do in a VM opened here.
        boolean mayKnowPath = (misnamed.byCount() && !walk.growing.isEmpty())
                || misnamed.fault().state().stacks().values().stream().anyMatch(AbstractStack::isOwn);
        if (mayKnowPath ? right.isEmpty() : !right.contains(misnamed.depth())) {
            add(misnamed.fault());
        }
    }

    private void judgeError(PathJump exit) {
        String vm = FileIndex.vmOf(function).orElseThrow();
        Optional<Linear> result =
                exit.value().map(exit.state().facts()::resolve).filter(value -> value.is(0) || value.is(1));
        Optional<Extent> thrown = exit.state().stack(vm).history().thrown();
        // A native that tries something, and goes on in the same way if that fails, has handled the error.
        boolean isHandled = thrown.filter(walk.testedErrors::contains).isPresent()
                && exits.stream()
                        .anyMatch(other ->
                                other.at().equals(exit.at()) && !other.state().hasThrown());
        if (thrown.isPresent() && result.isPresent() && !isHandled) {
            add(new StackFault(
                    StackFault.Kind.LOST_ERROR,
                    exit.at(),
                    "An error has been set on this path, but the native returns "
                            + result.get().constant() + ", so the script never sees it.",
                    exit.state()));
        }
    }

    private void addGrowth(Extent loop) {
        List<AbstractSlot> left = leavingsOf(loop);
        String message = "Each round can leave " + (left.isEmpty() ? "more" : SlotWords.list(left))
                + " on the stack, and nothing pops it.";
        add(new StackFault(StackFault.Kind.GROWS, loop, message, Objects.requireNonNull(walk.growing.get(loop))));
    }

    /** What a round of a growing loop leaves, but for that of the loops inside it. */
    private List<AbstractSlot> leavingsOf(Extent loop) {
        Set<String> seen = new HashSet<>();
        return Objects.requireNonNull(walk.growing.get(loop)).stacks().values().stream()
                .flatMap(stack -> stack.slots().stream())
                .filter(slot -> slot.loop().equals(Optional.of(loop)) && !slot.is(Trait.RUN) && seen.add(slot.type()))
                .toList();
    }

    /** Whether what a loop leaves is still there at the last exit that it leads to, and is not the function's result. */
    private boolean isNeverConsumed(Extent loop, String vm) {
        List<PathJump> after = exits.stream()
                .filter(exit -> exit.state().stack(vm).history().grownBy().contains(loop))
                .toList();
        int last = after.stream().mapToInt(exit -> exit.at().id()).max().orElse(-1);
        return walk.exits.isEmpty()
                || after.stream()
                        .anyMatch(exit ->
                                exit.at().id() == last && keepsRun(exit, loop, vm) && !isResult(exit, loop, vm));
    }

    private static boolean keepsRun(PathJump exit, Extent loop, String vm) {
        PathState state = exit.state();
        Linear left = state.stack(vm).slots().stream()
                .filter(slot -> slot.loop().equals(Optional.of(loop)))
                .map(AbstractSlot::count)
                .reduce(Linear.ZERO, Linear::plus);
        return state.facts().rangeOf(left).high() > 1;
    }

    private boolean isResult(PathJump exit, Extent loop, String vm) {
        PathState state = exit.state();
        Extent body = function.body().at();
        boolean isHelpers = loop.start() < body.start() || loop.start() > body.end();
        if (isHelpers && state.depthOf(vm).isConstant()) {
            // The helper pushes a fixed number, which is no different from pushing them one by one.
            return true;
        }
        if (isNative || state.stack(vm).isOwn()) {
            return false;
        }
        Linear depth = state.stack(vm).depth();
        Predicate<Linear> isCount = count -> depth.equals(count)
                || (!depth.isConstant() && depth.minus(count).isConstant());
        if (exit.value().filter(isCount).isPresent()
                || state.variables().values().stream().anyMatch(count -> !count.isConstant() && isCount.test(count))) {
            return true;
        }
        List<AbstractSlot> slots = state.stack(vm).slots();
        return slots.stream()
                        .noneMatch(slot -> slot.is(Trait.SPENT)
                                || walk.discarded.contains(slot.origin())
                                || (slot.is(Trait.NEW)
                                        && slot.loop().isEmpty()
                                        && !slot.types().equals(TypeMask.FUNCTION)))
                && (walk.index.isCalled(function)
                        || function.name().toLowerCase(Locale.ROOT).contains("push")
                        || slots.stream().allMatch(slot -> slot.loop().equals(Optional.of(loop))));
    }

    /** Whether several names, not all of them parameters, may be of one VM: together their stacks are balanced. */
    private boolean mayBeOneVm() {
        return walk.vms.size() > 1
                && !function.parameterKeys().containsAll(walk.vms)
                && exits.stream()
                                .map(exit -> walk.vms.stream()
                                        .map(exit.state()::depthOf)
                                        .reduce(Linear.ZERO, Linear::plus))
                                .filter(Linear::isConstant)
                                .distinct()
                                .count()
                        <= 1
                && exits.stream()
                        .noneMatch(
                                exit -> exit.state().stacks().values().stream().anyMatch(AbstractStack::isOwn));
    }

    private void judgeBalance(String vm) {
        List<PathJump> known = exits.stream()
                .filter(exit -> !exit.state().depthOf(vm).mentions(SymbolNames::hidesDepth))
                .toList();
        boolean isOwn =
                walk.exits.stream().anyMatch(exit -> exit.state().stack(vm).isOwn());
        boolean consumes = !isOwn && consumesCallersSlots(vm);
        boolean isBalanced = (isOwn ? exits : known)
                .stream().anyMatch(exit -> dipOf(exit, vm).isEmpty());
        // A function that never looks at its caller's slots, and that nothing here calls, can hardly mean to pop one.
        boolean standsAlone =
                !isNative && !walk.index.isCalled(function) && !walk.usesOthersSlots && walk.unknownCalls.isEmpty();
        if (isOwn ? !isBalanced : !consumes && (isBalanced || standsAlone)) {
            judgeDips(vm, isOwn);
        }
        boolean hasFrame = isNative && FileIndex.vmOf(function).equals(Optional.of(vm));
        if (!isOwn && !hasFrame && !actsAsNative()) {
            List<PathJump> compared = known.stream()
                    .filter(exit -> consumes || dipOf(exit, vm).isEmpty())
                    .toList();
            new LeakJudge(walk, vm, consumes, compared).faults().forEach(this::add);
        }
    }

    private static Optional<StackHistory.Dip> dipOf(PathJump exit, String vm) {
        return exit.state().stack(vm).history().dip();
    }

    /** Whether it is meant to pop slots that its caller has pushed, as a native may pop its arguments. */
    private boolean consumesCallersSlots(String vm) {
        boolean isNamedSo = TAKES.matcher(function.name()).matches();
        return exits.stream()
                .anyMatch(exit -> dipOf(exit, vm)
                        .filter(dip -> !walk.hasPushed
                                || (dip.cause().isEmpty()
                                        && (isNative
                                                || isNamedSo
                                                || !dip.isBlind()
                                                || exit.state()
                                                        .stack(vm)
                                                        .history()
                                                        .readsCallers())))
                        .isPresent());
    }

    /** One mistake often makes several pops go too far, so only the first is reported for each failure that it takes. */
    private void judgeDips(String vm, boolean isOwn) {
        Map<Optional<Extent>, StackHistory.Dip> firsts = new LinkedHashMap<>();
        walk.dips.forEach((dip, state) -> {
            if (state.stack(vm).history().dip().equals(Optional.of(dip))) {
                firsts.merge(
                        dip.cause(),
                        dip,
                        (one, other) -> other.at().start() < one.at().start() ? other : one);
            }
        });
        if (firsts.containsKey(Optional.empty())) {
            firsts.keySet().removeIf(Optional::isPresent);
        }
        boolean hasChecked =
                firsts.values().stream().anyMatch(dip -> !pathTo(dip).has(Doubt.UNCHECKED_FAILURE));
        for (StackHistory.Dip dip : firsts.values()) {
            boolean isUnchecked = pathTo(dip).has(Doubt.UNCHECKED_FAILURE);
            if (isUnchecked && (hasChecked || isNative || !dip.isBlind())) {
                continue;
            }
            String when = dip.cause()
                    .map(call -> "When " + walk.quote(call) + " fails, this")
                    .orElse("On some path, this");
            String what = isOwn
                    ? " pops more than is on the stack."
                    : " pops a slot that `" + function.title() + "` has not pushed.";
            add(new StackFault(StackFault.Kind.UNDERFLOW, dip.at(), when + what, pathTo(dip)));
        }
    }

    private PathState pathTo(StackHistory.Dip dip) {
        return Objects.requireNonNull(walk.dips.get(dip));
    }

    /** Whether it returns as a native does, so that it may well be the body of one. */
    private boolean actsAsNative() {
        return (function.result().equals("SQInteger")
                        || (function.isLambda() && function.parameters().size() == 1))
                && FileIndex.vmOf(function).isPresent()
                && (!walk.index.isCalled(function) || function.isLambda())
                && exits.stream()
                        .anyMatch(exit -> exit.value().equals(Optional.of(Linear.ONE))
                                || exit.state().hasThrown())
                && exits.stream().noneMatch(this::returnsNumber);
    }
}
