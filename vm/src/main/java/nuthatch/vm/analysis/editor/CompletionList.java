package nuthatch.vm.analysis.editor;

import java.util.List;
import nuthatch.vm.analysis.text.Position;

/**
 * All that fits a position, the likeliest first, and not yet narrowed by what has been typed.
 *
 * @param start where the text begins that an item completes
 * @param isIncomplete whether to ask again once a letter is typed. What needs an import is offered only then, and only
 *     if the name or a part of it begins with the word's first letter
 */
public record CompletionList(Position start, List<CompletionItem> all, boolean isIncomplete) {
    CompletionList(Position start, List<CompletionItem> all) {
        this(start, all, false);
    }

    /** Whether a name, or a part of it such as the {@code Btn} of {@code textBtn}, begins with a letter of either case. */
    public static boolean hasPartFrom(char letter, String name) {
        for (int at = 0; at < name.length(); at++) {
            char each = name.charAt(at);
            if (Character.toLowerCase(each) == Character.toLowerCase(letter)
                    && (at == 0
                            || !Character.isLetter(name.charAt(at - 1))
                            || (Character.isUpperCase(each) && Character.isLowerCase(name.charAt(at - 1))))) {
                return true;
            }
        }
        return false;
    }
}
