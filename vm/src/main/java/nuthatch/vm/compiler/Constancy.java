package nuthatch.vm.compiler;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import nuthatch.vm.resolve.Symbol;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Callable;
import nuthatch.vm.runtime.Dictionary;
import nuthatch.vm.runtime.Frozen;
import nuthatch.vm.runtime.HeapObject;
import nuthatch.vm.runtime.UserPointer;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.ArrayLiteral;
import nuthatch.vm.syntax.Expression.Binary;
import nuthatch.vm.syntax.Expression.BinaryOperator;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.ClassLiteral;
import nuthatch.vm.syntax.Expression.Conditional;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Index;
import nuthatch.vm.syntax.Expression.Literal;
import nuthatch.vm.syntax.Expression.Member;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Expression.Parenthesized;
import nuthatch.vm.syntax.Expression.TableLiteral;
import nuthatch.vm.syntax.Expression.Template;
import nuthatch.vm.syntax.Expression.Unary;
import nuthatch.vm.syntax.Expression.UnaryOperator;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Tree;
import nuthatch.vm.syntax.Type;
import org.jspecify.annotations.Nullable;

/**
 * Judges which expressions always have the same value, by Quirrel's rules, since scripts can tell: a folded expression
 * fails while compiling, and a memoized call of a pure function happens only once.
 */
final class Constancy {
    /** What a binding that never changes was made from. */
    private enum Origin {
        CONSTANT,
        FROZEN,
        PURE_CALL
    }

    static final Diagnostic.Code NOT_CONSTANT = new Diagnostic.Code(316, "not-a-const");
    static final Diagnostic.Code TOO_SIMPLE = new Diagnostic.Code(317, "static-too-simple");

    /** The cost of an expression whose value may vary. */
    private static final int VARIES = 0;

    private static final int WORTH_A_STATIC = 3;
    private static final int WORTH_MEMOIZING = 11;
    private static final int FUNCTION_COST = 10;
    private static final int CALL_COST = 20;
    private static final int CONTAINER_COST = 50;
    private static final int MAX_SIMPLE_DEPTH = 80;

    private final Compilation compilation;
    private final Map<Symbol, Origin> origins = new HashMap<>();

    /** Judging one takes as long as it is large, and a source may index it in many places. */
    private final Map<Object, Boolean> simpleConstants = new HashMap<>();

    Constancy(Compilation compilation) {
        this.compilation = compilation;
    }

    /** Whether it is computed while compiling. A lone literal or name has nothing to compute. */
    boolean isFolded(Expression expression) {
        return !(expression instanceof Literal || expression instanceof Name) && isFoldable(expression);
    }

    private boolean isFoldable(Expression expression) {
        if (expression instanceof Name) {
            return compilation.constantNamed(expression) != null;
        } else if (expression instanceof Field field) {
            return isFoldable(field.receiver());
        } else if (expression instanceof Index index) {
            return isFoldable(index.receiver()) && isFoldable(index.key());
        } else if (expression instanceof Binary binary) {
            return isFoldable(binary.right()) && isFoldable(binary.left());
        } else if (expression instanceof Parenthesized parenthesized) {
            return isFoldable(parenthesized.inner());
        } else if (expression instanceof Unary unary) {
            return (isArithmetic(unary) || unary.operator() == UnaryOperator.CONST) && isFoldable(unary.operand());
        } else if (expression instanceof Conditional choice) {
            return isFoldable(choice.condition()) && isFoldable(choice.whenTrue()) && isFoldable(choice.whenFalse());
        }
        return expression instanceof Literal;
    }

    private static boolean isArithmetic(Unary unary) {
        return switch (unary.operator()) {
            case NEGATE, NOT, COMPLEMENT, TYPEOF -> true;
            case CLONE, DELETE, RESUME, AWAIT, STATIC, CONST -> false;
        };
    }

    boolean isWorthMemoizing(Expression expression, boolean literalsAreFrozen) {
        return !(expression instanceof Unary unary && unary.operator() == UnaryOperator.STATIC)
                && cost(expression, literalsAreFrozen) >= WORTH_MEMOIZING;
    }

    /** Warns of a {@code static} that would keep the first of several values, or that saves nothing. */
    void checkStatic(Unary memo) {
        int cost = cost(memo.operand(), true);
        if (cost == VARIES) {
            Expression cause = causeOfVarying(memo.operand());
            if (!restsOnUnknown(cause, new HashSet<>())) {
                compilation.warn(
                        cause,
                        NOT_CONSTANT,
                        "Expression in 'static' context must be a constant expression.",
                        "this can change, but `static` keeps only its first value; remove `static`");
            }
        } else if (cost < WORTH_A_STATIC) {
            compilation.warn(
                    memo, TOO_SIMPLE, "'static' is too simple.", "there is nothing to save here; remove `static`");
        }
    }

