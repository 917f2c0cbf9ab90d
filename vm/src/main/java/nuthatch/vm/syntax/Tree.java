package nuthatch.vm.syntax;

import java.util.List;
import java.util.function.Consumer;
import nuthatch.vm.syntax.Expression.ArrayLiteral;
import nuthatch.vm.syntax.Expression.Assignment;
import nuthatch.vm.syntax.Expression.Binary;
import nuthatch.vm.syntax.Expression.BlockExpression;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.ClassLiteral;
import nuthatch.vm.syntax.Expression.Conditional;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Increment;
import nuthatch.vm.syntax.Expression.Index;
import nuthatch.vm.syntax.Expression.Member;
import nuthatch.vm.syntax.Expression.Parenthesized;
import nuthatch.vm.syntax.Expression.Sequence;
import nuthatch.vm.syntax.Expression.Spread;
import nuthatch.vm.syntax.Expression.TableLiteral;
import nuthatch.vm.syntax.Expression.Template;
import nuthatch.vm.syntax.Expression.Unary;
import nuthatch.vm.syntax.Statement.Block;
import nuthatch.vm.syntax.Statement.Case;
import nuthatch.vm.syntax.Statement.Catch;
import nuthatch.vm.syntax.Statement.Constant;
import nuthatch.vm.syntax.Statement.Declare;
import nuthatch.vm.syntax.Statement.Destructure;
import nuthatch.vm.syntax.Statement.DoWhile;
import nuthatch.vm.syntax.Statement.Enumeration;
import nuthatch.vm.syntax.Statement.Enumerator;
import nuthatch.vm.syntax.Statement.Evaluate;
import nuthatch.vm.syntax.Statement.For;
import nuthatch.vm.syntax.Statement.Foreach;
import nuthatch.vm.syntax.Statement.If;
import nuthatch.vm.syntax.Statement.Import;
import nuthatch.vm.syntax.Statement.Imported;
import nuthatch.vm.syntax.Statement.Return;
import nuthatch.vm.syntax.Statement.Switch;
import nuthatch.vm.syntax.Statement.Throw;
import nuthatch.vm.syntax.Statement.Try;
import nuthatch.vm.syntax.Statement.While;
import nuthatch.vm.syntax.Statement.Yield;
import org.jspecify.annotations.Nullable;

/** Ways through the tree. */
public final class Tree {
    private Tree() {}

    /** Nodes are records and equal by content; this asks whether two are the very same. */
    @SuppressWarnings("ReferenceEquality")
    public static boolean isSame(Node node, @Nullable Node other) {
        return node == other;
    }

    public static Expression withoutParentheses(Expression expression) {
        Expression inner = expression;
        while (inner instanceof Parenthesized parenthesized) {
            inner = parenthesized.inner();
        }
        return inner;
    }

    /** Visits the nodes directly below one, in the order of the source. Names of fields and declarations are nodes too. */
    public static void forEachChild(Node node, Consumer<Node> action) {
        if (node instanceof Expression expression) {
            forEachChildOf(expression, action);
        } else if (node instanceof Statement statement) {
            forEachChildOf(statement, action);
        } else {
            forEachChildOfOther(node, action);
        }
    }

    private static void forEachChildOf(Expression expression, Consumer<Node> action) {
        if (expression instanceof Field field) {
            visit(field.receiver(), action);
            visit(field.name(), action);
        } else if (expression instanceof Call call) {
            visit(call.callee(), action);
            visit(call.arguments(), action);
        } else if (expression instanceof Binary binary) {
            visit(binary.left(), action);
            visit(binary.right(), action);
        } else if (expression instanceof Template template) {
            visit(template.arguments(), action);
        } else if (expression instanceof Parenthesized parenthesized) {
            visit(parenthesized.inner(), action);
        } else if (expression instanceof Unary unary) {
            visit(unary.operand(), action);
        } else if (expression instanceof Conditional choice) {
            visit(choice.condition(), action);
            visit(choice.whenTrue(), action);
            visit(choice.whenFalse(), action);
        } else if (expression instanceof Assignment assignment) {
            visit(assignment.target(), action);
            visit(assignment.value(), action);
        } else if (expression instanceof Increment increment) {
            visit(increment.target(), action);
        } else if (expression instanceof Sequence sequence) {
            visit(sequence.parts(), action);
        } else if (expression instanceof Index index) {
            visit(index.receiver(), action);
            visit(index.key(), action);
        } else if (expression instanceof ArrayLiteral array) {
            visit(array.elements(), action);
        } else if (expression instanceof TableLiteral table) {
            visit(table.parts(), action);
        } else if (expression instanceof Spread spread) {
            visit(spread.source(), action);
        } else if (expression instanceof ClassLiteral type) {
            visit(type.base(), action);
            visit(type.members(), action);
        } else if (expression instanceof FunctionLiteral function) {
            visit(function.writtenName(), action);
            visit(function.parameters(), action);
            visit(function.rest(), action);
            visit(function.body(), action);
        } else if (expression instanceof BlockExpression block) {
            visit(block.body(), action);
        }
    }

