package nuthatch.vm.runtime;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A long string that is being built by adding to its end, which would take quadratic time if each step copied it. It is
 * the first bytes of a buffer that only grows, so it never changes and needs no write check. Ropes stay inside stack
 * slots, cells and containers: whoever asks those for a value gets a String.
 */
final class Rope {
    /** Copying anything shorter is as quick. */
    private static final int MIN_LENGTH = 512;

    private final int length;
    private @Nullable StringBuilder buffer;
    private @Nullable String flat;

    private Rope(StringBuilder buffer) {
        this.buffer = buffer;
        length = buffer.length();
    }

    /** Whether a slot holds a string that is worth adding to in place. */
    static boolean suits(ValueStack stack, int slot) {
        return stack.kind(slot) == Tag.ROPE
                || (stack.object(slot) instanceof String text && text.length() >= MIN_LENGTH);
    }

    /** A String or a rope, with more at its end. */
    static Rope append(Object start, String more) {
        Operators.requireStringLength((long) lengthOf(start) + more.length());
        StringBuilder shared = start instanceof Rope rope ? rope.buffer : null;
        if (shared != null && shared.length() == lengthOf(start)) {
            return new Rope(shared.append(more));
        }
        StringBuilder own = new StringBuilder(lengthOf(start) + more.length());
        return new Rope(own.append(start.toString()).append(more));
    }

    /** That of a String or a rope. */
    static int lengthOf(Object text) {
        return text instanceof Rope rope ? rope.length : ((String) text).length();
    }

    /** What holds its bytes, which other ropes may share. */
    Object storage() {
        return flat != null ? flat : Objects.requireNonNull(buffer);
    }

    @Override
    public String toString() {
        if (flat == null) {
            flat = Objects.requireNonNull(buffer).substring(0, length);
            buffer = null;
        }
        return flat;
    }
}
