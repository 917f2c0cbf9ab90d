package nuthatch.vm.miscompilation;

import java.util.List;
import nuthatch.vm.syntax.Binding;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Access;
import nuthatch.vm.syntax.Expression.Assignment;
import nuthatch.vm.syntax.Expression.Binary;
import nuthatch.vm.syntax.Expression.BinaryOperator;
import nuthatch.vm.syntax.Expression.BlockExpression;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.ClassLiteral;
import nuthatch.vm.syntax.Expression.Conditional;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Increment;
import nuthatch.vm.syntax.Expression.Index;
import nuthatch.vm.syntax.Expression.Member;
import nuthatch.vm.syntax.Expression.Sequence;
import nuthatch.vm.syntax.Expression.Spread;
import nuthatch.vm.syntax.Expression.TableLiteral;
import nuthatch.vm.syntax.Expression.TablePart;
import nuthatch.vm.syntax.Expression.Unary;
import nuthatch.vm.syntax.Expression.UnaryOperator;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Pattern;
import nuthatch.vm.syntax.Statement;
import nuthatch.vm.syntax.Statement.Block;
import nuthatch.vm.syntax.Statement.Case;
import nuthatch.vm.syntax.Statement.Constant;
import nuthatch.vm.syntax.Statement.Declare;
import nuthatch.vm.syntax.Statement.Destructure;
import nuthatch.vm.syntax.Statement.DoWhile;
import nuthatch.vm.syntax.Statement.Enumeration;
import nuthatch.vm.syntax.Statement.Evaluate;
import nuthatch.vm.syntax.Statement.For;
import nuthatch.vm.syntax.Statement.Foreach;
import nuthatch.vm.syntax.Statement.If;
import nuthatch.vm.syntax.Statement.Return;
import nuthatch.vm.syntax.Statement.Switch;
import nuthatch.vm.syntax.Statement.Throw;
import nuthatch.vm.syntax.Statement.Try;
import nuthatch.vm.syntax.Statement.While;
import nuthatch.vm.syntax.Statement.Yield;
import nuthatch.vm.syntax.Tree;
import nuthatch.vm.syntax.Variable;
import org.jspecify.annotations.Nullable;

/**
 * Quirrel's parser counts how deeply its own functions are nested, and each link of a chain as one more. It has a function
 * for each precedence, so an operand lies 14 levels below the expression that it is in, however simple that is.
 *
 * <p>Each method takes the depth of the parser's function that meets the node.
 */
final class ParserDepth {
    private static final int LIMIT = 501;

    // Precedences. The operators up to BIT_OR group to the right, the others to the left.
    private static final int LOOSEST = BinaryOperator.COALESCE.precedence();
    private static final int BIT_OR = BinaryOperator.BIT_OR.precedence();
    private static final int POSTFIX = BinaryOperator.MULTIPLY.precedence() + 1;

    private final String code;
    private @Nullable Node firstTooDeep;

    private ParserDepth(String code) {
        this.code = code;
    }

    static void check(Miscompilations search) {
        for (Statement statement : search.script.statements()) {
            ParserDepth depth = new ParserDepth(search.script.source().code());
            depth.statement(statement, 0);
            if (depth.firstTooDeep != null) {
                search.report(Miscompilation.NESTED_TOO_DEEPLY, depth.firstTooDeep);
            }
        }
    }

    private int reach(Node node, int depth) {
        if (depth > LIMIT && firstTooDeep == null) {
            firstTooDeep = node;
        }
        return depth;
    }

