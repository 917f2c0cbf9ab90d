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

    /**
     * Reads a declaration string. Where it states no result, the result is {@code null}.
     *
     * @throws DeclarationException if it is malformed
     */
    public static Declaration parse(String text) {
        return new DeclarationStringParser(text).declaration();
    }

    /** The declaration string in Quirrel's normal form. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        text.append(pure ? "pure " : "").append(nodiscard ? "nodiscard " : "").append(fastcall ? "fastcall " : "");
        if (!receiver.isAny()) {
            String types = receiver.toString();
            text.append(types.contains("|") ? "(" + types + ")" : types).append('.');
        }
        text.append(name).append('(');
        for (int i = 0; i < parameters.size(); i++) {
            Parameter parameter = parameters.get(i);
            text.append(i > 0 ? ", " : "").append(i == required ? "[" : "");
            text.append(parameter.name()).append(annotation(parameter.type()));
            if (parameter.defaultValue() != null) {
                text.append(" = ").append(parameter.defaultValue());
            }
        }
        text.append(parameters.size() > required ? "]" : "");
        if (rest != null) {
            text.append(parameters.isEmpty() ? "..." : ", ...").append(annotation(rest));
        }
        text.append(')');
        if (!result.equals(TypeMask.of(Type.NULL))) {
            text.append(": ").append(result);
        }
        return text.toString();
    }

    private static String annotation(TypeMask type) {
        return type.isAny() ? "" : ": " + type;
    }
}
