package nuthatch.debugger.lab.paths.flow;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nuthatch.debugger.lab.paths.code.HostExpression;
import nuthatch.debugger.lab.paths.code.HostExpression.Assign;
import nuthatch.debugger.lab.paths.code.HostExpression.Binary;
import nuthatch.debugger.lab.paths.code.HostExpression.Call;
import nuthatch.debugger.lab.paths.code.HostExpression.Constant;
import nuthatch.debugger.lab.paths.code.HostStatement.Loop;
import nuthatch.debugger.lab.paths.state.AbstractSlot;
import nuthatch.debugger.lab.paths.state.AbstractSlot.Trait;
import nuthatch.debugger.lab.paths.state.AbstractStack;
import nuthatch.debugger.lab.paths.state.Linear;
import nuthatch.debugger.lab.paths.state.PathFacts;
import nuthatch.debugger.lab.paths.state.PathState;
import nuthatch.debugger.lab.paths.state.PathState.Doubt;
import nuthatch.debugger.lab.paths.state.SymbolNames;
import nuthatch.debugger.lab.paths.state.ValueRange;
import org.jspecify.annotations.Nullable;

/**
 * Follows a loop from one state, for any number of rounds.
 *
 * <p>The first round is followed as it is. Each state in which another begins is a {@link Head}. When a round leads from
 * a head to a state that differs only by constants in counters and depths, that difference is a {@link LoopStride}, and the
 * head is followed again with a symbol for how often the stride has been taken. The condition that ends the loop then
 * says what the symbol is.
 */
final class LoopWalker {
    private static final int MOST_STRIDES = 4;

    /** A variable that has had a new constant in so many rounds in a row is taken to be unknown. */
    private static final int MOST_CHANGES = 3;

    /** How far a loop that pops is followed round by round, to find the call that pops too much. */
    private static final int MOST_UNROLLED = 12;

    private static final class Head {
        final PathState base;
        final @Nullable Head previous;
        final List<LoopStride> strides = new ArrayList<>();

        Head(PathState base, @Nullable Head previous) {
            this.base = base;
            this.previous = previous;
        }

        Stream<Head> lineage() {
            return Stream.iterate(this, Objects::nonNull, head -> head.previous);
        }
    }

    private final StatementWalker statements;
    private final PathWalk walk;
    private final Loop loop;
    private final String site;
    private final PathState entry;
    private final boolean isConditionPure;
    private final List<String> rounds;
    private final Set<String> known = new HashSet<>();
    private final Set<PathState> seen = new HashSet<>();
    private final Deque<Head> pending = new ArrayDeque<>();
    private final List<PathState> exits = new ArrayList<>();
    private final List<PathJump> jumps;

    private LoopWalker(StatementWalker statements, Loop loop, PathState entry, List<PathJump> jumps) {
        this.statements = statements;
        this.walk = statements.walk;
        this.loop = loop;
        this.jumps = jumps;
        site = statements.frame.site(loop.header());
        rounds = IntStream.range(0, 2 * MOST_STRIDES)
                .mapToObj(way -> SymbolNames.rounds(site, way))
                .toList();
        this.entry = entry.renew(" " + site + " ");
        isConditionPure = !loop.condition()
                .contains(part ->
                        part instanceof Assign || (part instanceof Call call && walk.index.mayChangeStack(call)));
        known.addAll(entry.facts().symbols());
        entry.variables().values().forEach(value -> known.addAll(value.terms().keySet()));
    }

    static List<PathState> run(StatementWalker statements, Loop loop, List<PathState> states, List<PathJump> jumps) {
        Optional<List<HostExpression>> assigned = statements.walk.index.assignedIfIdle(loop);
        if (assigned.isPresent()) {
            return IdleLoop.passOver(statements, loop, assigned.get(), states, jumps);
        }
        List<PathState> exits = new ArrayList<>();
        for (PathState entry : StateThinner.thin(
                states, statements.walk.precision.states() / 3, statements.frame.site(loop.header()))) {
            exits.addAll(new LoopWalker(statements, loop, entry, jumps).follow());
        }
        return exits;
    }

    private List<PathState> follow() {
        List<PathState> first = List.of(entry);
        if (loop.testsFirst()) {
            List<Evaluated> tested = statements.test(loop.condition(), first);
            Evaluated.where(tested, false).forEach(state -> exits.addAll(withoutRounds(state)));
            first = Evaluated.where(tested, true);
        }
        round(first, entry, null);
        while (!pending.isEmpty()) {
            Head head = pending.remove();
            PathState general = generalize(head);
            List<Evaluated> tested = statements.expressions.test(loop.condition(), general);
            if (!isConditionPure) {
                Evaluated.where(tested, false).forEach(state -> exits.add(solve(state)));
            }
            round(Evaluated.where(tested, true), general, head);
        }
        return exits;
    }

