package nuthatch.vm.analysis.model;

import static nuthatch.vm.analysis.model.Forms.bare;
import static nuthatch.vm.analysis.model.Forms.contains;
import static nuthatch.vm.analysis.model.Forms.is;
import static nuthatch.vm.analysis.model.Forms.isLoop;
import static nuthatch.vm.analysis.model.Forms.isNull;
import static nuthatch.vm.analysis.model.Forms.targetOf;
import static nuthatch.vm.analysis.model.OperatorFamilies.LOGICAL;
import static nuthatch.vm.syntax.Expression.BinaryOperator.AND;
import static nuthatch.vm.syntax.Expression.BinaryOperator.COALESCE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import nuthatch.vm.analysis.model.FlowState.Check;
import nuthatch.vm.analysis.model.FlowState.Holding;
import nuthatch.vm.resolve.Resolution;
import nuthatch.vm.resolve.Symbol;
import nuthatch.vm.syntax.Binding;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Assignment;
import nuthatch.vm.syntax.Expression.AssignmentOperator;
import nuthatch.vm.syntax.Expression.Binary;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.Conditional;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Literal;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Expression.Template;
import nuthatch.vm.syntax.Expression.UnaryOperator;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Pattern;
import nuthatch.vm.syntax.Statement;
import nuthatch.vm.syntax.Statement.Block;
import nuthatch.vm.syntax.Statement.Case;
import nuthatch.vm.syntax.Statement.Catch;
import nuthatch.vm.syntax.Statement.Constant;
import nuthatch.vm.syntax.Statement.Declare;
import nuthatch.vm.syntax.Statement.Destructure;
import nuthatch.vm.syntax.Statement.DoWhile;
import nuthatch.vm.syntax.Statement.Enumeration;
import nuthatch.vm.syntax.Statement.Evaluate;
import nuthatch.vm.syntax.Statement.For;
import nuthatch.vm.syntax.Statement.Foreach;
import nuthatch.vm.syntax.Statement.If;
import nuthatch.vm.syntax.Statement.Switch;
import nuthatch.vm.syntax.Statement.Try;
import nuthatch.vm.syntax.Statement.While;
import nuthatch.vm.syntax.Statement.Yield;
import nuthatch.vm.syntax.Tree;
import nuthatch.vm.syntax.Variable;
import org.jspecify.annotations.Nullable;

/**
 * Fills in a {@link Flow} by going through a script once, in the order in which it runs. No loop is gone round again:
 * a variable that it assigns is simply unknown at its start and after it.
 */
final class FlowWalk {
    private final Resolution resolution;
    private final SymbolReferences references;
    private final Exits exits;
    private final Flow flow;
    private final Conditions conditions;
    private final Map<Symbol, Map<String, Literal>> enums = new HashMap<>();

    private FlowState state = new FlowState(null);
    private int time;

    FlowWalk(Model model) {
        resolution = model.resolution();
        references = model.references();
        exits = model.exits();
        flow = model.flow();
        conditions = new Conditions(flow, model.structure());
    }

    void visit(@Nullable Node node) {
        if (node instanceof Expression expression) {
            expression(expression);
        } else if (node instanceof Declare declare) {
            declare.variables().forEach(variable -> declare(variable, declare.assignable()));
        } else if (node instanceof Destructure destructure) {
            visit(destructure.value());
            receive(destructure.pattern());
        } else if (node instanceof Constant constant) {
            visit(constant.value());
            assign(constant.name(), constant.value());
        } else if (node instanceof Enumeration enumeration) {
            Map<String, Literal> members = new HashMap<>();
            enumeration.members().forEach(member -> members.put(member.name().text(), member.value()));
            enums.put(resolution.find(enumeration.name()), members);
        } else if (node instanceof If choice) {
            choose(choice);
        } else if (node instanceof Switch choice) {
            select(choice);
        } else if (node instanceof Try attempt) {
            attempt(attempt);
        } else if (node instanceof Statement loop && isLoop(loop)) {
            loop(loop);
        } else if (node != null) {
            Tree.forEachChild(node, this::visit);
            if (node instanceof Yield) {
                noteCall(false);
            }
        }
    }

    private void choose(If choice) {
        visit(choice.initializer());
        visit(choice.condition());
        ConditionOutcomes outcomes = conditions.of(choice.condition());
        List<FlowState> ends = new ArrayList<>();
        branchTo(ends, choice.whenTrue(), () -> assume(outcomes.ifTrue()));
        branchTo(ends, choice.whenFalse(), () -> assume(outcomes.ifFalse()));
        state.join(ends);
    }

