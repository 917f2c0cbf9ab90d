package nuthatch.vm.analysis.text;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import nuthatch.vm.syntax.TokenKind;

/** Pairs a document's brackets. In a script, those in strings and comments do not count. */
public record Brackets(TextDocument document) {
    public static final String OPENERS = "{[(";
    public static final String CLOSERS = "}])";

    /** Far enough for the caret to look after every key. */
    public static final int NEARBY_LINES = 2_000;

    private static final int LONGEST_PLAIN_LINE = 10_000;

    /** The position of the bracket that a closing one, typed at a position, would close. */
    public Optional<Position> opener(Position before, char closer) {
        return search(before, closer, document.lineCount());
    }

    /** The bracket just after a caret or, failing that, just before it. */
    public Optional<Position> beside(Position caret) {
        int[] columns = columns(caret.line());
        return IntStream.of(caret.column(), caret.column() - 1)
                .filter(column -> Arrays.binarySearch(columns, column) >= 0)
                .mapToObj(column -> new Position(caret.line(), column))
                .findFirst();
    }

    public Optional<Position> partner(Position bracket, int mostLines) {
        return search(bracket, document.line(bracket.line()).content().charAt(bracket.column()), mostLines);
    }

    private Optional<Position> search(Position from, char bracket, int mostLines) {
        int step = OPENERS.indexOf(bracket) >= 0 ? 1 : -1;
        char wanted = step > 0 ? CLOSERS.charAt(OPENERS.indexOf(bracket)) : OPENERS.charAt(CLOSERS.indexOf(bracket));
        int depth = 1;
        for (int line = from.line();
                0 <= line && line < document.lineCount() && Math.abs(line - from.line()) <= mostLines;
                line += step) {
            int[] columns = columns(line);
            for (int index = 0; index < columns.length; index++) {
                int column = columns[step > 0 ? index : columns.length - 1 - index];
                if (line != from.line() || Integer.signum(column - from.column()) == step) {
                    char each = document.line(line).content().charAt(column);
                    depth += each == bracket ? 1 : each == wanted ? -1 : 0;
                    if (depth == 0) {
                        return Optional.of(new Position(line, column));
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** Of a line's brackets, in order. One is the last char of its token, as in {@code ?[}. */
    private int[] columns(int line) {
        String content = document.line(line).content();
        IntStream candidates = document.isScript()
                ? document.tokens().on(line).stream()
                        .filter(token -> token.kind().category() == TokenKind.Category.PUNCTUATION)
                        .mapToInt(token -> token.end() - 1)
                : IntStream.range(0, content.length() > LONGEST_PLAIN_LINE ? 0 : content.length());
        return candidates
                .filter(column -> (OPENERS + CLOSERS).indexOf(content.charAt(column)) >= 0)
                .toArray();
    }
}
