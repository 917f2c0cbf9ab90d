package nuthatch.vm.compiler;

import java.util.HashMap;
import java.util.Map;
import nuthatch.vm.resolve.Symbol;
import nuthatch.vm.runtime.Callable;
import nuthatch.vm.runtime.Frozen;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.ArrayLiteral;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.ClassLiteral;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Literal;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Expression.TableLiteral;
import nuthatch.vm.syntax.Tree;
import nuthatch.vm.syntax.Type;
import org.jspecify.annotations.Nullable;

/** What the compiler knows of the values of constants and {@code let}s, in the terms that {@link Constancy} asks in. */
final class KnownValues {
    /**
     * A {@code let} that is fixed, or else holds the result of a pure function.
     *
     * @param value what it is declared with, without any parentheses, {@code static} or {@code freeze} around it
     */
    private record Let(Expression value, boolean fixed) {}

    private final Compilation compilation;
    private final Map<Symbol, Let> lets = new HashMap<>();
    private final PlainData plainData = new PlainData();

    KnownValues(Compilation compilation) {
        this.compilation = compilation;
    }

    void addLet(Symbol variable, Expression value, boolean foldsOrIsInvariant) {
        if (foldsOrIsInvariant) {
            lets.put(variable, new Let(unwrapped(value), true));
        } else if (Tree.withoutParentheses(value) instanceof Call call
                && (isFreeze(call) || isDeclaredPure(Tree.withoutParentheses(call.callee())))) {
            lets.put(variable, new Let(unwrapped(call), isFreeze(call)));
        }
    }

    private static Expression unwrapped(Expression value) {
        Expression inner = Tree.withoutParentheses(value);
        ExpressionForm form = ExpressionForm.of(inner);
        boolean wraps = form == ExpressionForm.STATIC || (inner instanceof Call call && isFreeze(call));
        return wraps ? unwrapped(form.parts(inner).get(0)) : inner;
    }

    /** Whether it is written {@code freeze(x)}. The spelling decides, whatever a script has declared by that name. */
    static boolean isFreeze(Call call) {
        String callee = Tree.withoutParentheses(call.callee()) instanceof Name name ? name.text() : "";
        return callee.equals("freeze") && call.arguments().size() == 1;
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
            return plainData.includes(constant);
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

    private @Nullable Type typeOfLiteral(Expression expression) {
        if (expression instanceof Literal literal) {
            return Values.typeOf(compilation.valueOf(literal));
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
}
