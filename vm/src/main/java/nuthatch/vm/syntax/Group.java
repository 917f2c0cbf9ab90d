package nuthatch.vm.syntax;

import static nuthatch.vm.syntax.TokenKind.*;

import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What lies between two brackets, or the whole file; the place where parsing resumes after an error.
 *
 * <p>In faulty code the brackets cannot be trusted, so indentation has the last word: a line that starts level with
 * the elements begins the next one, and a line that starts no deeper than the opening line has left the group, which
 * is then <em>lost</em> and leaves recovery to its parent. Indentation plays no part until there has been an error.
 */
final class Group {
    enum Content {
        STATEMENTS(SEMICOLON),
        CLASS_MEMBERS(SEMICOLON),
        LIST(COMMA),
        SINGLE(null),
        /** What a body follows: a condition, or the like. */
        HEAD(null),
        PARAMETERS(COMMA);

        private final @Nullable TokenKind separator;

        Content(@Nullable TokenKind separator) {
            this.separator = separator;
        }
    }

    private static final Set<TokenKind> OPENERS = EnumSet.of(
            LEFT_PAREN, NULL_SAFE_PAREN, LEFT_BRACKET, NULL_SAFE_BRACKET, LEFT_BRACE, BLOCK_EXPRESSION, TEMPLATE_TEXT);
    private static final Set<TokenKind> CLOSERS = EnumSet.of(RIGHT_PAREN, RIGHT_BRACKET, RIGHT_BRACE, HOLE_END);
    private static final Set<TokenKind> STATEMENT_KEYWORDS =
            EnumSet.of(LET, LOCAL, IF, FOR, FOREACH, WHILE, DO, RETURN, THROW, TRY);
    private static final int UNKNOWN = -1;

    private final Tokens in;
    private final @Nullable Group parent;
    private final Lexeme opener;
    private final TokenKind closer;
    private final Content content;
    private final int errorsBefore;
    private final boolean confusedBefore;

    /** A line with no more indentation than this is outside. */
    private int floor;
    /** The indentation of the first element that started a line. */
    private int margin = UNKNOWN;

    private @Nullable Lexeme element;
    private int confusionsBeforeElement;
    private boolean lost;
    /** An opener in this group that, to judge by indentation, has taken the closer of the group around it. */
    private @Nullable Lexeme suspect;

    private Group(Tokens in, TokenKind closer, Content content) {
        this.in = in;
        this.closer = closer;
        this.content = content;
        parent = in.innermost();
        opener = in.token();
        errorsBefore = in.diagnostics().size();
        confusedBefore = in.isConfused();
        floor = closer == END ? -1 : opener.indentation();
        in.setInnermost(this);
    }

    static Group file(Tokens in) {
        return new Group(in, END, Content.STATEMENTS);
    }

    /** Expects the opener. Without it the group is lost from the start, and so has no elements. */
    static Group open(Tokens in, TokenKind opener, Content content) {
        TokenKind closer = switch (opener) {
            case LEFT_PAREN, NULL_SAFE_PAREN -> RIGHT_PAREN;
            case LEFT_BRACKET, NULL_SAFE_BRACKET -> RIGHT_BRACKET;
            case TEMPLATE_TEXT -> HOLE_END;
            default -> RIGHT_BRACE;
        };
        if (!in.at(opener)) {
            in.expect(opener);
        }
        Group group = new Group(in, closer, content);
        group.lost = !in.accept(opener);
        return group;
    }

    /** Recovers if need be, and says whether an element should be parsed now. That must pass a token or halt. */
    boolean hasNext() {
        if (in.diagnostics().size() > errorsBefore && (isOutside(in.token()) || isLeftOver(in.token()))) {
            in.halt();
        }
        if ((in.isHalted() && !recover()) || in.at(closer) || in.isHalted()) {
            return false;
        }
        Lexeme next = in.token();
        boolean first = element == null;
        if (next.startsLine() || (first && closer == END)) {
            margin = margin == UNKNOWN ? next.indentation() : margin;
            if (first && closer != RIGHT_PAREN && closer != HOLE_END && !isForeign(next)) {
                floor = Math.min(floor, margin - 1); // The elements are written without indentation.
            }
            if (closer == END && next.indentation() <= margin) {
                in.beginTopStatement();
            }
        }
        if (isFreshStart(next)) {
            in.settle();
        }
        element = next;
        confusionsBeforeElement = in.confusions();
        return true;
    }

    /** Whether what goes wrong in an element that begins here is a fault of its own. */
    private boolean isFreshStart(Lexeme next) {
        if (closer == RIGHT_BRACE || closer == END) {
            return next.startsLine() ? next.indentation() <= margin : in.justPassed(SEMICOLON);
        }
        return next.startsLine() && element != null && in.confusions() == confusionsBeforeElement;
    }

