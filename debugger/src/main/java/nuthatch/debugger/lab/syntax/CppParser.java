package nuthatch.debugger.lab.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nuthatch.debugger.lab.event.HostPosition;
import org.jspecify.annotations.Nullable;

/** Turns a host program into a tree. It stops at the first {@link SourceError}. */
public final class CppParser {
    public record Include(HostPosition place, String header) {}

    /** The top level may mix definitions and statements; whether that is allowed is for the checker to say. */
    public record File(List<Include> includes, List<CppStatement> items, TypeTable types, HostPosition end) {}

    private static final Pattern INCLUDE = Pattern.compile("#\\s*include\\s*.(.*).");

    // The grammar is split by subject. The parts call each other through this object.
    final CppTokenStream in;
    final CppDeclarationParser declarations;
    final CppExpressionParser expressions;

    private CppParser(String code, TypeTable types) {
        in = new CppTokenStream(code);
        declarations = new CppDeclarationParser(this, types);
        expressions = new CppExpressionParser(this);
    }

    /**
     * Parses a byte string.
     *
     * @param known the types that it can use; they are not changed
     */
    public static File parse(String code, TypeTable known) {
        TypeTable types = known.copy();
        CppParser parser = new CppParser(code.replace("\r\n", "\n").replace('\r', '\n'), types);
        List<Include> includes = parser.includes();
        List<CppStatement> items = new ArrayList<>();
        while (!parser.in.at(CppToken.Kind.END)) {
            parser.item(items);
        }
        return new File(includes, items, types, parser.in.place());
    }

    /** What a namespace or {@code extern "C"} holds is taken as if it stood outside. */
    private void item(List<CppStatement> items) {
        int level = in.enter();
        if (in.at("extern") && in.peek(1).kind() == CppToken.Kind.STRING) {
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

    private void itemsInBraces(List<CppStatement> items) {
        HostPosition opened = in.expect("{").place();
        while (!isAtClosingBrace(opened)) {
            item(items);
        }
        in.advance();
    }

    private boolean isAtClosingBrace(HostPosition opened) {
        if (in.at(CppToken.Kind.END)) {
            throw new SourceError(opened, "This `{` is never closed.");
        }
        return in.at("}");
    }

    private List<Include> includes() {
        List<Include> includes = new ArrayList<>();
        Matcher include = INCLUDE.matcher("");
        while (in.at(CppToken.Kind.DIRECTIVE)
                && include.reset(in.token().text()).matches()) {
            HostPosition place = in.advance().place();
            includes.add(new Include(place, include.group(1)));
            if (!in.at(CppToken.Kind.END) && in.place().line() == place.line()) {
                throw in.expected("the end of the line");
            }
        }
        return includes;
    }

    CppStatement.Block block() {
        HostPosition place = in.expect("{").place();
        List<CppStatement> statements = new ArrayList<>();
        while (!isAtClosingBrace(place)) {
            statements.add(statement());
        }
        return new CppStatement.Block(place, statements, in.advance().place());
    }

    private CppStatement statement() {
        int level = in.enter();
        HostPosition place = in.place();
        CppStatement statement = switch (in.token().text()) {
            case "{" -> block();
            case "if" -> branch(place);
            case "while" -> {
                in.advance();
                CppExpression condition = expressions.parenthesized();
                yield new CppStatement.Loop(place, new CppStatement.Empty(place), condition, null, statement(), true);
            }
            case "using" -> ended(declarations.using());
            case "do" -> doLoop(place);
            case "for" -> forLoop(place);
            case "switch" -> new CppStatement.Switch(in.advance().place(), expressions.parenthesized(), block());
            case "case", "default" -> label(place);
            case "break" -> ended(new CppStatement.Break(in.advance().place()));
            case "continue" -> ended(new CppStatement.Continue(in.advance().place()));
            case "return" -> ended(new CppStatement.Return(in.advance().place(), unless(";")));
            default -> simple();
        };
        in.leave(level);
        return statement;
    }

    private CppStatement simple() {
        HostPosition place = in.place();
        if (in.accept(";")) {
            return new CppStatement.Empty(place);
        } else if (declarations.isAtDeclaration() || declarations.beginsType(in.token())) {
            return declarations.declaration(false);
        } else if (in.at(CppToken.Kind.NAME) && in.peek(1).text().equals(":")) {
            throw SourceError.outside(
                    place,
                    "labels and `goto`",
                    UnsupportedWords.insteadOf("goto").orElseThrow());
        }
        return ended(new CppStatement.Evaluate(place, expressions.sequence()));
    }

    private CppStatement ended(CppStatement statement) {
        in.expect(";");
        return statement;
    }

    private @Nullable CppExpression unless(String closer) {
        return in.at(closer) ? null : expressions.sequence();
    }

    private CppStatement branch(HostPosition place) {
        in.advance();
        CppExpression condition = expressions.parenthesized();
        CppStatement whenTrue = statement();
        return new CppStatement.If(place, condition, whenTrue, in.accept("else") ? statement() : null);
    }

    private CppStatement doLoop(HostPosition place) {
        in.advance();
        CppStatement body = statement();
        in.expect("while");
        return ended(new CppStatement.Loop(
                place, new CppStatement.Empty(place), expressions.parenthesized(), null, body, false));
    }

    private CppStatement forLoop(HostPosition place) {
        in.advance();
        in.expect("(");
        CppStatement start = simple();
        CppExpression condition = unless(";");
        in.expect(";");
        CppExpression step = unless(")");
        in.expect(")");
        return new CppStatement.Loop(place, start, condition, step, statement(), true);
    }

    private CppStatement label(HostPosition place) {
        CppExpression value = in.advance().text().equals("case") ? expressions.expression() : null;
        in.expect(":");
        if (in.at("}")) {
            throw in.expected("a statement, such as `break;`,");
        }
        return new CppStatement.Label(place, value);
    }
}
