package nuthatch.vm.miscompilation;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import nuthatch.vm.resolve.FunctionScope;
import nuthatch.vm.resolve.Symbol;
import nuthatch.vm.syntax.Binding;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Assignment;
import nuthatch.vm.syntax.Expression.Binary;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Increment;
import nuthatch.vm.syntax.Expression.Index;
import nuthatch.vm.syntax.Expression.Member;
import nuthatch.vm.syntax.Expression.Unary;
import nuthatch.vm.syntax.Expression.UnaryOperator;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Pattern;
import nuthatch.vm.syntax.Statement.Foreach;
import nuthatch.vm.syntax.Statement.Switch;
import nuthatch.vm.syntax.Tree;
import nuthatch.vm.syntax.Variable;

/**
 * Quirrel leaves the value of {@code ++n}, {@code n += 1} or {@code n = 1} in the variable, and so too a callee and the
 * receiver of {@code a[key]()}. It reads the variable when all operands are ready, though a later one may have changed
 * it. Other operands that are plain variables are read late here too, so they are no difference.
 */
final class LateReads {
    private final Miscompilations search;
    private final FunctionScope function;

    /** How many writes of each variable, and how many calls that can reach a closure, the walk has passed. */
    private final Map<Symbol, Integer> writes = new HashMap<>();

    private int calls;

    private LateReads(Miscompilations search, Node function) {
        this.search = search;
        this.function = search.resolution.scopeOf(function);
    }

    static void check(Miscompilations search) {
        new LateReads(search, search.script).visit(search.script);
    }

    private void visit(Node node) {
        if (node instanceof Binary binary && !binary.operator().shortCircuits()) {
            hold(binary.left(), false, () -> visit(binary.right()));
        } else if (node instanceof Index index) {
            hold(index.receiver(), false, () -> visit(index.key()));
        } else if (node instanceof Call call) {
            call(call);
        } else if (node instanceof Assignment assignment) {
            assign(assignment);
        } else if (node instanceof Increment increment) {
            visit(increment.target());
            noteWrite(increment.target());
        } else if (node instanceof Member member && member.form() == Member.Form.COMPUTED) {
            hold(member.key(), false, () -> visit(member.value()));
        } else if (node instanceof FunctionLiteral literal) {
            defaults(literal.parameters(), 0);
            LateReads inner = new LateReads(search, literal);
            literal.parameters().stream().filter(Pattern.class::isInstance).forEach(inner::visit);
            inner.visit(literal.body());
        } else if (node instanceof Foreach loop) {
            hold(loop.container(), false, () -> {
                visit(loop.value());
                visit(loop.body());
            });
        } else if (node instanceof Switch choice) {
            hold(choice.subject(), false, () -> choice.cases().forEach(clause -> visit(clause.value())));
            choice.cases().forEach(clause -> visit(clause.body()));
            if (choice.otherwise() != null) {
                visit(choice.otherwise());
            }
        } else {
            Tree.forEachChild(node, this::visit);
            if (node instanceof Unary unary && unary.operator() == UnaryOperator.RESUME) {
                calls++;
            }
        }
    }

    private void defaults(List<Binding> parameters, int from) {
        for (int index = from; index < parameters.size(); index++) {
            if (parameters.get(index) instanceof Variable variable && variable.value() != null) {
                int next = index + 1;
                hold(variable.value(), false, () -> defaults(parameters, next));
                return;
            }
        }
    }

    private void call(Call call) {
        Expression callee = Tree.withoutParentheses(call.callee());
        Runnable arguments = () -> call.arguments().forEach(this::visit);
        if (callee instanceof Index method) {
            hold(method.receiver(), true, () -> visit(method.key()));
            arguments.run();
        } else {
            hold(call.callee(), true, arguments);
        }
        if (!hasNoFreeVariables(callee) || call.arguments().stream().anyMatch(this::isFunction)) {
            calls++;
        }
    }

    /** Such a function is taken to reach a closure only if it is given one. */
    private boolean hasNoFreeVariables(Expression callee) {
        Symbol symbol = search.resolution.find(callee);
        return search.decisions.constantValue(callee) != null
                || (symbol != null
                        && symbol.kind() == Symbol.Kind.BINDING
                        && !symbol.isDestructured()
                        && symbol.initializer() instanceof FunctionLiteral literal
                        && search.resolution.scopeOf(literal).isSelfContained());
    }

    private boolean isFunction(Expression expression) {
        Symbol symbol = search.resolution.find(expression);
        return (symbol == null ? expression : symbol.initializer()) instanceof FunctionLiteral;
    }

    private void assign(Assignment assignment) {
        Runnable value = () -> visit(assignment.value());
        if (assignment.target() instanceof Index slot) {
            hold(slot.receiver(), false, () -> hold(slot.key(), false, value));
        } else if (assignment.target() instanceof Field slot) {
            hold(slot.receiver(), false, value);
        } else {
            value.run();
            noteWrite(assignment.target());
        }
    }

    private void noteWrite(Expression target) {
        Symbol variable = search.localNamed(target, function);
        if (variable != null) {
            writes.merge(variable, 1, Integer::sum);
        }
    }

    /** Visits an operand, and then what is evaluated before it is used. */
    private void hold(Expression operand, boolean evenIfPlain, Runnable later) {
        visit(operand);
        Expression inner = Tree.withoutParentheses(operand);
        Symbol variable = null;
        if (inner instanceof Assignment assignment) {
            variable = search.localNamed(assignment.target(), function);
        } else if (inner instanceof Increment increment && increment.prefix()) {
            variable = search.localNamed(increment.target(), function);
        } else if (evenIfPlain) {
            variable = search.localNamed(inner, function);
        }
        if (variable == null) {
            later.run();
            return;
        }
        int writesBefore = writes.getOrDefault(variable, 0);
        int callsBefore = calls;
        later.run();
        if (writes.getOrDefault(variable, 0) > writesBefore) {
            search.report(Miscompilation.LATE_READ, operand, variable.name(), "has");
        } else if (calls > callsBefore && search.captures.isWrittenByClosure(variable)) {
            search.report(Miscompilation.LATE_READ, operand, variable.name(), "may have");
        }
    }
}
