package nuthatch.vm.analysis.model;

import java.util.Map;

/**
 * What one assignment stored. Values compare by identity: a variable that is copied from another shares its value, so a
 * check of either speaks for both, and an assignment leaves behind all that was known of the old one.
 */
final class AssignedValue {
    /** Before any check. */
    final Nullness nullness;

    /** What a test of it shows about other values, as after {@code let found = item != null}. */
    final ConditionOutcomes outcomes;

    /** What follows for other values if it is not null, as after {@code let name = item?.name}. */
    final Map<AssignedValue, Nullness> ifPresent;

    AssignedValue(Nullness nullness, ConditionOutcomes outcomes, Map<AssignedValue, Nullness> ifPresent) {
        this.nullness = nullness;
        this.outcomes = outcomes;
        this.ifPresent = ifPresent;
    }

    AssignedValue(Nullness nullness) {
        this(nullness, ConditionOutcomes.NONE, Map.of());
    }
}
