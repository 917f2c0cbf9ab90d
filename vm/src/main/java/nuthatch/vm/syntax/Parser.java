package nuthatch.vm.syntax;

import static nuthatch.vm.syntax.TokenKind.BASE;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import nuthatch.vm.syntax.Expression.Name;
import org.jspecify.annotations.Nullable;

/**
 * Turns a source into a tree, whatever it holds, in linear time. It accepts what its version of Quirrel accepts. After an error
 * it goes on; it stops early only at the thousandth, or where the tree would be more than a thousand levels deep.
 */
public final class Parser {
    // The grammar is split by subject. The parts call each other through this object.
    final Source source;
    final Tokens in;
    final Nesting nesting;
    final LayoutChecks layout;
    final StatementParser statements;
    final ControlParser control;
    final DefinitionParser definitions;
    final ExpressionParser expressions;
    final OperandParser operands;
    final FunctionParser functions;
    final MemberParser members;

    /** Whether a declaration in scope has made {@code base} a name. What opens a scope puts the old value back. */
    boolean baseIsDeclared;

    private @Nullable String documentation;

    private Parser(Source source, Set<Feature> features, LanguageVersion version) {
        this.source = source;
        in = new Tokens(source.code(), features, version);
        baseIsDeclared = features.contains(Feature.BASE_IS_DECLARED);
        nesting = new Nesting(in);
        layout = new LayoutChecks(in);
        statements = new StatementParser(this);
        control = new ControlParser(this);
        definitions = new DefinitionParser(this);
        expressions = new ExpressionParser(this);
        operands = new OperandParser(this);
        functions = new FunctionParser(this);
        members = new MemberParser(this);
    }

    /** Parses a source in which the syntax of either version may stand. */
    public static Script parse(Source source, Set<Feature> features) {
        return parse(source, features, LanguageVersion.UNSTATED);
    }

    /** Parses a source whose first line has these features, usually {@link Feature#DEFAULTS}. */
    public static Script parse(Source source, Set<Feature> features, LanguageVersion version) {
        Set<Feature> initial = Set.copyOf(features);
        if (source.isUtf16()) {
            Span start = new Span(0, 1, 1, 0, 1);
            Diagnostic refusal = Diagnostic.error(start, "the text is in UTF-16, which Quirrel cannot read")
                    .withHelp("save the file as UTF-8");
            return new Script(start, source, initial, version, List.of(), null, List.of(refusal), List.of());
        }
        Parser parser = new Parser(source, initial, version);
        List<Statement> statements = parser.statements.file();
        Span whole = new Span(
                0, source.code().length(), 1, 0, parser.in.token().span().endLine());
        List<Diagnostic> diagnostics = new ArrayList<>(parser.in.diagnostics());
        if (diagnostics.isEmpty() && source.hasCommentWithoutEnd()) {
            String message = "the lines end in CR alone, so the first // comment runs to the end of the file";
            diagnostics.add(new Diagnostic(
                    Diagnostic.Severity.WARNING,
                    message,
                    new Span(0, 1, 1, 0, 1),
                    "save the file with LF or CRLF line ends",
                    null));
        }
        return new Script(
                whole,
                source,
                initial,
                version,
                statements,
                parser.documentation,
                List.copyOf(diagnostics),
                parser.layout.warnings());
    }

    /** Takes note of a name that is being declared, and returns it. */
    Name declared(Name name) {
        baseIsDeclared |= name.text().equals(BASE.spelling());
        return name;
    }

    /** Whether the next token, in an expression, means the base class. */
    boolean isAtBaseClass() {
        return in.at(BASE) || (in.atWord("base") && !baseIsDeclared && in.has(VersionDifference.BASE_KEYWORD));
    }

    /** Starts on something that can have a docstring of its own. Hand the result to {@link #endDocumented}. */
    @Nullable
    String beginDocumented() {
        String outer = documentation;
        documentation = null;
        return outer;
    }

    /** Returns the docstring found since {@link #beginDocumented}. */
    @Nullable
    String endDocumented(@Nullable String outer) {
        String own = documentation;
        documentation = outer;
        return own;
    }

    void docstring() {
        if (documentation != null) {
            in.error("multiple docstrings in a single block");
        }
        documentation = in.advance().text();
    }
}
