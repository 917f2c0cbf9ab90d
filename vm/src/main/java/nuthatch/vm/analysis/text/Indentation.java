package nuthatch.vm.analysis.text;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import nuthatch.vm.syntax.Highlighter;
import nuthatch.vm.syntax.Token;
import nuthatch.vm.syntax.TokenKind;

/** Says how far lines are to be indented as they are typed. It changes no text. */
public record Indentation(TextDocument document) {
    /** All that can stand before the last char of a token that shows whether its line is a continuation. */
    private static final Set<String> BEGUN = Set.of("", "&", "|", "..");

    /** The text to put between two positions for the Enter key, and where the caret then goes. */
    public record LineBreak(Position start, Position end, String text, Position caret) {}

    /**
     * Breaks a line in place of a selection. It keeps the indentation, goes one deeper after an opening bracket, for a
     * body without braces or for a continuation, and gives a closing bracket a line of its own. A block comment gets its
     * next star.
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
        Optional<String> margin = document.isScript() ? new BlockComments(document).margin(start) : Optional.empty();
        int bracket = Brackets.OPENERS.indexOf(lastOfCode(start));
        String inner;
        String closing = "";
        if (margin.isPresent()) {
            inner = margin.get();
            closing = code.startsWith("*/") ? "\n" + inner.substring(0, inner.indexOf('*')) : "";
        } else if (bracket >= 0) {
            inner = indentationAt(start) + unit();
            closing = code.startsWith(Brackets.CLOSERS.substring(bracket, bracket + 1))
                    ? "\n" + indentationAt(start)
                    : "";
        } else {
            inner = document.isScript() ? ofCodeAfter(start, code) : line.indentation();
        }
        // A star with nothing after it is not to keep its space.
        var cut = margin.isPresent()
                ? new Position(start.line(), before.stripTrailing().length())
                : start;
        return new LineBreak(cut, codeStart, "\n" + inner + closing, new Position(start.line() + 1, inner.length()));
    }

    /**
     * What is to stand between the start of a line and a caret before a char is typed there, if that changes. A dot or an
     * operator that goes on with the line above takes the line deeper, and a slash joins the star of a block comment.
     */
    public Optional<String> beforeTyping(Position caret, char typed) {
        if (".?:&|/".indexOf(typed) < 0 || caret.line() == 0 || !document.isScript()) {
            return Optional.empty();
        }
        Line line = document.line(caret.line());
        String before = line.content().substring(0, caret.column());
        String begun = before.stripLeading();
        Position above = document.endOf(caret.line() - 1);
        if (typed == '/') {
            boolean ends = (begun.equals("* ") || begun.equals("* *"))
                    && document.tokens().isInBlockComment(caret);
            return ends ? Optional.of(line.indentation() + "*") : Optional.empty();
        } else if (!BEGUN.contains(begun) || document.tokens().isInProse(caret)) {
            return Optional.empty();
        } else if (typed == '.' && begun.equals("..")) {
            // What began like a call of a method has turned out to be a spread.
            return new Continuations(document)
                    .indentation(TokenKind.DOT, above)
                    .filter(line.indentation()::equals)
                    .map(continued -> ofCodeAfter(above, "") + begun);
        }
        return new Continuations(document)
                .indentation(kindOf(begun + typed), above)
                .filter(wanted -> wanted.length() > before.length() - begun.length())
                .map(wanted -> wanted + begun);
    }

    /** For the code, if any, that is to begin a line after a position. */
    private String ofCodeAfter(Position end, String code) {
        var braceless = new BracelessBodies(document);
        var continuations = new Continuations(document);
        if (!code.startsWith("{") && braceless.awaitsBody(end)) {
            return indentationAt(end) + unit();
        } else if (!code.isEmpty()) {
            return continuations
                    .indentation(kindOf(code), end)
                    .filter(continued -> !document.tokens().isInProse(end))
                    .orElse(document.line(end.line()).indentation());
        }
        int first = continuations.finishedStatement(end).orElse(new BlockComments(document).firstLineOfEnded(end));
        return document.line(braceless.lineToFollow(end, first)).indentation();
    }

    private static TokenKind kindOf(String code) {
        List<Token> tokens = Highlighter.lex(code.substring(0, Math.min(3, code.length())), Highlighter.State.START)
                .tokens();
        return tokens.isEmpty() ? TokenKind.END : tokens.get(0).kind();
    }

    /** The brace after a condition of several lines belongs to the first of them. */
    private String indentationAt(Position position) {
        return document.line(CodeBefore.lineOutsideBrackets(document, position)).indentation();
    }

    private String unit() {
        return IndentStyle.of(document).unit();
    }

    /** For a closing bracket that begins a line: that of the line with the bracket that it closes, if there is one. */
    public Optional<String> ofCloser(Position position, char closer) {
        return new Brackets(document).opener(position, closer).map(this::indentationAt);
    }

    /** For an opening brace that begins a line: that of the {@code if} or loop above, if the line was taken for its body. */
    public Optional<String> ofOpeningBrace(int line) {
        return new BracelessBodies(document).isBody(line)
                ? Optional.of(indentationAt(document.endOf(line - 1)))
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
