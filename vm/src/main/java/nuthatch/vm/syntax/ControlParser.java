package nuthatch.vm.syntax;

import static nuthatch.vm.syntax.TokenKind.*;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.ExpressionParser.Place;
import nuthatch.vm.syntax.Group.Content;
import nuthatch.vm.syntax.Statement.Block;
import nuthatch.vm.syntax.Statement.Case;
import nuthatch.vm.syntax.Statement.Catch;
import nuthatch.vm.syntax.Statement.Declare;
import org.jspecify.annotations.Nullable;

/** Parses branches, loops and {@code try}, each from its keyword. */
final class ControlParser {
    private final Parser parser;
    private final Tokens in;

    ControlParser(Parser parser) {
        this.parser = parser;
        in = parser.in;
    }

    Statement ifStatement() {
        boolean chained = in.justPassed(ELSE);
        Span start = in.advance().span();
        Group head = head();
        Declare initializer = in.at(LET) || in.at(LOCAL) ? parser.definitions.conditionVariable() : null;
        Expression condition;
        if (initializer == null || in.accept(SEMICOLON)) {
            condition = parser.expressions.expression(Place.IF);
        } else {
            // A node of its own, since tables about nodes are keyed by identity.
            Name declared = initializer.variables().get(0).name();
            condition = new Name(declared.span(), declared.text());
        }
        head.close();
        Statement whenTrue = body();
        Statement whenFalse = null;
        if (in.at(ELSE)) {
            Span keyword = in.advance().span();
            if (!chained && !(whenTrue instanceof Block)) {
                parser.layout.afterElse(start, keyword);
            }
            whenFalse = body();
        }
        afterBody(start, whenFalse == null ? whenTrue : whenFalse, whenFalse == null ? "then" : "else");
        return new Statement.If(in.since(start), initializer, condition, whenTrue, whenFalse);
    }

    Statement whileLoop() {
        Span start = in.advance().span();
        Expression condition = parenthesized(Place.LOOP_CONDITION);
        Statement body = body();
        afterBody(start, body, "while loop body");
        return new Statement.While(in.since(start), condition, body);
    }

    Statement doWhileLoop() {
        Span start = in.advance().span();
        Statement body = body();
        in.expect(WHILE);
        Expression condition = parenthesized(Place.LOOP_CONDITION);
        return new Statement.DoWhile(in.since(start), body, condition);
    }

    Statement forLoop() {
        Span start = in.advance().span();
        Group head = head();
        Statement initializer = forInitializer();
        if (in.at(RIGHT_PAREN)) {
            in.fail("expected ';'", "to visit the items of a container, write `foreach (item in container)`");
        }
        in.expect(SEMICOLON);
        Expression condition = in.at(SEMICOLON) ? null : parser.expressions.expression(Place.LOOP_CONDITION);
        in.expect(SEMICOLON);
        Expression step = in.at(RIGHT_PAREN) ? null : parser.expressions.sequence();
        head.close();
        Statement body = body();
        afterBody(start, body, "for loop body");
        return new Statement.For(in.since(start), initializer, condition, step, body);
    }

    private @Nullable Statement forInitializer() {
        if (in.at(LET)) {
            in.error("expected 'expression'", "a loop's variable changes, so declare it with `local`");
        }
        if (in.at(LOCAL) || in.at(LET)) {
            return parser.definitions.variables();
        }
        if (in.at(SEMICOLON)) {
            return null;
        }
        Expression expression = parser.expressions.sequence();
        return new Statement.Evaluate(expression.span(), expression);
    }

