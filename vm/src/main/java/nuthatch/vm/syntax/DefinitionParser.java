package nuthatch.vm.syntax;

import static nuthatch.vm.syntax.TokenKind.*;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Literal;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Expression.UnaryOperator;
import nuthatch.vm.syntax.ExpressionParser.Place;
import nuthatch.vm.syntax.FunctionParser.Named;
import nuthatch.vm.syntax.Group.Content;
import nuthatch.vm.syntax.Statement.Constant;
import nuthatch.vm.syntax.Statement.Declare;
import nuthatch.vm.syntax.Statement.Enumerator;

/** Parses what introduces names: variables with their types and patterns, constants and enums. */
final class DefinitionParser {
    private static final String ONLY_ONE = "Only single variable declaration is allowed here";

    private final Parser parser;
    private final Tokens in;

    DefinitionParser(Parser parser) {
        this.parser = parser;
        in = parser.in;
    }

    /** From {@code let} or {@code local}. */
    Statement variables() {
        Lexeme keyword = in.advance();
        boolean assignable = keyword.kind() == LOCAL;
        if (in.at(FUNCTION) || in.at(CLASS)) {
            return functionOrClass(keyword.span(), assignable);
        }
        if (isAtPattern()) {
            Pattern pattern = pattern(true, !assignable);
            in.expect(ASSIGN);
            Expression value = parser.expressions.value();
            return new Statement.Destructure(in.since(keyword.span()), assignable, pattern, value);
        }
        List<Variable> variables = new ArrayList<>();
        do {
            variables.add(variable(true, !assignable));
        } while (in.accept(COMMA));
        return new Declare(in.since(keyword.span()), assignable, List.copyOf(variables));
    }

    /** The one variable, with a value, that the head of an {@code if} may declare. */
    Declare conditionVariable() {
        Lexeme keyword = in.advance();
        boolean assignable = keyword.kind() == LOCAL;
        if (in.at(FUNCTION) || in.at(CLASS)) {
            return functionOrClass(keyword.span(), assignable);
        }
        if (isAtPattern()) {
            in.fail(ONLY_ONE);
            in.advance(); // Or a brace would be taken for the body's.
        }
        Variable variable = variable(true, !assignable);
        if (in.at(COMMA)) {
            in.fail(ONLY_ONE);
        } else if (variable.value() == null) {
            in.error("Initialization required");
        }
        return new Declare(in.since(keyword.span()), assignable, List.of(variable));
    }

    /** From {@code class}, {@code function} or {@code async}. */
    Declare functionOrClass(Span start, boolean assignable) {
        Span literalStart = in.token().span();
        Name name;
        Expression literal;
        if (in.accept(CLASS)) {
            name = parser.declared(in.name());
            literal = parser.members.classLiteral(literalStart);
        } else {
            Named function = parser.functions.named(false);
            name = parser.declared(function.name());
            literal = function.literal();
        }
        Variable variable = new Variable(in.since(literalStart), name, TypeMask.ANY, literal);
        return new Declare(in.since(start), assignable, List.of(variable));
    }

    private Variable variable(boolean lineEndsType, boolean namesFunction) {
        Name name = parser.declared(in.name());
        TypeMask type = annotation(lineEndsType);
        Expression value = in.accept(ASSIGN) ? parser.expressions.expression(Place.STATEMENT) : null;
        if (namesFunction && value instanceof FunctionLiteral function && function.writtenName() == null) {
            value = FunctionParser.renamed(function, name.text());
        }
        return new Variable(in.since(name.span()), name, type, value);
    }

    boolean isAtPattern() {
        return in.at(LEFT_BRACE) || in.at(LEFT_BRACKET);
    }

    /** The pattern of a parameter or a {@code foreach}, which may be empty. */
    Pattern bindingPattern() {
        return pattern(false, false);
    }

