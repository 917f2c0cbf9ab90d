package nuthatch.vm.dagor.blk;

import nuthatch.vm.heap.Heap;
import nuthatch.vm.heap.HeapObject;
import org.jspecify.annotations.Nullable;

/** What a block consists of. Names are byte strings, and need not be unique. */
abstract sealed class BlkEntry extends HeapObject permits Parameter, BlkBlock {
    /** Stands for the absence of a name, here as in a text. */
    static final String NO_NAME = "@null";

    /**
     * A number that is higher for each later entry of a {@link BlkEntries}, so that an entry's position can be found by
     * bisection.
     */
    final long rank;

    BlkEntry(Heap heap, long rank) {
        super(heap);
        this.rank = rank;
    }

    abstract String name();

    final @Nullable String nameOrNull() {
        return name().equals(NO_NAME) ? null : name();
    }
}
