package nuthatch.debugger.lab.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import nuthatch.debugger.lab.event.Place;
import nuthatch.debugger.lab.syntax.DataType.Basic;

/** Parses expressions, by precedence climbing. */
final class ExpressionParser {
    /** From the loosest to the tightest. */
    private static final List<Set<String>> BINARY = List.of(
            Set.of("||"),
            Set.of("&&"),
            Set.of("|"),
            Set.of("^"),
            Set.of("&"),
            Set.of("==", "!="),
            Set.of("<", ">", "<=", ">="),
            Set.of("<<", ">>"),
            Set.of("+", "-"),
            Set.of("*", "/", "%"));

    private static final Set<String> ASSIGNMENTS =
            Set.of("=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>=");

    private final Parser parser;
    private final Tokens in;

    ExpressionParser(Parser parser) {
        this.parser = parser;
        in = parser.in;
    }

    /** With the comma operator. */
    Expression sequence() {
        int level = in.enter();
        Expression left = expression();
        while (in.at(",")) {
            in.enter();
            left = new Expression.Binary(in.advance().place(), ",", left, expression());
        }
        in.leave(level);
        return left;
    }

    Expression initializer() {
        if (!in.at("{")) {
            return expression();
        }
        int level = in.enter();
        Place place = in.advance().place();
        List<Expression> elements = new ArrayList<>();
        while (!in.accept("}")) {
            if (in.at(".")) {
                throw SourceError.outside(
                        in.place(), "designated initialisers", "Give the values in the order of the fields.");
            }
            elements.add(initializer());
            if (!in.at("}")) {
                in.expect(",");
            }
        }
        in.leave(level);
        return new Expression.Braces(place, elements);
    }

    Expression expression() {
        int level = in.enter();
        Expression left = binary(0);
        if (in.at("?")) {
            Place place = in.advance().place();
            Expression whenTrue = sequence();
            in.expect(":");
            left = new Expression.Conditional(place, left, whenTrue, expression());
        } else if (ASSIGNMENTS.contains(in.token().text())) {
            Token operator = in.advance();
            String operation = operator.text().substring(0, operator.text().length() - 1);
            left = new Expression.Assignment(operator.place(), operation, left, expression());
        }
        in.leave(level);
        return left;
    }

    private Expression binary(int loosest) {
        int level = in.enter();
        Expression left = unary();
        for (int precedence = precedence(); precedence >= loosest; precedence = precedence()) {
            in.enter();
            Token operator = in.advance();
            left = new Expression.Binary(operator.place(), operator.text(), left, binary(precedence + 1));
        }
        in.leave(level);
        return left;
    }

    private int precedence() {
        int precedence = BINARY.size() - 1;
        while (precedence >= 0 && !BINARY.get(precedence).contains(in.token().text())) {
            precedence--;
        }
        return precedence;
    }

    private Expression unary() {
        int level = in.enter();
        Place place = in.place();
        Expression expression = switch (in.token().text()) {
            case "-", "+", "!", "~", "*", "&" ->
                new Expression.Unary(place, in.advance().text(), unary());
            case "++", "--" -> new Expression.Increment(place, in.advance().text(), unary(), false);
            case "sizeof" -> {
                in.advance();
                yield isAtTypeInParentheses()
                        ? new Expression.SizeOfType(place, typeBetween("(", ")"))
                        : new Expression.Unary(place, "sizeof", unary());
            }
            default ->
                isAtTypeInParentheses() ? new Expression.Cast(place, "", typeBetween("(", ")"), unary()) : postfix();
        };
        in.leave(level);
        return expression;
    }

    /** Not {@code (int(x) + 1)}, which begins with a cast that is written as a call. */
    private boolean isAtTypeInParentheses() {
        return in.at("(")
                && parser.declarations.beginsType(in.peek(1))
                && !in.peek(2).text().equals("(");
    }

    private DataType typeBetween(String opener, String closer) {
        in.expect(opener);
        DataType type = parser.declarations.typeOnly();
        in.expect(closer);
        return type;
    }