    private Pattern pattern(boolean declaration, boolean namesFunctions) {
        Lexeme opener = in.token();
        Group brackets = Group.open(in, opener.kind(), Content.LIST);
        if (declaration && (isAtCloser() || in.at(END))) {
            in.fail("expected 'IDENTIFIER'");
        }
        List<Variable> variables = new ArrayList<>();
        while (brackets.hasNext() && !isAtCloser() && (declaration || !in.at(END))) {
            variables.add(variable(false, namesFunctions));
            if (!in.accept(COMMA) && !in.at(IDENTIFIER) && !in.isHalted()) {
                break;
            }
        }
        brackets.close();
        Pattern.Shape shape = opener.kind() == LEFT_BRACE ? Pattern.Shape.TABLE : Pattern.Shape.ARRAY;
        return new Pattern(in.since(opener.span()), shape, List.copyOf(variables));
    }

    private boolean isAtCloser() {
        return in.at(RIGHT_BRACE) || in.at(RIGHT_BRACKET) || in.at(HOLE_END);
    }

    /** The type after a colon, if there is one. */
    TypeMask annotation(boolean lineEndsType) {
        if (!in.accept(COLON)) {
            return TypeMask.ANY;
        }
        if (!in.at(LEFT_PAREN)) {
            return union(lineEndsType);
        }
        Group parentheses = Group.open(in, LEFT_PAREN, Content.SINGLE);
        TypeMask type = union(false);
        parentheses.close();
        return type;
    }

    private TypeMask union(boolean lineEndsType) {
        TypeMask type = typeName();
        while (!(lineEndsType && in.token().startsLine()) && in.accept(BAR)) {
            type = type.or(typeName());
        }
        return type;
    }

    private TypeMask typeName() {
        if (!in.at(IDENTIFIER) && !in.at(NULL) && !in.at(FUNCTION) && !in.at(CLASS)) {
            in.fail("expected 'TYPE_NAME'");
            return TypeMask.ANY;
        }
        TypeMask type = TypeMask.named(in.token().text());
        if (type == null) {
            in.error(TypeNames.complaint(in.token().text()));
        }
        in.advance();
        return type == null ? TypeMask.ANY : type;
    }

    /** From {@code global}, {@code const} or {@code enum}. */
    Statement constantOrEnum() {
        Lexeme first = in.token();
        boolean global = in.accept(GLOBAL);
        if (in.accept(CONST)) {
            return constant(first, global);
        }
        if (in.accept(ENUM)) {
            return enumeration(first.span(), global);
        }
        in.fail("global can be applied to const and enum only");
        return new Statement.Empty(first.span());
    }

    private Constant constant(Lexeme first, boolean global) {
        if (in.at(FUNCTION)) {
            Named function = parser.functions.named(false);
            Expression value = new Expression.Unary(function.literal().span(), UnaryOperator.CONST, function.literal());
            return new Constant(in.since(first.span()), global, parser.declared(function.name()), value);
        }
        Name name = parser.declared(in.name());
        in.expect(ASSIGN);
        Expression value = parser.expressions.value();
        Span span = in.since(first.span());
        parser.statements.terminator(first);
        return new Constant(span, global, name, value);
    }

    private Statement enumeration(Span start, boolean global) {
        Name name = parser.declared(in.name());
        parser.layout.beforeBody();
        Group braces = Group.open(in, LEFT_BRACE, Content.LIST);
        List<Enumerator> members = new ArrayList<>();
        Set<String> keys = new HashSet<>();
        long counted = 0;
        while (braces.hasNext()) {
            Name key = in.name();
            if (!keys.add(key.text())) {
                in.error("duplicate key '" + key.text() + "'");
            }
            Literal value = in.accept(ASSIGN) ? scalar() : new Literal(key.span(), counted++);
            members.add(new Enumerator(in.since(key.span()), key, value));
            in.accept(COMMA);
        }
        braces.close();
        return new Statement.Enumeration(in.since(start), global, name, List.copyOf(members));
    }

    private Literal scalar() {
        Span start = in.token().span();
        boolean negative = in.accept(MINUS);
        Literal literal = negative ? parser.operands.negatedNumber(start) : parser.operands.plainLiteral();
        if (literal == null) {
            in.fail(negative ? "scalar expected : integer, float" : "scalar expected : integer, float, or string");
            return new Literal(in.gap(), null);
        }
        return literal;
    }
}
