package nuthatch.debugger.lab.paths.code;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** An expression. Casts and parentheses are gone, and {@code x += 2} is {@code x = x + 2}. */
public sealed interface HostExpression {
    Extent at();

    /** The expressions directly inside it, but for those in the body of a lambda. */
    default List<HostExpression> parts() {
        return List.of();
    }

    /** Whether it, or any expression inside it, passes the test. */
    default boolean contains(Predicate<HostExpression> test) {
        return test.test(this) || parts().stream().anyMatch(part -> part.contains(test));
    }

    /** Visits it, and every expression inside it. */
    default void forEach(Consumer<HostExpression> visitor) {
        visitor.accept(this);
        parts().forEach(part -> part.forEach(visitor));
    }

    record Constant(Extent at, long value) implements HostExpression {}

    /** A string literal. */
    record Text(Extent at) implements HostExpression {}

    record Local(Extent at, HostVariable variable) implements HostExpression {}

    /** Any other name: a field, a global, a constant or a function. The scope is the word before its last {@code ::}. */
    record Name(Extent at, String scope, String name) implements HostExpression {}

    record This(Extent at) implements HostExpression {}

    record Member(Extent at, HostExpression object, String name) implements HostExpression {
        @Override
        public List<HostExpression> parts() {
            return List.of(object);
        }
    }

    /** With {@code &} or {@code *}, or {@code void} for a value that is thrown away. */
    record Unary(Extent at, String operator, HostExpression operand) implements HostExpression {
        @Override
        public List<HostExpression> parts() {
            return List.of(operand);
        }
    }

    /** With any operator of C++ that assigns nothing, or with {@code []}. */
    record Binary(Extent at, String operator, HostExpression left, HostExpression right) implements HostExpression {
        @Override
        public List<HostExpression> parts() {
            return List.of(left, right);
        }
    }

    record Conditional(Extent at, HostExpression condition, HostExpression then, HostExpression otherwise)
            implements HostExpression {
        @Override
        public List<HostExpression> parts() {
            return List.of(condition, then, otherwise);
        }
    }

    /** It {@code counts} if it adds to its target or subtracts from it. */
    record Assign(Extent at, HostExpression target, HostExpression value, boolean counts) implements HostExpression {
        @Override
        public List<HostExpression> parts() {
            return List.of(target, value);
        }
    }

    /** The call of a function, or of a constructor by the name of its class. */
    record Call(Extent at, HostExpression callee, List<HostExpression> arguments) implements HostExpression {
        /** The last word of the callee, or empty. */
        public String name() {
            return callee instanceof Name name ? name.name() : callee instanceof Member member ? member.name() : "";
        }

        @Override
        public List<HostExpression> parts() {
            return Stream.concat(Stream.of(callee), arguments.stream()).toList();
        }
    }

    /** A list in braces. */
    record Items(Extent at, List<HostExpression> parts) implements HostExpression {}

    /** How many elements an array or a container has. */
    record Size(Extent at, HostExpression container) implements HostExpression {
        @Override
        public List<HostExpression> parts() {
            return List.of(container);
        }
    }

    /** Its parts are the assignments that fill what it captures by value. */
    record Lambda(Extent at, FunctionDefinition function, List<HostExpression> parts) implements HostExpression {}

    /** A fold or the expansion of a pack, whose parts are evaluated any number of times. */
    record Repeated(Extent at, List<HostExpression> parts) implements HostExpression {}

    /** Anything else. Its parts are evaluated, and nothing is known of its value. */
    record Opaque(Extent at, List<HostExpression> parts) implements HostExpression {}
}
