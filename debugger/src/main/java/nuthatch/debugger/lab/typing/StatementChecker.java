package nuthatch.debugger.lab.typing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.memory.CppArithmetic;
import nuthatch.debugger.lab.syntax.CppExpression;
import nuthatch.debugger.lab.syntax.CppStatement;
import nuthatch.debugger.lab.syntax.DataType;
import nuthatch.debugger.lab.syntax.DataType.Basic;
import nuthatch.debugger.lab.syntax.Declarator;
import nuthatch.debugger.lab.syntax.SourceError;
import org.jspecify.annotations.Nullable;

/** Checks the statements of functions. */
final class StatementChecker {
    private static final TypedStatement NOTHING = new TypedStatement.Scope(List.of(), List.of());

    final Set<Integer> stoppingLines = new TreeSet<>();

    /** Whether any {@code return} of the function at hand gives something other than a literal 0. */
    boolean returnsMoreThanZero;

    private final CppSymbolTable names;
    final ExpressionChecker expressions;
    final InitializerChecker initializers;
    private DataType result = Basic.VOID;
    private int loops;
    private int switches;

    StatementChecker(CppSymbolTable names) {
        this.names = names;
        expressions = new ExpressionChecker(names);
        initializers = expressions.initializers;
    }

    /** Begins the body of a function, or goes back to it. */
    void within(Routine routine) {
        expressions.calls().caller = routine;
        result = routine.type().result();
    }

    /** The opening adds what runs before the body, when the parameters are in scope. */
    void define(
            Routine routine,
            HostPosition place,
            List<Declarator> written,
            CppStatement.Block body,
            Consumer<List<TypedStatement>> opening) {
        within(routine);
        if (result != Basic.VOID && result.size() == 0) {
            throw new SourceError(place, "A function cannot return `" + result + "` here.");
        }
        initializers.requireCopyable(result, place);
        written.forEach(parameter -> initializers.requireCopyable(parameter.type(), parameter.place()));
        names.enter();
        List<CppVariable> parameters = written.stream()
                .map(parameter -> names.declare(parameter, false))
                .toList();
        List<TypedStatement> actions = new ArrayList<>();
        opening.accept(actions);
        actions.addAll(all(body.statements()));
        routine.define(new Routine.Body(place, parameters, closeScope(actions), body.end()));
    }

    /** Adds a step, unless there is nothing to do. */
    void add(HostPosition place, TypedExpression code, List<TypedStatement> actions) {
        if (!InitializerChecker.isNothing(code)) {
            actions.add(new TypedStatement.Evaluate(step(place, code)));
        }
    }

    TypedStatement.Scope closeScope(List<TypedStatement> actions) {
        return new TypedStatement.Scope(names.leave(), actions);
    }

    private List<TypedStatement> all(List<CppStatement> statements) {
        List<TypedStatement> actions = new ArrayList<>();
        statements.forEach(statement -> check(statement, actions));
        return actions;
    }

    /** A statement in a scope of its own. */
    private TypedStatement scoped(CppStatement statement) {
        names.enter();
        return closeScope(all(contents(statement)));
    }

    private static List<CppStatement> contents(CppStatement statement) {
        return statement instanceof CppStatement.Block block ? block.statements() : List.of(statement);
    }

    void check(CppStatement statement, List<TypedStatement> actions) {
        HostPosition place = statement.place();
        if (statement instanceof CppStatement.Evaluate evaluate) {
            actions.add(new TypedStatement.Evaluate(step(place, expressions.effect(evaluate.expression()))));
        } else if (statement instanceof CppStatement.Declare declare) {
            declare.declarators().forEach(declarator -> variable(declarator, declare.isStatic(), actions));
        } else if (statement instanceof CppStatement.Block) {
            actions.add(scoped(statement));
        } else if (statement instanceof CppStatement.If branch) {
            CppStatement otherwise = branch.whenFalse();
            actions.add(new TypedStatement.If(
                    condition(branch.condition()),
                    scoped(branch.whenTrue()),
                    otherwise == null ? NOTHING : scoped(otherwise)));
        } else if (statement instanceof CppStatement.Loop loop) {
            actions.add(loop(loop));
        } else if (statement instanceof CppStatement.Switch choice) {
            actions.add(choice(choice));
        } else if (statement instanceof CppStatement.Return exit) {
            actions.add(new TypedStatement.Return(step(place, returned(exit))));
        } else if (statement instanceof CppStatement.Break) {
            actions.add(new TypedStatement.Break(
                    jump(place, loops + switches, "`break` belongs in a loop or a `switch`.")));
        } else if (statement instanceof CppStatement.Continue) {
            actions.add(new TypedStatement.Continue(jump(place, loops, "`continue` belongs in a loop.")));
        } else if (statement instanceof CppStatement.Label) {
            throw new SourceError(place, "A label belongs directly in the braces of a `switch`.");
        }
    }

