package nuthatch.vm.analysis.model;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import nuthatch.vm.resolve.Symbol;
import nuthatch.vm.syntax.Expression;
import org.jspecify.annotations.Nullable;

/**
 * What is known at one point of a walk. A branch keeps only what it has changed and asks its parent for the rest, so
 * that to branch and to join cost nothing for the variables that are left alone. Times count the steps of the walk.
 */
final class FlowState {
    /** A variable's value, the expression that it came from, and when it did. */
    record Holding(AssignedValue value, @Nullable Expression origin, int time) {
        static Holding unknown() {
            return new Holding(new AssignedValue(Nullness.UNKNOWN), null, 0);
        }
    }

    /** What the last check of a value showed, and when. */
    record Check(Nullness nullness, int time) {
        Check or(Check other) {
            Nullness joined = nullness.or(other.nullness);
            return new Check(
                    joined, Math.max(nullness == joined ? time : 0, other.nullness == joined ? other.time : 0));
        }
    }

    private final @Nullable FlowState parent;
    private final Map<Symbol, Holding> holdings = new HashMap<>();
    private final Map<AssignedValue, Check> checks = new HashMap<>();

    int lastCall;

    /** The last call of anything but one of the script's own variables. */
    int lastForeignCall;

    FlowState(@Nullable FlowState parent) {
        this.parent = parent;
        if (parent != null) {
            lastCall = parent.lastCall;
            lastForeignCall = parent.lastForeignCall;
        }
    }

    @Nullable
    Holding find(Symbol symbol) {
        Holding own = holdings.get(symbol);
        return own != null || parent == null ? own : parent.find(symbol);
    }

    Check checkOf(AssignedValue value) {
        Check own = checks.get(value);
        return own != null ? own : parent == null ? new Check(value.nullness, 0) : parent.checkOf(value);
    }

    void put(Symbol symbol, Holding holding) {
        holdings.put(symbol, holding);
    }

    void forget(Set<Symbol> symbols) {
        symbols.forEach(symbol -> put(symbol, Holding.unknown()));
    }

    /** A value that has been shown not to be null stays so, whatever is asked of it later. */
    void assume(Map<AssignedValue, Nullness> facts, int time) {
        facts.forEach((value, nullness) -> {
            if (checkOf(value).nullness != Nullness.EXCLUDED) {
                checks.put(value, new Check(nullness, time));
            }
        });
    }

    /** For a branch whose assumptions say nothing about the code after it. */
    FlowState withoutChecks() {
        checks.clear();
        return this;
    }

    /** Goes on from the ends of some of its branches. A variable that they leave with different values is unknown. */
    void join(List<FlowState> branches) {
        Map<Symbol, Holding> joinedHoldings = new HashMap<>();
        Map<AssignedValue, Check> joinedChecks = new HashMap<>();
        for (FlowState branch : branches) {
            branch.holdings.forEach((symbol, holding) -> {
                boolean agreed = branches.stream().allMatch(other -> holding.equals(other.find(symbol)));
                joinedHoldings.put(symbol, agreed ? holding : Holding.unknown());
            });
            for (AssignedValue value : branch.checks.keySet()) {
                branches.forEach(other -> joinedChecks.merge(value, other.checkOf(value), Check::or));
            }
            lastCall = Math.max(lastCall, branch.lastCall);
            lastForeignCall = Math.max(lastForeignCall, branch.lastForeignCall);
        }
        holdings.putAll(joinedHoldings);
        checks.putAll(joinedChecks);
    }
}