    /** If {@code i < n} is false at once, {@code n} is taken to be {@code i}, since no count is negative. */
    private List<PathState> withoutRounds(PathState state) {
        if (isConditionPure
                && loop.condition() instanceof Binary test
                && test.operator().matches("[<>]=?")) {
            long beyond = test.operator().equals("<=") ? 1 : test.operator().equals(">=") ? -1 : 0;
            var bound = new Binary(test.at(), "+", test.right(), new Constant(test.at(), beyond));
            List<PathState> exact = Evaluated.where(
                    statements.expressions.test(new Binary(test.at(), "==", test.left(), bound), state), true);
            return exact.isEmpty() ? List.of(state) : exact;
        }
        return List.of(state);
    }

    private void round(List<PathState> starts, PathState start, @Nullable Head head) {
        List<PathJump> leaving = new ArrayList<>();
        List<PathState> ends = starts.isEmpty() ? starts : statements.run(loop.body(), starts, leaving);
        leaving.forEach(jump -> jumps.add(jump.in(solve(jump.state()))));
        Set<PathState> again = new LinkedHashSet<>();
        for (PathState end : ends) {
            PathState marked = markLeavings(withProgress(end, start), start);
            List<Evaluated> tested = statements.test(loop.condition(), List.of(marked));
            Evaluated.where(tested, false).forEach(state -> exits.add(solve(state)));
            List<PathState> going = Evaluated.where(tested, true);
            (isConditionPure || going.isEmpty() ? going : List.of(marked))
                    .forEach(state -> again.add(settle(state, start, head)));
        }
        StateThinner.thin(again, walk.precision.states() / 4, site).forEach(state -> arrive(state, head));
    }

    /** A condition that reads nothing that the round has changed must end for some reason that is not followed. */
    private PathState withProgress(PathState end, PathState start) {
        if (!isConditionPure) {
            return end.with(end.facts().forget(symbol -> symbol.contains("(") && !isKnown(symbol)));
        }
        boolean progresses = loop.condition()
                .contains(part -> (part instanceof Call call && call.name().equals(ApiCallWalker.GET_TOP))
                        ? !StatementWalker.haveSameDepths(start, end)
                        : (ExpressionWalker.isVariable(part)
                                && !valuesOf(part, start).equals(valuesOf(part, end))));
        if (progresses) {
            return end;
        }
        Set<String> tested = statements.expressions.test(loop.condition(), end.with(PathFacts.NONE)).stream()
                .flatMap(outcome -> outcome.state().facts().symbols().stream())
                .collect(Collectors.toSet());
        return end.with(end.facts().forget(tested::contains));
    }

    private List<Linear> valuesOf(HostExpression expression, PathState state) {
        return statements.expressions.evaluate(expression, state).stream()
                .map(Evaluated::value)
                .toList();
    }

    private PathState markLeavings(PathState end, PathState start) {
        PathState state = end;
        for (String vm : end.stacks().keySet()) {
            AbstractStack stack = end.stack(vm);
            Linear left = stack.depth().minus(start.stack(vm).depth());
            for (int index = stack.slots().size() - 1;
                    index >= 0 && left.isConstant() && left.constant() > 0;
                    index--) {
                left = left.minus(stack.slots().get(index).count());
                stack = stack.change(index, slot -> slot.leftBy(slot.loop().or(() -> Optional.of(loop.header()))));
            }
            state = state.with(vm, stack);
        }
        return state;
    }

    /** A path leaves the loop in the first round in which it can, which settles the number of rounds. */
    private PathState solve(PathState left) {
        PathState state = left;
        for (Map.Entry<Linear, ValueRange> fact : left.facts().ranges().entrySet()) {
            Linear sum = fact.getKey();
            ValueRange range = fact.getValue();
            Optional<String> symbol = rounds.stream()
                    .filter(round -> Math.abs(sum.factorOf(round)) == 1)
                    .findFirst();
            if (symbol.isPresent()) {
                long factor = sum.factorOf(symbol.get());
                boolean isSingle = sum.terms().size() == 1;
                boolean boundedBelow = factor > 0 ? range.hasLow() && !(isSingle && range.low() == 0) : range.hasHigh();
                if (range.isPoint() || boundedBelow) {
                    Linear rest = sum.plus(Linear.of(symbol.get()), -factor);
                    state = state.substitute(
                            symbol.get(),
                            Linear.of(factor > 0 ? range.low() : range.high())
                                    .minus(rest)
                                    .times(factor));
                }
            }
        }
        return state;
    }

    private boolean isKnown(String symbol) {
        int dot = symbol.lastIndexOf('.');
        return SymbolNames.isVariable(symbol)
                || known.contains(symbol)
                || (dot > 0 && SymbolNames.isVariable(symbol.substring(dot)) && isKnown(symbol.substring(0, dot)));
    }

