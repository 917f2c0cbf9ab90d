package nuthatch.vm.heap;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** What counting references would do with objects that only refer to one another. It is a topological sort. */
final class Garbage {
    /** The mark of an object of the garbage that nothing refers to; each reference makes it one less. No trace uses these. */
    private static final int UNREFERENCED = -1;

    private Garbage() {}

    /**
     * Passes on each object that would be freed, before those that it refers to. Gives the others, which lie on a cycle
     * or are held by one.
     */
    static List<HeapObject> free(List<HeapObject> garbage, ReferenceFinder finder, Consumer<HeapObject> freed) {
        garbage.forEach(object -> object.mark = UNREFERENCED);
        for (HeapObject object : garbage) {
            for (HeapObject referent : finder.referents(object)) {
                if (referent.mark <= UNREFERENCED) {
                    referent.mark--;
                }
            }
        }
        ArrayDeque<HeapObject> pending = new ArrayDeque<>();
        garbage.stream().filter(object -> object.mark == UNREFERENCED).forEach(pending::add);
        while (!pending.isEmpty()) {
            HeapObject object = pending.pop();
            freed.accept(object);
            HeapObject[] referents = finder.referents(object);
            for (int index = referents.length - 1; index >= 0; index--) {
                if (referents[index].mark < UNREFERENCED && ++referents[index].mark == UNREFERENCED) {
                    pending.push(referents[index]);
                }
            }
        }
        List<HeapObject> kept = new ArrayList<>();
        for (HeapObject object : garbage) {
            if (object.mark < UNREFERENCED) {
                kept.add(object);
            }
            object.mark = 0;
        }
        return kept;
    }
}
