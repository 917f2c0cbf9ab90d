package nuthatch.vm.analysis.format;

import java.util.ArrayDeque;
import nuthatch.vm.syntax.TokenKind;

/**
 * For each token, the row from which whatever it begins is indented. That is its own row, unless brackets from an earlier
 * one have closed before it: the brace after a condition of three lines belongs to the first of them.
 */
final class Anchors {
    private final SourceTokens tokens;
    private final int[] rows;

    Anchors(SourceTokens tokens) {
        this.tokens = tokens;
        rows = new int[tokens.count()];
        var open = new ArrayDeque<Integer>();
        int anchor = 0;
        for (int token = 0; token < tokens.count(); token++) {
            if (tokens.closes(token)) {
                anchor = open.pop();
            } else if (tokens.startsRow(token)) {
                anchor = tokens.row(token);
            }
            if (tokens.opens(token)) {
                open.push(anchor);
            }
            rows[token] = anchor;
        }
    }

    /** Whether a token's anchor begins with the {@code ?} or {@code :} of a conditional. */
    boolean isInBranch(int token) {
        TokenKind first = tokens.kind(tokens.first(of(token)));
        return first == TokenKind.QUESTION || first == TokenKind.COLON;
    }

    int of(int token) {
        return rows[token];
    }
}
