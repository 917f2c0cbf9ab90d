package nuthatch.debugger.lab.typing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import nuthatch.debugger.lab.event.Place;
import nuthatch.debugger.lab.memory.Numbers;
import nuthatch.debugger.lab.syntax.DataType;
import nuthatch.debugger.lab.syntax.DataType.Basic;
import nuthatch.debugger.lab.syntax.Declarator;
import nuthatch.debugger.lab.syntax.Expression;
import nuthatch.debugger.lab.syntax.SourceError;
import nuthatch.debugger.lab.syntax.Statement;
import org.jspecify.annotations.Nullable;

/** Checks the statements of functions. */
final class StatementChecker {
    private static final Action NOTHING = new Action.Scope(List.of(), List.of());

    final Set<Integer> stoppingLines = new TreeSet<>();

    /** Whether any {@code return} of the function at hand gives something other than a literal 0. */
    boolean returnsMoreThanZero;

    private final Names names;
    private final ExpressionChecker expressions;
    private DataType result = Basic.VOID;
    private int loops;
    private int switches;

    StatementChecker(Names names) {
        this.names = names;
        expressions = new ExpressionChecker(names);
    }

    /** Begins the body of a function, or goes back to it. */
    void within(Routine routine) {
        expressions.calls().caller = routine;
        result = routine.type().result();
    }

    void define(Routine routine, Declarator declarator, Statement.Block body) {
        within(routine);
        if (result != Basic.VOID && result.size() == 0) {
            throw new SourceError(declarator.place(), "A function cannot return `" + result + "` here.");
        }
        names.enter();
        List<Variable> parameters = declarator.parameters().stream()
                .map(parameter -> names.declare(parameter, false))
                .toList();
        routine.define(
                new Routine.Body(declarator.place(), parameters, closeScope(all(body.statements())), body.end()));
    }

    Action.Scope closeScope(List<Action> actions) {
        return new Action.Scope(names.leave(), actions);
    }

    private List<Action> all(List<Statement> statements) {
        List<Action> actions = new ArrayList<>();
        statements.forEach(statement -> check(statement, actions));
        return actions;
    }

    /** A statement in a scope of its own. */
    private Action scoped(Statement statement) {
        names.enter();
        return closeScope(all(contents(statement)));
    }

    private static List<Statement> contents(Statement statement) {
        return statement instanceof Statement.Block block ? block.statements() : List.of(statement);
    }

    void check(Statement statement, List<Action> actions) {
        Place place = statement.place();
        if (statement instanceof Statement.Evaluate evaluate) {
            actions.add(new Action.Evaluate(step(place, expressions.effect(evaluate.expression()))));
        } else if (statement instanceof Statement.Declare declare) {
            declare.declarators().forEach(declarator -> variable(declarator, declare.isStatic(), actions));
        } else if (statement instanceof Statement.Block) {
            actions.add(scoped(statement));
        } else if (statement instanceof Statement.If branch) {
            Statement otherwise = branch.whenFalse();
            actions.add(new Action.If(
                    condition(branch.condition()),
                    scoped(branch.whenTrue()),
                    otherwise == null ? NOTHING : scoped(otherwise)));
        } else if (statement instanceof Statement.Loop loop) {
            actions.add(loop(loop));
        } else if (statement instanceof Statement.Switch choice) {
            actions.add(choice(choice));
        } else if (statement instanceof Statement.Return exit) {
            actions.add(new Action.Return(step(place, returned(exit))));
        } else if (statement instanceof Statement.Break) {
            actions.add(new Action.Break(jump(place, loops + switches, "`break` belongs in a loop or a `switch`.")));
        } else if (statement instanceof Statement.Continue) {
            actions.add(new Action.Continue(jump(place, loops, "`continue` belongs in a loop.")));
        } else if (statement instanceof Statement.Label) {
            throw new SourceError(place, "A label belongs directly in the braces of a `switch`.");
        }
    }

    private Place jump(Place place, int targets, String complaint) {
        if (targets == 0) {
            throw new SourceError(place, complaint);
        }
        stoppingLines.add(place.line());
        return place;
    }

    private void variable(Declarator declarator, boolean isStatic, List<Action> actions) {
        Variable variable = names.declare(deduced(declarator), isStatic);
        Expression initializer = declarator.initializer();
        if (initializer == null && variable.type().equals(DataType.Opaque.STRING)) {
            initializer = new Expression.Text(declarator.place(), "");
        }
        if (initializer == null) {
            if (variable.constant) {
                throw new SourceError(
                        declarator.place(), "`" + variable.name() + "` is constant, so it needs a value.");
            }
            return;
        }
        Code value = expressions.initializer(initializer, variable.type(), variable.name());
        if (variable.constant
                && value instanceof Code.Constant known
                && variable.type().isInteger()) {
            variable.value = new Code.Constant(known.type(), known.value());
        }
        Code address = new Code.VariableAddress(new DataType.Pointer(variable.type(), false), variable);
        Action.Step step = step(
                declarator.place(),
                new Code.Store(declarator.place(), variable.type(), address, value, variable.name()));
        actions.add(variable.isStatic() ? new Action.Once(variable, step) : new Action.Evaluate(step));
    }

