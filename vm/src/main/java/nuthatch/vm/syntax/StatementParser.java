package nuthatch.vm.syntax;

import static nuthatch.vm.syntax.TokenKind.*;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import nuthatch.vm.syntax.ExpressionParser.Place;
import nuthatch.vm.syntax.Group.Content;
import nuthatch.vm.syntax.Statement.Block;
import nuthatch.vm.syntax.Statement.Directive;
import nuthatch.vm.syntax.Statement.Empty;
import org.jspecify.annotations.Nullable;

/** Tells statements apart, and knows where they end. */
final class StatementParser {
    /** As in {@code switch}, case and block, between a statement and the next inside it. */
    private static final int LEVELS = 3;

    private static final String UNENDED = "end of statement expected (; or lf)";

    /** The parts of a file, in their order. Each may be absent. */
    private enum Section {
        START,
        DOCSTRING,
        DIRECTIVES,
        IMPORTS,
        BODY
    }

    private final Parser parser;
    private final Tokens in;

    /** That of the statement being parsed. */
    private Section section = Section.START;

    /** Whether only simple statements have come so far, which is 4.38's condition for an import. */
    private boolean importsAllowed = true;

    StatementParser(Parser parser) {
        this.parser = parser;
        in = parser.in;
    }

    List<Statement> file() {
        return sequence(Group.file(in), false);
    }

    /** A block whose directives end with it. */
    Block scopedBlock(TokenKind opener) {
        Set<Feature> outer = in.features();
        Block block = block(opener);
        in.use(outer);
        return block;
    }

    Block block(TokenKind opener) {
        Span start = in.token().span();
        Group braces = Group.open(in, opener, Content.STATEMENTS);
        boolean baseWasDeclared = parser.baseIsDeclared;
        List<Statement> statements = sequence(braces, true);
        parser.baseIsDeclared = baseWasDeclared;
        braces.close();
        return new Block(in.since(start), statements);
    }

    List<Statement> sequence(Group group, boolean endsAtLabel) {
        List<Statement> statements = new ArrayList<>();
        while (group.hasNext() && !(endsAtLabel && (in.at(CASE) || in.at(DEFAULT)))) {
            Statement statement = terminated();
            if (statement.span().start() < statement.span().end()) {
                statements.add(statement);
            }
        }
        return List.copyOf(statements);
    }

    /** A statement and what ends it. After a closing brace, whatever it closed, the next may follow at once. */
    Statement terminated() {
        Lexeme first = in.token();
        Statement statement = statement();
        if (!in.justPassed(RIGHT_BRACE) && !in.justPassed(SEMICOLON)) {
            terminator(first);
        }
        return statement;
    }

    void terminator(Lexeme first) {
        if (!in.accept(SEMICOLON) && !isAtEnd()) {
            in.fail(UNENDED, Advice.unendedStatement(first, in.token()));
        }
    }

    boolean isAtEnd() {
        return switch (in.kind()) {
            case END, RIGHT_BRACE, SEMICOLON, DIRECTIVE -> true;
            default -> in.token().startsLine();
        };
    }

    Statement statement() {
        int outside = parser.nesting.enter(LEVELS);
        section = nextSection();
        boolean baseWasDeclared = parser.baseIsDeclared;
        Statement statement = structured();
        if (statement instanceof Statement.If
                || statement instanceof Statement.For
                || statement instanceof Statement.Foreach) {
            parser.baseIsDeclared = baseWasDeclared;
        }
        if (statement != null) {
            endImports();
        } else {
            statement = simple();
        }
        parser.nesting.leave(LEVELS, outside);
        return statement;
    }

    private Section nextSection() {
        Section own = switch (in.kind()) {
            case DOCSTRING -> section == Section.START ? Section.DOCSTRING : Section.BODY;
            case DIRECTIVE -> Section.DIRECTIVES;
            default -> in.token().mayBeginImport() ? Section.IMPORTS : Section.BODY;
        };
        return own.compareTo(section) >= 0 ? own : Section.BODY;
    }