    /** Leaves in a state only what can be the same in another round, but for the constant steps of counters and depths. */
    private PathState settle(PathState end, PathState start, @Nullable Head head) {
        PathState state = end;
        for (String round : rounds) {
            state = state.substitute(
                    round,
                    Linear.of(Math.max(0, end.facts().rangeOf(Linear.of(round)).low())));
        }
        state = state.with(state.facts().forget(symbol -> !isKnown(symbol) || symbol.contains(" " + site + " ")));
        for (String key : new TreeSet<>(end.variables().keySet())) {
            Linear value = end.read(key);
            boolean steps =
                    walk.counters.contains(key) && value.minus(start.read(key)).isConstant();
            boolean isFlag = value.isConstant()
                    && (head == null
                            || head.lineage()
                                            .map(earlier -> earlier.base.read(key))
                                            .distinct()
                                            .count()
                                    < MOST_CHANGES);
            if (!steps
                    && !isFlag
                    && !(value.equals(start.read(key)) && (value.isConstant() || value.equals(entry.read(key))))) {
                state = widen(key, end.facts().rangeOf(value), state);
            }
        }
        for (String vm : end.stacks().keySet()) {
            if (!end.stack(vm).depth().minus(start.stack(vm).depth()).isConstant()) {
                state = state.with(
                        vm, state.stack(vm).unknownAt(Linear.of(SymbolNames.depthAt("in " + site + " " + vm))));
            }
        }
        return state;
    }

    /** Keeps of a value only its sign, which is what a flag is tested for. */
    private PathState widen(String key, ValueRange range, PathState state) {
        ValueRange sign = Stream.of(ValueRange.atLeast(1), ValueRange.atLeast(0), ValueRange.atMost(-1))
                .filter(wider -> wider.low() <= range.low() && range.high() <= wider.high())
                .findFirst()
                .orElse(range.contains(0) ? ValueRange.ANY : ValueRange.NOT_ZERO);
        Linear value = Linear.of(SymbolNames.resultAt("in " + site + " " + key + sign.hashCode()));
        return state.assign(key, value).assume(value, sign).orElseThrow();
    }

    private void arrive(PathState state, @Nullable Head from) {
        for (Head head : from == null ? List.<Head>of() : from.lineage().toList()) {
            walk.spend(state);
            Optional<LoopStride> stride = LoopStride.between(head.base, state, walk.counters);
            if (stride.isPresent() && (stride.get().depths().isEmpty() || repeats(stride.get(), head))) {
                add(stride.get(), head, state);
                return;
            }
        }
        if (seen.add(state.without(walk.counters::contains).with(PathFacts.NONE))) {
            pending.add(new Head(state, from));
        }
    }

    /** A change of depth is a stride only when it is seen for the second time, since it may happen just once. */
    private boolean repeats(LoopStride stride, Head head) {
        return stride.depths().entrySet().stream().allMatch(change -> {
            AbstractStack stack = head.base.stack(change.getKey());
            Linear earlier = stack.depth().minus(entry.stack(change.getKey()).depth());
            boolean mayDip = change.getValue() < 0
                    && stack.depth().isConstant()
                    && stack.history().dip().isEmpty();
            return head.lineage().count() > MOST_UNROLLED
                    || (!mayDip
                            && earlier.isConstant()
                            && Long.signum(earlier.constant()) == Long.signum(change.getValue()))
                    || (!earlier.isConstant()
                            && head.previous != null
                            && !StatementWalker.haveSameDepths(head.base, head.previous.base));
        });
    }

    private void add(LoopStride stride, Head head, PathState next) {
        int most = stride.depths().isEmpty() ? MOST_STRIDES : rounds.size();
        boolean changes = !stride.counters().isEmpty() || !stride.depths().isEmpty();
        if (!changes || head.strides.size() >= most || head.strides.stream().anyMatch(stride::addsNothingTo)) {
            return;
        }
        head.strides.add(stride);
        if (stride.depths().values().stream().anyMatch(change -> change > 0) && !next.has(Doubt.UNCHECKED_FAILURE)) {
            walk.growing.merge(
                    loop.header(),
                    next,
                    (first, other) -> first.doubts().size() > other.doubts().size() ? other : first);
        }
        if (!pending.contains(head)) {
            pending.add(head);
        }
    }

    /** The state of a head after any number of each of its strides. */
    private PathState generalize(Head head) {
        PathState state = head.base;
        Map<String, Linear> changes = new TreeMap<>();
        for (int way = 0; way < head.strides.size(); way++) {
            Linear times = Linear.of(rounds.get(way));
            for (Map.Entry<String, Long> step : head.strides.get(way).counters().entrySet()) {
                state = state.assign(step.getKey(), state.read(step.getKey()).plus(times, step.getValue()));
            }
            head.strides.get(way).depths().forEach((vm, step) -> changes.merge(vm, times.times(step), Linear::plus));
        }
        for (Map.Entry<String, Linear> change : changes.entrySet()) {
            AbstractStack stack = state.stack(change.getKey());
            if (state.facts().rangeOf(change.getValue()).low() >= 0) {
                var run =
                        AbstractSlot.unknown(change.getValue(), loop.header(), "what earlier rounds have left", "run");
                stack = stack.push(run.with(Trait.RUN).leftBy(Optional.of(loop.header())))
                        .with(stack.history().withGrowth(loop.header()));
            } else {
                stack = stack.unknownAt(stack.depth().plus(change.getValue()));
            }
            state = state.with(change.getKey(), stack);
        }
        return state.step(
                loop.header(),
                () -> changes.isEmpty() ? "Another round begins." : "Any number of rounds go the same way.");
    }
}
