package nuthatch.debugger.lab.syntax;

import java.util.List;
import nuthatch.debugger.lab.event.Place;

/** An expression as it is written. The place of an operation is that of its operator. */
public sealed interface Expression {
    Place place();

    /** A Long or, for a floating type, a Double. */
    record Literal(Place place, DataType.Basic type, Number value) implements Expression {}

    /** A string literal, with those next to it joined, as a byte string. */
    record Text(Place place, String bytes) implements Expression {}

    record Name(Place place, String name) implements Expression {}

    record Unary(Place place, String operator, Expression operand) implements Expression {}

    record Increment(Place place, String operator, Expression target, boolean postfix) implements Expression {}

    record Binary(Place place, String operator, Expression left, Expression right) implements Expression {}

    /** The operator is empty for plain {@code =}, and {@code +} for {@code +=}. */
    record Assignment(Place place, String operator, Expression target, Expression value) implements Expression {}

    record Conditional(Place place, Expression condition, Expression whenTrue, Expression whenFalse)
            implements Expression {}

    record Call(Place place, Expression callee, List<Expression> arguments) implements Expression {}

    record Member(Place place, Expression object, String name, boolean arrow) implements Expression {}

    record Index(Place place, Expression pointer, Expression index) implements Expression {}

    /** The keyword is empty for C's own casts. */
    record Cast(Place place, String keyword, DataType type, Expression operand) implements Expression {}

    record SizeOfType(Place place, DataType type) implements Expression {}

    /** A list in braces, which can only initialise. */
    record Braces(Place place, List<Expression> elements) implements Expression {}
}
