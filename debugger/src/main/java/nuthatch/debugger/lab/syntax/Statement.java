package nuthatch.debugger.lab.syntax;

import java.util.List;
import nuthatch.debugger.lab.event.Place;
import org.jspecify.annotations.Nullable;

/** A statement as it is written, or whatever else can stand at the top of a file. */
public sealed interface Statement {
    Place place();

    /** A lone semicolon, or the definition of a type, which the parser has dealt with. */
    record Empty(Place place) implements Statement {}

    record Evaluate(Place place, Expression expression) implements Statement {}

    /** Variables, or the prototypes of functions. */
    record Declare(Place place, boolean isStatic, List<Declarator> declarators) implements Statement {}

    record Define(Place place, boolean isStatic, Declarator function, Block body) implements Statement {}

    /** Statements in braces, of which the closing one is at the end. */
    record Block(Place place, List<Statement> statements, Place end) implements Statement {}

    record If(
            Place place,
            Expression condition,
            Statement whenTrue,
            @Nullable Statement whenFalse) implements Statement {}

    /** Any of the three loops; {@code do} does not test first. */
    record Loop(
            Place place,
            Statement start,
            @Nullable Expression condition,
            @Nullable Expression step,
            Statement body,
            boolean testsFirst)
            implements Statement {}

    record Switch(Place place, Expression subject, Block body) implements Statement {}

    /** {@code case}, or {@code default} if there is no value. */
    record Label(Place place, @Nullable Expression value) implements Statement {}

    record Break(Place place) implements Statement {}

    record Continue(Place place) implements Statement {}

    record Return(Place place, @Nullable Expression value) implements Statement {}
}
