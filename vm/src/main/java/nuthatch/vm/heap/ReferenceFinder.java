package nuthatch.vm.heap;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Lists the objects that another refers to, its <em>referents</em>, once for each reference. */
final class ReferenceFinder implements Tracer {
    static final HeapObject[] NONE = {};

    private static final int FIRST_ROOM = 64;

    private final HeapOwner owner;
    private HeapObject[] found = new HeapObject[FIRST_ROOM];
    private int count;

    ReferenceFinder(HeapOwner owner) {
        this.owner = owner;
    }

    HeapObject[] roots() {
        owner.traceRoots(this);
        return take();
    }

    HeapObject[] referents(HeapObject object) {
        return referents(object, HeapObject.LINKS, HeapObject.ALL_SLOTS);
    }

    HeapObject[] referents(HeapObject object, int from, int to) {
        object.traceSlots(from, to, this);
        return take();
    }

    @Override
    public void visit(@Nullable Object value) {
        if (value != null && owner.referent(value) instanceof HeapObject referent) {
            if (count == found.length) {
                found = Arrays.copyOf(found, 2 * count);
            }
            found[count++] = referent;
        }
    }

    private HeapObject[] take() {
        if (count == 0) {
            return NONE;
        }
        HeapObject[] taken = new HeapObject[count];
        System.arraycopy(found, 0, taken, 0, count);
        Arrays.fill(found, 0, count, null);
        count = 0;
        return taken;
    }
}
