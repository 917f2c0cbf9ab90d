package nuthatch.vm.analysis.text;

import java.util.List;
import nuthatch.vm.syntax.Token;
import nuthatch.vm.syntax.TokenKind;

/** Goes back through the tokens before a position, without the comments, and no further than is quick enough for a key. */
final class CodeBefore {
    private final TextDocument document;
    private final int topLine;
    private int line;
    private List<Token> tokens;
    private int index;
    private boolean closed;

    CodeBefore(TextDocument document, Position end) {
        this.document = document;
        topLine = Math.max(0, end.line() - Brackets.NEARBY_LINES);
        line = end.line();
        tokens = document.tokens().codeOn(line).stream()
                .filter(token -> token.end() <= end.column())
                .toList();
        index = tokens.size();
    }

    /** The line of a position or, if brackets close before it there, the line on which they open. */
    static int lineOutsideBrackets(TextDocument document, Position end) {
        if (document.isScript()) {
            var code = new CodeBefore(document, end);
            while (code.index > 0 && code.previousOutsideBrackets()) {
                if (code.beginsLine()) {
                    return code.line();
                }
            }
        }
        return end.line();
    }

    /** False if there is none. */
    boolean previous() {
        while (index == 0 && line > topLine) {
            tokens = document.tokens().codeOn(--line);
            index = tokens.size();
        }
        if (index == 0) {
            return false;
        }
        index--;
        return true;
    }

    /** The same, but from a closing bracket it goes on to the opening one, for which {@link #opens} is then false. */
    boolean previousOutsideBrackets() {
        int depth = 0;
        while (previous()) {
            closed = depth > 0;
            depth += isAmong(Brackets.CLOSERS) ? 1 : isAmong(Brackets.OPENERS) ? -1 : 0;
            if (depth <= 0) {
                return true;
            }
        }
        return false;
    }

    /** Whether the token is a bracket that is still open at the position. */
    boolean opens() {
        return !closed && isAmong(Brackets.OPENERS);
    }

    TokenKind kind() {
        return tokens.get(index).kind();
    }

    int line() {
        return line;
    }

    boolean beginsLine() {
        return index == 0;
    }

    Position end() {
        return new Position(line, tokens.get(index).end());
    }

    private boolean isAmong(String brackets) {
        return kind().category() == TokenKind.Category.PUNCTUATION
                && brackets.indexOf(document.line(line).content().charAt(end().column() - 1)) >= 0;
    }
}
