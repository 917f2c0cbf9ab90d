package nuthatch.vm.runtime;

import nuthatch.vm.heap.Heap;
import nuthatch.vm.heap.Tracer;
import org.jspecify.annotations.Nullable;

/** A container whose values have keys: a table, a class with its members, or an instance with its fields. */
abstract class Keyed extends Container {
    Keys keys;

    Keyed(Heap heap, Keys keys) {
        super(heap, keys.capacity());
        this.keys = keys.share();
    }

    Keyed(Keyed original) {
        super(original);
        keys = original.keys.share();
    }

    /** The inline caches' test: is this very name the key at a remembered index? */
    final boolean holds(int index, String name) {
        return keys.holds(index, name);
    }

    /** The same, and whether the slot takes any value as it is. */
    final boolean holdsWritable(int index, String name) {
        return keys.holds(index, name) && !keys.hasNativeFields;
    }

    /** The index of the key that a slot holds, or -1. */
    final int indexOf(ValueStack stack, int keySlot) {
        return stack.kind(keySlot) == Tag.INTEGER
                ? keys.findInteger(stack.payloads[keySlot])
                : keys.find(stack.plain(keySlot));
    }

    @Override
    final @Nullable Object keyOf(int index) {
        return keys.at(index);
    }

    @Override
    protected final void traceMemory(Tracer tracer) {
        super.traceMemory(tracer);
        tracer.visit(keys);
    }
}
