package nuthatch.vm.syntax;

import static nuthatch.vm.syntax.TokenKind.*;

import java.util.ArrayList;
import java.util.List;
import nuthatch.vm.syntax.Expression.Literal;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Expression.UnaryOperator;
import nuthatch.vm.syntax.ExpressionParser.Place;
import nuthatch.vm.syntax.Group.Content;
import org.jspecify.annotations.Nullable;

/** Parses an operand: a primary expression, the operators before it, and the accesses and calls after it. */
final class OperandParser {
    private final Parser parser;
    private final Tokens in;
    private final Nesting nesting;

    OperandParser(Parser parser) {
        this.parser = parser;
        in = parser.in;
        nesting = parser.nesting;
    }

    Expression operand(Place place) {
        Expression operand = primary(place);
        boolean nullSafe = false;
        while (true) {
            TokenKind link = in.kind();
            nullSafe |= link == NULL_SAFE_DOT
                    || link == NULL_SAFE_TYPE_DOT
                    || link == NULL_SAFE_BRACKET
                    || link == NULL_SAFE_PAREN;
            switch (link) {
                case DOT, NULL_SAFE_DOT, TYPE_DOT, NULL_SAFE_TYPE_DOT -> operand = field(operand, link, nullSafe);
                case LEFT_BRACKET, NULL_SAFE_BRACKET -> operand = index(operand, nullSafe, place);
                case LEFT_PAREN, NULL_SAFE_PAREN -> {
                    nesting.wrap();
                    parser.layout.beforeSuffix(place);
                    List<Expression> arguments = list(Place.ARGUMENT);
                    operand = new Expression.Call(in.since(operand.span()), operand, arguments, nullSafe);
                }
                case PLUS_PLUS, MINUS_MINUS -> {
                    return in.token().startsLine() ? operand : postfixIncrement(operand);
                }
                default -> {
                    return operand;
                }
            }
        }
    }

    private Expression field(Expression receiver, TokenKind dot, boolean nullSafe) {
        nesting.wrap();
        in.advance();
        if (in.token().followsSpace()) {
            in.error("Separate access operator '" + dot.spelling() + "' with its following name is forbidden");
            if (in.token().startsLine()) {
                in.halt(); // The name is yet to be typed; the next line is not it.
            }
        }
        Name name = in.name();
        boolean typeMethod = dot == TYPE_DOT || dot == NULL_SAFE_TYPE_DOT;
        return new Expression.Field(in.since(receiver.span()), receiver, name, nullSafe, typeMethod);
    }

    private Expression index(Expression receiver, boolean nullSafe, Place place) {
        if (in.token().startsLine()) {
            in.fail(
                    "cannot break deref/or comma needed after [exp]=exp slot declaration",
                    "end the line before with `,` or `;`; an index must begin on the line of what it indexes");
            return receiver;
        }
        nesting.wrap();
        parser.layout.beforeSuffix(place);
        Expression key = enclosed(Place.VALUE);
        return new Expression.Index(in.since(receiver.span()), receiver, key, nullSafe);
    }

    private Expression postfixIncrement(Expression target) {
        nesting.wrap();
        int amount = in.advance().kind() == PLUS_PLUS ? 1 : -1;
        return new Expression.Increment(in.since(target.span()), target, amount, false);
    }

    /** One expression in the brackets that come next. */
    Expression enclosed(Place place) {
        int outside = nesting.enter(Nesting.BRACKETS);
        Group brackets = Group.open(in, in.token().kind(), Content.SINGLE);
        Expression inner = parser.expressions.expression(place);
        brackets.close();
        nesting.leave(Nesting.BRACKETS, outside);
        return inner;
    }

    /** The expressions in the brackets that come next. Commas between them are optional. */
    private List<Expression> list(Place place) {
        int outside = nesting.enter(Nesting.BRACKETS);
        Group brackets = Group.open(in, in.token().kind(), Content.LIST);
        List<Expression> elements = new ArrayList<>();
        LayoutChecks.Separators separators = parser.layout.new Separators();
        while (brackets.hasNext()) {
            boolean spreads = place == Place.ELEMENT && in.at(ELLIPSIS);
            elements.add(spreads ? spread(place, "expected 'expression'") : parser.expressions.expression(place));
            if (place == Place.ELEMENT) {
                separators.afterElement();
            }
            in.accept(COMMA);
        }
        brackets.close();
        nesting.leave(Nesting.BRACKETS, outside);
        return List.copyOf(elements);
    }

    /** From the dots, with the error that a version without spread gives there. */
    Expression.Spread spread(Place place, String refusal) {
        in.require(VersionDifference.SPREAD, refusal);
        int outside = nesting.enter(1);
        Span start = in.advance().span();
        Expression source = parser.expressions.expression(place);
        nesting.leave(1, outside);
        return new Expression.Spread(in.since(start), source);
    }

