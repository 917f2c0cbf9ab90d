package nuthatch.debugger.lab.paths.state;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import nuthatch.debugger.lab.paths.code.Extent;
import org.jspecify.annotations.Nullable;

/**
 * All that is known at one point of a path. Two states are equal if they differ only in the steps and failures that led to them.
 *
 * @param variables those that have been assigned, by key
 * @param stacks by the name of the VM's value
 * @param failure the last API call that has failed
 */
public record PathState(
        Map<String, Linear> variables,
        PathFacts facts,
        Map<String, AbstractStack> stacks,
        Set<Doubt> doubts,
        Optional<Extent> failure,
        @Nullable PathStep last) {
    public static final PathState EMPTY =
            new PathState(Map.of(), PathFacts.NONE, Map.of(), Set.of(), Optional.empty(), null);

    /** Why a mistake on a path should not simply be reported. */
    public enum Doubt {
        /** It has had a mistake, or has done what the programmer says cannot happen. */
        SPOILED,
        /** It stands for several paths, and so perhaps for one that cannot be taken. */
        MERGED,
        /** A call whose result is ignored has failed on it. */
        UNCHECKED_FAILURE
    }

    public Linear read(String key) {
        Linear value = variables.get(key);
        return value == null ? Linear.of(key) : value;
    }

    /** An element, or a field of a call's result, is only forgotten, since a loop would make ever more of those. */
    public PathState assign(String key, Linear value) {
        if (key.contains("[") || key.contains("(")) {
            return renew(key);
        }
        Map<String, Linear> changed = new HashMap<>(variables);
        changed.put(key, value);
        return new PathState(changed, facts, stacks, doubts, failure, last);
    }

    public PathState without(Predicate<String> keys) {
        Map<String, Linear> rest = new HashMap<>(variables);
        return rest.keySet().removeIf(keys) ? new PathState(rest, facts, stacks, doubts, failure, last) : this;
    }

    public Optional<PathState> assume(Linear value, ValueRange range) {
        return facts.assume(value, range).map(this::with);
    }

    /** Forgets what was known of a symbol and of all that comes from it, since it now stands for something new. */
    public PathState renew(String symbol) {
        return with(facts.forget(known -> known.contains(symbol)));
    }

    public PathState with(PathFacts others) {
        return new PathState(variables, others, stacks, doubts, failure, last);
    }

    public AbstractStack stack(String vm) {
        AbstractStack stack = stacks.get(vm);
        return stack == null ? AbstractStack.above(Linear.of(SymbolNames.topOf(vm))) : stack;
    }

    public PathState with(String vm, AbstractStack stack) {
        Map<String, AbstractStack> changed = new LinkedHashMap<>(stacks);
        changed.put(vm, stack);
        return new PathState(variables, facts, changed, doubts, failure, last);
    }

    public Linear depthOf(String vm) {
        return facts.resolve(stack(vm).depth());
    }

    /** Whether it has set an error in any VM. */
    public boolean hasThrown() {
        return stacks.values().stream()
                .anyMatch(stack -> stack.history().thrown().isPresent());
    }

    public boolean has(Doubt doubt) {
        return doubts.contains(doubt);
    }

    public PathState with(Doubt doubt) {
        Set<Doubt> more = new HashSet<>(doubts);
        more.add(doubt);
        return new PathState(variables, facts, stacks, more, failure, last);
    }

    public PathState failedAt(Extent call) {
        return new PathState(variables, facts, stacks, doubts, Optional.of(call), last);
    }

    /** Notes how the path has come to this state. */
    public PathState step(Extent at, Supplier<String> sentence) {
        return new PathState(variables, facts, stacks, doubts, failure, new PathStep(last, at, sentence, this));
    }

    public List<PathStep> path() {
        return last == null ? List.of() : last.path();
    }

    public int steps() {
        return last == null ? 0 : last.number() + 1;
    }

    /** Roughly what it costs to copy. */
    public int weight() {
        return variables.size()
                + facts.ranges().size()
                + stacks.values().stream()
                        .mapToInt(stack -> stack.slots().size())
                        .sum();
    }

    public PathState substitute(String symbol, Linear value) {
        Map<String, Linear> values = new HashMap<>(variables);
        values.replaceAll((key, old) -> old.substitute(symbol, value));
        Map<String, AbstractStack> changed = new LinkedHashMap<>(stacks);
        changed.replaceAll((vm, stack) -> stack.substitute(symbol, value));
        return new PathState(values, facts, changed, doubts, failure, last);
    }

    /** Whether it differs from another only in what its conditions have said. */
    public boolean isAlike(PathState other) {
        return variables.equals(other.variables) && stacks.equals(other.stacks) && doubts.equals(other.doubts);
    }

    /** A state that stands for this and another with the same depths. Values that differ get symbols of the site. */
    public PathState join(PathState other, String site) {
        Map<String, Linear> values = new HashMap<>(variables);
        other.variables.forEach(values::putIfAbsent);
        values.replaceAll((key, value) ->
                read(key).equals(other.read(key)) ? value : Linear.of(SymbolNames.resultAt(site + " " + key)));
        Map<String, AbstractStack> joined = new LinkedHashMap<>(stacks);
        joined.replaceAll((vm, stack) -> stack.join(other.stack(vm)));
        return new PathState(values, facts.join(other.facts), joined, doubts, failure, last)
                .renew("<" + site + " ")
                .with(Doubt.MERGED);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PathState state && isAlike(state) && facts.equals(state.facts);
    }

    @Override
    public int hashCode() {
        return Objects.hash(variables, facts, stacks);
    }
}
