package nuthatch.debugger.lab.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.syntax.DataType.Basic;

/** Parses expressions, by precedence climbing. */
final class CppExpressionParser {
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

    private final CppParser parser;
    private final CppTokenStream in;

    CppExpressionParser(CppParser parser) {
        this.parser = parser;
        in = parser.in;
    }

    /** With the comma operator. */
    CppExpression sequence() {
        int level = in.enter();
        CppExpression left = expression();
        while (in.at(",")) {
            in.enter();
            left = new CppExpression.Binary(in.advance().place(), ",", left, expression());
        }
        in.leave(level);
        return left;
    }

    CppExpression initializer() {
        if (!in.at("{")) {
            return expression();
        }
        int level = in.enter();
        HostPosition place = in.advance().place();
        List<CppExpression> elements = new ArrayList<>();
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
        return new CppExpression.Braces(place, elements);
    }

    /** A list in braces or in parentheses. */
    CppExpression list() {
        return in.at("{")
                ? initializer()
                : new CppExpression.Arguments(in.expect("(").place(), arguments());
    }

    CppExpression expression() {
        int level = in.enter();
        CppExpression left = binary(0);
        if (in.at("?")) {
            HostPosition place = in.advance().place();
            CppExpression whenTrue = sequence();
            in.expect(":");
            left = new CppExpression.Conditional(place, left, whenTrue, expression());
        } else if (ASSIGNMENTS.contains(in.token().text())) {
            CppToken operator = in.advance();
            String operation = operator.text().substring(0, operator.text().length() - 1);
            left = new CppExpression.Assignment(operator.place(), operation, left, expression());
        }
        in.leave(level);
        return left;
    }

    private CppExpression binary(int loosest) {
        int level = in.enter();
        CppExpression left = unary();
        for (int precedence = precedence(); precedence >= loosest; precedence = precedence()) {
            in.enter();
            CppToken operator = in.advance();
            left = new CppExpression.Binary(operator.place(), operator.text(), left, binary(precedence + 1));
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

    private CppExpression unary() {
        int level = in.enter();
        HostPosition place = in.place();
        CppExpression expression = switch (in.token().text()) {
            case "-", "+", "!", "~", "*", "&" ->
                new CppExpression.Unary(place, in.advance().text(), unary());
            case "++", "--" -> new CppExpression.Increment(place, in.advance().text(), unary(), false);
            case "new" -> allocation(in.advance().place());
            case "delete" -> {
                in.advance();
                boolean isArray = in.accept("[");
                if (isArray) {
                    in.expect("]");
                }
                yield new CppExpression.Delete(place, unary(), isArray);
            }
            case "sizeof" -> {
                in.advance();
                yield isAtTypeInParentheses()
                        ? new CppExpression.SizeOfType(place, typeBetween("(", ")"))
                        : new CppExpression.Unary(place, "sizeof", unary());
            }
            default ->
                isAtTypeInParentheses() ? new CppExpression.Cast(place, "", typeBetween("(", ")"), unary()) : postfix();
        };
        in.leave(level);
        return expression;
    }

    private CppExpression allocation(HostPosition place) {
        CppExpression placement = in.at("(") ? parenthesized() : null;
        DataType type = parser.declarations.allocatedType();
        CppExpression count = null;
        if (in.accept("[")) {
            count = sequence();
            in.expect("]");
        }
        return new CppExpression.New(place, placement, type, count, in.at("(") || in.at("{") ? list() : null);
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

    private CppExpression postfix() {
        CppExpression operand = primary();
        while (true) {
            HostPosition place = in.place();
            if (in.accept("(")) {
                operand = new CppExpression.Call(operand.place(), operand, arguments());
            } else if (in.accept("[")) {
                operand = new CppExpression.Index(place, operand, sequence());
                in.expect("]");
            } else if (in.at(".") || in.at("->")) {
                boolean arrow = in.advance().text().equals("->");
                String tilde = in.accept("~") ? "~" : "";
                operand = new CppExpression.Member(
                        place, operand, tilde + in.name().text(), arrow);
            } else if (in.at("++") || in.at("--")) {
                operand = new CppExpression.Increment(place, in.advance().text(), operand, true);
            } else {
                return operand;
            }
            in.enter();
        }
    }

    private List<CppExpression> arguments() {
        List<CppExpression> arguments = new ArrayList<>();
        if (!in.at(")")) {
            do {
                arguments.add(expression());
            } while (in.accept(","));
        }
        in.expect(")");
        return arguments;
    }

    private CppExpression primary() {
        HostPosition place = in.place();
        if (parser.declarations.beginsType(in.token()) && in.peek(1).text().matches("[({]")) {
            DataType type = parser.declarations.oneWordType();
            if (type instanceof DataType.Struct || in.at("{")) {
                return new CppExpression.Construct(place, type, list());
            }
            in.expect("(");
            CppExpression operand = expression();
            in.expect(")");
            return new CppExpression.Cast(place, "", type, operand);
        }
        return switch (in.token().kind()) {
            case NUMBER -> CppLiterals.number(in.advance());
            case CHARACTER -> CppLiterals.character(in.advance());
            case STRING -> text();
            case NAME -> name();
            default -> punctuated(place);
        };
    }

    private CppExpression name() {
        if (parser.declarations.beginsType(in.token())) {
            throw in.expected("a value");
        }
        CppToken name = in.advance();
        if (in.at(CppToken.Kind.STRING) && in.token().start() == name.end()) {
            throw SourceError.outside(
                    name.place(), "strings with the prefix `" + name.text() + "`", "Take the prefix out.");
        } else if (in.at("<")
                && parser.declarations.beginsType(in.peek(1))
                && !in.peek(2).text().equals("(")) {
            throw SourceError.outside(
                    name.place(),
                    "templates",
                    UnsupportedWords.insteadOf("template").orElseThrow());
        }
        return parser.constants.resolve(name);
    }

    private CppExpression punctuated(HostPosition place) {
        return switch (in.token().text()) {
            case "true", "false" ->
                new CppExpression.Literal(place, Basic.BOOL, in.advance().text().equals("true") ? 1L : 0L);
            case "this" -> new CppExpression.Name(place, in.advance().text());
            case "nullptr" -> new CppExpression.Literal(in.advance().place(), Basic.NULL, 0L);
            case "static_cast", "reinterpret_cast" ->
                new CppExpression.Cast(place, in.advance().text(), typeBetween("<", ">"), parenthesized());
            case "(" -> parenthesized();
            case "[" -> throw SourceError.outside(place, "lambdas", "Write a `static` function and pass its name.");
            case "{" ->
                throw SourceError.outside(place, "a list in braces here", "Initialise a variable with it first.");
            default -> throw in.expected("a value");
        };
    }

    CppExpression parenthesized() {
        in.expect("(");
        if (parser.declarations.isAtDeclaration()) {
            throw SourceError.outside(
                    in.place(), "a declaration inside a condition", "Declare the variable on the line before.");
        }
        CppExpression inner = sequence();
        in.expect(")");
        return inner;
    }

    private CppExpression text() {
        HostPosition place = in.place();
        StringBuilder bytes = new StringBuilder();
        while (in.at(CppToken.Kind.STRING)) {
            bytes.append(CppLiterals.string(in.advance()));
        }
        if (in.at(CppToken.Kind.NAME) && in.token().text().matches("_?PRI.*")) {
            throw SourceError.outside(
                    in.place(), "the macro `" + in.token().text() + "`", "Cast the value, or use `%lld`.");
        }
        return new CppExpression.Text(place, bytes.toString());
    }
}
