package nuthatch.debugger.lab.editing;

import java.util.ArrayList;
import java.util.List;
import nuthatch.debugger.lab.syntax.CppLexer;
import nuthatch.debugger.lab.syntax.CppToken;

/** Cuts host code into styled pieces, a line at a time, so that an editor restyles only what an edit has changed. */
public final class HostHighlighter {
    public enum Style {
        NAME,
        KEYWORD,
        /** The next three are for names that the {@link ApiReference} has. */
        TYPE,
        FUNCTION,
        CONSTANT,
        NUMBER,
        STRING,
        COMMENT,
        DIRECTIVE,
        OPERATOR,
        INVALID
    }

    /** A part of a line, from one offset up to another. White space is in none. */
    public record Piece(Style style, int start, int end) {}

    /**
     * What is still open at the end of a line. While it stays equal, the lines below keep their styles.
     *
     * @param opener how that began, or empty
     */
    public record State(String opener) {
        public static final State START = new State("");
    }

    public record Line(List<Piece> pieces, State next) {}

    private HostHighlighter() {}

    /** Takes a line without its line end. */
    public static Line lex(String line, State state) {
        // The space keeps the opener from joining what follows, as a star and a slash would.
        String lead = state.opener().isEmpty() ? "" : state.opener() + " ";
        List<Piece> pieces = new ArrayList<>();
        State next = State.START;
        for (CppToken token : CppLexer.tokens(lead + line)) {
            int start = Math.max(0, token.start() - lead.length());
            int end = token.end() - lead.length();
            if (end > start) {
                pieces.add(new Piece(styleOf(token), start, end));
            }
            if (!token.closed()) {
                next = new State(CppLexer.opener(token));
            }
        }
        return new Line(List.copyOf(pieces), next);
    }

    private static Style styleOf(CppToken token) {
        return switch (token.kind()) {
            case NAME ->
                ApiReference.find(token.text())
                        .map(entry -> styleOf(entry.kind()))
                        .orElse(Style.NAME);
            case KEYWORD -> Style.KEYWORD;
            case NUMBER -> Style.NUMBER;
            case CHARACTER, STRING -> Style.STRING;
            case OPERATOR -> Style.OPERATOR;
            case DIRECTIVE -> Style.DIRECTIVE;
            case COMMENT -> Style.COMMENT;
            case INVALID, END -> Style.INVALID;
        };
    }

    private static Style styleOf(ApiReference.Kind kind) {
        return switch (kind) {
            case FUNCTION -> Style.FUNCTION;
            case TYPE -> Style.TYPE;
            case CONSTANT -> Style.CONSTANT;
            case KEYWORD -> Style.KEYWORD;
        };
    }
}