    private static void forEachChildOf(Statement statement, Consumer<Node> action) {
        if (statement instanceof Evaluate evaluate) {
            visit(evaluate.expression(), action);
        } else if (statement instanceof Block block) {
            visit(block.statements(), action);
        } else if (statement instanceof Declare declare) {
            visit(declare.variables(), action);
        } else if (statement instanceof Destructure destructure) {
            visit(destructure.pattern(), action);
            visit(destructure.value(), action);
        } else if (statement instanceof Constant constant) {
            visit(constant.name(), action);
            visit(constant.value(), action);
        } else if (statement instanceof Enumeration enumeration) {
            visit(enumeration.name(), action);
            visit(enumeration.members(), action);
        } else if (statement instanceof If choice) {
            visit(choice.initializer(), action);
            visit(choice.condition(), action);
            visit(choice.whenTrue(), action);
            visit(choice.whenFalse(), action);
        } else if (statement instanceof While loop) {
            visit(loop.condition(), action);
            visit(loop.body(), action);
        } else if (statement instanceof DoWhile loop) {
            visit(loop.body(), action);
            visit(loop.condition(), action);
        } else if (statement instanceof For loop) {
            visit(loop.initializer(), action);
            visit(loop.condition(), action);
            visit(loop.step(), action);
            visit(loop.body(), action);
        } else if (statement instanceof Foreach loop) {
            visit(loop.key(), action);
            visit(loop.value(), action);
            visit(loop.container(), action);
            visit(loop.body(), action);
        } else if (statement instanceof Switch choice) {
            visit(choice.subject(), action);
            visit(choice.cases(), action);
            visit(choice.otherwise(), action);
        } else if (statement instanceof Try attempt) {
            visit(attempt.body(), action);
            visit(attempt.catches(), action);
        } else if (statement instanceof Return exit) {
            visit(exit.value(), action);
        } else if (statement instanceof Yield exit) {
            visit(exit.value(), action);
        } else if (statement instanceof Throw exit) {
            visit(exit.value(), action);
        } else if (statement instanceof Import imports) {
            visit(imports.alias(), action);
            visit(imports.names(), action);
        }
    }

    private static void forEachChildOfOther(Node node, Consumer<Node> action) {
        if (node instanceof Member member) {
            visit(member.key(), action);
            visit(member.value(), action);
        } else if (node instanceof Variable variable) {
            visit(variable.name(), action);
            visit(variable.value(), action);
        } else if (node instanceof Pattern pattern) {
            visit(pattern.variables(), action);
        } else if (node instanceof Case clause) {
            visit(clause.value(), action);
            visit(clause.body(), action);
        } else if (node instanceof Catch clause) {
            visit(clause.type(), action);
            visit(clause.variable(), action);
            visit(clause.body(), action);
        } else if (node instanceof Enumerator member) {
            visit(member.name(), action);
            visit(member.value(), action);
        } else if (node instanceof Imported imported) {
            visit(imported.name(), action);
            visit(imported.alias(), action);
        } else {
            visit(((Script) node).statements(), action);
        }
    }

    private static void visit(@Nullable Node child, Consumer<Node> action) {
        if (child != null) {
            action.accept(child);
        }
    }

    private static void visit(List<? extends Node> children, Consumer<Node> action) {
        children.forEach(action);
    }
}
