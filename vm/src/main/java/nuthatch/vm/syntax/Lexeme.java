package nuthatch.vm.syntax;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A token with all that the parser needs to know of it.
 *
 * @param value a number's value; the text of a word or directive; the content of a string
 * @param startsLine whether a line ended, outside any comment, since the token before
 * @param followsSpace whether white space came since the token before
 * @param indentation that of its line
 * @param problem what is wrong with it as a token
 */
record Lexeme(
        TokenKind kind,
        Span span,
        @Nullable Object value,
        boolean startsLine,
        boolean followsSpace,
        int indentation,
        @Nullable Diagnostic problem) {
    String text() {
        return (String) Objects.requireNonNull(value);
    }

    boolean isWord(String word) {
        return kind == TokenKind.IDENTIFIER && word.equals(value);
    }

    boolean mayBeginImport() {
        return isWord("import") || isWord("from");
    }

    boolean isOnLineOf(Lexeme other) {
        return span.line() == other.span.line();
    }

    Lexeme startingLine() {
        return new Lexeme(kind, span, value, true, followsSpace, indentation, problem);
    }

    Lexeme spacedLike(Lexeme other) {
        return new Lexeme(kind, span, value, startsLine, other.followsSpace, indentation, problem);
    }

    Lexeme as(TokenKind other) {
        return other == kind ? this : new Lexeme(other, span, value, startsLine, followsSpace, indentation, problem);
    }
}
