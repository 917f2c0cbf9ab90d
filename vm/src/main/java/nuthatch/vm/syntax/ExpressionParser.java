package nuthatch.vm.syntax;

import static nuthatch.vm.syntax.TokenKind.*;

import java.util.ArrayList;
import java.util.List;
import nuthatch.vm.syntax.Expression.AssignmentOperator;
import nuthatch.vm.syntax.Expression.BinaryOperator;
import org.jspecify.annotations.Nullable;

/** Parses the operators between operands, by precedence climbing. */
final class ExpressionParser {
    /** Where an expression stands. Parentheses do not change it. Only a statement may assign with {@code =}. */
    enum Place {
        STATEMENT(null),
        IF("if"),
        SWITCH("switch"),
        LOOP_CONDITION("loop condition"),
        ARGUMENT("function argument"),
        ELEMENT("array element"),
        VALUE("expression");

        private final @Nullable String refusedInside;

        Place(@Nullable String refusedInside) {
            this.refusedInside = refusedInside;
        }
    }

    // Precedences. The operators up to BIT_OR group to the right, the others to the left.
    private static final int LOOSEST = BinaryOperator.COALESCE.precedence();
    private static final int LOGICAL_AND = BinaryOperator.AND.precedence();
    private static final int BIT_OR = BinaryOperator.BIT_OR.precedence();
    private static final int TIGHTEST = BinaryOperator.MULTIPLY.precedence();

    private final Parser parser;
    private final Tokens in;
    private final Nesting nesting;

    ExpressionParser(Parser parser) {
        this.parser = parser;
        in = parser.in;
        nesting = parser.nesting;
    }

    Expression value() {
        return expression(Place.VALUE);
    }

    Expression sequence() {
        List<Expression> parts = new ArrayList<>();
        do {
            parts.add(expression(Place.STATEMENT));
        } while (in.accept(COMMA));
        Expression first = parts.get(0);
        return parts.size() == 1 ? first : new Expression.Sequence(in.since(first.span()), List.copyOf(parts));
    }

    Expression expression(Place place) {
        int outside = nesting.enter(1);
        Expression expression = binary(LOOSEST, place);
        AssignmentOperator operator = assignmentOperator(in.kind());
        if (operator != null) {
            expression = assignment(expression, operator, place);
        } else if (in.at(QUESTION)) {
            expression = conditional(expression);
        }
        nesting.leave(1, outside);
        return expression;
    }

    private Expression assignment(Expression target, AssignmentOperator operator, Place place) {
        nesting.wrap();
        in.advance();
        Expression value = value();
        if (operator == AssignmentOperator.ASSIGN && place.refusedInside != null) {
            in.error(
                    "'=' inside '" + place.refusedInside + "' is forbidden",
                    "compare with `==`, or assign in a statement of its own");
            in.confuse(); // As often as not, these are the slots of a table, and a bracket is missing.
        }
        return new Expression.Assignment(in.since(target.span()), operator, target, value);
    }

    private Expression conditional(Expression condition) {
        nesting.wrap();
        in.advance();
        Expression whenTrue = value();
        in.expect(COLON);
        Expression whenFalse = value();
        return new Expression.Conditional(in.since(condition.span()), condition, whenTrue, whenFalse);
    }

    private Expression binary(int loosest, Place place) {
        Expression left = parser.operands.operand(place);
        int tightest = TIGHTEST;
        while (true) {
            BinaryOperator operator = binaryOperator(in.kind());
            int precedence = operator == null ? 0 : operator.precedence();
            if (operator == null || precedence < loosest || precedence > tightest) {
                return left;
            }
            nesting.wrap();
            parser.layout.afterOperator(in.advance(), place);
            if (operator == BinaryOperator.NOT_IN) {
                in.expect(IN);
            }
            int outside = nesting.enter(1);
            Expression right = binary(
                    precedence <= BIT_OR ? precedence : precedence + 1,
                    precedence <= LOGICAL_AND ? place : Place.VALUE);
            nesting.leave(1, outside);
            left = new Expression.Binary(in.since(left.span()), operator, left, right);
            // No comparison may follow `not in`, whichever operand ended with it.
            tightest = operator == BinaryOperator.NOT_IN ? precedence - 1 : precedence;
        }
    }

    private static @Nullable AssignmentOperator assignmentOperator(TokenKind kind) {
        return switch (kind) {
            case ASSIGN -> AssignmentOperator.ASSIGN;
            case NEW_SLOT -> AssignmentOperator.NEW_SLOT;
            case PLUS_ASSIGN -> AssignmentOperator.ADD;
            case MINUS_ASSIGN -> AssignmentOperator.SUBTRACT;
            case STAR_ASSIGN -> AssignmentOperator.MULTIPLY;
            case SLASH_ASSIGN -> AssignmentOperator.DIVIDE;
            case PERCENT_ASSIGN -> AssignmentOperator.MODULO;
            default -> null;
        };
    }

    private static @Nullable BinaryOperator binaryOperator(TokenKind kind) {
        return switch (kind) {
            case COALESCE -> BinaryOperator.COALESCE;
            case OR -> BinaryOperator.OR;
            case AND -> BinaryOperator.AND;
            case BAR -> BinaryOperator.BIT_OR;
            case CARET -> BinaryOperator.BIT_XOR;
            case AMPERSAND -> BinaryOperator.BIT_AND;
            case EQUAL -> BinaryOperator.EQUAL;
            case NOT_EQUAL -> BinaryOperator.NOT_EQUAL;
            case COMPARE -> BinaryOperator.COMPARE;
            case LESS -> BinaryOperator.LESS;
            case LESS_OR_EQUAL -> BinaryOperator.LESS_OR_EQUAL;
            case GREATER -> BinaryOperator.GREATER;
            case GREATER_OR_EQUAL -> BinaryOperator.GREATER_OR_EQUAL;
            case IN -> BinaryOperator.IN;
            case NOT -> BinaryOperator.NOT_IN;
            case INSTANCEOF -> BinaryOperator.INSTANCEOF;
            case SHIFT_LEFT -> BinaryOperator.SHIFT_LEFT;
            case SHIFT_RIGHT -> BinaryOperator.SHIFT_RIGHT;
            case SHIFT_RIGHT_UNSIGNED -> BinaryOperator.SHIFT_RIGHT_UNSIGNED;
            case PLUS -> BinaryOperator.ADD;
            case MINUS -> BinaryOperator.SUBTRACT;
            case STAR -> BinaryOperator.MULTIPLY;
            case SLASH -> BinaryOperator.DIVIDE;
            case PERCENT -> BinaryOperator.MODULO;
            default -> null;
        };
    }
}