    /** The innermost part that varies, and of several the first. */
    private Expression causeOfVarying(Expression expression) {
        List<Expression> parts = new ArrayList<>(Objects.requireNonNullElse(partsOfContainer(expression), List.of()));
        if (expression instanceof Call call && isPureCallee(call.callee(), true)) {
            parts.addAll(call.arguments());
        } else if (expression instanceof Template template) {
            parts.addAll(template.arguments());
        } else if (expression instanceof Binary
                || expression instanceof Conditional
                || expression instanceof Parenthesized) {
            Tree.forEachChild(expression, part -> parts.add((Expression) part));
        }
        return parts.stream()
                .filter(part -> cost(part, true) == VARIES)
                .findFirst()
                .map(this::causeOfVarying)
                .orElse(expression);
    }

    /** A check does not run other modules, so it cannot always tell whether what they export is pure or frozen. */
    private boolean restsOnUnknown(Node node, Set<Symbol> followed) {
        if (node instanceof Call call && compilation.importedPurity(call.callee()) == Purity.IMPURE) {
            return false;
        } else if (node instanceof Field field) {
            return restsOnUnknown(field.receiver(), followed);
        } else if (node instanceof FunctionLiteral) {
            // It varies because of the variables that it captures.
            return false;
        } else if (node instanceof Name name) {
            Object constant = compilation.constantNamed(name);
            Symbol variable = compilation.variableNamed(name);
            return compilation.resolution.find(name) == null
                    || (constant != null && Compilation.isUnknown(constant))
                    || (variable != null
                            && variable.kind() == Symbol.Kind.BINDING
                            && variable.initializer() != null
                            && followed.add(variable)
                            && restsOnUnknown(variable.initializer(), followed));
        }
        List<Node> children = new ArrayList<>();
        Tree.forEachChild(node, children::add);
        return children.stream().anyMatch(child -> restsOnUnknown(child, followed));
    }

    void noteInitializer(Symbol symbol, Expression value, boolean literalsAreFrozen) {
        if (symbol.kind() != Symbol.Kind.BINDING || symbol.isDestructured()) {
            return;
        }
        if (isFolded(value) || cost(value, literalsAreFrozen) != VARIES) {
            origins.put(symbol, Origin.CONSTANT);
        } else if (frozenArgument(value) != null) {
            origins.put(symbol, Origin.FROZEN);
        } else if (Tree.withoutParentheses(value) instanceof Call call && namesPureFunction(call.callee())) {
            origins.put(symbol, Origin.PURE_CALL);
        }
    }

    /** The argument of an expression that is a call of {@code freeze}. */
    static @Nullable Expression frozenArgument(Expression expression) {
        return Tree.withoutParentheses(expression) instanceof Call call
                        && Tree.withoutParentheses(call.callee()) instanceof Name name
                        && name.text().equals("freeze")
                        && call.arguments().size() == 1
                ? call.arguments().get(0)
                : null;
    }

    /** How much evaluating it only once would save, or {@link #VARIES}. */
    private int cost(Expression expression, boolean frozen) {
        if (expression instanceof Literal) {
            return 1;
        } else if (expression instanceof Name) {
            Origin origin = origins.get(compilation.variableNamed(expression));
            return origin == Origin.CONSTANT || origin == Origin.FROZEN || compilation.constantNamed(expression) != null
                    ? 1
                    : VARIES;
        } else if (expression instanceof Binary binary) {
            return total(
                    binary.operator() == BinaryOperator.NOT_IN ? 2 : 1,
                    0,
                    frozen,
                    List.of(binary.right(), binary.left()));
        } else if (expression instanceof Parenthesized parenthesized) {
            return total(1, 0, frozen, List.of(parenthesized.inner()));
        } else if (expression instanceof Conditional choice) {
            return total(1, 0, frozen, List.of(choice.condition(), choice.whenTrue(), choice.whenFalse()));
        } else if (expression instanceof Unary unary) {
            return switch (unary.operator()) {
                case STATIC -> WORTH_MEMOIZING;
                case CONST -> 1;
                default -> isArithmetic(unary) ? total(1, 0, frozen, List.of(unary.operand())) : VARIES;
            };
        } else if (expression instanceof Call call) {
            return isPureCallee(call.callee(), frozen) ? total(CALL_COST, 1, frozen, call.arguments()) : VARIES;
        } else if (expression instanceof Template template) {
            return cost(Compilation.callOf(template), frozen);
        } else if (expression instanceof Field field) {
            Expression receiver = Tree.withoutParentheses(field.receiver());
            return receiver instanceof Field || compilation.constantNamed(receiver) != null
                    ? total(2, 0, frozen, List.of(field.receiver()))
                    : VARIES;
        } else if (expression instanceof Index index) {
            return hasFixedElements(index.receiver())
                    ? total(1, 0, frozen, List.of(index.receiver(), index.key()))
                    : VARIES;
        } else if (expression instanceof FunctionLiteral) {
            return compilation.resolution.scopeOf(expression).isSelfContained() ? FUNCTION_COST : VARIES;
        }
        List<Expression> parts = frozen ? partsOfContainer(expression) : null;
        return parts == null ? VARIES : total(CONTAINER_COST, 0, true, parts);
    }

