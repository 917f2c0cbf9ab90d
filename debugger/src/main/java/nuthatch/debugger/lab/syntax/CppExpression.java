package nuthatch.debugger.lab.syntax;

import java.util.List;
import nuthatch.debugger.lab.event.HostPosition;
import org.jspecify.annotations.Nullable;

/** An expression as it is written. The place of an operation is that of its operator. */
public sealed interface CppExpression {
    HostPosition place();

    /** A number or an enumerator: a Long or, for a floating type, a Double. */
    record Literal(HostPosition place, DataType type, Number value) implements CppExpression {}

    /** A string literal, with those next to it joined, as a byte string. */
    record Text(HostPosition place, String bytes) implements CppExpression {}

    record Name(HostPosition place, String name) implements CppExpression {}

    record Unary(HostPosition place, String operator, CppExpression operand) implements CppExpression {}

    record Increment(HostPosition place, String operator, CppExpression target, boolean postfix)
            implements CppExpression {}

    record Binary(HostPosition place, String operator, CppExpression left, CppExpression right)
            implements CppExpression {}

    /** The operator is empty for plain {@code =}, and {@code +} for {@code +=}. */
    record Assignment(HostPosition place, String operator, CppExpression target, CppExpression value)
            implements CppExpression {}

    record Conditional(HostPosition place, CppExpression condition, CppExpression whenTrue, CppExpression whenFalse)
            implements CppExpression {}

    record Call(HostPosition place, CppExpression callee, List<CppExpression> arguments) implements CppExpression {}

    record Member(HostPosition place, CppExpression object, String name, boolean arrow) implements CppExpression {}

    record Index(HostPosition place, CppExpression pointer, CppExpression index) implements CppExpression {}

    /** The keyword is empty for C's own casts. */
    record Cast(HostPosition place, String keyword, DataType type, CppExpression operand) implements CppExpression {}

    record SizeOfType(HostPosition place, DataType type) implements CppExpression {}

    /** A list in braces, which can only initialise. */
    record Braces(HostPosition place, List<CppExpression> elements) implements CppExpression {}

    /** A list in parentheses, which can only initialise. */
    record Arguments(HostPosition place, List<CppExpression> elements) implements CppExpression {}

    /** A struct that is made inside an expression, from {@link Braces} or {@link Arguments}. */
    record Construct(HostPosition place, DataType type, CppExpression initializer) implements CppExpression {}

    /**
     * {@code new}.
     *
     * @param placement the memory to use, if it is not to allocate
     * @param count the length, if it makes an array
     */
    record New(
            HostPosition place,
            @Nullable CppExpression placement,
            DataType type,
            @Nullable CppExpression count,
            @Nullable CppExpression initializer)
            implements CppExpression {}

    record Delete(HostPosition place, CppExpression pointer, boolean isArray) implements CppExpression {}
}