    private HostPosition jump(HostPosition place, int targets, String complaint) {
        if (targets == 0) {
            throw new SourceError(place, complaint);
        }
        stoppingLines.add(place.line());
        return place;
    }

    private void variable(Declarator declarator, boolean isStatic, List<TypedStatement> actions) {
        HostPosition place = declarator.place();
        CppVariable variable = names.declare(deduced(declarator), isStatic);
        TypedExpression address =
                new TypedExpression.VariableAddress(new DataType.Pointer(variable.type(), false), variable);
        TypedExpression code = initializers.initialize(address, declarator.initializer(), variable.name(), place);
        if (variable.constant && InitializerChecker.isNothing(code)) {
            throw new SourceError(place, "`" + variable.name() + "` is constant, so it needs a value.");
        } else if (variable.constant
                && variable.type().isInteger()
                && code instanceof TypedExpression.Store store
                && store.value() instanceof TypedExpression.Constant known) {
            variable.value = new TypedExpression.Constant(known.type(), known.value());
        }
        if (!variable.isStatic()) {
            add(place, code, actions);
        } else if (!InitializerChecker.isNothing(code)) {
            actions.add(new TypedStatement.Once(variable, step(place, code)));
        }
        TypedExpression destruction = InitializerChecker.at(address, initializers.destruction(variable.type(), place));
        if (!InitializerChecker.isNothing(destruction)) {
            actions.add(new TypedStatement.Destroy(variable, step(place, destruction)));
        }
    }

    private Declarator deduced(Declarator declarator) {
        DataType written = declarator.type() instanceof DataType.Pointer pointer ? pointer.target() : declarator.type();
        CppExpression initializer = declarator.initializer();
        if (!written.equals(DataType.Opaque.DEDUCED) || initializer == null) {
            return declarator;
        }
        return declarator.withType(
                initializer instanceof CppExpression.Construct made
                        ? made.type()
                        : expressions.value(initializer).type());
    }

    private TypedStatement.Step condition(CppExpression condition) {
        HostPosition place = ExpressionChecker.startOf(condition);
        return step(place, Conversions.condition(expressions.value(condition), place));
    }

    private TypedStatement loop(CppStatement.Loop loop) {
        names.enter();
        List<TypedStatement> actions = all(List.of(loop.start()));
        CppExpression test = loop.condition();
        CppExpression next = loop.step();
        TypedStatement.Step condition =
                test == null ? step(loop.place(), TypedExpression.truth(true)) : condition(test);
        TypedStatement.Step step =
                next == null ? null : step(ExpressionChecker.startOf(next), expressions.effect(next));
        requireNewNames(loop);
        loops++;
        actions.add(new TypedStatement.Loop(condition, step, scoped(loop.body()), loop.testsFirst()));
        loops--;
        return closeScope(actions);
    }

    /** The body of a {@code for} cannot hide the variables of its head. */
    private static void requireNewNames(CppStatement.Loop loop) {
        Set<String> seen = new HashSet<>();
        declarators(List.of(loop.start())).forEach(declarator -> seen.add(declarator.name()));
        for (Declarator declarator : declarators(contents(loop.body()))) {
            if (seen.contains(declarator.name())) {
                throw new SourceError(declarator.place(), "`" + declarator.name() + "` is declared twice.");
            }
        }
    }

    private static List<Declarator> declarators(List<CppStatement> statements) {
        return statements.stream()
                .flatMap(statement -> statement instanceof CppStatement.Declare declare
                        ? declare.declarators().stream()
                        : Stream.empty())
                .toList();
    }

