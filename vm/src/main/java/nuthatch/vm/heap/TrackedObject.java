package nuthatch.vm.heap;

import org.jspecify.annotations.Nullable;

/** Stands for an object across rewinds. A replay makes the object anew, with the same number, and this finds it. */
public final class TrackedObject {
    @Nullable
    HeapObject object;

    TrackedObject(HeapObject object) {
        this.object = object;
    }

    /** Null at a time before the object was made. */
    public @Nullable HeapObject get() {
        return object;
    }
}
