package nuthatch.ide.editing.problems;

import java.util.List;
import java.util.stream.Stream;

/**
 * How the user wants the problems listed. It is stored, and each list has the ids of some rules.
 *
 * @param unfolded those that are open however many problems they have
 */
record ProblemChoices(List<String> hidden, List<String> folded, List<String> unfolded, boolean openFilesOnly) {
    static final ProblemChoices NONE = new ProblemChoices(List.of(), List.of(), List.of(), false);

    /** A rule with more starts folded, so that it does not bury the others. */
    private static final int MOST_UNASKED = 10;

    ProblemChoices {
        hidden = List.copyOf(hidden);
        folded = List.copyOf(folded);
        unfolded = List.copyOf(unfolded);
    }

    boolean hides(ProblemRule rule) {
        return rule.canBeHidden() && hidden.contains(rule.id());
    }

    boolean opens(ProblemRule rule, int problems) {
        return !folded.contains(rule.id())
                && (unfolded.contains(rule.id()) || !rule.canBeHidden() || problems <= MOST_UNASKED);
    }

    ProblemChoices withHidden(ProblemRule rule, boolean hide) {
        return new ProblemChoices(with(hidden, rule, hide), folded, unfolded, openFilesOnly);
    }

    ProblemChoices withOpen(ProblemRule rule, boolean open) {
        return new ProblemChoices(hidden, with(folded, rule, !open), with(unfolded, rule, open), openFilesOnly);
    }

    ProblemChoices withOpenFilesOnly(boolean only) {
        return new ProblemChoices(hidden, folded, unfolded, only);
    }

    private static List<String> with(List<String> ids, ProblemRule rule, boolean present) {
        Stream<String> others = ids.stream().filter(id -> !id.equals(rule.id()));
        return (present ? Stream.concat(others, Stream.of(rule.id())) : others).toList();
    }
}
