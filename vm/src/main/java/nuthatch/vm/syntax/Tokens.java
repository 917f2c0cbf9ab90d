package nuthatch.vm.syntax;

import static nuthatch.vm.syntax.TokenKind.*;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import nuthatch.vm.syntax.Expression.Name;
import org.jspecify.annotations.Nullable;

/**
 * The parser's place in a source, and the errors found so far.
 *
 * <p>An error that leaves the parser without a way on <em>halts</em> the tokens: they seem to have ended, so each rule
 * under way finishes with what it has, and says nothing more, until a {@link Group} finds a place to resume.
 *
 * <p>Quirrel looks one token ahead and blames that token, so the first error is Quirrel's as long as the rules make
 * their checks at the same token as it does.
 */
final class Tokens {
    static final int MOST_ERRORS = 1000;

    private static final String POSITION = "pos:";
    private static final int FARTHEST_POSITION = 1_000_000_000;

    private final String code;
    private final Lexer lexer;
    private final LanguageVersion version;
    private final List<Diagnostic> diagnostics = new ArrayList<>();
    private Set<Feature> features;

    private Lexeme previous;
    private Lexeme current;
    private boolean followsRelocation;
    private int openBraces;
    private @Nullable Group innermost;

    private boolean halted;
    private boolean stopped;
    private boolean confused;
    private int confusions;
    private @Nullable Lexeme blamed;
    private int errorsBeforeTopStatement;

    Tokens(String code, Set<Feature> features, LanguageVersion version) {
        this.code = code;
        this.version = version;
        this.features = features;
        lexer = new Lexer(code);
        previous = new Lexeme(END, new Span(0, 0, 1, 0, 1), null, false, false, 0, null);
        current = previous;
        advance();
    }

    /** The next token, even while halted. */
    Lexeme token() {
        return current;
    }

    TokenKind kind() {
        return halted ? END : current.kind();
    }

    boolean at(TokenKind kind) {
        return kind() == kind;
    }

    boolean atWord(String word) {
        return !halted && current.isWord(word);
    }

    /** Whether the token just passed is of this kind, with no line end since. */
    boolean justPassed(TokenKind kind) {
        return previous.kind() == kind && !current.startsLine() && !followsRelocation;
    }

    /** How many more opening than closing braces have been passed or skipped. */
    int openBraces() {
        return openBraces;
    }

    boolean has(VersionDifference difference) {
        return version.has(difference);
    }

    String hint(VersionDifference missing) {
        return version.hint(missing);
    }

    /** Reports the error that this version gives at the next token if it lacks something. Parsing goes on as if not. */
    void require(VersionDifference difference, String message) {
        if (!has(difference)) {
            error(message, hint(difference));
        }
    }

    Set<Feature> features() {
        return features;
    }

    /** Holds from the token after the next, which has been read already. */
    void use(Set<Feature> newFeatures) {
        features = newFeatures;
    }

    /** Passes the next token and returns it. */
    Lexeme advance() {
        previous = current;
        if (previous.kind() == LEFT_BRACE || previous.kind() == BLOCK_EXPRESSION) {
            openBraces++;
        } else if (previous.kind() == RIGHT_BRACE && openBraces > 0) {
            openBraces--;
        }
        followsRelocation = false;
        Lexeme next = significant();
        while (next.kind() == DIRECTIVE && next.text().startsWith(POSITION)) {
            relocate(next);
            followsRelocation = true;
            next = next.startsLine() ? significant().startingLine() : significant();
        }
        // Quirrel has no fresh view of the space before the end, and uses its view of the token before.
        current = next.kind() == END
                ? next.spacedLike(previous)
                : next.as(
                        next.kind().isNameIn(version) ? IDENTIFIER : next.kind().under(features));
        reportLexicalProblem();
        return previous;
    }

    boolean accept(TokenKind kind) {
        boolean found = at(kind);
        if (found) {
            advance();
        }
        return found;
    }

    void expect(TokenKind kind) {
        if (!accept(kind)) {
            fail(expected(kind));
        }
    }

    static String expected(TokenKind kind) {
        return "expected '" + (kind == HOLE_END ? "}" : kind.spelling()) + "'";
    }

    /** For a token that has been refused where an identifier could stand. */
    @Nullable
    String adviceOnKeyword() {
        return Advice.notAName(current, version);
    }

    /** Takes a name; one that is missing is empty. */
    Name name() {
        if (at(IDENTIFIER) || at(CONSTRUCTOR)) {
            return takeName();
        }
        fail("expected 'IDENTIFIER'", adviceOnKeyword());
        return new Name(gap(), "");
    }

