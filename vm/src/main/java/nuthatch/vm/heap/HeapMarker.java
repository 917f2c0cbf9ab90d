package nuthatch.vm.heap;

import java.util.ArrayDeque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Finds the objects that can be reached from the roots, as the mark phase of a garbage collector does. Nothing dies of
 * it.
 */
public final class HeapMarker {
    /** How many objects a trace has marked, and how many slots it has looked into. */
    public record Extent(int objects, long slots) {}

    private final HeapOwner owner;

    /** An object is marked if it has this, so a new one unmarks all at once. */
    private int currentMark;

    HeapMarker(HeapOwner owner) {
        this.owner = owner;
    }

    /** Marks what can be reached. The visitor gets each such object once, and the onlooker what each slot refers to. */
    public Extent markReachable(Consumer<HeapObject> visitor, Tracer onlooker) {
        int objects = 0;
        long[] slots = {0};
        unmarkAll();
        ArrayDeque<HeapObject> pending = new ArrayDeque<>();
        Tracer tracer = value -> {
            Object referent = value == null ? null : owner.referent(value);
            slots[0]++;
            onlooker.visit(referent);
            if (referent instanceof HeapObject object && !isMarked(object)) {
                object.mark = currentMark;
                pending.push(object);
            }
        };
        owner.traceRoots(tracer);
        for (; !pending.isEmpty(); objects++) {
            HeapObject object = pending.pop();
            visitor.accept(object);
            object.trace(tracer);
        }
        return new Extent(objects, slots[0]);
    }

    public boolean isMarked(HeapObject object) {
        return object.mark == currentMark;
    }

    public void unmarkAll() {
        currentMark++;
    }

    /** A mark that no object has, for a trace of another kind. */
    int newMark() {
        return ++currentMark;
    }

    /** Passes on what one object refers to, once for each reference. Null stands for the roots. */
    public void forEachReferent(@Nullable HeapObject holder, Consumer<HeapObject> action) {
        ReferenceFinder finder = new ReferenceFinder(owner);
        for (HeapObject referent : holder == null ? finder.roots() : finder.referents(holder)) {
            action.accept(referent);
        }
    }
}