    private TypedStatement choice(CppStatement.Switch choice) {
        TypedExpression target = expressions.value(choice.target());
        if (!target.type().isInteger()) {
            throw new SourceError(choice.place(), "`switch` takes an integer, and this is `" + target.type() + "`.");
        }
        Basic type = Conversions.common(target.type(), Basic.INT);
        Map<Long, Integer> entries = new HashMap<>();
        Integer otherwise = null;
        List<TypedStatement> actions = new ArrayList<>();
        boolean initialises = false;
        names.enter();
        switches++;
        for (CppStatement statement : choice.body().statements()) {
            if (!(statement instanceof CppStatement.Label label)) {
                int before = actions.size();
                check(statement, actions);
                initialises |= statement instanceof CppStatement.Declare declare
                        && !declare.isStatic()
                        && actions.size() > before;
                continue;
            }
            CppExpression value = label.value();
            if (initialises) {
                throw new SourceError(
                        label.place(), "This label jumps over the initialiser of a variable; put that case in braces.");
            } else if (value == null
                    ? otherwise != null
                    : entries.put(caseValue(value, type), actions.size()) != null) {
                throw new SourceError(label.place(), "This `switch` has that label already.");
            } else if (value == null) {
                otherwise = actions.size();
            }
        }
        switches--;
        return new TypedStatement.Switch(
                step(choice.place(), Conversions.convert(target, type)),
                entries,
                otherwise == null ? actions.size() : otherwise,
                closeScope(actions));
    }

    private long caseValue(CppExpression expression, Basic type) {
        if (!(expressions.value(expression) instanceof TypedExpression.Constant constant
                && constant.type().isInteger()
                && Conversions.keepsAll(constant, type))) {
            throw new SourceError(expression.place(), "A `case` takes a constant that fits in `" + type + "`.");
        }
        return (Long) CppArithmetic.convert(constant.value(), constant.type(), type);
    }

    private TypedExpression returned(CppStatement.Return exit) {
        CppExpression written = exit.value();
        TypedExpression value =
                written == null ? new TypedExpression.Constant(Basic.VOID, 0L) : expressions.value(written);
        returnsMoreThanZero |= !(written instanceof CppExpression.Literal literal
                && literal.value().equals(0L));
        if (result == Basic.VOID && value.type() == Basic.VOID) {
            return value;
        } else if (written == null) {
            throw new SourceError(exit.place(), "This function returns `" + result + "`, so `return` needs a value.");
        }
        return Conversions.implicit(value, result, ExpressionChecker.startOf(written), "This function returns");
    }

    private TypedStatement.Step step(HostPosition place, TypedExpression code) {
        TypedExpression first = firstCall(code);
        stoppingLines.add(place.line());
        if (first instanceof TypedExpression.ApiCall call) {
            stoppingLines.add(call.place().line());
        }
        return new TypedStatement.Step(place, code, first instanceof TypedExpression.ApiCall);
    }

    /** The call of the API or of the program that is sure to come first, if that is plain to see. */
    private static @Nullable TypedExpression firstCall(TypedExpression code) {
        List<TypedExpression> operands = List.of();
        if (code instanceof TypedExpression.ApiCall call) {
            operands = call.arguments();
        } else if (code instanceof TypedExpression.Call call) {
            operands = call.arguments();
        } else if (code instanceof TypedExpression.LibraryCall call) {
            operands = call.arguments();
        } else if (code instanceof TypedExpression.Convert conversion) {
            operands = List.of(conversion.operand());
        } else if (code instanceof TypedExpression.Store store) {
            operands = List.of(store.value());
        } else if (code instanceof TypedExpression.Update update) {
            operands = List.of(update.operand());
        } else if (code instanceof TypedExpression.Binary binary) {
            operands = List.of(binary.left(), binary.right());
        } else if (code instanceof TypedExpression.Conditional choice) {
            operands = List.of(choice.condition());
        } else if (code instanceof TypedExpression.InPlace
                || code instanceof TypedExpression.New
                || code instanceof TypedExpression.Delete) {
            // These may run a constructor or a destructor.
            return code;
        }
        for (TypedExpression operand : operands) {
            TypedExpression first = firstCall(operand);
            if (first != null) {
                return first;
            }
        }
        return code instanceof TypedExpression.ApiCall || code instanceof TypedExpression.Call ? code : null;
    }
}
