package nuthatch.vm.heap;

/**
 * How many bytes may yet be allocated before the owner of a heap is asked whether there is room. Garbage is not given
 * back, so running out means only that it is time to measure what is alive. Scripts cannot observe it, and it is not
 * rewound.
 *
 * <p>Each method may throw to refuse, so call it before an object changes.
 */
public final class Allowance {
    /** What a string takes besides its bytes. */
    public static final int STRING_BYTES = 44;

    private final HeapOwner owner;
    private long left = Long.MAX_VALUE;

    Allowance(HeapOwner owner) {
        this.owner = owner;
    }

    /** For memory that is about to be allocated. */
    public void spend(long bytes) {
        require(bytes);
        left -= bytes;
    }

    /** For a string that is about to be made, or that nothing in the heap refers to yet. */
    public void spendOnString(long length) {
        spend(STRING_BYTES + length);
    }

    /** For memory that the heap already refers to. */
    public void deduct(long bytes) {
        left -= bytes;
        require(0);
    }

    /** For memory that a native needs only while it works, such as a buffer. */
    public void require(long bytes) {
        if (bytes > left) {
            owner.onAllowanceSpent(bytes);
        }
    }

    public long left() {
        return left;
    }

    public void set(long bytes) {
        left = bytes;
    }
}