    private void statement(Statement statement, int outer) {
        int depth = reach(statement, outer + 1);
        if (statement instanceof Block block) {
            statements(block, depth);
        } else if (statement instanceof Declare declare) {
            // `function f() {}` and `class C {}` do without the function for `let` and `local`.
            declaration(declare, code.startsWith("l", declare.span().start()) ? depth + 1 : depth);
        } else if (statement instanceof Constant constant
                && constant.value() instanceof Unary marked
                && marked.operand() instanceof FunctionLiteral function
                && function.span().start() < constant.name().span().start()) {
            function(function, depth + 1);
        } else if (statement instanceof Enumeration enumeration) {
            reach(enumeration, depth + 1);
            enumeration.members().stream()
                    .filter(member ->
                            member.value().span().start() > member.name().span().start())
                    .forEach(member -> reach(member, depth + 2));
        } else if (statement instanceof Try attempt) {
            statement(attempt.body(), depth + 1);
            attempt.catches().forEach(clause -> statement(clause.body(), depth + 1));
        } else if (statement instanceof Switch choice) {
            expression(choice.subject(), depth + 1);
            for (Case clause : choice.cases()) {
                expression(clause.value(), depth + 1);
                statements(clause.body(), depth + 1);
            }
            statements(choice.otherwise(), depth + 1);
        } else if (statement instanceof Destructure destructure) {
            defaults(destructure.pattern(), depth + 1);
            expression(destructure.value(), depth + 1);
        } else if (statement instanceof Constant constant) {
            expression(constant.value(), depth + 1);
        } else if (statement instanceof Evaluate
                || statement instanceof Return
                || statement instanceof Yield
                || statement instanceof Throw) {
            Tree.forEachChild(statement, value -> expression((Expression) value, depth));
        } else {
            control(statement, depth + 1);
        }
    }

    private void control(Statement statement, int depth) {
        if (statement instanceof If choice) {
            Declare initializer = choice.initializer();
            if (initializer != null) {
                declaration(initializer, depth + 1);
            }
            if (initializer == null
                    || choice.condition().span().start() >= initializer.span().end()) {
                expression(choice.condition(), depth);
            }
            body(choice.whenTrue(), depth);
            body(choice.whenFalse(), depth);
        } else if (statement instanceof While loop) {
            expression(loop.condition(), depth);
            body(loop.body(), depth);
        } else if (statement instanceof DoWhile loop) {
            body(loop.body(), depth);
            expression(loop.condition(), depth);
        } else if (statement instanceof For loop) {
            if (loop.initializer() instanceof Evaluate evaluate) {
                expression(evaluate.expression(), depth + 1);
            } else if (loop.initializer() != null) {
                statement(loop.initializer(), depth - 1);
            }
            expression(loop.condition(), depth);
            expression(loop.step(), depth + 1);
            body(loop.body(), depth);
        } else if (statement instanceof Foreach loop) {
            defaults(loop.value(), depth);
            expression(loop.container(), depth);
            body(loop.body(), depth);
        }
    }

    private void body(@Nullable Statement body, int outer) {
        if (body instanceof Block block) {
            statements(block, outer + 1);
        } else if (body != null) {
            statement(body, outer + 1);
        }
    }

    private void statements(@Nullable Block block, int outer) {
        if (block != null) {
            int depth = reach(block, outer + 1);
            block.statements().forEach(statement -> statement(statement, depth));
        }
    }

    private void declaration(Declare declare, int depth) {
        reach(declare, depth);
        for (Variable variable : declare.variables()) {
            Expression value = variable.value();
            if (value == null || value.span().start() > variable.name().span().start()) {
                expression(value, depth);
            } else if (value instanceof FunctionLiteral function) {
                function(function, depth);
            } else if (value instanceof ClassLiteral type) {
                type(type, depth);
            }
        }
    }

    private void defaults(Binding binding, int depth) {
        if (binding instanceof Pattern pattern) {
            pattern.variables().forEach(variable -> defaults(variable, depth));
        } else {
            expression(((Variable) binding).value(), depth);
        }
    }

    private void function(FunctionLiteral function, int outer) {
        int depth = reach(function, outer + 1);
        function.parameters().forEach(parameter -> defaults(parameter, depth));
        if (function.traits().contains(FunctionLiteral.Trait.LAMBDA)) {
            function.body().statements().forEach(exit -> statement(exit, depth - 1));
        } else {
            statement(function.body(), depth);
        }
    }