    private int total(int own, int forEachPart, boolean frozen, List<Expression> parts) {
        int sum = own;
        for (Expression part : parts) {
            int cost = cost(part, frozen);
            if (cost == VARIES) {
                return VARIES;
            }
            sum += cost + forEachPart;
        }
        return sum;
    }

    private static @Nullable List<Expression> partsOfContainer(Expression expression) {
        List<Member> members = expression instanceof TableLiteral table
                ? table.members()
                : expression instanceof ClassLiteral type ? type.members() : null;
        if (members == null) {
            return expression instanceof ArrayLiteral array ? array.elements() : null;
        }
        return members.stream()
                .flatMap(member -> Stream.of(member.key(), member.value()))
                .toList();
    }

    private boolean isPureCallee(Expression callee, boolean frozen) {
        Expression inner = Tree.withoutParentheses(callee);
        if (!(inner instanceof Field method)) {
            return namesPureFunction(inner) || origins.get(compilation.variableNamed(inner)) == Origin.PURE_CALL;
        }
        Expression receiver = Tree.withoutParentheses(method.receiver());
        Type type = evidentType(receiver);
        return type != null
                && isPure(
                        compilation.fiber.vm().typeClass(type).get(method.name().text()))
                && cost(receiver, frozen) != VARIES;
    }

    private boolean namesPureFunction(Expression callee) {
        Expression name = Tree.withoutParentheses(callee);
        Symbol variable = compilation.variableNamed(name);
        return variable == null
                ? isPure(compilation.constantNamed(name)) || compilation.importedPurity(name) == Purity.PURE
                : variable.initializer() instanceof FunctionLiteral literal
                        && literal.traits().contains(FunctionLiteral.Trait.PURE);
    }

    private static boolean isPure(@Nullable Object value) {
        return value != null && Values.plain(value) instanceof Callable callable && callable.isPure();
    }

    /** The type of a literal or an unchanging constant, or of the literal that a binding was made from. */
    private @Nullable Type evidentType(Expression expression) {
        Object constant = compilation.constantNamed(expression);
        if (constant != null) {
            Type type = Values.typeOf(constant);
            boolean mutable = type == Type.TABLE || type == Type.CLASS || type == Type.ARRAY;
            return type == Type.USERPOINTER || (mutable && !(constant instanceof Frozen)) ? null : type;
        }
        Expression source = source(expression);
        if (source instanceof Literal literal) {
            return Values.typeOf(Compilation.valueOf(literal));
        }
        return source instanceof TableLiteral
                ? Type.TABLE
                : source instanceof ClassLiteral ? Type.CLASS : source instanceof ArrayLiteral ? Type.ARRAY : null;
    }

    private boolean hasFixedElements(Expression receiver) {
        Expression source = source(receiver);
        Object constant = compilation.constantNamed(source);
        if (constant != null) {
            return simpleConstants.computeIfAbsent(constant, value -> isSimple(value, 0, new HashSet<>()));
        }
        return source instanceof Literal literal ? literal.value() instanceof String : partsOfContainer(source) != null;
    }

    /** Looks through the name of an unchanging binding, and the {@code static} or {@code freeze} around its value. */
    private Expression source(Expression expression) {
        Symbol variable = compilation.variableNamed(expression);
        Expression source = variable != null && origins.containsKey(variable) ? variable.initializer() : null;
        while (source != null) {
            source = Tree.withoutParentheses(source);
            Expression inner = source instanceof Unary unary && unary.operator() == UnaryOperator.STATIC
                    ? unary.operand()
                    : frozenArgument(source);
            if (inner == null) {
                return source;
            }
            source = inner;
        }
        return expression;
    }

    /** Whether a value is made of nothing but scalars, strings, pure functions and containers of those. */
    private static boolean isSimple(Object value, int depth, Set<Object> knownSimple) {
        Object plain = Values.plain(value);
        if (!(plain instanceof HeapObject) || isPure(plain) || knownSimple.contains(plain)) {
            return !(plain instanceof UserPointer);
        }
        boolean simple = depth <= MAX_SIMPLE_DEPTH && (plain instanceof Array || plain instanceof Dictionary);
        if (plain instanceof Array array) {
            for (int index = 0; simple && index < array.size(); index++) {
                simple = isSimple(array.getRaw(index), depth + 1, knownSimple);
            }
        } else if (plain instanceof Dictionary entries) {
            for (int at = entries.next(0); simple && at >= 0; at = entries.next(at + 1)) {
                simple = isSimple(entries.keyAt(at), depth + 1, knownSimple)
                        && isSimple(entries.rawValueAt(at), depth + 1, knownSimple);
            }
        }
        return simple && knownSimple.add(plain);
    }
}
