package nuthatch.vm.analysis.analyzer;

import static nuthatch.vm.analysis.model.Forms.bare;
import static nuthatch.vm.analysis.model.Forms.contains;
import static nuthatch.vm.analysis.model.Forms.is;
import static nuthatch.vm.analysis.model.Forms.nameOf;
import static nuthatch.vm.analysis.model.Forms.statementsOf;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import nuthatch.vm.resolve.Symbol;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Access;
import nuthatch.vm.syntax.Expression.Assignment;
import nuthatch.vm.syntax.Expression.AssignmentOperator;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Increment;
import nuthatch.vm.syntax.Expression.Index;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Expression.This;
import nuthatch.vm.syntax.Expression.UnaryOperator;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Statement;
import nuthatch.vm.syntax.Statement.Block;
import nuthatch.vm.syntax.Statement.Declare;
import nuthatch.vm.syntax.Statement.Empty;
import nuthatch.vm.syntax.Statement.Evaluate;
import nuthatch.vm.syntax.Statement.Return;
import nuthatch.vm.syntax.Tree;
import nuthatch.vm.syntax.Variable;
import org.jspecify.annotations.Nullable;

/** Assignments that have no effect. */
final class AssignmentRules {
    private AssignmentRules() {}

    @Rule(
            number = 206,
            id = "assigned-twice",
            message = "Variable is assigned twice successively.",
            explanation = "the value assigned before this is never read; perhaps one of the targets is wrong")
    static void overwritten(Block block, Inspection at) {
        Unread unread = new Unread(at);
        for (Statement statement : block.statements()) {
            if (statement instanceof Evaluate evaluate
                    && evaluate.expression() instanceof Assignment assignment
                    && !is(assignment, AssignmentOperator.NEW_SLOT)) {
                if (unread.isOverwrittenBy(assignment)) {
                    at.warn(assignment);
                }
            } else {
                unread.pass(statement);
            }
        }
    }

    /** The targets in a run of statements whose last value has not been read. */
    private static final class Unread {
        private final Inspection at;

        // When each spelling was last assigned, was last part of anything read, and was last used as a whole.
        private final Map<Integer, Integer> assigned = new HashMap<>();
        private final Map<Integer, Integer> read = new HashMap<>();
        private final Map<Integer, Integer> used = new HashMap<>();

        private int time;

        /** When something last ran that could have read anything. */
        private int barrier;

        private int lastAssignment;

        Unread(Inspection at) {
            this.at = at;
        }

        boolean isOverwrittenBy(Assignment assignment) {
            Expression target = bare(assignment.target());
            int barrierBefore = barrier;
            pass(assignment.value());
            Symbol variable = at.symbolOf(target);
            // No call can read a variable that no function has captured.
            int horizon = variable != null && !variable.isCaptured() ? barrierBefore : barrier;
            int spelling = at.spellingOf(target);
            int since = assigned.getOrDefault(spelling, 0);
            boolean overwritten = is(assignment, AssignmentOperator.ASSIGN)
                    && since > horizon
                    && read.getOrDefault(spelling, 0) < since
                    && !contains(
                            target,
                            part -> acts(part)
                                    || (part instanceof Expression inner
                                            && used.getOrDefault(at.spellingOf(inner), 0) > since));
            note(target, true);
            lastAssignment = ++time;
            assigned.put(spelling, time);
            return overwritten;
        }

        void pass(Node node) {
            if (lastAssignment > barrier) {
                time++;
                note(node, true);
            }
        }

        private void note(Node node, boolean whole) {
            if (acts(node)
                    || (node instanceof Statement
                            && !(node instanceof Evaluate || node instanceof Declare || node instanceof Empty))) {
                barrier = time;
            }
            if (node instanceof Name || node instanceof This || node instanceof Access) {
                read.put(at.spellingOf((Expression) node), time);
                if (whole) {
                    used.put(at.spellingOf((Expression) node), time);
                }
            }
            if (node instanceof Access access) {
                note(access.receiver(), false);
                if (access instanceof Index index) {
                    note(index.key(), true);
                }
            } else if (node instanceof Expression || barrier < time) {
                Tree.forEachChild(node, child -> note(child, true));
            }
        }

        private static boolean acts(Node node) {
            return node instanceof Call
                    || node instanceof Increment
                    || is(node, UnaryOperator.AWAIT)
                    || is(node, UnaryOperator.RESUME);
        }
    }

    @Rule(
            number = 209,
            id = "assigned-to-itself",
            message = "The variable is assigned to itself.",
            explanation = "this changes nothing; perhaps `this.` is missing on one side")
    static void assignedToItself(Assignment assignment, Inspection at) {
        if (is(assignment, AssignmentOperator.ASSIGN) && at.sameValue(assignment.target(), assignment.value())) {
            at.warn(assignment);
        }
    }

    @Rule(
            number = 330,
            id = "assigned-back",
            message = "Assignment writes back the value that was just copied from this expression.",
            explanation = "`a = b` and then `b = a` leaves `b` as it was; a swap needs a third variable")
    static void assignedBack(Block block, Inspection at) {
        List<Statement> statements = statementsOf(block);
        for (int index = 1; index < statements.size(); index++) {
            Assignment first = asAssignment(statements.get(index - 1));
            Assignment second = statements.get(index) instanceof Evaluate plain ? asAssignment(plain) : null;
            if (first != null
                    && second != null
                    && at.same(first.target(), second.value())
                    && at.same(first.value(), second.target())) {
                at.warn(second);
            }
        }
    }

    private static @Nullable Assignment asAssignment(Statement statement) {
        if (statement instanceof Declare declare && declare.variables().size() == 1) {
            Variable variable = declare.variables().get(0);
            return variable.value() == null
                    ? null
                    : new Assignment(variable.span(), AssignmentOperator.ASSIGN, variable.name(), variable.value());
        }
        return statement instanceof Evaluate evaluate && is(evaluate.expression(), AssignmentOperator.ASSIGN)
                ? (Assignment) evaluate.expression()
                : null;
    }

    @Rule(
            number = 321,
            id = "param-assign-in-lambda",
            message = "Assignment to parameter '%s' in lambda has no effect. Return the expression instead.",
            explanation = "a parameter is the lambda's own copy; the caller sees only the result")
    static void assignedParameter(FunctionLiteral lambda, Inspection at) {
        if (lambda.traits().contains(FunctionLiteral.Trait.LAMBDA)
                && lambda.body().statements().get(0) instanceof Return exit
                && exit.value() != null
                && bare(exit.value()) instanceof Assignment assignment
                && is(assignment, AssignmentOperator.ASSIGN)
                && Tree.isSame(
                        lambda, at.nodes().parent(at.references().parameter(at.symbolOf(assignment.target()))))) {
            at.warn(assignment, nameOf(assignment.target()));
        }
    }
}
