package nuthatch.benchmarks.fuzzer;

import java.util.List;
import nuthatch.benchmarks.fuzzer.Fragment.Layout;

/** A part of a {@link Production}. Each is shown with its notation, which {@code programs.txt} explains. */
sealed interface Piece {
    record Terminal(String text) implements Piece {}

    /** {@code `int`}, or as an operand {@code `(int)`}. */
    record Nonterminal(String symbol, Layout layout) implements Piece {}

    /** {@code `statement*4`} on lines, or {@code `int,4`} between commas. */
    record Repetition(String symbol, Layout layout, int most) implements Piece {}

    /** A line with the blocks that are indented under it, and the lines that close them. */
    record Clause(List<Piece> pieces) implements Piece {}

    record Indented(List<Clause> clauses) implements Piece {}

    /** {@code `$x`}. */
    record Mention(String label) implements Piece {}

    /** {@code `$x:int`}, which is in scope in the rest of its clause. */
    record InnerName(String label, String type) implements Piece {}

    /** {@code `$x::int`}, which is in scope after its clause. */
    record OuterName(String label, String type) implements Piece {}

    /** {@code `@int`}, or with a label {@code `$x@int`}. */
    record AnyVariable(String label, String type) implements Piece {}

    /** {@code `in loop`}, or at the start of a function {@code `enter generator`}. */
    record Context(String name, boolean startsFunction) implements Piece {}

    /** {@code `if loop`}. */
    record OnlyIn(String context) implements Piece {}
}
