package nuthatch.vm.embed;

import org.jspecify.annotations.Nullable;

/** A function or a class that the host can call. Its {@code this} is the root table. */
public final class ScriptFunction extends ScriptObject {
    ScriptFunction(Boundary boundary, Object value) {
        super(boundary, value);
    }

    public @Nullable Object call(@Nullable Object... arguments) {
        return call(JavaType.ANY, arguments);
    }

    /** Converts the result to a type. */
    public <T> T callFor(Class<T> result, @Nullable Object... arguments) {
        return JavaType.cast(result, call(JavaType.of(result), arguments));
    }

    @Nullable
    Object call(JavaType result, @Nullable Object[] arguments) {
        return boundary.enter(() -> boundary.call(value, boundary.vm.mainFiber().rootTable(), arguments, result));
    }
}
