package nuthatch.debugger.measure;

import java.util.List;
import java.util.Map;
import nuthatch.debugger.session.LoadedSource;

/**
 * Where a run has spent its time, in nanoseconds. Counts of calls are exact, and times come from samples.
 *
 * @param root stands for the whole run
 * @param functions all that were called, those with the most time of their own first
 * @param files all that were loaded
 */
public record Profile(Call root, List<Totals> functions, List<Heat> files) {
    /**
     * A function as reached by one chain of callers.
     *
     * @param callees those that took longest first
     */
    public record Call(ProfiledFunction function, long self, long total, List<Call> callees) {}

    /**
     * The figures of one function. The total includes the time of its callees, and counts recursive calls only once.
     */
    public record Totals(ProfiledFunction function, long calls, long self, long total) {}

    /** The time by line, from 1: that of its own code and of the natives that it has called. */
    public record Heat(LoadedSource file, Map<Integer, Long> lines) {}

    /** A line for each chain of calls with its own microseconds, which is what flame graph tools read. */
    public String asFoldedStacks() {
        StringBuilder text = new StringBuilder();
        root.callees.forEach(call -> fold(call, "", text));
        return text.toString();
    }

    private static void fold(Call call, String callers, StringBuilder text) {
        // The format has no way to quote its two separators.
        String chain =
                callers + (call.function.name() + " (" + call.function.place() + ")").replaceAll("[;\\r\\n]", "_");
        if (call.self > 0) {
            long microseconds = Math.max(1, Math.round(call.self / 1e3));
            text.append(chain).append(' ').append(microseconds).append('\n');
        }
        call.callees.forEach(callee -> fold(callee, chain + ";", text));
    }
}
