package nuthatch.vm.analysis.text;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import nuthatch.vm.syntax.Token;
import nuthatch.vm.syntax.TokenKind;

/** The lines that go on with the expression above them, and begin with its next dot or operator. */
record Continuations(TextDocument document) {
    /** The lines that begin with these stand one under another. */
    private static final Set<TokenKind> LINKS = Set.of(
            TokenKind.DOT,
            TokenKind.NULL_SAFE_DOT,
            TokenKind.TYPE_DOT,
            TokenKind.NULL_SAFE_TYPE_DOT,
            TokenKind.COALESCE,
            TokenKind.AND,
            TokenKind.OR);

    private static final Set<TokenKind> BRANCHES = Set.of(TokenKind.QUESTION, TokenKind.COLON);

    /** That of a line which begins with some token and follows the code before a position, if it would go on with that. */
    Optional<String> indentation(TokenKind first, Position after) {
        Position end = endOfCode(after);
        if (!continues(first) || !endsOperand(end)) {
            return Optional.empty();
        } else if (first == TokenKind.COLON) {
            return questionAwaitingColon(end).map(question -> {
                boolean leads = BRANCHES.contains(firstOn(question));
                return document.line(question).indentation() + (leads ? "" : unit());
            });
        }
        int above = CodeBefore.lineOutsideBrackets(document, end);
        return Optional.of(document.line(above).indentation() + (LINKS.contains(firstOn(above)) ? "" : unit()));
    }

    /** If the code before a position could be the end of a continued statement, the line on which that begins. */
    OptionalInt finishedStatement(Position end) {
        int line = endsOperand(end) || lastBefore(end) == TokenKind.SEMICOLON || lastBefore(end) == TokenKind.COMMA
                ? CodeBefore.lineOutsideBrackets(document, end)
                : -1;
        if (line < 0 || !continues(firstOn(line)) || firstOn(line) == TokenKind.QUESTION || leavesOpen(line, end)) {
            return OptionalInt.empty();
        }
        while (line > 0 && continues(firstOn(line)) && end.line() - line < Brackets.NEARBY_LINES) {
            line = CodeBefore.lineOutsideBrackets(document, endOfCode(document.endOf(line - 1)));
        }
        return leavesOpen(line, end) ? OptionalInt.empty() : OptionalInt.of(line);
    }

    private static boolean continues(TokenKind first) {
        return LINKS.contains(first) || BRANCHES.contains(first);
    }

    /** Whether a bracket that opens on or after a line is still open at a position. */
    private boolean leavesOpen(int line, Position end) {
        var code = new CodeBefore(document, end);
        while (code.previousOutsideBrackets() && code.line() >= line) {
            if (code.opens()) {
                return true;
            }
        }
        return false;
    }

    /** The line of the nearest {@code ?} in the same statement that has no {@code :} yet. */
    private Optional<Integer> questionAwaitingColon(Position end) {
        var code = new CodeBefore(document, end);
        int colons = 0;
        while (code.previousOutsideBrackets() && !code.opens()) {
            colons += code.kind() == TokenKind.COLON ? 1 : code.kind() == TokenKind.QUESTION ? -1 : 0;
            if (colons < 0) {
                return Optional.of(code.line());
            } else if (code.beginsLine() && !continues(code.kind())) {
                break;
            }
        }
        return Optional.empty();
    }

    /** Passes over blank lines and comments. */
    private Position endOfCode(Position from) {
        var code = new CodeBefore(document, from);
        return code.previous() ? code.end() : from;
    }

    private boolean endsOperand(Position end) {
        TokenKind last = lastBefore(end);
        return switch (last.category()) {
            case NAME, CONSTANT, NUMBER, STRING -> true;
            case KEYWORD -> last == TokenKind.THIS || last == TokenKind.BASE;
            case PUNCTUATION ->
                last == TokenKind.RIGHT_PAREN || last == TokenKind.RIGHT_BRACKET || last == TokenKind.RIGHT_BRACE;
            default -> false;
        };
    }

    private TokenKind lastBefore(Position end) {
        var code = new CodeBefore(document, end);
        return code.previous() && code.line() == end.line() ? code.kind() : TokenKind.END;
    }

    private TokenKind firstOn(int line) {
        List<Token> code = document.tokens().codeOn(line);
        return code.isEmpty() ? TokenKind.END : code.get(0).kind();
    }

    private String unit() {
        return IndentStyle.of(document).unit();
    }
}
