package nuthatch.vm.analysis.text;

import java.util.Optional;
import nuthatch.vm.syntax.TokenKind;

/** Says how far lines are to be indented as they are typed. It changes no text. */
public record Indentation(TextDocument document) {
    /** The text to put between two positions for the Enter key, and where the caret then goes. */
    public record LineBreak(Position start, Position end, String text, Position caret) {}

    /**
     * Breaks a line in place of a selection. It keeps the indentation, goes one deeper after an opening bracket or for a
     * body without braces, and gives a closing bracket a line of its own.
     */
    public LineBreak lineBreak(Position start, Position end) {
        Line line = document.line(start.line());
        String before = line.content().substring(0, start.column());
        if (before.isBlank()) {
            // The line moves down whole, and leaves no spaces behind.
            return new LineBreak(
                    new Position(start.line(), 0), end, "\n" + before, new Position(start.line() + 1, before.length()));
        }
        String rest = document.line(end.line()).content().substring(end.column());
        String code = rest.stripLeading();
        var codeStart = new Position(end.line(), end.column() + rest.length() - code.length());
        var braceless = new BracelessBodies(document);
        int bracket = Brackets.OPENERS.indexOf(lastOfCode(start));
        String inner = bracket >= 0 || (!code.startsWith("{") && braceless.awaitsBody(start))
                ? line.indentation() + IndentStyle.of(document).unit()
                : document.line(code.isEmpty() ? braceless.lineToFollow(start) : start.line())
                        .indentation();
        boolean closes = bracket >= 0 && code.startsWith(Brackets.CLOSERS.substring(bracket, bracket + 1));
        String text = "\n" + inner + (closes ? "\n" + line.indentation() : "");
        return new LineBreak(start, codeStart, text, new Position(start.line() + 1, inner.length()));
    }

    /** For a closing bracket that begins a line: that of the line with the bracket that it closes, if there is one. */
    public Optional<String> ofCloser(Position position, char closer) {
        return new Brackets(document)
                .opener(position, closer)
                .map(opener -> document.line(opener.line()).indentation());
    }

    /** For an opening brace that begins a line: that of the {@code if} or loop above, if the line was taken for its body. */
    public Optional<String> ofOpeningBrace(int line) {
        return new BracelessBodies(document).isBody(line)
                ? Optional.of(document.line(line - 1).indentation())
                : Optional.empty();
    }

    /** The last char before a position that is no space and, in a script, in no comment or string. */
    private char lastOfCode(Position end) {
        String content = document.line(end.line()).content();
        if (!document.isScript()) {
            String head = content.substring(0, end.column()).stripTrailing();
            return head.charAt(head.length() - 1);
        }
        return document.tokens().codeOn(end.line()).stream()
                .filter(token -> token.end() <= end.column())
                .reduce((earlier, later) -> later)
                .filter(token -> token.kind().category() == TokenKind.Category.PUNCTUATION)
                .map(token -> content.charAt(token.end() - 1))
                .orElse(' ');
    }
}
