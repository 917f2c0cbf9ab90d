package nuthatch.vm.compiler;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.resolve.Symbol;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Callable;
import nuthatch.vm.runtime.Dictionary;
import nuthatch.vm.runtime.Frozen;
import nuthatch.vm.runtime.UserPointer;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.ArrayLiteral;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.ClassLiteral;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Literal;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Expression.TableLiteral;
import nuthatch.vm.syntax.Expression.Unary;
import nuthatch.vm.syntax.Expression.UnaryOperator;
import nuthatch.vm.syntax.Tree;
import nuthatch.vm.syntax.Type;
import org.jspecify.annotations.Nullable;

/** What the compiler knows of the values of constants and {@code let}s, in the terms that {@link Constancy} asks in. */
final class KnownValues {
    /** A constant that nests deeper does not count as having fixed elements. */
    private static final int MAX_DEPTH = 80;

    /**
     * A {@code let} that is fixed, or else holds the result of a pure function.
     *
     * @param value what it is declared with, without any parentheses, {@code static} or {@code freeze} around it
     */
    private record Let(Expression value, boolean fixed) {}

    private final Compilation compilation;
    private final Map<Symbol, Let> lets = new HashMap<>();

    /** Looking through a constant takes as long as it is large, and a source may index it in many places. */
    private final Map<Object, Boolean> inertConstants = new HashMap<>();

    KnownValues(Compilation compilation) {
        this.compilation = compilation;
    }

    void addLet(Symbol variable, Expression value, boolean foldsOrIsInvariant) {
        boolean fixed = foldsOrIsInvariant || argumentOfFreeze(value) != null;
        if (fixed
                || (Tree.withoutParentheses(value) instanceof Call call
                        && isDeclaredPure(Tree.withoutParentheses(call.callee())))) {
            lets.put(variable, new Let(unwrapped(value), fixed));
        }
    }

    private static Expression unwrapped(Expression value) {
        Expression inner = Tree.withoutParentheses(value);
        Expression wrapped = inner instanceof Unary unary && unary.operator() == UnaryOperator.STATIC
                ? unary.operand()
                : argumentOfFreeze(inner);
        return wrapped == null ? inner : unwrapped(wrapped);
    }

    /** Null unless the expression is a call of {@code freeze}. */
    static @Nullable Expression argumentOfFreeze(Expression expression) {
        return Tree.withoutParentheses(expression) instanceof Call call
                        && call.arguments().size() == 1
                        && Tree.withoutParentheses(call.callee()) instanceof Name name
                        && name.text().equals("freeze")
                ? call.arguments().get(0)
                : null;
    }

    boolean isConstant(Expression name) {
        return compilation.constantNamed(name) != null;
    }

    boolean isFixedLet(Expression name) {
        Let let = letNamed(name);
        return let != null && let.fixed;
    }

    boolean isPureFunction(Expression name) {
        Let let = letNamed(name);
        return (let != null && !let.fixed) || isDeclaredPure(name);
    }

    private boolean isDeclaredPure(Expression name) {
        Symbol variable = compilation.variableNamed(name);
        return variable == null
                ? isPure(compilation.constantNamed(name)) || compilation.importedPurity(name) == Purity.PURE
                : variable.initializer() instanceof FunctionLiteral function
                        && function.traits().contains(FunctionLiteral.Trait.PURE);
    }

    /** Whether the receiver's type shows, and has a pure method of this name. */
    boolean hasPureMethod(Expression receiver, String name) {
        Object constant = compilation.constantNamed(receiver);
        Type type = constant == null ? typeOfLiteral(valueOf(receiver)) : typeOfConstant(constant);
        return type != null && isPure(compilation.fiber.vm().typeClass(type).get(name));
    }

    boolean hasFixedElements(Expression receiver) {
        Expression value = valueOf(receiver);
        Object constant = compilation.constantNamed(value);
        if (constant != null) {
            return inertConstants.computeIfAbsent(constant, whole -> isInert(whole, 0, new HashSet<>()));
        }
        return typeOfLiteral(value) == Type.STRING || ExpressionForm.of(value) == ExpressionForm.CONTAINER;
    }

    private @Nullable Let letNamed(Expression name) {
        return lets.get(compilation.variableNamed(name));
    }

    /** The value of a known {@code let}; any other expression stands for itself. */
    private Expression valueOf(Expression expression) {
        Let let = letNamed(expression);
        return let == null ? expression : let.value;
    }

    private static @Nullable Type typeOfLiteral(Expression expression) {
        if (expression instanceof Literal literal) {
            return Values.typeOf(Compilation.valueOf(literal));
        } else if (expression instanceof ArrayLiteral) {
            return Type.ARRAY;
        } else if (expression instanceof TableLiteral) {
            return Type.TABLE;
        }
        return expression instanceof ClassLiteral ? Type.CLASS : null;
    }

    /** Null for a container that may change, and for a userpointer, which has no methods. */
    private static @Nullable Type typeOfConstant(Object constant) {
        Type type = Values.typeOf(constant);
        return switch (type) {
            case TABLE, ARRAY, CLASS -> constant instanceof Frozen ? type : null;
            case USERPOINTER -> null;
            default -> type;
        };
    }

    private static boolean isPure(@Nullable Object value) {
        return value != null && Values.plain(value) instanceof Callable function && function.isPure();
    }

    /** Whether a value is made only of scalars, strings, pure functions and containers of those. */
    private static boolean isInert(Object value, int depth, Set<Object> passed) {
        Object plain = Values.plain(value);
        if (passed.contains(plain)) {
            return true;
        }
        List<Object> contents = contentsOf(plain);
        if (contents == null) {
            return plain instanceof HeapObject ? isPure(plain) : !(plain instanceof UserPointer);
        } else if (depth > MAX_DEPTH) {
            return false;
        }
        for (Object part : contents) {
            if (!isInert(part, depth + 1, passed)) {
                return false;
            }
        }
        passed.add(plain);
        return true;
    }

    /** The elements of an array, or the keys and values of a table or class. Null for any other value. */
    private static @Nullable List<Object> contentsOf(Object plain) {
        List<Object> contents = new ArrayList<>();
        if (plain instanceof Array array) {
            for (int index = 0; index < array.size(); index++) {
                contents.add(array.getRaw(index));
            }
        } else if (plain instanceof Dictionary entries) {
            for (int at = entries.next(0); at >= 0; at = entries.next(at + 1)) {
                contents.add(entries.keyAt(at));
                contents.add(entries.rawValueAt(at));
            }
        } else {
            return null;
        }
        return contents;
    }
}
