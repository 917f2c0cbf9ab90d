package nuthatch.vm.analysis.model;

import java.util.HashMap;
import java.util.Map;

/** What is learnt about values when a condition turns out true, and when it turns out false. */
record ConditionOutcomes(Map<AssignedValue, Nullness> ifTrue, Map<AssignedValue, Nullness> ifFalse) {
    static final ConditionOutcomes NONE = new ConditionOutcomes(Map.of(), Map.of());

    static ConditionOutcomes onlyIfTrue(Map<AssignedValue, Nullness> facts) {
        return new ConditionOutcomes(facts, Map.of());
    }

    static Map<AssignedValue, Nullness> both(Map<AssignedValue, Nullness> earlier, Map<AssignedValue, Nullness> later) {
        if (earlier.isEmpty() || later.isEmpty()) {
            return later.isEmpty() ? earlier : later;
        }
        Map<AssignedValue, Nullness> all = new HashMap<>(earlier);
        all.putAll(later);
        return all;
    }

    Map<AssignedValue, Nullness> when(boolean truth) {
        return truth ? ifTrue : ifFalse;
    }

    ConditionOutcomes not() {
        return new ConditionOutcomes(when(false), when(true));
    }

    ConditionOutcomes notIf(boolean negated) {
        return negated ? not() : this;
    }

    /**
     * It is false in one of two ways. A value that only one of them shows to be there is no longer suspected: after
     * {@code if (a == null && b == null) return}, the script may well know more than can be followed.
     */
    ConditionOutcomes and(ConditionOutcomes right) {
        Map<AssignedValue, Nullness> eitherWay = new HashMap<>();
        both(ifFalse, right.ifFalse).forEach((value, nullness) -> {
            if (ifFalse.get(value) == right.ifFalse.get(value)) {
                eitherWay.put(value, nullness);
            } else if (nullness != Nullness.POSSIBLE) {
                eitherWay.put(value, Nullness.UNKNOWN);
            }
        });
        return new ConditionOutcomes(both(ifTrue, right.ifTrue), eitherWay);
    }

    ConditionOutcomes or(ConditionOutcomes right) {
        return not().and(right.not()).not();
    }
}
