package nuthatch.vm.stdlib;

import java.util.function.Supplier;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.syntax.Source;
import org.jspecify.annotations.Nullable;

/** What a {@link World#effect} has given or thrown, to be given again in its place. */
public record EffectResult(@Nullable Object value, boolean thrown) {
    /** A value that may be large and is not text. */
    public interface Bulky {
        long bytes();
    }

    public static EffectResult of(Supplier<?> action) {
        try {
            return new EffectResult(action.get(), false);
        } catch (ScriptError error) {
            return new EffectResult(error.value(), true);
        }
    }

    // An effect is asked for at the same point of every replay, so it has the type that it had, and is null if it was.
    @SuppressWarnings({"unchecked", "NullAway", "TypeParameterUnusedInFormals"})
    public <T> T give() {
        if (thrown) {
            throw new ScriptError(value);
        }
        return (T) value;
    }

    /** The size of the value's contents, if they can be large. */
    public long contentBytes() {
        Object content = value instanceof Source source ? source.code() : value;
        return content instanceof CharSequence text
                ? text.length()
                : content instanceof Bulky bulky ? bulky.bytes() : 0;
    }
}
