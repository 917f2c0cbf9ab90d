package nuthatch.debugger.lab.paths.flow;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import nuthatch.debugger.lab.catalogue.Constants;
import nuthatch.debugger.lab.paths.code.Extent;
import nuthatch.debugger.lab.paths.code.HostExpression;
import nuthatch.debugger.lab.paths.code.HostExpression.Assign;
import nuthatch.debugger.lab.paths.code.HostExpression.Binary;
import nuthatch.debugger.lab.paths.code.HostExpression.Call;
import nuthatch.debugger.lab.paths.code.HostExpression.Conditional;
import nuthatch.debugger.lab.paths.code.HostExpression.Constant;
import nuthatch.debugger.lab.paths.code.HostExpression.Items;
import nuthatch.debugger.lab.paths.code.HostExpression.Lambda;
import nuthatch.debugger.lab.paths.code.HostExpression.Local;
import nuthatch.debugger.lab.paths.code.HostExpression.Member;
import nuthatch.debugger.lab.paths.code.HostExpression.Name;
import nuthatch.debugger.lab.paths.code.HostExpression.Opaque;
import nuthatch.debugger.lab.paths.code.HostExpression.Repeated;
import nuthatch.debugger.lab.paths.code.HostExpression.Size;
import nuthatch.debugger.lab.paths.code.HostExpression.Text;
import nuthatch.debugger.lab.paths.code.HostExpression.This;
import nuthatch.debugger.lab.paths.code.HostExpression.Unary;
import nuthatch.debugger.lab.paths.state.Linear;
import nuthatch.debugger.lab.paths.state.PathState;
import nuthatch.debugger.lab.paths.state.SymbolNames;
import nuthatch.debugger.lab.paths.state.ValueRange;

/** Takes a state through the expressions of one frame. */
final class ExpressionWalker {
    /** A symbol is named after what it comes from only up to this length. */
    private static final int LONGEST_NAME = 200;

    private static final int LARGEST_FACTOR = 1 << 16;

    /** The values of some expressions, on one path through them. */
    record Arguments(PathState state, List<Linear> values) {}

    final PathWalk walk;
    final WalkedFrame frame;
    final HelperWalker helpers;
    final UnknownCode unknown;

    private final CallWalker calls;
    private final Set<String> constantsInProgress = new HashSet<>();

    ExpressionWalker(PathWalk walk, WalkedFrame frame) {
        this.walk = walk;
        this.frame = frame;
        unknown = new UnknownCode(walk, frame);
        helpers = new HelperWalker(this);
        calls = new CallWalker(this);
    }

    /** Evaluates an expression whose value nobody looks at. */
    List<PathState> discard(HostExpression expression, PathState state) {
        if (expression instanceof Conditional choice) {
            return test(choice.condition(), state).stream()
                    .flatMap(tested ->
                            discard(tested.value().is(0) ? choice.otherwise() : choice.then(), tested.state()).stream())
                    .toList();
        }
        if (expression instanceof Binary both && both.operator().equals(",")) {
            return discard(both.left(), state).stream()
                    .flatMap(after -> discard(both.right(), after).stream())
                    .toList();
        }
        List<Evaluated> outcomes =
                expression instanceof Call call ? calls.call(call, state, false) : evaluate(expression, state);
        return outcomes.stream().map(Evaluated::state).toList();
    }

    /** Evaluates a condition, so that each outcome is 0 or 1. */
    List<Evaluated> test(HostExpression condition, PathState state) {
        return Evaluated.then(
                evaluate(condition, state),
                outcome -> Comparisons.compare("!=", outcome.value(), Linear.ZERO, outcome.state()));
    }

    List<Arguments> evaluateAll(List<HostExpression> expressions, PathState state) {
        List<Arguments> ways = List.of(new Arguments(state, List.of()));
        for (HostExpression expression : expressions) {
            List<Arguments> longer = new ArrayList<>();
            for (Arguments way : ways) {
                List<Evaluated> outcomes = evaluate(expression, way.state());
                for (Evaluated outcome : outcomes) {
                    // The list is this method's own, so it is copied only where the path forks.
                    List<Linear> values = outcomes.size() == 1 && !way.values().isEmpty()
                            ? way.values()
                            : new ArrayList<>(way.values());
                    values.add(outcome.value());
                    longer.add(new Arguments(outcome.state(), values));
                }
            }
            ways = longer;
        }
        return ways;
    }