    private void select(Switch choice) {
        visit(choice.subject());
        Set<Symbol> written = references.writtenIn(choice);
        state.forget(written);
        for (Case clause : choice.cases()) {
            visit(clause.value());
            branch(flow.mayBeNull(clause.value()) ? Map.of() : conditions.present(choice.subject()), clause.body());
        }
        branch(Map.of(), choice.otherwise());
        state.forget(written);
    }

    private void attempt(Try attempt) {
        List<FlowState> ends = new ArrayList<>();
        branchTo(ends, attempt.body(), () -> {});
        for (Catch clause : attempt.catches()) {
            branchTo(ends, clause.body(), () -> state.forget(references.writtenIn(attempt.body())));
        }
        state.join(ends);
    }

    private void loop(Statement loop) {
        visit(
                loop instanceof For counted
                        ? counted.initializer()
                        : loop instanceof Foreach each ? each.container() : null);
        Set<Symbol> written = references.writtenIn(loop);
        state.forget(written);
        if (contains(loop, Call.class::isInstance)) {
            noteCall(true); // It may have come before, in an earlier pass.
        }
        List<FlowState> ends = new ArrayList<>();
        if (loop instanceof DoWhile repeated) {
            branchTo(
                    ends, new Block(loop.span(), List.of(repeated.body(), evaluation(repeated.condition()))), () -> {});
        } else if (loop instanceof Foreach each) {
            ends.add(new FlowState(state));
            branchTo(ends, each.body(), () -> receive(each.value()));
        } else if (loop instanceof While repeated) {
            repeat(ends, repeated.condition(), repeated.body());
        } else if (loop instanceof For counted) {
            Map<AssignedValue, Nullness> facts = repeat(ends, counted.condition(), counted.body());
            branch(facts, counted.step());
        }
        state.join(ends);
        state.forget(written);
    }

    /** Gives what holds in the body. */
    private Map<AssignedValue, Nullness> repeat(List<FlowState> ends, @Nullable Expression condition, Statement body) {
        visit(condition);
        Map<AssignedValue, Nullness> facts =
                condition == null ? Map.of() : conditions.of(condition).ifTrue();
        ends.add(new FlowState(state));
        branchTo(ends, body, () -> assume(facts));
        return facts;
    }

    private static Statement evaluation(Expression expression) {
        return new Evaluate(expression.span(), expression);
    }

    private void expression(Expression expression) {
        if (expression instanceof Name name) {
            read(name);
        } else if (expression instanceof Field field) {
            field(field);
        } else if (expression instanceof Call call) {
            call(call);
        } else if (expression instanceof Binary binary && (is(binary, LOGICAL) || is(binary, COALESCE))) {
            visit(binary.left());
            Map<AssignedValue, Nullness> facts = conditions.of(binary.left()).when(is(binary, AND));
            state.join(
                    List.of(new FlowState(state), branch(facts, binary.right()).withoutChecks()));
        } else if (expression instanceof Conditional choice) {
            visit(choice.condition());
            ConditionOutcomes outcomes = conditions.of(choice.condition());
            state.join(List.of(
                    branch(outcomes.ifTrue(), choice.whenTrue()), branch(outcomes.ifFalse(), choice.whenFalse())));
        } else if (expression instanceof FunctionLiteral function) {
            function(function);
        } else {
            Tree.forEachChild(expression, this::visit);
            takeEffect(expression);
        }
        if (flow.introducesNull(expression)
                && state.checkOf(conditions.spellingOf(expression)).nullness() == Nullness.EXCLUDED) {
            flow.noteChecked(expression);
        }
    }

    private void takeEffect(Expression expression) {
        if (targetOf(expression) instanceof Name target) {
            if (expression instanceof Assignment assignment && is(assignment, AssignmentOperator.ASSIGN)) {
                assign(target, assignment.value());
            } else {
                hold(target, new AssignedValue(Nullness.UNKNOWN), null);
            }
        } else if (expression instanceof Template) {
            noteCall(true);
        } else if (is(expression, UnaryOperator.AWAIT) || is(expression, UnaryOperator.RESUME)) {
            noteCall(false);
        }
    }

    private void field(Field field) {
        visit(field.receiver());
        Map<String, Literal> members = enums.get(resolution.find(field.receiver()));
        Literal value = members == null ? null : members.get(field.name().text());
        if (value != null) {
            flow.noteEnumerator(field, value);
        }
    }

