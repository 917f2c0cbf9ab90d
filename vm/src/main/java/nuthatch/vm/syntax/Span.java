package nuthatch.vm.syntax;

/**
 * A stretch of source.
 *
 * @param start the offset of its first char
 * @param end the offset after its last char
 * @param line where it starts, from 1, as {@code #pos} directives have it
 * @param column where it starts, from 0
 */
public record Span(int start, int end, int line, int column, int endLine) {
    public Span to(Span last) {
        return new Span(start, last.end, line, column, last.endLine);
    }

    /** How many columns Quirrel underlines for it: at least one, and only one if it has several lines. */
    public int width() {
        return line == endLine ? Math.max(1, end - start) : 1;
    }
}