    private Expression postfix() {
        Expression operand = primary();
        while (true) {
            Place place = in.place();
            if (in.accept("(")) {
                operand = new Expression.Call(operand.place(), operand, arguments());
            } else if (in.accept("[")) {
                operand = new Expression.Index(place, operand, sequence());
                in.expect("]");
            } else if (in.at(".") || in.at("->")) {
                boolean arrow = in.advance().text().equals("->");
                operand = new Expression.Member(place, operand, in.name().text(), arrow);
            } else if (in.at("++") || in.at("--")) {
                operand = new Expression.Increment(place, in.advance().text(), operand, true);
            } else {
                return operand;
            }
            in.enter();
        }
    }

    private List<Expression> arguments() {
        List<Expression> arguments = new ArrayList<>();
        if (!in.at(")")) {
            do {
                arguments.add(expression());
            } while (in.accept(","));
        }
        in.expect(")");
        return arguments;
    }

    private Expression primary() {
        Place place = in.place();
        if (parser.declarations.beginsType(in.token()) && in.peek(1).text().equals("(")) {
            DataType type = parser.declarations.oneWordType();
            in.expect("(");
            Expression operand = expression();
            in.expect(")");
            return new Expression.Cast(place, "", type, operand);
        }
        return switch (in.token().kind()) {
            case NUMBER -> Literals.number(in.advance());
            case CHARACTER -> Literals.character(in.advance());
            case STRING -> text();
            case NAME -> name();
            default -> punctuated(place);
        };
    }

    private Expression name() {
        if (parser.declarations.beginsType(in.token())) {
            throw in.peek(1).text().equals("{")
                    ? SourceError.outside(
                            in.place(), "a struct written inside an expression", "Give it a variable first.")
                    : in.expected("a value");
        }
        Token name = in.advance();
        if (in.at(Token.Kind.STRING) && in.token().start() == name.end()) {
            throw SourceError.outside(
                    name.place(), "strings with the prefix `" + name.text() + "`", "Take the prefix out.");
        } else if (in.at("<")
                && parser.declarations.beginsType(in.peek(1))
                && !in.peek(2).text().equals("(")) {
            throw SourceError.outside(
                    name.place(), "templates", Advice.insteadOf("template").orElseThrow());
        }
        return new Expression.Name(name.place(), name.text());
    }

    private Expression punctuated(Place place) {
        return switch (in.token().text()) {
            case "true", "false" ->
                new Expression.Literal(place, Basic.BOOL, in.advance().text().equals("true") ? 1L : 0L);
            case "nullptr" -> new Expression.Literal(in.advance().place(), Basic.NULL, 0L);
            case "static_cast", "reinterpret_cast" ->
                new Expression.Cast(place, in.advance().text(), typeBetween("<", ">"), parenthesized());
            case "(" -> parenthesized();
            case "[" -> throw SourceError.outside(place, "lambdas", "Write a `static` function and pass its name.");
            case "{" ->
                throw SourceError.outside(place, "a list in braces here", "Initialise a variable with it first.");
            default -> throw in.expected("a value");
        };
    }

    Expression parenthesized() {
        in.expect("(");
        if (parser.declarations.isAtDeclaration()) {
            throw SourceError.outside(
                    in.place(), "a declaration inside a condition", "Declare the variable on the line before.");
        }
        Expression inner = sequence();
        in.expect(")");
        return inner;
    }

    private Expression text() {
        Place place = in.place();
        StringBuilder bytes = new StringBuilder();
        while (in.at(Token.Kind.STRING)) {
            bytes.append(Literals.string(in.advance()));
        }
        if (in.at(Token.Kind.NAME) && in.token().text().matches("_?PRI.*")) {
            throw SourceError.outside(
                    in.place(), "the macro `" + in.token().text() + "`", "Cast the value, or use `%lld`.");
        }
        return new Expression.Text(place, bytes.toString());
    }
}
