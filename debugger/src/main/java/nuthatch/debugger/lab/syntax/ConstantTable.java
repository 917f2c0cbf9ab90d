package nuthatch.debugger.lab.syntax;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.syntax.DataType.Basic;
import org.jspecify.annotations.Nullable;

/**
 * Works out the integers that the parser itself needs: the lengths of arrays, the values of enumerators, and the
 * conditions of directives. For that it follows which names are in scope.
 */
final class ConstantTable {
    private static final Set<String> COMPARISONS = Set.of("==", "!=", "<", "<=", ">", ">=");

    /** A variable, which may have a known value, or an enumerator. */
    private record Entry(DataType type, @Nullable Long value, boolean isEnumerator) {}

    private record Value(DataType type, long number) {
        static Value of(boolean truth) {
            return new Value(Basic.BOOL, truth ? 1 : 0);
        }

        Value as(DataType other) {
            return other == Basic.BOOL ? of(number != 0) : new Value(other, other.wrap(number));
        }

        Basic promoted() {
            return Objects.requireNonNull(type.promoted());
        }
    }

    /** The innermost first. */
    private final Deque<Map<String, Entry>> scopes = new ArrayDeque<>(List.of(new HashMap<>()));

    void enter() {
        scopes.push(new HashMap<>());
    }

    void leave() {
        scopes.pop();
    }

    void declare(Declarator declarator) {
        CppExpression initializer = declarator.initializer();
        Optional<Value> value = declarator.constant() && initializer != null ? fold(initializer) : Optional.empty();
        DataType type = declarator.type().equals(DataType.Opaque.DEDUCED)
                ? value.map(Value::type).orElse(declarator.type())
                : declarator.type();
        Long number =
                type.isInteger() ? value.map(known -> known.as(type).number()).orElse(null) : null;
        put(declarator.name(), new Entry(type, number, false), declarator.place());
    }

    void declareEnumerator(String name, DataType type, long value, HostPosition place) {
        put(name, new Entry(type, value, true), place);
    }

    private void put(String name, Entry entry, HostPosition place) {
        Entry earlier = scopes.element().put(name, entry);
        if (earlier != null && (earlier.isEnumerator() || entry.isEnumerator())) {
            throw new SourceError(place, "`" + name + "` is declared twice.");
        }
    }

    private Optional<Entry> find(String name) {
        return scopes.stream()
                .map(scope -> scope.get(name))
                .filter(Objects::nonNull)
                .findFirst();
    }

    boolean isDeclared(String name) {
        return find(name).isPresent();
    }

    /** The value of an enumerator, or else the name itself. */
    CppExpression resolve(CppToken name) {
        return find(name.text())
                .filter(Entry::isEnumerator)
                .<CppExpression>map(entry ->
                        new CppExpression.Literal(name.place(), entry.type(), Objects.requireNonNull(entry.value())))
                .orElse(new CppExpression.Name(name.place(), name.text()));
    }

    /** Empty if it is not an integer that is known without running. */
    Optional<Long> valueOf(CppExpression expression) {
        return fold(expression).map(Value::number);
    }

    private Optional<Value> fold(CppExpression expression) {
        if (expression instanceof CppExpression.Literal literal
                && literal.type().isInteger()) {
            return Optional.of(new Value(literal.type(), literal.value().longValue()));
        } else if (expression instanceof CppExpression.Name name) {
            return find(name.name())
                    .flatMap(
                            entry -> Optional.ofNullable(entry.value()).map(number -> new Value(entry.type(), number)));
        } else if (expression instanceof CppExpression.Cast cast && cast.type().isInteger()) {
            return fold(cast.operand()).map(value -> value.as(cast.type()));
        } else if (expression instanceof CppExpression.SizeOfType size) {
            return sizeOf(size.type());
        } else if (expression instanceof CppExpression.Unary unary) {
            return unary.operator().equals("sizeof")
                    ? typeOf(unary.operand()).flatMap(ConstantTable::sizeOf)
                    : fold(unary.operand()).flatMap(operand -> apply(unary.operator(), operand));
        } else if (expression instanceof CppExpression.Conditional choice) {
            return fold(choice.condition())
                    .flatMap(test -> fold(test.number() != 0 ? choice.whenTrue() : choice.whenFalse()));
        } else if (expression instanceof CppExpression.Binary binary) {
            return fold(binary.left()).flatMap(left -> fold(left, binary.operator(), binary.right()));
        }
        return Optional.empty();
    }

    private Optional<Value> fold(Value left, String operator, CppExpression right) {
        if (!operator.equals("&&") && !operator.equals("||")) {
            return fold(right).flatMap(second -> apply(operator, left, second));
        }
        boolean decides = (left.number() != 0) == operator.equals("||");
        return (decides ? Optional.of(left) : fold(right)).map(value -> value.as(Basic.BOOL));
    }

    private static Optional<Value> sizeOf(DataType type) {
        return type.size() == 0 ? Optional.empty() : Optional.of(new Value(Basic.UNSIGNED_LONG, type.size()));
    }

    /** As far as {@code sizeof} is used to count the elements of an array. */
    private Optional<DataType> typeOf(CppExpression expression) {
        if (expression instanceof CppExpression.Text text) {
            return Optional.of(new DataType.Array(Basic.CHAR, text.bytes().length() + 1));
        } else if (expression instanceof CppExpression.Index index) {
            return elementOf(index.pointer());
        } else if (expression instanceof CppExpression.Unary unary
                && unary.operator().equals("*")) {
            return elementOf(unary.operand());
        }
        return expression instanceof CppExpression.Name name
                ? find(name.name())
                        .map(entry -> entry.type() instanceof DataType.Reference reference
                                ? reference.target()
                                : entry.type())
                : Optional.empty();
    }

    private Optional<DataType> elementOf(CppExpression container) {
        return typeOf(container).map(type -> type instanceof DataType.Array array ? array.element() : null);
    }

    private static Optional<Value> apply(String operator, Value operand) {
        return switch (operator) {
            case "!" -> Optional.of(Value.of(operand.number() == 0));
            case "+", "-" -> apply(operator, new Value(Basic.INT, 0), operand);
            case "~" -> apply("^", new Value(Basic.INT, -1), operand);
            default -> Optional.empty();
        };
    }

    private static Optional<Value> apply(String operator, Value left, Value right) {
        boolean shifts = operator.equals("<<") || operator.equals(">>");
        Basic type = shifts ? left.promoted() : left.promoted().wider(right.promoted());
        long second = shifts ? right.number() : type.wrap(right.number());
        if (operator.equals(",")
                || IntegerArithmetic.whyUndefined(operator, type, second).isPresent()) {
            return Optional.empty();
        }
        long result = IntegerArithmetic.apply(operator, type, type.wrap(left.number()), second);
        return Optional.of(new Value(COMPARISONS.contains(operator) ? Basic.BOOL : type, result));
    }
}
