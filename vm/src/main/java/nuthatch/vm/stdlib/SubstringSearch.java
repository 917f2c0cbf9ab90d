package nuthatch.vm.stdlib;

import org.jspecify.annotations.Nullable;

/**
 * A string to search for, in time that grows with the text alone. The JDK's search is the fastest for short ones, but
 * can take the product of the two lengths, so long ones use Knuth, Morris and Pratt's.
 */
public final class SubstringSearch {
    private static final int LONGEST_SHORT = 64;

    private final String pattern;

    /** For each prefix of a long pattern, the length of the longest shorter one that it ends with. */
    private final int @Nullable [] borders;

    public SubstringSearch(String pattern) {
        this.pattern = pattern;
        borders = pattern.length() > LONGEST_SHORT ? new int[pattern.length()] : null;
        for (int index = 1; borders != null && index < borders.length; index++) {
            borders[index] = extend(borders, borders[index - 1], pattern.charAt(index));
        }
    }

    /** The index of the first occurrence from a start on, or -1. */
    public int findIn(String text, int start) {
        if (borders == null) {
            return pattern.length() == 1 ? text.indexOf(pattern.charAt(0), start) : text.indexOf(pattern, start);
        }
        int matched = 0;
        for (int index = start; index < text.length(); index++) {
            matched = extend(borders, matched, text.charAt(index));
            if (matched == pattern.length()) {
                return index + 1 - matched;
            }
        }
        return -1;
    }

    private int extend(int[] known, int matched, char next) {
        int length = matched;
        while (length > 0 && pattern.charAt(length) != next) {
            length = known[length - 1];
        }
        return pattern.charAt(length) == next ? length + 1 : 0;
    }
}