    private void type(ClassLiteral type, int outer) {
        expression(type.base(), outer + 1);
        members(type, type.members(), outer + 1);
    }

    private void members(Expression literal, List<? extends TablePart> parts, int outer) {
        int depth = reach(literal, outer + 1);
        for (TablePart part : parts) {
            if (!(part instanceof Member member)) {
                expression((Spread) part, depth);
                continue;
            }
            if (member.form() == Member.Form.COMPUTED) {
                expression(member.key(), depth);
            }
            if (member.form() == Member.Form.METHOD && member.value() instanceof FunctionLiteral method) {
                function(method, depth);
            } else if (member.form() != Member.Form.SHORTHAND) {
                expression(member.value(), depth);
            }
        }
    }

    private void expression(@Nullable Expression expression, int outer) {
        int depth = outer + 1;
        if (expression instanceof Sequence sequence) {
            sequence.parts().forEach(part -> expression(part, outer));
        } else if (expression instanceof Spread spread) {
            expression(spread.source(), outer);
        } else if (expression instanceof Assignment assignment) {
            operand(assignment.target(), LOOSEST, depth);
            expression(assignment.value(), depth);
        } else if (expression instanceof Conditional choice) {
            operand(choice.condition(), LOOSEST, depth);
            expression(choice.whenTrue(), depth);
            expression(choice.whenFalse(), depth);
        } else if (expression != null) {
            operand(expression, LOOSEST, depth);
        }
    }

    /** The parser starts at some precedence, and goes down to that of the operand. */
    private void operand(Expression operand, int from, int outer) {
        if (!(operand instanceof Binary binary)) {
            int depth = outer + POSTFIX - from + 1;
            Expression chain = operand instanceof Increment step && !step.prefix() ? step.target() : operand;
            reach(operand, postfix(chain, depth) + 1);
            return;
        }
        int precedence = binary.operator().precedence();
        int depth = outer + precedence - from + 1;
        if (precedence <= BIT_OR) {
            operand(binary.left(), precedence + 1, depth);
            operand(binary.right(), precedence, depth + 1);
        } else {
            chain(binary, precedence, depth);
        }
    }

    /** Gives the depth at the last link of operators that group to the left. */
    private int chain(Expression operand, int precedence, int depth) {
        if (operand instanceof Binary binary && binary.operator().precedence() == precedence) {
            int link = chain(binary.left(), precedence, depth) + 1;
            operand(binary.right(), precedence + 1, link);
            return link;
        }
        operand(operand, precedence + 1, depth);
        return depth;
    }

    /** The same for fields, indexes and calls. */
    private int postfix(Expression operand, int depth) {
        if (operand instanceof Access access) {
            int link = postfix(access.receiver(), depth) + 1;
            expression(access instanceof Index index ? index.key() : null, link);
            return link;
        } else if (operand instanceof Call call) {
            int link = postfix(call.callee(), depth) + 1;
            call.arguments().forEach(argument -> expression(argument, link));
            return link;
        }
        primary(operand, reach(operand, depth + 1));
        return depth;
    }

    private void primary(Expression primary, int depth) {
        if (primary instanceof Unary unary) {
            operand(unary.operand(), POSTFIX, unary.operator() == UnaryOperator.DELETE ? depth + 1 : depth);
        } else if (primary instanceof Increment increment) {
            operand(increment.target(), POSTFIX, depth + 1);
        } else if (primary instanceof FunctionLiteral function) {
            function(function, depth + 1);
        } else if (primary instanceof TableLiteral table) {
            members(table, table.parts(), depth);
        } else if (primary instanceof ClassLiteral type) {
            type(type, depth);
        } else if (primary instanceof BlockExpression block) {
            statements(block.body(), depth);
        } else {
            Tree.forEachChild(primary, part -> expression((Expression) part, depth));
        }
    }
}
