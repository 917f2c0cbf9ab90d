package nuthatch.vm.compiler;

import java.util.Objects;
import nuthatch.vm.bytecode.FunctionHeader;
import nuthatch.vm.resolve.Symbol;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.NativeClosure;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.syntax.Declaration;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.ArrayLiteral;
import nuthatch.vm.syntax.Expression.Binary;
import nuthatch.vm.syntax.Expression.BinaryOperator;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.ClassLiteral;
import nuthatch.vm.syntax.Expression.Conditional;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Increment;
import nuthatch.vm.syntax.Expression.Literal;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Expression.Parenthesized;
import nuthatch.vm.syntax.Expression.TableLiteral;
import nuthatch.vm.syntax.Expression.This;
import nuthatch.vm.syntax.Expression.Unary;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.NodeMap;
import nuthatch.vm.syntax.Tree;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.TypeMask;
import nuthatch.vm.syntax.VersionDifference;
import org.jspecify.annotations.Nullable;

/** Infers the types that an expression can have, as far as Quirrel does, to check annotations while compiling. */
final class TypeInference {
    /** What a call of a known function gives; for an async one, once awaited. */
    private record Result(TypeMask type, boolean async, boolean mayBeFuture) {
        static Result ofScript(TypeMask declared, boolean async) {
            return new Result(declared, async, async || namesInstance(declared));
        }
    }

    private static final Diagnostic.Code REDUNDANT_AWAIT = new Diagnostic.Code(328, "redundant-await");
    private static final Diagnostic.Code RETURNS_FUTURE = new Diagnostic.Code(336, "async-return-future");

    private static final TypeMask INTEGER = TypeMask.of(Type.INTEGER);
    private static final TypeMask STRING = TypeMask.of(Type.STRING);
    private static final TypeMask BOOL = TypeMask.of(Type.BOOL);
    private static final TypeMask INSTANCE = TypeMask.of(Type.INSTANCE);

    private final Compilation compilation;
    private final NodeMap<TypeMask> known = new NodeMap<>();

    TypeInference(Compilation compilation) {
        this.compilation = compilation;
    }

    /** Reports a value that may not have the declared type. True if nothing is left to check when it runs. */
    boolean check(Node place, Expression value, TypeMask declared) {
        if (declared.isAny()) {
            return true;
        }
        if (!declared.allows(Type.INSTANCE) && Tree.withoutParentheses(value) instanceof Call call) {
            Result result = resultOf(call.callee());
            if (result != null && result.async) {
                String name = call.callee() instanceof Name callee ? callee.text() : "the function";
                compilation.error(
                        place,
                        "call to async function returns a Future, not '" + declared + "'; did you mean 'await " + name
                                + "(...)'?");
                return true;
            }
        }
        TypeMask inferred = of(value);
        if (!inferred.isAny() && !declared.includes(inferred)) {
            compilation.error(
                    place, "expression of type '" + inferred + "' cannot be assigned to type '" + declared + "'");
        }
        return !inferred.isAny();
    }

    /** Warns of an {@code await} of a call that cannot give a future. */
    void checkAwait(Unary await) {
        Result result = resultOfCall(await.operand());
        if (result != null && !result.mayBeFuture) {
            compilation.warn(await, REDUNDANT_AWAIT, "'await' on non-async expression has no effect.");
        }
    }

    /** Warns of an async function that returns another's future without saying so. */
    void checkAsyncReturn(Node place, Expression value, TypeMask declared) {
        Result result = resultOfCall(value);
        if (result != null && result.async && !namesInstance(declared)) {
            compilation.warn(
                    place,
                    RETURNS_FUTURE,
                    "Returning an async call without 'await' settles with the Future, not its value; use 'return await'.");
        }
    }

    private static boolean namesInstance(TypeMask declared) {
        return !declared.isAny() && declared.allows(Type.INSTANCE);
    }

    private @Nullable Result resultOfCall(Expression expression) {
        return Tree.withoutParentheses(expression) instanceof Call call ? resultOf(call.callee()) : null;
    }

    TypeMask of(Expression expression) {
        TypeMask type = known.get(expression);
        if (type == null) {
            // A faulty forward declaration can be defined by itself.
            known.put(expression, TypeMask.ANY);
            type = infer(expression);
            known.put(expression, type);
        }
        return type;
    }

    private TypeMask infer(Expression expression) {
        if (expression instanceof Literal literal) {
            return TypeMask.of(Values.typeOf(compilation.valueOf(literal)));
        } else if (expression instanceof Name || expression instanceof This) {
            return ofName(expression);
        } else if (expression instanceof Parenthesized parenthesized) {
            return of(parenthesized.inner());
        } else if (expression instanceof Unary unary) {
            return ofUnary(unary);
        } else if (expression instanceof Increment increment) {
            return numeric(of(increment.target()));
        } else if (expression instanceof Binary binary) {
            return ofBinary(binary);
        } else if (expression instanceof Conditional choice) {
            return ofConditional(choice);
        } else if (expression instanceof Call call) {
            return ofCall(call);
        } else if (expression instanceof ArrayLiteral) {
            return TypeMask.of(Type.ARRAY);
        } else if (expression instanceof TableLiteral) {
            return TypeMask.of(Type.TABLE);
        } else if (expression instanceof ClassLiteral) {
            return TypeMask.of(Type.CLASS);
        }
        return expression instanceof FunctionLiteral ? TypeMask.FUNCTION : TypeMask.ANY;
    }

