package nuthatch.vm.analysis.format;

import java.util.Arrays;
import java.util.OptionalInt;

/** Where the tokens of each row stood, and where they are to stand, in columns. Rows get their indentation from the top down. */
final class Margins {
    private static final int TAB_WIDTH = 4;

    private final SourceTokens tokens;
    private final int[] indentations;
    /** For each token, how far it was from the start of its row's first. */
    private final int[] oldOffsets;

    private final int[] newOffsets;
    /** For each row, the token after the last that is on its first line. */
    private final int[] endsOfFirstLine;

    private final int[] oldWidths;

    Margins(SourceTokens tokens, String[] gaps) {
        this.tokens = tokens;
        indentations = new int[tokens.rowCount()];
        oldOffsets = new int[tokens.count()];
        newOffsets = new int[tokens.count()];
        endsOfFirstLine = new int[tokens.rowCount()];
        oldWidths = new int[tokens.rowCount()];
        for (int row = 0; row < tokens.rowCount(); row++) {
            int token = tokens.first(row) + 1;
            for (; token < tokens.end(row) && !tokens.text(token - 1).contains("\n"); token++) {
                int length = tokens.text(token - 1).length();
                oldOffsets[token] =
                        oldOffsets[token - 1] + length + tokens.gapBefore(token).length();
                newOffsets[token] = newOffsets[token - 1] + length + gaps[token].length();
            }
            endsOfFirstLine[row] = token;
            oldWidths[row] = width(tokens.indentation(row));
        }
    }

    static int width(String indentation) {
        return indentation.chars().map(each -> each == '\t' ? TAB_WIDTH : 1).sum();
    }

    int indentation(int row) {
        return indentations[row];
    }

    void indent(int row, int indentation) {
        indentations[row] = indentation;
    }

    int oldWidth(int row) {
        return oldWidths[row];
    }

    /** If a row began under a token of an earlier one, the indentation that keeps it there. */
    OptionalInt underTokenOf(int earlier, int row) {
        int token = tokenAbove(earlier, row);
        return token < 0 ? OptionalInt.empty() : OptionalInt.of(under(token));
    }

    /** The token of an earlier row under which a row began, or a negative number. */
    int tokenAbove(int earlier, int row) {
        return Arrays.binarySearch(
                oldOffsets, tokens.first(earlier), endsOfFirstLine[earlier], oldWidth(row) - oldWidth(earlier));
    }

    int under(int token) {
        return indentation(tokens.row(token)) + newOffsets[token];
    }

    /** A row's indentation as text. Among tabs, an author's spaces for lining up stay. */
    String spelling(int row, String unit) {
        int width = indentation(row);
        if (!unit.equals("\t")) {
            return " ".repeat(width);
        }
        return width == oldWidth(row) && tokens.indentation(row).matches("\t+ *")
                ? tokens.indentation(row)
                : unit.repeat(width / TAB_WIDTH) + " ".repeat(width % TAB_WIDTH);
    }
}
