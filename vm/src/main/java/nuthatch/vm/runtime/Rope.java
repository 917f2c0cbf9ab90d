package nuthatch.vm.runtime;

import java.util.Objects;
import nuthatch.vm.heap.Heap;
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
    private final Heap heap;
    private @Nullable StringBuilder buffer;
    private @Nullable String flat;

    private Rope(Heap heap, StringBuilder buffer) {
        this.heap = heap;
        this.buffer = buffer;
        length = buffer.length();
    }

    /** Whether a slot holds a string that is worth adding to in place. */
    static boolean suits(ValueStack stack, int slot) {
        return stack.kind(slot) == Tag.ROPE
                || (stack.object(slot) instanceof String text && text.length() >= MIN_LENGTH);
    }

    /** A String or a rope, with more at its end. */
    static Rope append(Heap heap, Object start, String more) {
        long length = (long) lengthOf(start) + more.length();
        Operators.checkStringLength(length);
        StringBuilder shared = start instanceof Rope rope ? rope.buffer : null;
        if (shared != null && shared.length() == lengthOf(start)) {
            // A buffer that is full doubles.
            heap.allowance().spendOnString(length > shared.capacity() ? length : 0);
            return new Rope(heap, shared.append(more));
        }
        heap.allowance().spendOnString(length);
        StringBuilder own = new StringBuilder((int) length);
        return new Rope(heap, own.append(start.toString()).append(more));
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
            heap.allowance().spendOnString(length);
            flat = Objects.requireNonNull(buffer).substring(0, length);
            buffer = null;
        }
        return flat;
    }
}