    List<Evaluated> evaluate(HostExpression expression, PathState state) {
        walk.spend(state);
        if (expression instanceof Constant constant) {
            return Evaluated.only(state, Linear.of(constant.value()));
        } else if (expression instanceof Text) {
            return Evaluated.only(state, Linear.of(SymbolNames.objectAt("text " + walk.quote(expression.at()))));
        } else if (expression instanceof This) {
            return Evaluated.only(state, Linear.of(frame.self()));
        } else if (expression instanceof Name name && !isField(name) && isConstant(name.name())) {
            return constant(name.name(), state);
        } else if (isVariable(expression)) {
            return Evaluated.then(
                    locate(expression, state),
                    at -> Evaluated.only(at.state(), at.state().read(at.value().name())));
        } else if (expression instanceof Unary unary) {
            return unary(unary, state);
        } else if (expression instanceof Binary binary) {
            return binary(binary, state);
        } else if (expression instanceof Conditional choice) {
            return Evaluated.then(
                    test(choice.condition(), state),
                    tested -> evaluate(tested.value().is(0) ? choice.otherwise() : choice.then(), tested.state()));
        } else if (expression instanceof Assign assign) {
            return assign(assign, state);
        } else if (expression instanceof Call call) {
            return calls.call(call, state, true);
        } else if (expression instanceof Size size) {
            return Evaluated.then(
                    evaluate(size.container(), state),
                    container -> derived(SymbolNames.sizeOf(objectName(container)), size.at(), container.state()));
        }
        return evaluateAll(expression.parts(), state).stream()
                .map(parts -> expression instanceof Repeated
                        ? repeated(expression.at(), state, parts.state())
                        : made(expression, parts.state()))
                .toList();
    }

    private Evaluated repeated(Extent at, PathState before, PathState once) {
        Predicate<String> changed =
                vm -> !once.stack(vm).depth().equals(before.stack(vm).depth());
        return fresh(at, unknown.call(walk.index.file.quote(at), at, changed, List.of(), once));
    }

    /** The value of a lambda, a list in braces or an opaque expression, whose parts have been evaluated. */
    private Evaluated made(HostExpression expression, PathState state) {
        if (expression instanceof Opaque) {
            return fresh(expression.at(), state);
        }
        String object = SymbolNames.objectAt(frame.site(expression.at()));
        if (expression instanceof Lambda lambda) {
            walk.closures.put(object, new PathWalk.Closure(lambda.function(), frame.self()));
            return new Evaluated(state, Linear.of(object));
        }
        Linear size = Linear.of(SymbolNames.sizeOf(object));
        return new Evaluated(
                state.assume(size, ValueRange.exactly(expression.parts().size()))
                        .orElse(state),
                Linear.of(object));
    }

    /** A value of which nothing is known. */
    Evaluated fresh(Extent at, PathState state) {
        String symbol = SymbolNames.resultAt(frame.site(at));
        return new Evaluated(state.renew(symbol), Linear.of(symbol));
    }

    /** A value that is the same wherever it is computed in the same way. */
    List<Evaluated> derived(String symbol, Extent at, PathState state) {
        return symbol.length() > LONGEST_NAME ? List.of(fresh(at, state)) : Evaluated.only(state, Linear.of(symbol));
    }

    private boolean isField(Name name) {
        return name.scope().isEmpty()
                && walk.index.field(frame.function().owner(), name.name()).isPresent();
    }

    private boolean isConstant(String name) {
        return Constants.named(name).isPresent()
                || (walk.index.file.constants().containsKey(name) && !constantsInProgress.contains(name));
    }

    private List<Evaluated> constant(String name, PathState state) {
        HostExpression value = walk.index.file.constants().get(name);
        if (value == null) {
            return Evaluated.only(
                    state, Linear.of(Constants.named(name).orElseThrow().value()));
        }
        constantsInProgress.add(name);
        List<Evaluated> outcomes = value instanceof Items table ? List.of(made(table, state)) : evaluate(value, state);
        constantsInProgress.remove(name);
        return outcomes;
    }

    static boolean isVariable(HostExpression expression) {
        return expression instanceof Local
                || expression instanceof Name
                || expression instanceof Member
                || (expression instanceof Unary unary && unary.operator().equals("*"))
                || (expression instanceof Binary binary && binary.operator().equals("[]"));
    }

    /** Finds the variable that an expression names. The value of each outcome is the symbol of its key. */
    List<Evaluated> locate(HostExpression expression, PathState state) {
        if (expression instanceof Local local) {
            String key = local.variable().key();
            return Evaluated.only(
                    state,
                    Linear.of(
                            local.variable().isReference()
                                    ? SymbolNames.target(state.read(key)).orElse(key)
                                    : key));
        } else if (expression instanceof Name name) {
            String key = name.scope().isEmpty() ? name.name() : name.scope() + "::" + name.name();
            return Evaluated.only(state, Linear.of(isField(name) ? SymbolNames.field(frame.self(), key) : key));
        } else if (!isVariable(expression)) {
            return Evaluated.then(evaluate(expression, state), value -> List.of(fresh(expression.at(), value.state())));
        }
        return evaluateAll(expression.parts(), state).stream()
                .flatMap(parts -> derived(keyOf(expression, parts), expression.at(), parts.state()).stream())
                .toList();
    }