    void endImports() {
        importsAllowed = false;
    }

    /** The statements after which {@code import} and {@code from} are plain names; null for any other. */
    private @Nullable Statement structured() {
        Span start = in.token().span();
        return switch (in.kind()) {
            case LEFT_BRACE -> scopedBlock(LEFT_BRACE);
            case IF -> parser.control.ifStatement();
            case WHILE -> parser.control.whileLoop();
            case DO -> parser.control.doWhileLoop();
            case FOR -> parser.control.forLoop();
            case FOREACH -> parser.control.foreachLoop();
            case SWITCH -> parser.control.switchStatement();
            case TRY -> parser.control.tryStatement();
            case LET, LOCAL -> parser.definitions.variables();
            case FUNCTION, ASYNC, CLASS -> parser.definitions.functionOrClass(start, false);
            case CONST, ENUM, GLOBAL -> parser.definitions.constantOrEnum();
            case DOCSTRING -> {
                parser.docstring();
                yield new Empty(start);
            }
            default -> null;
        };
    }

    private Statement simple() {
        Span start = in.token().span();
        return switch (in.kind()) {
            case SEMICOLON -> new Empty(in.advance().span());
            case DIRECTIVE -> directive();
            case BREAK -> new Statement.Break(in.advance().span());
            case CONTINUE -> new Statement.Continue(in.advance().span());
            case RETURN, YIELD -> {
                boolean returns = in.advance().kind() == RETURN;
                Expression value = isAtEnd() ? null : parser.expressions.value();
                Span span = in.since(start);
                yield returns ? new Statement.Return(span, value) : new Statement.Yield(span, value);
            }
            case THROW -> {
                in.advance();
                Expression value = parser.expressions.value();
                yield new Statement.Throw(in.since(start), value);
            }
            default -> in.at(IDENTIFIER) && in.token().mayBeginImport() ? importOrExpression() : expression();
        };
    }

    private Statement.Evaluate expression() {
        Expression expression = parser.expressions.expression(Place.STATEMENT);
        return new Statement.Evaluate(expression.span(), expression);
    }

    private Statement importOrExpression() {
        // What an import in this place takes, if it is not one that both versions allow.
        VersionDifference needed =
                section == Section.IMPORTS ? VersionDifference.IMPORTS_AFTER_DOCSTRING : VersionDifference.LATE_IMPORTS;
        boolean someVersionAllows = section == Section.IMPORTS || importsAllowed;
        if ((section == Section.IMPORTS && importsAllowed) || (someVersionAllows && in.has(needed))) {
            return new ImportParser(parser).statement();
        }
        Statement.Evaluate statement = expression();
        if (statement.expression() instanceof Expression.Name word && in.at(STRING)) {
            String hint = someVersionAllows ? in.hint(needed) : null;
            if (in.has(VersionDifference.NEWER_SYNTAX_MESSAGES)) {
                String message = "import statements must be at the top of the file, after directives";
                in.error(Diagnostic.error(word.span(), message).withHelp(hint));
                in.halt();
            } else if (hint != null && !isAtEnd()) {
                in.fail(UNENDED, hint);
            }
        }
        return statement;
    }

    private Statement directive() {
        Directive directive = Directives.read(in.token());
        String unsupported = "unsupported directive '" + Directives.name(in.token()) + "'";
        if (section == Section.BODY) {
            in.require(VersionDifference.LATE_DIRECTIVES, "directives must be at the top of the file, before imports");
        }
        if (directive == null) {
            in.fail(unsupported);
            return new Empty(in.gap());
        } else if (directive.enabled().contains(Feature.ALLOW_AUTO_FREEZE)
                || directive.disabled().contains(Feature.ALLOW_AUTO_FREEZE)) {
            in.require(VersionDifference.AUTO_FREEZE, unsupported);
        }
        in.use(directive.applyTo(in.features()));
        in.advance();
        return directive;
    }
}
