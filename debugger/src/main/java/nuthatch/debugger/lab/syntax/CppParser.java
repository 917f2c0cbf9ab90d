package nuthatch.debugger.lab.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import nuthatch.debugger.lab.event.HostPosition;
import org.jspecify.annotations.Nullable;

/** Turns a host program into a tree. It stops at the first {@link SourceError}. */
public final class CppParser {
    public record Include(HostPosition place, String header) {}

    /** The top level may mix definitions and statements; whether that is allowed is for the checker to say. */
    public record File(List<Include> includes, List<CppStatement> items, TypeTable types, HostPosition end) {}

    // The grammar is split by subject. The parts call each other through this object.
    final CppTokenStream in;
    final CppDeclarationParser declarations;
    final CppExpressionParser expressions;

    final CppStructParser structs;
    final CppEnumParser enums;
    final ConstantTable constants = new ConstantTable();

    /** What stands at the top level, so far. */
    final List<CppStatement> items = new ArrayList<>();

    private CppParser(CppTokenStream in, TypeTable types) {
        this.in = in;
        declarations = new CppDeclarationParser(this, types);
        expressions = new CppExpressionParser(this);
        structs = new CppStructParser(this, types);
        enums = new CppEnumParser(this, types);
    }

    /** Parses declarations that use only these types. */
    public static File parse(String code, TypeTable known) {
        return parse(code, known, "", name -> false);
    }

    /**
     * Parses a byte string.
     *
     * @param known the types that it can use; they are not changed
     * @param macros the directives that define those that it can use
     * @param isFunctionOfC which names it may write with {@code std::}
     */
    public static File parse(String code, TypeTable known, String macros, Predicate<String> isFunctionOfC) {
        TypeTable types = known.copy();
        CppPreprocessor preprocessor = new CppPreprocessor();
        preprocessor.process(macros);
        CppParser parser =
                new CppParser(new CppTokenStream(preprocessor.process(withLineFeeds(code)), isFunctionOfC), types);
        while (!parser.in.at(CppToken.Kind.END)) {
            parser.item();
        }
        return new File(List.copyOf(preprocessor.includes), List.copyOf(parser.items), types, parser.in.place());
    }

    static String withLineFeeds(String code) {
        return code.replace("\r\n", "\n").replace('\r', '\n');
    }

    /** The value of the condition of a directive. */
    static long condition(List<CppToken> tokens) {
        CppParser parser = new CppParser(new CppTokenStream(tokens, name -> false), new TypeTable());
        long value = parser.constant("The condition of a directive");
        if (!parser.in.at(CppToken.Kind.END)) {
            throw parser.in.expected("the end of the line");
        }
        return value;
    }

    /** Parses an expression whose value is needed now, as what a message calls it. */
    long constant(String what) {
        HostPosition place = in.place();
        return constants
                .valueOf(expressions.expression())
                .orElseThrow(() ->
                        new SourceError(place, what + " must be an integer that is known before the program runs."));
    }

    /** What a namespace or {@code extern "C"} holds is taken as if it stood outside. */
    private void item() {
        int level = in.enter();
        if (in.at("extern") && in.peek(1).kind() == CppToken.Kind.STRING) {
            in.advance();
            in.advance();
            if (in.at("{")) {
                itemsInBraces();
            }
        } else if (in.accept("namespace")) {
            if (!in.at("{")) {
                in.name();
            }
            itemsInBraces();
        } else {
            in.leave(level);
            items.add(structs.specialAfterStruct()
                    .orElseGet(() -> declarations.isAtDeclaration() ? declarations.declaration(true) : statement()));
        }
        in.leave(level);
    }

    private void itemsInBraces() {
        HostPosition opened = in.expect("{").place();
        while (!isAtClosingBrace(opened)) {
            item();
        }
        in.advance();
    }

    private boolean isAtClosingBrace(HostPosition opened) {
        if (in.at(CppToken.Kind.END)) {
            throw new SourceError(opened, "This `{` is never closed.");
        }
        return in.at("}");
    }

    CppStatement.Block block() {
        HostPosition place = in.expect("{").place();
        List<CppStatement> statements = new ArrayList<>();
        constants.enter();
        while (!isAtClosingBrace(place)) {
            statements.add(statement());
        }
        constants.leave();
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
        constants.enter();
        CppStatement start = simple();
        CppExpression condition = unless(";");
        in.expect(";");
        CppExpression step = unless(")");
        in.expect(")");
        CppStatement body = statement();
        constants.leave();
        return new CppStatement.Loop(place, start, condition, step, body, true);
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