    private String keyOf(HostExpression expression, Arguments parts) {
        var first = new Evaluated(parts.state(), parts.values().get(0));
        if (expression instanceof Member member) {
            return SymbolNames.field(objectName(first), member.name());
        }
        return expression instanceof Binary
                ? objectName(first) + "[" + parts.values().get(1).name() + "]"
                : SymbolNames.target(first.value())
                        .orElse(
                                first.value().name().equals(frame.self())
                                        ? frame.self()
                                        : "*" + first.value().name());
    }

    /** An object and a pointer to it have the same fields. */
    static String objectName(Evaluated object) {
        return SymbolNames.target(object.value())
                .map(object.state()::read)
                .orElse(object.value())
                .name();
    }

    List<Evaluated> addressOf(HostExpression variable, PathState state) {
        return Evaluated.then(
                locate(variable, state),
                at -> Evaluated.only(
                        at.state(), Linear.of(SymbolNames.addressOf(at.value().name()))));
    }

    private List<Evaluated> unary(Unary unary, PathState state) {
        return unary.operator().equals("&")
                ? addressOf(unary.operand(), state)
                : discard(unary.operand(), state).stream()
                        .map(after -> new Evaluated(after, Linear.ZERO))
                        .toList();
    }

    private List<Evaluated> assign(Assign assign, PathState state) {
        return Evaluated.then(
                evaluate(assign.value(), state),
                value -> Evaluated.then(locate(assign.target(), value.state()), at -> {
                    if (assign.counts()) {
                        walk.counters.add(at.value().name());
                    }
                    return Evaluated.only(
                            store(assign.target(), at.value().name(), value.value(), at.state()), value.value());
                }));
    }

    /** Assigns to a variable, if its value can matter. */
    PathState store(HostExpression variable, String key, Linear value, PathState state) {
        String name = value.name();
        boolean leadsToVm =
                state.stacks().containsKey(name) || walk.closures.containsKey(name) || walk.objects.containsKey(name);
        return leadsToVm || walk.index.relevant.contains(variable) ? state.assign(key, value) : state;
    }

    private List<Evaluated> binary(Binary binary, PathState state) {
        String operator = binary.operator();
        if (operator.equals("&&") || operator.equals("||")) {
            return Evaluated.then(
                    test(binary.left(), state),
                    left -> left.value().is(0) == operator.equals("&&")
                            ? List.of(left)
                            : test(binary.right(), left.state()));
        }
        if (operator.equals(",")) {
            return discard(binary.left(), state).stream()
                    .flatMap(after -> evaluate(binary.right(), after).stream())
                    .toList();
        }
        return Evaluated.then(
                evaluate(binary.left(), state),
                left -> Evaluated.then(
                        evaluate(binary.right(), left.state()),
                        right -> compute(binary, left.value(), right.value(), right.state())));
    }

    private List<Evaluated> compute(Binary binary, Linear left, Linear right, PathState state) {
        String operator = binary.operator();
        if (Comparisons.OPERATORS.contains(operator)) {
            return Comparisons.compare(operator, left, right, state);
        }
        boolean known = left.isConstant() && right.isConstant();
        Linear result = switch (operator) {
            case "+" -> left.plus(right);
            case "-" -> left.minus(right);
            case "*" ->
                isSmall(left) ? right.times(left.constant()) : isSmall(right) ? left.times(right.constant()) : null;
            case "/" -> known && !right.is(0) ? Linear.of(left.constant() / right.constant()) : null;
            case "%" -> known && !right.is(0) ? Linear.of(left.constant() % right.constant()) : null;
            case "<<" -> known && isSmall(left) ? Linear.of(left.constant() << (right.constant() & 31)) : null;
            case "&" ->
                known ? Linear.of(left.constant() & right.constant()) : left.is(0) || right.is(0) ? Linear.ZERO : null;
            case "|" -> known ? Linear.of(left.constant() | right.constant()) : null;
            default -> null;
        };
        return result != null && isModest(result)
                ? Evaluated.only(state, result)
                : derived("(" + left.name() + operator + right.name() + ")", binary.at(), state);
    }

    private static boolean isSmall(Linear value) {
        return value.isConstant() && Math.abs(value.constant()) <= LARGEST_FACTOR;
    }

    /** Sums stay short, and far from overflow. */
    private static boolean isModest(Linear value) {
        return Math.abs(value.constant()) < 1L << 40
                && value.terms().size() <= 8
                && value.terms().values().stream().allMatch(factor -> Math.abs(factor) <= LARGEST_FACTOR);
    }
}
