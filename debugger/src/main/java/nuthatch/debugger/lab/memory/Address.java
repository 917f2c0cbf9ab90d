package nuthatch.debugger.lab.memory;

import org.jspecify.annotations.Nullable;

/**
 * The value of a pointer. It remembers which block it leads into, so a wrong access never reaches another.
 *
 * @param block null for the null pointer, and for one that was made from a number
 */
public record Address(@Nullable MemoryBlock block, long offset) {
    public static final Address NULL = new Address(null, 0);

    public boolean isNull() {
        return equals(NULL);
    }

    public Address plus(long bytes) {
        return new Address(block, offset + bytes);
    }

    /** What a cast to an integer gives. It is the same in every run. */
    public long number() {
        return block == null ? offset : block.base() + offset;
    }

    /** The function, VM or other thing outside C's memory that this stands for, if it does. */
    public @Nullable Object referent() {
        return block == null || offset != 0 ? null : block.referent();
    }
}
