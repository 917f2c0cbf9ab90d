package nuthatch.vm.bytecode;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import nuthatch.vm.syntax.Source;
import nuthatch.vm.syntax.TypeMask;
import org.jspecify.annotations.Nullable;

/**
 * What a script function declares.
 *
 * @param line its first line, as Quirrel's messages give it
 * @param parameters without {@code this} and without the rest
 * @param rest the type of each further argument, or null if none is allowed
 */
public record FunctionHeader(
        String name,
        Source source,
        int line,
        List<Parameter> parameters,
        @Nullable TypeMask rest,
        TypeMask result,
        Set<Trait> traits,
        @Nullable String documentation) {
    public record Parameter(String name, TypeMask type) {}

    public enum Trait {
        /** Calling it gives a generator. An async function is one too. */
        GENERATOR,
        ASYNC,
        PURE,
        NODISCARD
    }

    public boolean has(Trait trait) {
        return traits.contains(trait);
    }

    public FunctionHeader with(Trait trait) {
        Set<Trait> more = EnumSet.of(trait);
        more.addAll(traits);
        return new FunctionHeader(name, source, line, parameters, rest, result, Set.copyOf(more), documentation);
    }

    public FunctionHeader withDocumentation(String text) {
        return new FunctionHeader(name, source, line, parameters, rest, result, traits, text);
    }

    /** The registers that a call fills: {@code this}, the parameters and {@code vargv}. */
    public int parameterRegisters() {
        return 1 + parameters.size() + (rest == null ? 0 : 1);
    }
}
