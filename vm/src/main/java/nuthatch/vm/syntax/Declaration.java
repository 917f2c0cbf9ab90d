package nuthatch.vm.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A function's signature, as a declaration string such as {@code pure string.slice([start: int, end: int]): string}
 * states it.
 *
 * @param receiver the type of {@code this}
 * @param parameters without {@code this} and without the rest
 * @param required how many of the parameters a call must give
 * @param rest the type of each further argument, or null if none is allowed
 */
public record Declaration(
        String name,
        TypeMask receiver,
        List<Parameter> parameters,
        int required,
        @Nullable TypeMask rest,
        TypeMask result,
        boolean pure,
        boolean nodiscard,
        boolean fastcall) {
    /** A parameter; its default value is text that is only shown, never passed. */
    public record Parameter(
            String name, TypeMask type, @Nullable String defaultValue) {}
}
