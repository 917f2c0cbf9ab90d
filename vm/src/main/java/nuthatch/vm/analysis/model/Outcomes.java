package nuthatch.vm.analysis.model;

import java.util.HashMap;
import java.util.Map;

/** What is learnt about values when a condition turns out true, and when it turns out false. */
record Outcomes(Map<Value, Nullness> ifTrue, Map<Value, Nullness> ifFalse) {
    static final Outcomes NONE = new Outcomes(Map.of(), Map.of());

    static Outcomes onlyIfTrue(Map<Value, Nullness> facts) {
        return new Outcomes(facts, Map.of());
    }

    static Map<Value, Nullness> both(Map<Value, Nullness> earlier, Map<Value, Nullness> later) {
        if (earlier.isEmpty() || later.isEmpty()) {
            return later.isEmpty() ? earlier : later;
        }
        Map<Value, Nullness> all = new HashMap<>(earlier);
        all.putAll(later);
        return all;
    }

    Map<Value, Nullness> when(boolean truth) {
        return truth ? ifTrue : ifFalse;
    }

    Outcomes not() {
        return new Outcomes(when(false), when(true));
    }

    Outcomes notIf(boolean negated) {
        return negated ? not() : this;
    }

    /**
     * It is false in one of two ways. A value that only one of them shows to be there is no longer suspected: after
     * {@code if (a == null && b == null) return}, the script may well know more than can be followed.
     */
    Outcomes and(Outcomes right) {
        Map<Value, Nullness> eitherWay = new HashMap<>();
        both(ifFalse, right.ifFalse).forEach((value, nullness) -> {
            if (ifFalse.get(value) == right.ifFalse.get(value)) {
                eitherWay.put(value, nullness);
            } else if (nullness != Nullness.POSSIBLE) {
                eitherWay.put(value, Nullness.UNKNOWN);
            }
        });
        return new Outcomes(both(ifTrue, right.ifTrue), eitherWay);
    }

    Outcomes or(Outcomes right) {
        return not().and(right.not()).not();
    }
}