    private Declarator deduced(Declarator declarator) {
        DataType written = declarator.type() instanceof DataType.Pointer pointer ? pointer.target() : declarator.type();
        Expression initializer = declarator.initializer();
        return written.equals(DataType.Opaque.DEDUCED) && initializer != null
                ? declarator.withType(expressions.value(initializer).type())
                : declarator;
    }

    private Action.Step condition(Expression condition) {
        Place place = ExpressionChecker.startOf(condition);
        return step(place, Conversions.condition(expressions.value(condition), place));
    }

    private Action loop(Statement.Loop loop) {
        names.enter();
        List<Action> actions = all(List.of(loop.start()));
        Expression test = loop.condition();
        Expression next = loop.step();
        Action.Step condition = test == null ? step(loop.place(), Code.truth(true)) : condition(test);
        Action.Step step = next == null ? null : step(ExpressionChecker.startOf(next), expressions.effect(next));
        requireNewNames(loop);
        loops++;
        actions.add(new Action.Loop(condition, step, scoped(loop.body()), loop.testsFirst()));
        loops--;
        return closeScope(actions);
    }

    /** The body of a {@code for} cannot hide the variables of its head. */
    private static void requireNewNames(Statement.Loop loop) {
        Set<String> seen = new HashSet<>();
        declarators(List.of(loop.start())).forEach(declarator -> seen.add(declarator.name()));
        for (Declarator declarator : declarators(contents(loop.body()))) {
            if (seen.contains(declarator.name())) {
                throw new SourceError(declarator.place(), "`" + declarator.name() + "` is declared twice.");
            }
        }
    }

    private static List<Declarator> declarators(List<Statement> statements) {
        return statements.stream()
                .flatMap(statement -> statement instanceof Statement.Declare declare
                        ? declare.declarators().stream()
                        : Stream.empty())
                .toList();
    }

    private Action choice(Statement.Switch choice) {
        Code subject = expressions.value(choice.subject());
        if (!subject.type().isInteger()) {
            throw new SourceError(choice.place(), "`switch` takes an integer, and this is `" + subject.type() + "`.");
        }
        Basic type = Conversions.common(subject.type(), Basic.INT);
        Map<Long, Integer> entries = new HashMap<>();
        Integer otherwise = null;
        List<Action> actions = new ArrayList<>();
        boolean initialises = false;
        names.enter();
        switches++;
        for (Statement statement : choice.body().statements()) {
            if (!(statement instanceof Statement.Label label)) {
                check(statement, actions);
                initialises |= statement instanceof Statement.Declare declare
                        && !declare.isStatic()
                        && declare.declarators().stream().anyMatch(declarator -> declarator.initializer() != null);
                continue;
            }
            Expression value = label.value();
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
        return new Action.Switch(
                step(choice.place(), Conversions.convert(subject, type)),
                entries,
                otherwise == null ? actions.size() : otherwise,
                closeScope(actions));
    }

    private long caseValue(Expression expression, Basic type) {
        if (!(expressions.value(expression) instanceof Code.Constant constant
                && constant.type().isInteger()
                && Conversions.keepsAll(constant, type))) {
            throw new SourceError(expression.place(), "A `case` takes a constant that fits in `" + type + "`.");
        }
        return (Long) Numbers.convert(constant.value(), constant.type(), type);
    }

    private Code returned(Statement.Return exit) {
        Expression written = exit.value();
        Code value = written == null ? new Code.Constant(Basic.VOID, 0L) : expressions.value(written);
        returnsMoreThanZero |= !(written instanceof Expression.Literal literal
                && literal.value().equals(0L));
        if (result == Basic.VOID && value.type() == Basic.VOID) {
            return value;
        } else if (written == null) {
            throw new SourceError(exit.place(), "This function returns `" + result + "`, so `return` needs a value.");
        }
        return Conversions.implicit(value, result, ExpressionChecker.startOf(written), "This function returns");
    }

    private Action.Step step(Place place, Code code) {
        Code first = firstCall(code);
        stoppingLines.add(place.line());
        if (first instanceof Code.ApiCall call) {
            stoppingLines.add(call.place().line());
        }
        return new Action.Step(place, code, first instanceof Code.ApiCall);
    }

    /** The call of the API or of the program that is sure to come first, if that is plain to see. */
    private static @Nullable Code firstCall(Code code) {
        List<Code> operands = List.of();
        if (code instanceof Code.ApiCall call) {
            operands = call.arguments();
        } else if (code instanceof Code.Call call) {
            operands = call.arguments();
        } else if (code instanceof Code.LibraryCall call) {
            operands = call.arguments();
        } else if (code instanceof Code.Convert conversion) {
            operands = List.of(conversion.operand());
        } else if (code instanceof Code.Store store) {
            operands = List.of(store.value());
        } else if (code instanceof Code.Update update) {
            operands = List.of(update.operand());
        } else if (code instanceof Code.Binary binary) {
            operands = List.of(binary.left(), binary.right());
        } else if (code instanceof Code.Conditional choice) {
            operands = List.of(choice.condition());
        }
        for (Code operand : operands) {
            Code first = firstCall(operand);
            if (first != null) {
                return first;
            }
        }
        return code instanceof Code.ApiCall || code instanceof Code.Call ? code : null;
    }
}