    Name takeName() {
        Lexeme word = advance();
        return new Name(word.span(), word.text());
    }

    /** From a start to the last token passed. */
    Span since(Span start) {
        return previous.span().end() > start.start() ? start.to(previous.span()) : gap();
    }

    /** Where something is missing: the empty span after the last token passed. */
    Span gap() {
        Span last = previous.span();
        int column = last.column() + last.end() - last.start();
        return new Span(last.end(), last.end(), last.endLine(), column, last.endLine());
    }

    private Lexeme significant() {
        Lexeme next = lexer.next();
        while (next.kind() == COMMENT) {
            if (next.problem() != null) {
                add(next.problem());
            }
            next = lexer.next();
        }
        return next;
    }

    private void relocate(Lexeme directive) {
        Characters text = new Characters(directive.text(), directive.text().length());
        text.skip(POSITION.length());
        Span span = directive.span();
        int line = number(text);
        boolean colon = text.accept(':');
        int column = number(text);
        if (line < 0) {
            add(Diagnostic.error(span, "expected line number after #pos:"));
        } else if (!colon || column < 0) {
            String message = colon ? "expected column number after #pos:<line>:" : "expected ':'";
            add(Diagnostic.error(new Span(span.start(), span.end(), span.line(), span.column(), line), message));
        } else {
            lexer.relocate(line, column);
        }
    }

    private static int number(Characters text) {
        long value = -1;
        while (Characters.isDigit(text.peek())) {
            value = Math.min(FARTHEST_POSITION, Math.max(value, 0) * 10 + text.next() - '0');
        }
        return (int) value;
    }

    void abandonTemplates() {
        lexer.abandonTemplates();
    }

    @Nullable
    Group innermost() {
        return innermost;
    }

    void setInnermost(@Nullable Group group) {
        innermost = group;
    }

    List<Diagnostic> diagnostics() {
        return diagnostics;
    }

    void beginTopStatement() {
        errorsBeforeTopStatement = diagnostics.size();
    }

    /** Whether an error has been found since the last statement that began a line at the top level. */
    boolean isTopStatementFaulty() {
        return diagnostics.size() > errorsBeforeTopStatement;
    }

    /** Reports an error at the next token; parsing goes on. */
    void error(String message) {
        error(message, null);
    }

    void error(String message, @Nullable String help) {
        // Meeting the end inside a faulty statement only shows that the earlier fault has upset its brackets.
        boolean consequence = current.equals(blamed) || (current.kind() == END && isTopStatementFaulty());
        if (!halted && !confused && !consequence) {
            blamed = current;
            String advice = Advice.strayCharacter(code, previous, current);
            if (advice == null) {
                advice = help != null ? help : Advice.nameInNewerVersion(current, version);
            }
            add(Diagnostic.error(current.span(), message).withHelp(advice));
        }
    }

    void error(Diagnostic diagnostic) {
        if (!halted && !confused) {
            add(diagnostic);
        }
    }

    /** Reports an error at the next token, and halts. */
    void fail(String message) {
        fail(message, null);
    }

    void fail(String message, @Nullable String help) {
        if (!halted) {
            String unclosed = innermost == null ? null : innermost.adviceIfUnclosed();
            error(message, unclosed != null ? unclosed : help);
            halt();
        }
    }

    void halt() {
        halted = true;
        confuse();
    }

    /** Takes further errors for consequences of the last, until {@link #settle}. */
    void confuse() {
        confused = true;
        confusions++;
    }

    boolean isConfused() {
        return confused;
    }

    void settle() {
        confused = false;
    }

    /** How often the parser has been confused so far. */
    int confusions() {
        return confusions;
    }

    boolean isHalted() {
        return halted;
    }

    /** Halts for good. */
    void stop() {
        halted = true;
        stopped = true;
    }

    boolean isStopped() {
        return stopped;
    }

    void resume() {
        halted = stopped;
        reportLexicalProblem();
    }

    private void reportLexicalProblem() {
        Diagnostic problem = current.problem();
        if (problem != null && !halted && !current.equals(blamed)) {
            blamed = current;
            add(problem);
        }
    }

    private void add(Diagnostic diagnostic) {
        if (diagnostics.size() < MOST_ERRORS) {
            diagnostics.add(diagnostic);
        } else if (!stopped) {
            diagnostics.add(Diagnostic.error(diagnostic.span(), "too many errors; the rest was not read"));
            stop();
        }
    }
}
