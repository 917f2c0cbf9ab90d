package nuthatch.vm.resolve;

import java.util.Collection;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Finds what a misspelt name may have meant. */
public final class Spelling {
    private Spelling() {}

    /** The first of the candidates nearest to a word, if it is within one slip for every three letters. */
    public static @Nullable String closest(String word, Collection<String> candidates) {
        String closest = null;
        int best = Math.min(word.length() / 3, 3) + 1;
        for (String candidate : candidates) {
            if (Math.abs(candidate.length() - word.length()) < best && !candidate.equals(word)) {
                int distance = slips(word.toLowerCase(Locale.ROOT), candidate.toLowerCase(Locale.ROOT), 0, 0, best);
                if (distance < best) {
                    best = distance;
                    closest = candidate;
                }
            }
        }
        return closest;
    }

    /** Insertions, deletions, changes and swaps between the rests of two words, counted up to a limit. */
    private static int slips(String one, String other, int oneStart, int otherStart, int limit) {
        int left = oneStart;
        int right = otherStart;
        while (left < one.length() && right < other.length() && one.charAt(left) == other.charAt(right)) {
            left++;
            right++;
        }
        if (left == one.length() || right == other.length() || limit <= 1) {
            return Math.min(limit, one.length() - left + other.length() - right);
        }
        int fewest = Math.min(
                slips(one, other, left + 1, right + 1, limit - 1),
                Math.min(slips(one, other, left + 1, right, limit - 1), slips(one, other, left, right + 1, limit - 1)));
        if (one.regionMatches(left, other, right + 1, 1) && one.regionMatches(left + 1, other, right, 1)) {
            fewest = Math.min(fewest, slips(one, other, left + 2, right + 2, limit - 1));
        }
        return fewest + 1;
    }
}
