package nuthatch.vm.syntax;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A parsed source. If it has errors, the statements are those that could be recovered: a missing expression is an
 * {@link Expression.Invalid} and a missing name is empty, each with an empty span after the token before it.
 *
 * @param features those in force at its first line
 * @param diagnostics the errors, in the order found; the first is the one at which Quirrel's own parser stops
 * @param warnings in the order found
 */
public record Script(
        Span span,
        Source source,
        Set<Feature> features,
        LanguageVersion version,
        List<Statement> statements,
        @Nullable String documentation,
        List<Diagnostic> diagnostics,
        List<Diagnostic> warnings)
        implements Node {}
