package nuthatch.ide.shell.pick;

import java.util.List;
import java.util.regex.Pattern;
import nuthatch.icons.Icon;
import org.jspecify.annotations.Nullable;

/**
 * A row of a {@link QuickPick}.
 *
 * @param detail follows the label in a quieter colour, and is searched too
 * @param keys a shortcut or other hint, at the right
 * @param effect runs once the box has closed and the focus is back where it was; null for a row that only informs
 */
public record Pick(
        @Nullable Icon icon,
        String label,
        String detail,
        String keys,
        @Nullable Runnable effect) {
    private static final Pattern ROW_OF_WORDS = Pattern.compile(".{1,80}(?: |$)|\\S+ ?");

    public Pick(@Nullable Icon icon, String label, String detail, Runnable effect) {
        this(icon, label, detail, "", effect);
    }

    /** As many notes as it takes to show a long text whole. */
    public static List<Pick> notes(String text) {
        return ROW_OF_WORDS
                .matcher(text)
                .results()
                .map(row -> note(row.group().strip()))
                .toList();
    }

    /** A row that cannot be chosen now, with the reason at its right. */
    public static Pick unavailable(String label, String why) {
        return new Pick(null, label, "", why, null);
    }

    /** A row that cannot be chosen. */
    public static Pick note(String text) {
        return new Pick(null, text, "", "", null);
    }
}
