package nuthatch.ide.shell.pick;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Matches what the user typed against names: its letters in order, in either case, with anything between them. */
public final class Fuzzy {
    private static final int NO_MATCH = Integer.MIN_VALUE;
    private static final int IN_THE_LABEL = 10_000;
    private static final int IN_ONE_PIECE = 1_000;
    private static final int AT_THE_START = 500;
    private static final int AT_A_WORD = 100;

    private record Scored<T>(T item, int score) {}

    private Fuzzy() {}

    /**
     * The items that match, the best first, and equal ones in the order given. What does not match an item's label may
     * still match its detail and label together, as a path does. Spaces in the query are ignored.
     */
    public static <T> List<T> rank(String query, List<T> items, Function<T, String> label, Function<T, String> detail) {
        String letters = query.replace(" ", "").replace('\\', '/');
        if (letters.isEmpty()) {
            return items;
        }
        return items.stream()
                .map(item -> {
                    int score = score(letters, label.apply(item));
                    return new Scored<>(
                            item,
                            score == NO_MATCH
                                    ? score(letters, detail.apply(item) + "/" + label.apply(item))
                                    : score + IN_THE_LABEL);
                })
                .filter(scored -> scored.score() != NO_MATCH)
                .sorted(Comparator.comparingInt(scored -> -scored.score()))
                .map(Scored::item)
                .toList();
    }

    /** Which chars of a name the query's letters match. Empty if they do not. */
    static BitSet matched(String query, String name) {
        String letters = query.replace(" ", "");
        BitSet scattered = scatter(letters, name, false);
        if (scattered.isEmpty()) {
            return scattered;
        }
        var piece = new BitSet();
        for (int at = name.length() - letters.length(); at >= 0; at--) {
            if (name.regionMatches(true, at, letters, 0, letters.length())
                    && (piece.isEmpty() || startsWord(name, at))) {
                piece.clear();
                piece.set(at, at + letters.length());
            }
        }
        BitSet best = piece.isEmpty() ? scatter(letters, name, true) : piece;
        return best.isEmpty() ? scattered : best;
    }

    private static int score(String letters, String name) {
        BitSet matched = matched(letters, name);
        if (matched.isEmpty()) {
            return NO_MATCH;
        }
        int[] pieces =
                matched.stream().filter(at -> at == 0 || !matched.get(at - 1)).toArray();
        long insideWords =
                IntStream.of(pieces).filter(at -> !startsWord(name, at)).count();
        return (insideWords == 0 || pieces.length == 1 ? IN_ONE_PIECE : 0)
                + (matched.get(0) ? AT_THE_START : 0)
                - AT_A_WORD * (pieces.length + 2 * (int) insideWords)
                - name.length();
    }

    /**
     * Matches each letter as early as possible. With {@code byWords}, a letter must start a word or follow the last one
     * matched.
     */
    private static BitSet scatter(String letters, String name, boolean byWords) {
        var matched = new BitSet();
        int next = 0;
        for (int at = 0; at < name.length() && next < letters.length(); at++) {
            if (name.regionMatches(true, at, letters, next, 1)
                    && (!byWords || startsWord(name, at) || matched.get(at - 1))) {
                matched.set(at);
                next++;
            }
        }
        return next == letters.length() ? matched : new BitSet();
    }

    private static boolean startsWord(String name, int at) {
        return at == 0
                || !Character.isLetterOrDigit(name.charAt(at - 1))
                || (Character.isUpperCase(name.charAt(at)) && !Character.isUpperCase(name.charAt(at - 1)));
    }
}
