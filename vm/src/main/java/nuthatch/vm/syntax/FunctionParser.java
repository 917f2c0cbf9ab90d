package nuthatch.vm.syntax;

import static nuthatch.vm.syntax.TokenKind.*;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.FunctionLiteral.Trait;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.ExpressionParser.Place;
import nuthatch.vm.syntax.Group.Content;
import nuthatch.vm.syntax.Statement.Block;
import org.jspecify.annotations.Nullable;

/** Parses functions, methods and lambdas. */
final class FunctionParser {
    /** A function, and the name under which it is declared. */
    record Named(Name name, FunctionLiteral literal) {}

    private record Parameters(List<Binding> fixed, @Nullable Variable rest) {}

    /** As in block and return, or pattern and variable, below a function that may itself lie below a variable. */
    private static final int LEVELS = 4;

    private static final Set<String> METAMETHODS = Set.of(
            "_add",
            "_sub",
            "_mul",
            "_div",
            "_modulo",
            "_unm",
            "_cmp",
            "_get",
            "_set",
            "_newslot",
            "_delslot",
            "_nexti",
            "_call",
            "_cloned",
            "_typeof",
            "_tostring",
            "_lock");

    private final Parser parser;
    private final Tokens in;
    private final String fileName;

    FunctionParser(Parser parser) {
        this.parser = parser;
        in = parser.in;
        String path = parser.source.name();
        fileName = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    }

    static FunctionLiteral renamed(FunctionLiteral function, String name) {
        return new FunctionLiteral(
                function.span(),
                name,
                function.writtenName(),
                function.traits(),
                function.parameters(),
                function.rest(),
                function.resultType(),
                function.body(),
                function.documentation());
    }

    /** A function as an operand, from {@code function}, {@code @} or {@code async}. */
    FunctionLiteral literal() {
        Span start = in.token().span();
        Set<Trait> traits = asyncTrait();
        if (in.accept(AT)) {
            traits.add(Trait.LAMBDA);
        } else if (!in.accept(FUNCTION)) {
            in.fail("expected function or @");
        }
        attributes(traits);
        Name written = in.at(IDENTIFIER) ? in.takeName() : null;
        String name = written != null
                ? written.text()
                : "(" + fileName + ":" + in.token().span().line() + ")";
        return fromParameters(start, name, written, traits);
    }

    /** A function that must have a name, from {@code function} or {@code async}. */
    Named named(boolean method) {
        Span start = in.token().span();
        Set<Trait> traits = asyncTrait();
        if (method && isAtConstructor()) {
            in.fail(
                    "'async constructor' is not allowed: a constructor must return the new instance, not a Future",
                    "await in an async method, and call that");
        } else if (!in.accept(FUNCTION)) {
            in.fail("expected function");
        }
        attributes(traits);
        if (method
                && traits.contains(Trait.ASYNC)
                && in.at(IDENTIFIER)
                && METAMETHODS.contains(in.token().text())) {
            in.error("'async' is not allowed on metamethod");
        }
        Name name = in.name();
        if (in.at(ROOT)) {
            in.error("expected '('", Advice.squirrel3("writes a method inside its class, or `A.b <- function() {}`"));
            while (in.accept(ROOT)) {
                name = in.name();
            }
        }
        return new Named(name, fromParameters(start, name.text(), new Name(name.span(), name.text()), traits));
    }

    boolean isAtConstructor() {
        return in.at(CONSTRUCTOR) || in.atWord("constructor");
    }

    /** From after the word {@code constructor}. */
    Named constructor(Name keyword) {
        Set<Trait> traits = EnumSet.noneOf(Trait.class);
        attributes(traits);
        return new Named(keyword, fromParameters(keyword.span(), keyword.text(), null, traits));
    }

    private Set<Trait> asyncTrait() {
        return in.accept(ASYNC) ? EnumSet.of(Trait.ASYNC) : EnumSet.noneOf(Trait.class);
    }

    private void attributes(Set<Trait> traits) {
        if (!in.at(LEFT_BRACKET)) {
            return;
        }
        Group brackets = Group.open(in, LEFT_BRACKET, Content.LIST);
        while (brackets.hasNext()) {
            Trait trait = in.atWord("pure") ? Trait.PURE : in.atWord("nodiscard") ? Trait.NODISCARD : null;
            if (trait == null) {
                in.fail(
                        in.at(IDENTIFIER) ? "expected 'valid attribute name'" : "expected 'attribute name'",
                        "the attributes are `pure` and `nodiscard`");
            } else if (!traits.add(trait)) {
                in.error("duplicate attribute '" + in.token().text() + "'");
            }
            in.accept(IDENTIFIER);
            in.accept(COMMA);
        }
        brackets.close();
    }

    private FunctionLiteral fromParameters(Span start, String name, @Nullable Name written, Set<Trait> traits) {
        int outside = parser.nesting.enter(LEVELS);
        boolean baseWasDeclared = parser.baseIsDeclared;
        if (written != null) {
            parser.declared(written);
        }
        Parameters parameters = parameters();
        TypeMask result = parser.definitions.annotation(false);
        String outer = parser.beginDocumented();
        Block body = traits.contains(Trait.LAMBDA) ? lambdaBody() : blockBody();
        String documentation = parser.endDocumented(outer);
        parser.baseIsDeclared = baseWasDeclared;
        parser.nesting.leave(LEVELS, outside);
        return new FunctionLiteral(
                in.since(start),
                name,
                written,
                Collections.unmodifiableSet(traits),
                parameters.fixed(),
                parameters.rest(),
                result,
                body,
                documentation);
    }

    private Parameters parameters() {
        Group parentheses = Group.open(in, LEFT_PAREN, Content.PARAMETERS);
        List<Binding> fixed = new ArrayList<>();
        Variable rest = null;
        boolean defaults = false;
        while (rest == null && parentheses.hasNext()) {
            if (in.at(ELLIPSIS)) {
                rest = rest(defaults);
                continue;
            }
            Binding parameter =
                    parser.definitions.isAtPattern() ? parser.definitions.bindingPattern() : plain(defaults);
            defaults |= parameter instanceof Variable variable && variable.value() != null;
            fixed.add(parameter);
            if (!in.accept(COMMA) && !in.at(RIGHT_PAREN)) {
                in.fail("expected ') or ,'");
            }
        }
        parentheses.close();
        return new Parameters(List.copyOf(fixed), rest);
    }

    private Variable plain(boolean needsDefault) {
        Name name = parser.declared(in.name());
        TypeMask type = parser.definitions.annotation(false);
        Expression value = in.accept(ASSIGN) ? parser.expressions.value() : null;
        if (value == null && needsDefault) {
            in.fail("expected '='", "after a parameter with a default value, every parameter needs one");
        }
        return new Variable(in.since(name.span()), name, type, value);
    }

    private Variable rest(boolean afterDefaults) {
        if (afterDefaults) {
            in.error("function with default parameters cannot have variable number of parameters");
        }
        Span dots = in.advance().span();
        TypeMask type = parser.definitions.annotation(false);
        return new Variable(in.since(dots), new Name(dots, "vargv"), type, null);
    }

    private Block lambdaBody() {
        Expression value = parser.expressions.expression(Place.STATEMENT);
        return new Block(value.span(), List.of(new Statement.Return(value.span(), value)));
    }

    private Block blockBody() {
        parser.layout.beforeBody();
        Block body = parser.statements.scopedBlock(LEFT_BRACE);
        parser.statements.endImports();
        return body;
    }
}