    Statement foreachLoop() {
        Span start = in.advance().span();
        Group head = head();
        Variable key = null;
        Binding value = loopBinding();
        if (value instanceof Variable first && in.accept(COMMA)) {
            key = first;
            value = loopBinding();
            String name = first.name().text();
            if (value instanceof Variable second && second.name().text().equals(name)) {
                in.error(Diagnostic.error(second.span(), "foreach() key and value names are the same: '" + name + "'"));
            }
        }
        in.expect(IN);
        Expression container = parser.expressions.value();
        head.close();
        Statement body = body();
        afterBody(start, body, "foreach loop body");
        return new Statement.Foreach(in.since(start), key, value, container, body);
    }

    private Binding loopBinding() {
        if (parser.definitions.isAtPattern()) {
            return parser.definitions.bindingPattern();
        }
        Name name = parser.declared(in.name());
        return new Variable(name.span(), name, TypeMask.ANY, null);
    }

    Statement switchStatement() {
        Span start = in.advance().span();
        Expression subject = parenthesized(Place.SWITCH);
        parser.layout.beforeBody();
        Group braces = Group.open(in, LEFT_BRACE, Content.STATEMENTS);
        List<Case> cases = new ArrayList<>();
        while (in.at(CASE) && braces.hasNext()) {
            Span label = in.advance().span();
            Expression value = parser.expressions.value();
            Block body = labelled(braces);
            cases.add(new Case(in.since(label), value, body));
        }
        Block otherwise = in.accept(DEFAULT) ? labelled(braces) : null;
        braces.close();
        return new Statement.Switch(in.since(start), subject, List.copyOf(cases), otherwise);
    }

    /** The colon of a label, and the statements up to the next label. */
    private Block labelled(Group braces) {
        in.expect(COLON);
        parser.layout.beforeBody();
        List<Statement> statements = parser.statements.sequence(braces, true);
        return new Block(
                statements.isEmpty() ? in.gap() : in.since(statements.get(0).span()), statements);
    }

    Statement tryStatement() {
        Span start = in.advance().span();
        parser.layout.beforeBody();
        Statement body = parser.statements.statement();
        if (in.at(SEMICOLON)) {
            in.error(Tokens.expected(CATCH), "put the statement in braces, or drop its `;`");
            in.confuse();
            in.advance();
        }
        if (!in.at(CATCH)) {
            in.fail(Tokens.expected(CATCH));
        }
        List<Catch> catches = new ArrayList<>();
        Set<String> types = new HashSet<>();
        while (in.at(CATCH)) {
            Span keyword = in.advance().span();
            if (!catches.isEmpty() && catches.get(catches.size() - 1).type() == null) {
                in.error("a catch-all clause '(e)' must be the last catch");
            }
            Group head = head();
            Name first = in.name();
            Name type = in.at(IDENTIFIER) ? first : null;
            boolean baseWasDeclared = parser.baseIsDeclared;
            Name variable = parser.declared(type == null ? first : in.name());
            head.close();
            if (type != null && !types.add(type.text())) {
                in.error("duplicate catch type '" + type.text() + "'");
            }
            parser.layout.beforeBody();
            Statement handler = parser.statements.statement();
            parser.baseIsDeclared = baseWasDeclared;
            catches.add(new Catch(in.since(keyword), type, variable, handler));
        }
        return new Statement.Try(in.since(start), body, List.copyOf(catches));
    }

    private void afterBody(Span keyword, Statement body, String what) {
        parser.layout.afterBody(keyword, body.span(), what, parser.statements.isAtEnd());
    }

    private Group head() {
        return Group.open(in, LEFT_PAREN, Content.HEAD);
    }

    private Expression parenthesized(Place place) {
        Group head = head();
        Expression expression = parser.expressions.expression(place);
        head.close();
        return expression;
    }

    /** Unlike those of other blocks, a body's directives outlive it as far as parsing goes. */
    private Statement body() {
        parser.layout.beforeBody();
        if (!in.at(LEFT_BRACE)) {
            return parser.statements.terminated();
        }
        int outside = parser.nesting.enter(1);
        Block block = parser.statements.block(LEFT_BRACE);
        parser.nesting.leave(1, outside);
        return block;
    }
}
