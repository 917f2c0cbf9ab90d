package nuthatch.vm.analysis.format;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import nuthatch.vm.syntax.Highlighter;
import nuthatch.vm.syntax.Token;
import nuthatch.vm.syntax.TokenKind;

/**
 * A script's tokens and comments, by number. A template with its holes counts as one string. A <em>row</em> is a run of
 * tokens with no line end between them: a line, or several if a token has several.
 */
final class SourceTokens {
    private static final Set<TokenKind> OPENERS = Set.of(
            TokenKind.LEFT_PAREN,
            TokenKind.NULL_SAFE_PAREN,
            TokenKind.LEFT_BRACKET,
            TokenKind.NULL_SAFE_BRACKET,
            TokenKind.LEFT_BRACE,
            TokenKind.BLOCK_EXPRESSION);
    private static final Set<TokenKind> CLOSERS =
            Set.of(TokenKind.RIGHT_PAREN, TokenKind.RIGHT_BRACKET, TokenKind.RIGHT_BRACE);

    private final String code;
    private final List<Token> tokens;
    private final int[] starts;
    private final int[] rows;
    private final List<Integer> firstOfRow = new ArrayList<>();

    /** The code must have no syntax error. */
    SourceTokens(String code) {
        this.code = code;
        tokens = withWholeTemplates(
                Highlighter.lex(code, Highlighter.State.START).tokens());
        starts = tokens.stream().mapToInt(Token::start).toArray();
        rows = new int[tokens.size()];
        for (int token = 0; token < rows.length; token++) {
            if (token == 0 || gapBefore(token).contains("\n")) {
                firstOfRow.add(token);
            }
            rows[token] = firstOfRow.size() - 1;
        }
        firstOfRow.add(tokens.size());
    }

    private static List<Token> withWholeTemplates(List<Token> lexed) {
        var whole = new ArrayList<Token>();
        int depth = 0;
        int start = 0;
        for (Token token : lexed) {
            if (token.kind() == TokenKind.TEMPLATE_START) {
                start = depth++ == 0 ? token.start() : start;
            } else if (depth == 0) {
                whole.add(token);
            } else if (token.kind() == TokenKind.TEMPLATE_END && --depth == 0) {
                whole.add(new Token(TokenKind.STRING, start, token.end()));
            }
        }
        return whole;
    }

    int count() {
        return tokens.size();
    }

    /** {@code END} for a number that no token has. */
    TokenKind kind(int token) {
        return 0 <= token && token < count() ? tokens.get(token).kind() : TokenKind.END;
    }

    boolean opens(int token) {
        return OPENERS.contains(kind(token));
    }

    boolean closes(int token) {
        return CLOSERS.contains(kind(token));
    }

    /** A {@code #pos} directive counts as one, since it too can stand between any tokens and is no part of the tree. */
    boolean isComment(int token) {
        return kind(token) == TokenKind.COMMENT
                || (kind(token) == TokenKind.DIRECTIVE && code.startsWith("#pos:", starts[token]));
    }

    String text(int token) {
        return code.substring(starts[token], tokens.get(token).end());
    }

    /** The white space before a token or, given their count, after the last. */
    String gapBefore(int token) {
        return code.substring(
                token == 0 ? 0 : tokens.get(token - 1).end(), token == count() ? code.length() : starts[token]);
    }

    /** The first token that is no comment, at or after an offset. */
    int at(int offset) {
        int found = Arrays.binarySearch(starts, offset);
        return after((found < 0 ? -found - 1 : found) - 1);
    }

    /** The next token that is no comment. */
    int after(int token) {
        int next = token + 1;
        while (isComment(next)) {
            next++;
        }
        return next;
    }

    /** The last token before one that is no comment. */
    int before(int token) {
        int previous = token - 1;
        while (isComment(previous)) {
            previous--;
        }
        return previous;
    }

    int rowCount() {
        return firstOfRow.size() - 1;
    }

    int row(int token) {
        return rows[token];
    }

    int first(int row) {
        return firstOfRow.get(row);
    }

    /** The token after a row's last. */
    int end(int row) {
        return firstOfRow.get(row + 1);
    }

    boolean startsRow(int token) {
        return token == count() || first(rows[token]) == token;
    }

    /** As it was written. */
    String indentation(int row) {
        String gap = gapBefore(first(row));
        return gap.substring(gap.lastIndexOf('\n') + 1);
    }
}
