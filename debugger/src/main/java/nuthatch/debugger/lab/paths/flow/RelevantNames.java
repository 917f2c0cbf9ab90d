package nuthatch.debugger.lab.paths.flow;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import nuthatch.debugger.lab.paths.code.FunctionDefinition;
import nuthatch.debugger.lab.paths.code.HostExpression;
import nuthatch.debugger.lab.paths.code.HostExpression.Assign;
import nuthatch.debugger.lab.paths.code.HostExpression.Call;
import nuthatch.debugger.lab.paths.code.HostExpression.Constant;
import nuthatch.debugger.lab.paths.code.HostExpression.Local;
import nuthatch.debugger.lab.paths.code.HostExpression.Member;
import nuthatch.debugger.lab.paths.code.HostExpression.Name;
import nuthatch.debugger.lab.paths.code.HostStatement;
import nuthatch.debugger.lab.paths.code.HostStatement.Block;
import nuthatch.debugger.lab.paths.code.HostStatement.Declare;
import nuthatch.debugger.lab.paths.code.HostStatement.Evaluate;
import nuthatch.debugger.lab.paths.code.HostStatement.If;
import nuthatch.debugger.lab.paths.code.HostStatement.Label;
import nuthatch.debugger.lab.paths.code.HostStatement.Loop;
import nuthatch.debugger.lab.paths.code.HostStatement.Switch;
import nuthatch.debugger.lab.paths.code.HostStatement.Try;

/**
 * The variables that can affect a stack, by their values or by the paths that they choose. What is assigned to any other
 * is not remembered, so the paths that differ only in those are one. A field is known by its name alone.
 */
final class RelevantNames {
    /** What all that matters is needed by. */
    private static final String ROOT = "";

    private final Predicate<Call> matters;
    /** For a variable, what it is computed from. A condition is a node too, which needs the one around it. */
    private final Map<String, List<String>> needs = new HashMap<>();

    private final Set<String> literals = new HashSet<>();
    private final Set<String> assigned = new HashSet<>();
    private final Set<String> relevant = new HashSet<>();

    RelevantNames(List<FunctionDefinition> functions, Predicate<Call> matters) {
        this.matters = matters;
        functions.forEach(function -> visit(function.body(), ROOT));
        Deque<String> pending = new ArrayDeque<>(List.of(ROOT));
        while (!pending.isEmpty()) {
            String name = pending.pop();
            if (relevant.add(name)) {
                pending.addAll(needs.getOrDefault(name, List.of()));
            }
        }
    }

    boolean contains(HostExpression variable) {
        return relevant.contains(nameOf(variable));
    }

    /** Whether it is declared with a literal, and never assigned to. */
    boolean keepsLiteral(Local local) {
        return literals.contains(nameOf(local)) && !assigned.contains(nameOf(local));
    }

    /** What is reached through a pointer or a reference has no name of its own, and always matters. */
    private static String nameOf(HostExpression variable) {
        if (variable instanceof Local local) {
            return local.variable().isReference() ? ROOT : local.variable().key();
        }
        return variable instanceof Name name ? name.name() : variable instanceof Member member ? member.name() : ROOT;
    }

    private void visit(HostStatement statement, String guard) {
        if (statement instanceof Block block) {
            block.statements().forEach(inner -> visit(inner, guard));
        } else if (statement instanceof If choice) {
            String inner = condition(choice.condition(), guard);
            visit(choice.then(), inner);
            visit(choice.otherwise(), inner);
        } else if (statement instanceof Loop loop) {
            visit(loop.body(), condition(loop.condition(), guard));
        } else if (statement instanceof Switch selection) {
            visit(selection.body(), condition(selection.value(), guard));
        } else if (statement instanceof Try attempt) {
            visit(attempt.body(), guard);
            attempt.handlers().forEach(handler -> visit(handler, guard));
        } else if (statement instanceof Declare declare) {
            need(nameOf(new Local(declare.at(), declare.variable())), declare.value(), ROOT);
            visit(declare.value(), guard);
            if (declare.value() instanceof Constant) {
                literals.add(declare.variable().key());
            }
        } else if (statement instanceof Evaluate evaluate) {
            visit(evaluate.expression(), guard);
        } else if (!(statement instanceof Label)) {
            need(ROOT, guard);
            statement.expressions().forEach(value -> need(ROOT, value, guard));
        }
    }

    private String condition(HostExpression condition, String guard) {
        String node = "if " + condition.at().id();
        need(node, condition, guard);
        visit(condition, guard);
        return node;
    }

    private void visit(HostExpression whole, String guard) {
        Set<String> needing = new HashSet<>();
        whole.forEach(part -> {
            if (part instanceof Call call && matters.test(call)) {
                needing.add(ROOT);
            } else if (part instanceof Assign assign) {
                needing.add(nameOf(assign.target()));
                assigned.add(nameOf(assign.target()));
                // A field that counts may tell a caller what has been pushed.
                if (assign.counts() && assign.target() instanceof Name name) {
                    need(ROOT, name.name());
                }
            }
        });
        String node = "in " + whole.at().id();
        need(node, whole, guard);
        needing.forEach(name -> need(name, node));
    }

    private void need(String name, HostExpression value, String guard) {
        need(name, guard);
        value.forEach(part -> need(name, nameOf(part)));
    }

    private void need(String name, String needed) {
        needs.computeIfAbsent(name, any -> new ArrayList<>()).add(needed);
    }
}
