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
        Object[] parts = node instanceof Expression expression
                ? partsOf(expression)
                : node instanceof Statement statement ? partsOf(statement) : partsOfOther(node);
        for (Object part : parts) {
            if (part instanceof Node child) {
                action.accept(child);
            } else if (part instanceof List<?> children) {
                children.forEach(child -> action.accept((Node) child));
            }
        }
    }

    private static Object[] partsOf(Expression expression) {
        if (expression instanceof Field field) {
            return parts(field.receiver(), field.name());
        } else if (expression instanceof Call call) {
            return parts(call.callee(), call.arguments());
        } else if (expression instanceof Binary binary) {
            return parts(binary.left(), binary.right());
        } else if (expression instanceof Template template) {
            return parts(template.arguments());
        } else if (expression instanceof Parenthesized parenthesized) {
            return parts(parenthesized.inner());
        } else if (expression instanceof Unary unary) {
            return parts(unary.operand());
        } else if (expression instanceof Conditional choice) {
            return parts(choice.condition(), choice.whenTrue(), choice.whenFalse());
        } else if (expression instanceof Assignment assignment) {
            return parts(assignment.target(), assignment.value());
        } else if (expression instanceof Increment increment) {
            return parts(increment.target());
        } else if (expression instanceof Sequence sequence) {
            return parts(sequence.parts());
        } else if (expression instanceof Index index) {
            return parts(index.receiver(), index.key());
        } else if (expression instanceof ArrayLiteral array) {
            return parts(array.elements());
        } else if (expression instanceof TableLiteral table) {
            return parts(table.parts());
        } else if (expression instanceof Spread spread) {
            return parts(spread.source());
        } else if (expression instanceof ClassLiteral type) {
            return parts(type.base(), type.members());
        } else if (expression instanceof FunctionLiteral function) {
            return parts(function.writtenName(), function.parameters(), function.rest(), function.body());
        } else if (expression instanceof BlockExpression block) {
            return parts(block.body());
        }
        return parts();
    }

    private static Object[] partsOf(Statement statement) {
        if (statement instanceof Evaluate evaluate) {
            return parts(evaluate.expression());
        } else if (statement instanceof Block block) {
            return parts(block.statements());
        } else if (statement instanceof Declare declare) {
            return parts(declare.variables());
        } else if (statement instanceof Destructure destructure) {
            return parts(destructure.pattern(), destructure.value());
        } else if (statement instanceof Constant constant) {
            return parts(constant.name(), constant.value());
        } else if (statement instanceof Enumeration enumeration) {
            return parts(enumeration.name(), enumeration.members());
        } else if (statement instanceof If choice) {
            return parts(choice.initializer(), choice.condition(), choice.whenTrue(), choice.whenFalse());
        } else if (statement instanceof While loop) {
            return parts(loop.condition(), loop.body());
        } else if (statement instanceof DoWhile loop) {
            return parts(loop.body(), loop.condition());
        } else if (statement instanceof For loop) {
            return parts(loop.initializer(), loop.condition(), loop.step(), loop.body());
        } else if (statement instanceof Foreach loop) {
            return parts(loop.key(), loop.value(), loop.container(), loop.body());
        } else if (statement instanceof Switch choice) {
            return parts(choice.subject(), choice.cases(), choice.otherwise());
        } else if (statement instanceof Try attempt) {
            return parts(attempt.body(), attempt.catches());
        } else if (statement instanceof Return exit) {
            return parts(exit.value());
        } else if (statement instanceof Yield exit) {
            return parts(exit.value());
        } else if (statement instanceof Throw exit) {
            return parts(exit.value());
        } else if (statement instanceof Import imports) {
            return parts(imports.alias(), imports.names());
        }
        return parts();
    }

    private static Object[] partsOfOther(Node node) {
        if (node instanceof Member member) {
            return parts(member.key(), member.value());
        } else if (node instanceof Variable variable) {
            return parts(variable.name(), variable.value());
        } else if (node instanceof Pattern pattern) {
            return parts(pattern.variables());
        } else if (node instanceof Case clause) {
            return parts(clause.value(), clause.body());
        } else if (node instanceof Catch clause) {
            return parts(clause.type(), clause.variable(), clause.body());
        } else if (node instanceof Enumerator member) {
            return parts(member.name(), member.value());
        } else if (node instanceof Imported imported) {
            return parts(imported.name(), imported.alias());
        }
        return parts(((Script) node).statements());
    }

    /** Each part is a node, a list of nodes, or null. */
    private static Object[] parts(@Nullable Object... parts) {
        return parts;
    }
}