    private void call(Call call) {
        Expression callee = bare(call.callee());
        Symbol symbol = resolution.find(callee);
        if (callee instanceof Name) {
            visit(callee);
        }
        if (symbol == null || symbol.kind() == Symbol.Kind.EXTERNAL) {
            noteCall(true);
        }
        if (!(callee instanceof Name)) {
            visit(callee);
        }
        List<Expression> arguments = call.arguments();
        if (!arguments.isEmpty() && flow.calleeName(call).equals("assert")) {
            visit(arguments.get(0));
            ConditionOutcomes outcomes = conditions.of(arguments.get(0));
            // A message that is a function is called only on failure.
            arguments.stream()
                    .skip(1)
                    .forEach(message -> branch(outcomes.when(!(message instanceof FunctionLiteral)), message));
            assume(outcomes.ifTrue());
        } else {
            arguments.forEach(this::visit);
        }
        noteCall(false);
    }

    /** It runs at some later time, so it can rely only on the variables that never change. */
    private void function(FunctionLiteral function) {
        FlowState outer = state;
        state = new FlowState(outer);
        noteCall(true);
        function.parameters().forEach(this::receive);
        visit(function.body());
        state = outer;
    }

    private void declare(Variable variable, boolean assignable) {
        Expression value = variable.value();
        visit(value);
        if (value != null || assignable) {
            assign(variable.name(), value != null ? value : new Literal(variable.span(), null));
        }
    }

    /** For a value that comes from elsewhere. A default of null says that it may be missing. */
    private void receive(Binding binding) {
        if (binding instanceof Pattern pattern) {
            pattern.variables().forEach(this::receive);
        } else if (binding instanceof Variable variable) {
            visit(variable.value());
            boolean optional = variable.value() != null && isNull(flow.valueOf(variable.value()));
            hold(variable.name(), new AssignedValue(optional ? Nullness.POSSIBLE : Nullness.UNKNOWN), null);
        }
    }

    private void assign(Name target, Expression value) {
        AssignedValue copied = flow.read(bare(value));
        hold(target, copied != null ? copied : conditions.stored(value), flow.valueOf(value));
    }

    private void hold(Name name, AssignedValue value, @Nullable Expression origin) {
        Symbol symbol = resolution.find(name);
        if (symbol != null) {
            state.put(symbol, new Holding(value, origin, ++time));
        }
    }

    private void read(Name name) {
        Symbol symbol = resolution.find(name);
        if (symbol == null) {
            return;
        }
        Holding holding = state.find(symbol);
        if (holding == null) {
            holding = Holding.unknown();
            state.put(symbol, holding);
        }
        int horizon = horizon(symbol);
        Check check = state.checkOf(holding.value());
        boolean mayBeNull = check.nullness() == Nullness.POSSIBLE && Math.max(check.time(), holding.time()) > horizon;
        flow.noteReading(
                name, new Flow.Reading(holding.value(), holding.time() > horizon ? holding.origin() : null, mayBeNull));
    }

    /**
     * The time up to which what was learnt of a variable is no longer trusted. Quirrel's analyzer gives up on every
     * {@code local} at a call of a method or a library. So does this, so that scripts which satisfy it stay quiet.
     */
    private int horizon(Symbol symbol) {
        if (references.isWrittenByClosure(symbol)) {
            return state.lastCall;
        }
        boolean isLocal = symbol.kind() == Symbol.Kind.VARIABLE && references.parameter(symbol) == null;
        return isLocal || !references.writes(symbol).isEmpty() ? state.lastForeignCall : 0;
    }

    private void noteCall(boolean foreign) {
        state.lastCall = ++time;
        if (foreign) {
            state.lastForeignCall = time;
        }
    }

    private void assume(Map<AssignedValue, Nullness> facts) {
        state.assume(facts, ++time);
    }

    private FlowState branch(Map<AssignedValue, Nullness> facts, @Nullable Node body) {
        return branch(() -> assume(facts), body);
    }

    /** Walks a body apart from the current state, and gives the state at its end. */
    private FlowState branch(Runnable entry, @Nullable Node body) {
        FlowState outer = state;
        FlowState inner = new FlowState(outer);
        state = inner;
        entry.run();
        visit(body);
        state = outer;
        return inner;
    }

    /** As {@link #branch}, adding that state to a list unless the body always jumps away. */
    private void branchTo(List<FlowState> ends, @Nullable Statement body, Runnable entry) {
        FlowState end = branch(entry, body);
        if (body == null || exits.completes(body)) {
            ends.add(end);
        }
    }
}
