package nuthatch.debugger.lab.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nuthatch.debugger.lab.event.Place;
import org.jspecify.annotations.Nullable;

/** Turns a host program into a tree. It stops at the first {@link SourceError}. */
public final class Parser {
    public record Include(Place place, String header) {}

    /** The top level may mix definitions and statements; whether that is allowed is for the checker to say. */
    public record File(List<Include> includes, List<Statement> items, TypeTable types, Place end) {}

    private static final Pattern INCLUDE = Pattern.compile("#\\s*include\\s*.(.*).");

    // The grammar is split by subject. The parts call each other through this object.
    final Tokens in;
    final DeclarationParser declarations;
    final ExpressionParser expressions;

    private Parser(String code, TypeTable types) {
        in = new Tokens(code);
        declarations = new DeclarationParser(this, types);
        expressions = new ExpressionParser(this);
    }

    /**
     * Parses a byte string.
     *
     * @param known the types that it can use; they are not changed
     */
    public static File parse(String code, TypeTable known) {
        TypeTable types = known.copy();
        Parser parser = new Parser(code.replace("\r\n", "\n").replace('\r', '\n'), types);
        List<Include> includes = parser.includes();
        List<Statement> items = new ArrayList<>();
        while (!parser.in.at(Token.Kind.END)) {
            parser.item(items);
        }
        return new File(includes, items, types, parser.in.place());
    }

    /** What a namespace or {@code extern "C"} holds is taken as if it stood outside. */
    private void item(List<Statement> items) {
        int level = in.enter();
        if (in.at("extern") && in.peek(1).kind() == Token.Kind.STRING) {
            in.advance();
            in.advance();
            if (in.at("{")) {
                itemsInBraces(items);
            }
        } else if (in.accept("namespace")) {
            if (!in.at("{")) {
                in.name();
            }
            itemsInBraces(items);
        } else {
            in.leave(level);
            items.add(declarations.isAtDeclaration() ? declarations.declaration(true) : statement());
        }
        in.leave(level);
    }

    private void itemsInBraces(List<Statement> items) {
        Place opened = in.expect("{").place();
        while (!isAtClosingBrace(opened)) {
            item(items);
        }
        in.advance();
    }

    private boolean isAtClosingBrace(Place opened) {
        if (in.at(Token.Kind.END)) {
            throw new SourceError(opened, "This `{` is never closed.");
        }
        return in.at("}");
    }

    private List<Include> includes() {
        List<Include> includes = new ArrayList<>();
        Matcher include = INCLUDE.matcher("");
        while (in.at(Token.Kind.DIRECTIVE) && include.reset(in.token().text()).matches()) {
            Place place = in.advance().place();
            includes.add(new Include(place, include.group(1)));
            if (!in.at(Token.Kind.END) && in.place().line() == place.line()) {
                throw in.expected("the end of the line");
            }
        }
        return includes;
    }

    Statement.Block block() {
        Place place = in.expect("{").place();
        List<Statement> statements = new ArrayList<>();
        while (!isAtClosingBrace(place)) {
            statements.add(statement());
        }
        return new Statement.Block(place, statements, in.advance().place());
    }

    private Statement statement() {
        int level = in.enter();
        Place place = in.place();
        Statement statement = switch (in.token().text()) {
            case "{" -> block();
            case "if" -> branch(place);
            case "while" -> {
                in.advance();
                Expression condition = expressions.parenthesized();
                yield new Statement.Loop(place, new Statement.Empty(place), condition, null, statement(), true);
            }
            case "using" -> ended(declarations.using());
            case "do" -> doLoop(place);
            case "for" -> forLoop(place);
            case "switch" -> new Statement.Switch(in.advance().place(), expressions.parenthesized(), block());
            case "case", "default" -> label(place);
            case "break" -> ended(new Statement.Break(in.advance().place()));
            case "continue" -> ended(new Statement.Continue(in.advance().place()));
            case "return" -> ended(new Statement.Return(in.advance().place(), unless(";")));
            default -> simple();
        };
        in.leave(level);
        return statement;
    }

    private Statement simple() {
        Place place = in.place();
        if (in.accept(";")) {
            return new Statement.Empty(place);
        } else if (declarations.isAtDeclaration() || declarations.beginsType(in.token())) {
            return declarations.declaration(false);
        } else if (in.at(Token.Kind.NAME) && in.peek(1).text().equals(":")) {
            throw SourceError.outside(
                    place, "labels and `goto`", Advice.insteadOf("goto").orElseThrow());
        }
        return ended(new Statement.Evaluate(place, expressions.sequence()));
    }

    private Statement ended(Statement statement) {
        in.expect(";");
        return statement;
    }

    private @Nullable Expression unless(String closer) {
        return in.at(closer) ? null : expressions.sequence();
    }

    private Statement branch(Place place) {
        in.advance();
        Expression condition = expressions.parenthesized();
        Statement whenTrue = statement();
        return new Statement.If(place, condition, whenTrue, in.accept("else") ? statement() : null);
    }

    private Statement doLoop(Place place) {
        in.advance();
        Statement body = statement();
        in.expect("while");
        return ended(
                new Statement.Loop(place, new Statement.Empty(place), expressions.parenthesized(), null, body, false));
    }

    private Statement forLoop(Place place) {
        in.advance();
        in.expect("(");
        Statement start = simple();
        Expression condition = unless(";");
        in.expect(";");
        Expression step = unless(")");
        in.expect(")");
        return new Statement.Loop(place, start, condition, step, statement(), true);
    }

    private Statement label(Place place) {
        Expression value = in.advance().text().equals("case") ? expressions.expression() : null;
        in.expect(":");
        if (in.at("}")) {
            throw in.expected("a statement, such as `break;`,");
        }
        return new Statement.Label(place, value);
    }
}
