package nuthatch.debugger.lab.event;

import java.util.Set;

/**
 * Where a call of the API is in the host's source, and what the source says about it.
 *
 * @param constants the names of the parameters whose arguments are written as constants
 * @param callers where each function of the host that led here is waiting, the outermost first
 * @param inSnippet whether it is among statements that were pasted without a function around them
 */
public record CallSite(
        HostPosition place,
        ResultUse resultUse,
        Set<String> constants,
        PersistentStack<HostPosition> callers,
        boolean inSnippet) {

    /** For a call of which only the place is known. */
    public static CallSite at(HostPosition place) {
        return new CallSite(place, ResultUse.OTHER, Set.of(), PersistentStack.empty(), false);
    }
}
