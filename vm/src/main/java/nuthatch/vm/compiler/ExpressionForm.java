package nuthatch.vm.compiler;

import java.util.ArrayList;
import java.util.List;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.ArrayLiteral;
import nuthatch.vm.syntax.Expression.Binary;
import nuthatch.vm.syntax.Expression.BinaryOperator;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.ClassLiteral;
import nuthatch.vm.syntax.Expression.Conditional;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Index;
import nuthatch.vm.syntax.Expression.Literal;
import nuthatch.vm.syntax.Expression.Member;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Expression.Parenthesized;
import nuthatch.vm.syntax.Expression.Spread;
import nuthatch.vm.syntax.Expression.TableLiteral;
import nuthatch.vm.syntax.Expression.TablePart;
import nuthatch.vm.syntax.Expression.Template;
import nuthatch.vm.syntax.Expression.Unary;

/**
 * The rows of the table in docs/compatibility.md, under "What is evaluated only once". {@link Constancy} applies them.
 */
enum ExpressionForm {
    LITERAL(true, 1),
    NAME(true, 1),
    PREFIX_OPERATION(true, 1),
    /** Parentheses, a spread, a conditional or a binary operator. */
    OPERATION(true, 1),
    NOT_IN(true, 2),
    FIELD(true, 2),
    INDEX(true, 1),
    CALL(false, 20),
    CONTAINER(false, 50),
    FUNCTION(false, 10),
    CONST(true, 1),
    STATIC(false, 11),
    OTHER(false, 0);

    /** Whether it can be computed while compiling, if its parts can. */
    final boolean folds;

    /** Its weight without that of its parts. */
    final int weight;

    ExpressionForm(boolean folds, int weight) {
        this.folds = folds;
        this.weight = weight;
    }

    static ExpressionForm of(Expression expression) {
        if (expression instanceof Name) {
            return NAME;
        } else if (expression instanceof Literal) {
            return LITERAL;
        } else if (expression instanceof Field) {
            return FIELD;
        } else if (expression instanceof Call || expression instanceof Template) {
            return CALL;
        } else if (expression instanceof Binary binary) {
            return binary.operator() == BinaryOperator.NOT_IN ? NOT_IN : OPERATION;
        } else if (expression instanceof Parenthesized
                || expression instanceof Conditional
                || expression instanceof Spread) {
            return OPERATION;
        } else if (expression instanceof Index) {
            return INDEX;
        } else if (expression instanceof Unary unary) {
            return switch (unary.operator()) {
                case NEGATE, NOT, COMPLEMENT, TYPEOF -> PREFIX_OPERATION;
                case CONST -> CONST;
                case STATIC -> STATIC;
                case CLONE, DELETE, RESUME, AWAIT -> OTHER;
            };
        } else if (expression instanceof FunctionLiteral) {
            return FUNCTION;
        }
        return expression instanceof ArrayLiteral
                        || expression instanceof TableLiteral
                        || expression instanceof ClassLiteral
                ? CONTAINER
                : OTHER;
    }

    /** The parts of an expression of this form, in the order of the source. */
    List<Expression> parts(Expression expression) {
        return switch (this) {
            case LITERAL, NAME, FUNCTION, OTHER -> List.of();
            case PREFIX_OPERATION, CONST, STATIC -> List.of(((Unary) expression).operand());
            case OPERATION, NOT_IN -> operands(expression);
            case FIELD -> List.of(((Field) expression).receiver());
            case INDEX -> List.of(((Index) expression).receiver(), ((Index) expression).key());
            case CALL -> expression instanceof Call call ? call.arguments() : ((Template) expression).arguments();
            case CONTAINER -> contents(expression);
        };
    }

    private static List<Expression> operands(Expression operation) {
        if (operation instanceof Binary binary) {
            return List.of(binary.left(), binary.right());
        } else if (operation instanceof Conditional choice) {
            return List.of(choice.condition(), choice.whenTrue(), choice.whenFalse());
        }
        return List.of(operation instanceof Spread spread ? spread.source() : ((Parenthesized) operation).inner());
    }

    private static List<Expression> contents(Expression container) {
        if (container instanceof ArrayLiteral array) {
            return array.elements();
        }
        List<Expression> contents = new ArrayList<>();
        for (TablePart part :
                container instanceof TableLiteral table ? table.parts() : ((ClassLiteral) container).members()) {
            if (part instanceof Member member) {
                contents.add(member.key());
                contents.add(member.value());
            } else {
                contents.add((Spread) part);
            }
        }
        return contents;
    }
}