    private TypeMask ofName(Expression name) {
        Object constant = compilation.constantNamed(name);
        if (constant != null) {
            return switch (Values.typeOf(constant)) {
                case USERDATA, USERPOINTER, GENERATOR, THREAD, WEAKREF -> TypeMask.ANY;
                default -> TypeMask.of(Values.typeOf(constant));
            };
        }
        Symbol variable = compilation.variableNamed(name);
        if (variable == null) {
            return TypeMask.ANY;
        }
        Expression initializer = initializerOf(name);
        if (initializer != null
                && variable.kind() == Symbol.Kind.BINDING
                && !of(initializer).isAny()) {
            return of(initializer);
        } else if (initializer instanceof Call call
                && initializerOf(call.callee()) instanceof FunctionLiteral callee
                && callee.traits().contains(FunctionLiteral.Trait.PURE)
                && !call.arguments().stream().allMatch(Literal.class::isInstance)) {
            return callee.resultType();
        }
        return variable.type();
    }

    private TypeMask ofUnary(Unary unary) {
        return switch (unary.operator()) {
            case TYPEOF -> STRING;
            case NOT -> BOOL;
            case COMPLEMENT -> INTEGER;
            case NEGATE -> numeric(of(unary.operand()));
            case CLONE, STATIC, CONST -> of(unary.operand());
            case DELETE, RESUME -> TypeMask.ANY;
            case AWAIT -> {
                Result result = resultOfCall(unary.operand());
                yield result != null && result.async ? result.type : TypeMask.ANY;
            }
        };
    }

    /** An instance may have a metamethod that gives anything. */
    private static TypeMask numeric(TypeMask operand) {
        return operand.allows(Type.INSTANCE) ? TypeMask.ANY : new TypeMask(operand.bits() & TypeMask.NUMBER.bits());
    }

    private TypeMask ofBinary(Binary binary) {
        return switch (binary.operator()) {
            case EQUAL, NOT_EQUAL, LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL, IN, NOT_IN, INSTANCEOF -> BOOL;
            case COMPARE, BIT_AND, BIT_OR, BIT_XOR, SHIFT_LEFT, SHIFT_RIGHT, SHIFT_RIGHT_UNSIGNED -> INTEGER;
            case AND, OR -> of(binary.left()).or(of(binary.right()));
            case COALESCE -> withoutNull(of(binary.left())).or(of(binary.right()));
            case ADD, SUBTRACT, MULTIPLY, DIVIDE, MODULO -> ofArithmetic(binary);
        };
    }

    private TypeMask ofArithmetic(Binary binary) {
        TypeMask left = of(binary.left());
        TypeMask right = of(binary.right());
        TypeMask both = left.or(right);
        if (both.allows(Type.INSTANCE)) {
            return TypeMask.ANY;
        } else if (binary.operator() == BinaryOperator.ADD && (left.equals(STRING) || right.equals(STRING))) {
            return STRING;
        } else if (!TypeMask.NUMBER.includes(both)) {
            return TypeMask.ANY;
        }
        return both.allows(Type.FLOAT) ? TypeMask.of(Type.FLOAT) : INTEGER;
    }

    /** A comparison with null in the condition is taken to rule null out of the branch that it guards. */
    private TypeMask ofConditional(Conditional choice) {
        TypeMask whenTrue = of(choice.whenTrue());
        TypeMask whenFalse = of(choice.whenFalse());
        if (Tree.withoutParentheses(choice.condition()) instanceof Binary test
                && (isNull(test.left()) || isNull(test.right()))) {
            whenTrue = test.operator() == BinaryOperator.NOT_EQUAL ? withoutNull(whenTrue) : whenTrue;
            whenFalse = test.operator() == BinaryOperator.EQUAL ? withoutNull(whenFalse) : whenFalse;
        }
        return whenTrue.or(whenFalse);
    }

    private static TypeMask withoutNull(TypeMask type) {
        return type.isAny() ? type : type.without(Type.NULL);
    }

    private static boolean isNull(Expression expression) {
        return expression instanceof Literal literal && literal.value() == null;
    }

    private TypeMask ofCall(Call call) {
        if (KnownValues.isFreeze(call)) {
            return of(call.arguments().get(0));
        }
        Result result = resultOf(call.callee());
        TypeMask type = result == null ? TypeMask.ANY : result.async ? INSTANCE : result.type;
        return call.nullSafe() ? type.or(TypeMask.of(Type.NULL)) : type;
    }

    private @Nullable Result resultOf(Expression callee) {
        Expression definition = callee instanceof FunctionLiteral ? callee : initializerOf(callee);
        Object constant = Values.plain(Objects.requireNonNullElse(compilation.constantNamed(callee), Nil.NULL));
        if (definition instanceof FunctionLiteral literal) {
            return Result.ofScript(literal.resultType(), literal.traits().contains(FunctionLiteral.Trait.ASYNC));
        } else if (definition instanceof ClassLiteral) {
            return new Result(INSTANCE, false, false);
        } else if (constant instanceof Closure closure) {
            FunctionHeader header = closure.prototype().header();
            return Result.ofScript(header.result(), header.has(FunctionHeader.Trait.ASYNC));
        }
        Declaration declaration = constant instanceof NativeClosure function
                ? function.signature().declaration()
                : null;
        return declaration == null ? null : new Result(declaration.result(), false, true);
    }

    private @Nullable Expression initializerOf(Expression name) {
        Symbol variable = compilation.variableNamed(name);
        boolean tells = variable != null
                && (!compilation.has(VersionDifference.TYPES_FROM_LET_ONLY)
                        || (variable.kind() == Symbol.Kind.BINDING && !variable.isDestructured()));
        return tells ? Objects.requireNonNull(variable).initializer() : null;
    }
}
