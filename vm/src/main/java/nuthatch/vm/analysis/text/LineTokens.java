package nuthatch.vm.analysis.text;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import nuthatch.vm.syntax.Highlighter;
import nuthatch.vm.syntax.Token;
import nuthatch.vm.syntax.TokenKind;
import org.jspecify.annotations.Nullable;

/** A document's tokens. It lexes no further down than it is asked, and after an edit only the lines that come out differently. */
public final class LineTokens {
    /** A longer line, which only a program writes, counts as holding nothing. */
    private static final int LONGEST_LEXED_LINE = 100_000;

    private record Lexed(Highlighter.State start, Highlighter.Line line) {}

    private final IntFunction<Line> lines;
    private final List<@Nullable Lexed> lexed = new ArrayList<>();
    /** How many lines from the top are known to have been lexed from the right state. */
    private int checked;

    LineTokens(IntFunction<Line> lines) {
        this.lines = lines;
    }

    /** As Quirrel's lexer sees the line, with columns for offsets. */
    public List<Token> on(int line) {
        lexed.addAll(Collections.nCopies(Math.max(0, line + 1 - lexed.size()), null));
        for (; checked <= line; checked++) {
            Highlighter.State start =
                    checked == 0 ? Highlighter.State.START : at(checked - 1).next();
            Lexed known = lexed.get(checked);
            if (known == null || !known.start().equals(start)) {
                String content = lines.apply(checked).content();
                lexed.set(
                        checked,
                        new Lexed(start, Highlighter.lex(content.length() > LONGEST_LEXED_LINE ? "" : content, start)));
            }
        }
        return at(line).tokens();
    }

    /** As {@link #on}, without the comments. */
    public List<Token> codeOn(int line) {
        return on(line).stream()
                .filter(token -> token.kind() != TokenKind.COMMENT)
                .toList();
    }

    /** Whether what is typed at a position becomes part of a string or a comment. */
    public boolean isInProse(Position position) {
        on(position.line());
        int column = position.column();
        if (column > LONGEST_LEXED_LINE) {
            return false;
        }
        // Only a string or a comment takes in a space, whether or not it has been closed yet.
        String probe = lines.apply(position.line()).content().substring(0, column) + " x";
        return Highlighter.lex(probe, requireNonNull(lexed.get(position.line())).start()).tokens().stream()
                .anyMatch(token -> token.start() <= column && column < token.end());
    }

    /** Whether a position is inside a block comment. */
    boolean isInBlockComment(Position position) {
        on(position.line());
        if (position.column() > LONGEST_LEXED_LINE) {
            return false;
        }
        // No other comment goes on over a line end.
        String probe = lines.apply(position.line()).content().substring(0, position.column()) + "\nx";
        List<Token> tokens = Highlighter.lex(
                        probe, requireNonNull(lexed.get(position.line())).start())
                .tokens();
        return tokens.get(tokens.size() - 1).kind() == TokenKind.COMMENT;
    }

    void forget(Edit edit) {
        int first = edit.start().line();
        if (first < lexed.size()) {
            lexed.subList(first, Math.min(lexed.size(), edit.removedEnd().line() + 1))
                    .clear();
            lexed.addAll(first, Collections.nCopies(edit.inserted().lines().size(), null));
            checked = Math.min(checked, first);
        }
    }

    private Highlighter.Line at(int line) {
        return requireNonNull(lexed.get(line)).line();
    }
}
