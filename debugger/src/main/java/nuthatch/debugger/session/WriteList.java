package nuthatch.debugger.session;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The writes of a variable, slot or element, oldest first. Past {@link #MOST} they are thinned: the first and the latest
 * stay, and of each stretch between them the least and the greatest. The numbers show where some are left out.
 *
 * @param total how many the whole history has, in the range or not
 * @param thinned whether any in the range are left out
 */
public record WriteList(String name, long total, List<Entry> entries, boolean thinned) {
    public static final int MOST = 10_000;

    /**
     * One write.
     *
     * @param number from 1
     * @param value one line, abridged if need be
     * @param asNumber NaN unless the value is an integer or a float
     * @param source null unless a script has written it; the line is then 0 and the function empty
     * @param line from 1, in the text that was running then
     */
    public record Entry(
            long number,
            Author author,
            String value,
            String type,
            double asNumber,
            @Nullable LoadedSource source,
            int line,
            String function) {}

    public enum Author {
        SCRIPT,
        /** The user, at a pause. */
        DEBUGGER,
        /** Native code that no script has called, such as the main loop's. */
        HOST,
        /** The value was there already where the history starts. */
        UNKNOWN
    }

    /** The numbers of the first and the last write to list. */
    public record Range(long first, long last) {
        public static final Range ALL = new Range(1, Long.MAX_VALUE);

        public boolean contains(long number) {
            return first <= number && number <= last;
        }
    }

    /**
     * Where the run stands.
     *
     * @param passed the number of the last listed write that has happened by now, or 0
     * @param outdated whether the run has gone further, or has been changed, since the list was made
     */
    public record Place(long passed, boolean outdated) {}
}