    /** Expects the closer. */
    void close() {
        if (!in.at(closer)) {
            in.fail(Tokens.expected(closer));
            element = null;
            while (in.isHalted() && recover() && !in.at(closer) && !isAtBody()) {
                in.halt();
                element = in.token();
            }
        }
        in.setInnermost(parent);
        if (confusedBefore) {
            in.confuse();
        }
        if (parent != null && in.at(closer)) {
            Lexeme token = in.token();
            boolean stolen = token.startsLine()
                    && token.indentation() < opener.indentation()
                    && token.indentation() == parent.opener.indentation();
            if (stolen && parent.suspect == null && parent.closer != END) {
                parent.suspect = suspect != null ? suspect : opener;
            }
            in.advance();
        } else if (closer == HOLE_END) {
            in.abandonTemplates();
        }
    }

    /** Names the bracket that was left open, if the next token shows that one was. */
    @Nullable
    String adviceIfUnclosed() {
        Lexeme token = in.token();
        if (parent == null) {
            return null;
        }
        boolean parentEnds = token.kind() != closer && token.kind() == parent.closer;
        if (token.kind() != END
                && !isOutside(token)
                && !(parentEnds && (token.startsLine() || closer != RIGHT_BRACE))) {
            return null;
        }
        Lexeme culprit = suspect != null ? suspect : opener;
        String bracket = culprit.kind() == TEMPLATE_TEXT ? "{" : culprit.kind().spelling();
        return "the `" + bracket + "` on line " + culprit.span().line() + " is not closed";
    }

    /** Skips to the next element or the closer, and resumes there; false if the group is lost. */
    private boolean recover() {
        if (isAtBody()) {
            in.resume();
            return content != Content.PARAMETERS;
        }
        // After a forbidden `case`, or a statement where none belongs, the elements that follow are as wrong.
        boolean elementsFollow = content.separator != null && (element == null || !element.isWord("case"));
        int depth = 0;
        for (; !lost; in.advance()) {
            Lexeme token = in.token();
            TokenKind kind = token.kind();
            boolean level = depth == 0 && (margin == UNKNOWN || token.indentation() <= margin);
            if (depth == 0 && isStrayStatement(token)) {
                elementsFollow &= token.isOnLineOf(opener) && !token.equals(element);
            }
            if (kind == END || in.isStopped() || isOutside(token) || isParentsCloser(token, depth)) {
                lost = true;
                return false;
            } else if (isOwnCloser(token, depth) || (elementsFollow && startsElement(token))) {
                in.resume();
                return true;
            } else if (elementsFollow && level && kind == content.separator) {
                in.advance();
                in.resume();
                return true;
            } else if (OPENERS.contains(kind)) {
                depth++;
            } else if (CLOSERS.contains(kind) && depth > 0) {
                depth--;
            }
        }
        return false;
    }

    /** Whether the token can neither begin an element nor close the group. */
    private boolean isForeign(Lexeme token) {
        return CLOSERS.contains(token.kind()) ? token.kind() != closer : isStrayStatement(token);
    }

    private boolean isStrayStatement(Lexeme token) {
        return content != Content.STATEMENTS && STATEMENT_KEYWORDS.contains(token.kind());
    }

    /** Whether only the closing parenthesis is missing before a body. */
    private boolean isAtBody() {
        return (content == Content.HEAD || content == Content.PARAMETERS)
                && !lost
                && in.token().kind() == LEFT_BRACE
                && !in.token().equals(element);
    }

    private boolean isOutside(Lexeme token) {
        return token.startsLine() && token.indentation() <= floor && token.kind() != END && !continuesLine(token);
    }

    /** Whether it is a brace at the top level that belongs to something that was skipped. */
    private boolean isLeftOver(Lexeme token) {
        return closer == END && token.kind() == RIGHT_BRACE && (in.openBraces() > 0 || in.isTopStatementFaulty());
    }

    private boolean isOwnCloser(Lexeme token, int depth) {
        if (token.kind() != closer) {
            return false;
        }
        boolean indented = margin > opener.indentation();
        if (token.startsLine() && (indented || token.indentation() <= floor)) {
            return token.indentation() < margin || token.indentation() <= floor;
        }
        return depth == 0 && !(indented && content == Content.STATEMENTS);
    }

    private boolean isParentsCloser(Lexeme token, int depth) {
        if (parent == null || !CLOSERS.contains(token.kind())) {
            return false;
        }
        if (token.startsLine() && token.indentation() < floor) {
            return token.kind() != closer || parent.closer == closer;
        }
        return depth == 0 && token.kind() != closer && token.kind() == parent.closer && token.isOnLineOf(opener);
    }

    private boolean startsElement(Lexeme token) {
        return token.startsLine()
                && margin != UNKNOWN
                && token.indentation() <= margin
                && !token.equals(element)
                && !continuesLine(token);
    }

    /** Whether a line that starts with the token most likely carries on from the line before. */
    private static boolean continuesLine(Lexeme token) {
        return switch (token.kind()) {
            case ELSE, CATCH, IN, NOT, INSTANCEOF -> true;
            case AT, PLUS_PLUS, MINUS_MINUS, ROOT, LEFT_BRACKET, ELLIPSIS -> false;
            default ->
                token.kind().category() == Category.OPERATOR || token.kind().category() == Category.PUNCTUATION;
        };
    }
}
