package nuthatch.vm.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import nuthatch.vm.syntax.Lexer.Mode;
import nuthatch.vm.syntax.Statement.Directive;

/**
 * The compiler's lexer, for an editor. Give it each line with the state that the line before ended in. After an edit,
 * lex again from the changed line until a line ends in the same state as it did before.
 */
public final class Highlighter {
    /** Keeps a state small whatever the text; Quirrel itself refuses templates that nest half as deep. */
    private static final int MOST_HOLES = 80;

    private static final Set<TokenKind> DOTS = Set.of(TokenKind.DOT, TokenKind.NULL_SAFE_DOT, TokenKind.ROOT);
    private static final Set<TokenKind> ACCESSES =
            Set.of(TokenKind.DOT, TokenKind.NULL_SAFE_DOT, TokenKind.LEFT_BRACKET, TokenKind.NULL_SAFE_BRACKET);

    /** What carries over from one line to the next. Immutable; equal states lex a line alike. */
    public static final class State {
        /** Before the first line. */
        public static final State START = new State(Mode.CODE, List.of(), Feature.DEFAULTS);

        private final Mode mode;
        private final List<Integer> holes;
        private final Set<Feature> features;

        private State(Mode mode, List<Integer> holes, Set<Feature> features) {
            this.mode = mode;
            this.holes = List.copyOf(holes.subList(Math.max(0, holes.size() - MOST_HOLES), holes.size()));
            this.features = features;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof State state
                    && mode == state.mode
                    && holes.equals(state.holes)
                    && features.equals(state.features);
        }

        @Override
        public int hashCode() {
            return Objects.hash(mode, holes, features);
        }
    }

    /** The tokens of a line, in order and none empty, with only white space between them; and the state after it. */
    public record Line(List<Token> tokens, State next) {}

    private Highlighter() {}

    /**
     * Lexes a line, without its line end, or several lines at once. Any text is accepted, as Unicode or as bytes. A
     * malformed literal is {@link TokenKind#INVALID}; a comment or verbatim string that goes on keeps its kind.
     */
    public static Line lex(String text, State state) {
        Lexer lexer = new Lexer(new Characters(text, text.length()), state.mode, state.holes);
        Set<Feature> features = state.features;
        List<Token> tokens = new ArrayList<>();
        boolean importing = false;
        Lexeme next = lexer.next();
        while (next.kind() != TokenKind.END) {
            Lexeme lexeme = next;
            boolean goesOn = lexer.mode() != Mode.CODE;
            next = lexer.next();

            boolean first = lexeme.startsLine() || tokens.isEmpty();
            boolean importWord = lexeme.mayBeginImport();
            if (first) {
                importing = importWord && next.kind() == TokenKind.STRING && !next.startsLine();
            }
            Directive directive = lexeme.kind() == TokenKind.DIRECTIVE ? Directives.read(lexeme) : null;
            if (directive != null) {
                features = directive.applyTo(features);
            }
            if (lexeme.problem() != null && !goesOn) {
                add(tokens, TokenKind.INVALID, lexeme.span());
            } else if (importing && (importWord || lexeme.isWord("as"))) {
                add(tokens, TokenKind.IMPORT_WORD, lexeme.span());
            } else if (lexeme.kind() == TokenKind.BASE && !looksLikeBaseClass(tokens, next)) {
                add(tokens, TokenKind.IDENTIFIER, lexeme.span());
            } else {
                add(tokens, lexeme.kind().under(features), lexeme.span());
            }
        }
        return new Line(List.copyOf(tokens), new State(lexer.mode(), lexer.holes(), features));
    }

    /** One line cannot show whether {@code base} has been declared as a name, but the keyword nearly always begins an access. */
    private static boolean looksLikeBaseClass(List<Token> before, Lexeme next) {
        return ACCESSES.contains(next.kind())
                && (before.isEmpty()
                        || !DOTS.contains(before.get(before.size() - 1).kind()));
    }

    /** Joins invalid neighbours, so that no token ends inside a character. */
    private static void add(List<Token> tokens, TokenKind kind, Span span) {
        int start = span.start();
        int last = tokens.size() - 1;
        if (kind == TokenKind.INVALID
                && last >= 0
                && tokens.get(last).kind() == kind
                && tokens.get(last).end() == start) {
            start = tokens.remove(last).start();
        }
        if (start < span.end()) {
            tokens.add(new Token(kind, start, span.end()));
        }
    }
}