    private Expression primary(Place place) {
        Span start = in.token().span();
        return switch (in.kind()) {
            case IDENTIFIER, CONSTRUCTOR, BASE ->
                parser.isAtBaseClass() ? new Expression.Base(in.advance().span()) : in.takeName();
            case THIS -> new Expression.This(in.advance().span());
            case ROOT -> rootSlot();
            case CURRENT_LINE -> literal((long) start.line());
            case CURRENT_FILE -> literal(parser.source.name());
            case TEMPLATE_START -> template();
            case LEFT_PAREN -> {
                Expression inner = enclosed(place);
                yield new Expression.Parenthesized(in.since(start), inner);
            }
            case LEFT_BRACKET -> {
                List<Expression> elements = list(Place.ELEMENT);
                yield new Expression.ArrayLiteral(in.since(start), elements);
            }
            case LEFT_BRACE -> parser.members.tableLiteral();
            case CLASS -> parser.members.classLiteral(in.advance().span());
            case FUNCTION, AT, ASYNC -> parser.functions.literal();
            case BLOCK_EXPRESSION -> blockExpression();
            case PLUS_PLUS, MINUS_MINUS -> {
                int amount = in.advance().kind() == PLUS_PLUS ? 1 : -1;
                Expression target = nestedOperand(place);
                yield new Expression.Increment(in.since(start), target, amount, true);
            }
            case MINUS -> unary(UnaryOperator.NEGATE, place);
            case BANG -> unary(UnaryOperator.NOT, place);
            case TILDE -> unary(UnaryOperator.COMPLEMENT, place);
            case TYPEOF -> unary(UnaryOperator.TYPEOF, place);
            case CLONE -> unary(UnaryOperator.CLONE, place);
            case DELETE -> unary(UnaryOperator.DELETE, place);
            case RESUME -> unary(UnaryOperator.RESUME, place);
            case AWAIT -> unary(UnaryOperator.AWAIT, place);
            case STATIC -> {
                in.require(VersionDifference.STATIC_OPERATOR, "expected 'expression'");
                yield unary(UnaryOperator.STATIC, place);
            }
            case CONST -> unary(UnaryOperator.CONST, place);
            default -> literalOrInvalid();
        };
    }

    private Expression literalOrInvalid() {
        Literal literal = plainLiteral();
        if (literal != null) {
            return literal;
        }
        in.fail(
                "expected 'expression'",
                in.at(ELLIPSIS)
                        ? "only array and table literals take a spread; to pass an array as arguments, use `acall`"
                        : null);
        return new Expression.Invalid(in.gap());
    }

    /** A number, string, boolean or null, if one comes next. */
    @Nullable
    Literal plainLiteral() {
        return switch (in.kind()) {
            case INTEGER, CHARACTER, FLOAT, STRING -> literal(in.token().value());
            case TRUE, FALSE -> literal(in.at(TRUE));
            case NULL -> literal(null);
            default -> null;
        };
    }

    /** A number with the minus before it, if a number comes next. */
    @Nullable
    Literal negatedNumber(Span minus) {
        Object value = in.isHalted() ? null : in.token().value();
        if (value instanceof Long integer) {
            return new Literal(minus.to(in.advance().span()), -integer);
        }
        return value instanceof Float fraction
                ? new Literal(minus.to(in.advance().span()), -fraction)
                : null;
    }

    private Literal literal(@Nullable Object value) {
        return new Literal(in.advance().span(), value);
    }

    private Expression unary(UnaryOperator operator, Place place) {
        if (operator == UnaryOperator.DELETE && in.features().contains(Feature.FORBID_DELETE_OPERATOR)) {
            String method = in.has(VersionDifference.NEWER_SYNTAX_MESSAGES) ? "$rawdelete" : "rawdelete";
            in.error(
                    "Usage of 'delete' operator is forbidden. Use 'o." + method + "(\"key\")' instead",
                    Advice.squirrel3("writes `table.$rawdelete(key)`, or needs `#allow-delete-operator` above"));
        }
        Span start = in.advance().span();
        Literal negated = operator == UnaryOperator.NEGATE ? negatedNumber(start) : null;
        if (negated != null) {
            return negated;
        }
        if (operator == UnaryOperator.COMPLEMENT && in.token().value() instanceof Long integer) {
            return new Literal(start.to(in.advance().span()), ~integer);
        }
        Expression operand = nestedOperand(place);
        return new Expression.Unary(in.since(start), operator, operand);
    }

    private Expression nestedOperand(Place place) {
        int outside = nesting.enter(Nesting.PREFIX);
        Expression operand = operand(place);
        nesting.leave(Nesting.PREFIX, outside);
        return operand;
    }

    private Expression rootSlot() {
        if (in.features().contains(Feature.FORBID_ROOT_TABLE)) {
            in.error("Access to root table is forbidden", "`#strict` or `#forbid-root-table` is in force here");
        }
        return field(new Expression.Root(in.token().span()), DOT, false);
    }

    private Expression blockExpression() {
        if (!in.features().contains(Feature.ALLOW_COMPILER_INTERNALS)) {
            in.error("Access to compiler internals is forbidden", "`$${` needs `#allow-compiler-internals` above");
        }
        int outside = nesting.enter(Nesting.BRACKETS);
        Statement.Block body = parser.statements.scopedBlock(BLOCK_EXPRESSION);
        nesting.leave(Nesting.BRACKETS, outside);
        return new Expression.BlockExpression(body.span(), body);
    }

    private Expression template() {
        Span start = in.advance().span();
        StringBuilder format = new StringBuilder();
        List<Expression> arguments = new ArrayList<>();
        while (in.at(TEMPLATE_TEXT)) {
            format.append(in.token().text()).append(arguments.size()).append('}');
            arguments.add(enclosed(Place.ARGUMENT));
        }
        if (in.at(TEMPLATE_END)) {
            format.append(in.advance().text());
        } else {
            in.halt(); // The lexer, or a hole, has said why.
        }
        return arguments.isEmpty()
                ? new Literal(in.since(start), format.toString())
                : new Expression.Template(in.since(start), format.toString(), List.copyOf(arguments));
    }
}
