package nuthatch.vm.syntax;

import org.jspecify.annotations.Nullable;

/**
 * {@code name: type = value}, in a declaration, a parameter list or a pattern. In the last two the value is a default.
 *
 * @param type {@link TypeMask#ANY} where none is written
 */
public record Variable(
        Span span,
        Expression.Name name,
        TypeMask type,
        @Nullable Expression value) implements Binding {}
