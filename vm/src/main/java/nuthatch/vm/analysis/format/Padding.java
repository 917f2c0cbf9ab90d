package nuthatch.vm.analysis.format;

import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import nuthatch.vm.syntax.TokenKind;

/** The gaps between the tokens of each row. One that is wider than a space stays only if it makes a column with a row nearby. */
final class Padding {
    private static final int NEARBY_ROWS = 3;

    private enum Edge {
        START,
        START_AFTER,
        END
    }

    /** A token of some kind starts at a column, or the one after it does, or it ends there. */
    private record Stop(Edge edge, TokenKind kind, int column) {}

    private final SourceTokens tokens;
    private final String[] gaps;
    private final BitSet padded = new BitSet();
    private final Map<Integer, Set<Stop>> stopsOfRow = new HashMap<>();

    private Padding(SourceTokens tokens) {
        this.tokens = tokens;
        gaps = new String[tokens.count()];
    }

    /** What is to stand before each token; nothing, before the first of a row. */
    static String[] gaps(SourceTokens tokens, Spacing spacing) {
        var padding = new Padding(tokens);
        for (int token = 0; token < tokens.count(); token++) {
            padding.gaps[token] = tokens.startsRow(token) ? "" : padding.widest(token, spacing.before(token));
        }
        padding.dropUnaligned();
        return padding.gaps;
    }

    private String widest(int token, Spacing.Gap gap) {
        String written = tokens.gapBefore(token);
        // To an old Mac a lone carriage return is a line end, and where a tab stops depends on the editor.
        if (written.contains("\r") || gap == Spacing.Gap.AS_WRITTEN) {
            return written;
        } else if (gap == Spacing.Gap.NONE) {
            return "";
        }
        padded.set(token, written.length() > 1 && !written.contains("\t"));
        return written.isEmpty() ? " " : written;
    }

    /** Narrowing a row can take a column from those near it, so they are looked at again. */
    private void dropUnaligned() {
        var waiting = new TreeSet<Integer>();
        padded.stream().map(tokens::row).forEach(waiting::add);
        for (Integer row = waiting.pollFirst(); row != null; row = waiting.pollFirst()) {
            if (narrow(row)) {
                stopsOfRow.remove(row);
                near(row).forEach(waiting::add);
            }
        }
    }

    private boolean narrow(int row) {
        boolean narrowed = false;
        int column = 0;
        for (int token = tokens.first(row); token < tokens.end(row); token++) {
            if (padded.get(token) && !isAligned(token, column + gaps[token].length())) {
                gaps[token] = " ";
                padded.clear(token);
                narrowed = true;
            }
            column += gaps[token].length() + width(token);
        }
        return narrowed;
    }

    private boolean isAligned(int token, int column) {
        Set<Stop> own = stops(token, column);
        return near(tokens.row(token))
                .mapToObj(row -> stopsOfRow.computeIfAbsent(row, this::stopsOn))
                .anyMatch(others -> own.stream().anyMatch(others::contains));
    }

    private Set<Stop> stopsOn(int row) {
        var stops = new HashSet<Stop>();
        int column = 0;
        for (int token = tokens.first(row); token < tokens.end(row); token++) {
            column += gaps[token].length();
            stops.addAll(stops(token, column));
            column += width(token);
        }
        return stops;
    }

    private Set<Stop> stops(int token, int column) {
        return Set.of(
                new Stop(Edge.START, tokens.kind(token), column),
                new Stop(Edge.START_AFTER, tokens.kind(token - 1), column),
                new Stop(Edge.END, tokens.kind(token), column + width(token)));
    }

    /** A comment's length is left out, since its own white space may yet change. */
    private int width(int token) {
        return tokens.isComment(token) ? 0 : tokens.text(token).length();
    }

    private IntStream near(int row) {
        return IntStream.rangeClosed(Math.max(0, row - NEARBY_ROWS), Math.min(tokens.rowCount() - 1, row + NEARBY_ROWS))
                .filter(other -> other != row);
    }
}
