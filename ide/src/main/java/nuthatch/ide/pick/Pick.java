package nuthatch.ide.pick;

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
    public Pick(@Nullable Icon icon, String label, String detail, Runnable effect) {
        this(icon, label, detail, "", effect);
    }

    /** A row that cannot be chosen. */
    public static Pick note(String text) {
        return new Pick(null, text, "", "", null);
    }
}
