package nuthatch.debugger.edit;

import java.util.List;

/** What has come of a {@link CodeEdit}. Only after {@link Swapped} has anything changed. */
public sealed interface Verdict {
    /** All loaded code has these texts already. */
    record Same() implements Verdict {}

    /** The names are those of the functions whose instructions have changed. */
    record Swapped(List<String> functions) implements Verdict {}

    /** A call that is in progress has changed. The edit can be tried again at an earlier point. */
    record TooLate(RestartPoint point) implements Verdict {}

    /**
     * It cannot be applied.
     *
     * @param inText whether the text has an error, so that running again would not help
     */
    record Impossible(String reason, boolean inText) implements Verdict {}
}
