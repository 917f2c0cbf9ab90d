package nuthatch.debugger.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;

/**
 * The children that a filter has found in a stretch of a list.
 *
 * @param next the index at which to search on
 */
public record Matches(List<DebugVariable> items, int next) {
    /** Whether a row has a text, in any case. An element's index counts only for a text that starts with a bracket. */
    public static boolean has(String name, String value, boolean isElement, String text) {
        String row = isElement && !text.startsWith("[") ? value : name + " = " + value;
        return row.toLowerCase(Locale.ROOT).contains(text.toLowerCase(Locale.ROOT));
    }

    /** Searches a page that a target has sent. */
    static CompletableFuture<Matches> inPage(Session session, DebugVariable parent, String text, int start, int most) {
        return session.children(parent.id(), start, 1000).thenApply(page -> {
            List<DebugVariable> found = new ArrayList<>();
            int read = 0;
            while (read < page.items().size() && found.size() < most) {
                DebugVariable child = page.items().get(read++);
                if (has(child.name(), child.value(), parent.indexed(), text)) {
                    found.add(child);
                }
            }
            return new Matches(found, read == 0 ? parent.children() : start + read);
        });
    }
}
