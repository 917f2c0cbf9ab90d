package nuthatch.vm.analysis.format;

import static nuthatch.vm.syntax.TokenKind.AT;
import static nuthatch.vm.syntax.TokenKind.COLON;
import static nuthatch.vm.syntax.TokenKind.COMMA;
import static nuthatch.vm.syntax.TokenKind.LEFT_BRACE;
import static nuthatch.vm.syntax.TokenKind.LEFT_PAREN;
import static nuthatch.vm.syntax.TokenKind.MINUS;
import static nuthatch.vm.syntax.TokenKind.PLUS;
import static nuthatch.vm.syntax.TokenKind.RIGHT_PAREN;
import static nuthatch.vm.syntax.TokenKind.SEMICOLON;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Set;
import nuthatch.vm.analysis.format.TokenRoles.Role;
import nuthatch.vm.syntax.TokenKind;
import nuthatch.vm.syntax.TokenKind.Category;

/** Says what is to stand between two tokens of a line. */
final class Spacing {
    enum Gap {
        NONE,
        /** One space, or more as {@link Padding}. */
        SPACE,
        AS_WRITTEN
    }

    private static final Set<TokenKind> DOTS =
            Set.of(TokenKind.DOT, TokenKind.NULL_SAFE_DOT, TokenKind.TYPE_DOT, TokenKind.NULL_SAFE_TYPE_DOT);

    /** The keywords that a space always follows. Others, such as {@code typeof} and {@code throw}, may be written like calls. */
    private static final Set<TokenKind> STATEMENT_WORDS = Set.of(
            TokenKind.IF,
            TokenKind.ELSE,
            TokenKind.FOR,
            TokenKind.FOREACH,
            TokenKind.WHILE,
            TokenKind.SWITCH,
            TokenKind.CASE,
            TokenKind.CATCH,
            TokenKind.LET,
            TokenKind.LOCAL,
            TokenKind.RETURN,
            TokenKind.YIELD,
            TokenKind.IN,
            TokenKind.INSTANCEOF,
            TokenKind.IMPORT_WORD);

    /** The keywords that go on with what is before them. */
    private static final Set<TokenKind> JOINING_WORDS = Set.of(
            TokenKind.ELSE,
            TokenKind.CATCH,
            TokenKind.WHILE,
            TokenKind.IN,
            TokenKind.NOT,
            TokenKind.INSTANCEOF,
            TokenKind.IMPORT_WORD);

    private final SourceTokens tokens;
    private final TokenRoles roles;
    /** The tokens that stand directly in a list of arguments or elements. */
    private final BitSet listed = new BitSet();

    Spacing(SourceTokens tokens, TokenRoles roles) {
        this.tokens = tokens;
        this.roles = roles;
        var open = new ArrayDeque<Integer>();
        for (int token = 0; token < tokens.count(); token++) {
            listed.set(token, !open.isEmpty() && roles.has(open.element(), Role.LIST));
            if (tokens.opens(token)) {
                open.push(token);
            } else if (tokens.closes(token)) {
                open.pop();
            }
        }
    }

    /** For a token that does not begin its line. */
    Gap before(int right) {
        int left = right - 1;
        TokenKind before = tokens.kind(left);
        TokenKind after = tokens.kind(right);
        if (tokens.isComment(right) && tokens.startsRow(right + 1) && !isSpaced(right)) {
            return Gap.SPACE;
        } else if (tokens.isComment(left) || tokens.isComment(right) || mayLackComma(left) || mayLackComma(right)) {
            return Gap.AS_WRITTEN;
        } else if (after == COMMA || (after == SEMICOLON && before != SEMICOLON)) {
            return Gap.NONE;
        } else if (before == SEMICOLON && (after == SEMICOLON || tokens.closes(right))) {
            return optional(right);
        } else if (before == LEFT_PAREN || before == TokenKind.NULL_SAFE_PAREN || after == RIGHT_PAREN) {
            return Gap.NONE;
        } else if (tokens.opens(left) || tokens.closes(right)) {
            return optional(right);
        } else if (before == COMMA) {
            return isNumber(left - 1) && isNumber(after == MINUS ? right + 1 : right) ? optional(right) : Gap.SPACE;
        } else if (before == SEMICOLON) {
            return Gap.SPACE;
        } else if (roles.has(right, Role.ITEM)) {
            // The space is all that parts two items, so it may well be wide.
            return isSpaced(right) ? Gap.AS_WRITTEN : Gap.SPACE;
        }
        return withinItem(left, right);
    }

    private Gap withinItem(int left, int right) {
        TokenKind before = tokens.kind(left);
        TokenKind after = tokens.kind(right);
        if (roles.has(right, Role.BODY) || roles.has(left, Role.SPACED) || roles.has(right, Role.SPACED)) {
            return Gap.SPACE;
        } else if (roles.has(right, Role.SUFFIX) || DOTS.contains(before) || DOTS.contains(after)) {
            // The dot of "1 .tostring()" would become part of the number.
            return isNumber(left) ? optional(right) : Gap.NONE;
        } else if (isWord(left, STATEMENT_WORDS) || isWord(right, JOINING_WORDS)) {
            return Gap.SPACE;
        } else if (roles.has(left, Role.BALANCED) || roles.has(right, Role.BALANCED)) {
            int operator = roles.has(left, Role.BALANCED) ? left : right;
            return isSpaced(operator) || isSpaced(operator + 1) ? Gap.SPACE : Gap.NONE;
        } else if (roles.has(left, Role.PREFIX)) {
            // "- -a" is not "--a".
            return after.category() == Category.OPERATOR ? optional(right) : Gap.NONE;
        } else if (after == LEFT_PAREN && (before == AT || before == TokenKind.FUNCTION)) {
            return Gap.NONE;
        } else if (after == LEFT_BRACE && before != COLON && before != TokenKind.ELLIPSIS) {
            return Gap.SPACE;
        }
        return optional(right);
    }

    /**
     * Whether a token is the {@code -} of {@code [a -1]} or the bracket of {@code [a (b)]}. The space suggests that a comma
     * is missing, and the analyzer says so; to tidy it would hide the mistake.
     */
    private boolean mayLackComma(int token) {
        TokenKind kind = tokens.kind(token);
        boolean sign = (kind == PLUS || kind == MINUS) && roles.has(token, Role.BALANCED) && !isSpaced(token + 1);
        boolean bracket = tokens.opens(token) && roles.has(token, Role.SUFFIX);
        return listed.get(token) && isSpaced(token) && (sign || bracket);
    }

    /** A word after a dot is a name, however it is spelt. */
    private boolean isWord(int token, Set<TokenKind> words) {
        return words.contains(tokens.kind(token)) && !DOTS.contains(tokens.kind(token - 1));
    }

    private Gap optional(int right) {
        return isSpaced(right) ? Gap.SPACE : Gap.NONE;
    }

    private boolean isSpaced(int token) {
        return !tokens.gapBefore(token).isEmpty();
    }

    private boolean isNumber(int token) {
        return tokens.kind(token).category() == Category.NUMBER;
    }
}
