package nuthatch.vm.runtime;

import nuthatch.vm.heap.Heap;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.heap.Tracer;
import org.jspecify.annotations.Nullable;

/**
 * A captured variable, shared by all the closures that capture it. It is <em>open</em>, and means a stack slot, while
 * the variable is in scope; then it closes and holds the value itself.
 */
public final class Cell extends HeapObject {
    private int slot;
    private @Nullable Fiber fiber;

    /** The fiber's next open cell, at a lower slot. */
    @Nullable
    Cell below;

    private byte tag;
    private long payload;
    private Object reference = Nil.NULL;

    Cell(Fiber fiber, int slot, @Nullable Cell below) {
        super(fiber.heap());
        this.fiber = fiber;
        this.slot = slot;
        this.below = below;
    }

    /** A closed cell. */
    public Cell(Heap heap, Object value) {
        super(heap);
        slot = -1;
        set(value);
    }

    /** The fiber on whose stack the variable still lives, or null once the cell is closed. */
    public @Nullable Fiber owner() {
        return fiber;
    }

    /** Where the variable lives while the cell is open, counted from the bottom of its owner's stack. */
    public int slot() {
        return slot;
    }

    public Object get() {
        return fiber == null ? Tag.box(tag, payload, reference) : fiber.get(slot);
    }

    public void set(Object value) {
        store(Tag.of(value), Tag.payloadOf(Values.plain(value)), Values.plain(value));
    }

    byte tag() {
        return fiber == null ? tag : fiber.tags[slot];
    }

    long payload() {
        return fiber == null ? payload : fiber.payloads[slot];
    }

    Object reference() {
        return fiber == null ? reference : fiber.references[slot];
    }

    void load(ValueStack stack, int target) {
        stack.set(target, tag(), payload(), reference());
    }

    void store(ValueStack stack, int source) {
        store(stack.tags[source], stack.payloads[source], stack.references[source]);
    }

    void store(byte newTag, long newPayload, Object newReference) {
        if (fiber == null) {
            hold(newTag, newPayload, newReference);
        } else {
            willChangeSlot(fiber);
            fiber.set(slot, newTag, newPayload, newReference);
        }
    }

    /** The cell may have outlived its fiber, whose write check then no longer speaks for it. */
    private void willChangeSlot(Fiber owner) {
        owner.willChange();
        if (!owner.isMain()) {
            willChange();
        }
    }

    void close(Fiber owner) {
        hold(owner.tags[slot], owner.payloads[slot], owner.references[slot]);
        fiber = null;
        below = null;
    }

    private void hold(byte newTag, long newPayload, Object newReference) {
        willChange();
        if (Tag.hasReference(newTag)) {
            reference = newReference;
        } else if (Tag.hasReference(tag)) {
            reference = Nil.NULL;
        }
        tag = newTag;
        payload = newPayload;
    }

    @Override
    protected Runnable snapshot() {
        Fiber oldFiber = fiber;
        Cell oldBelow = below;
        byte oldTag = tag;
        long oldPayload = payload;
        Object oldReference = reference;
        return () -> {
            fiber = oldFiber;
            below = oldBelow;
            tag = oldTag;
            payload = oldPayload;
            reference = oldReference;
        };
    }

    @Override
    protected void trace(Tracer tracer) {
        if (fiber == null) {
            tracer.visit(reference);
        } else if (!fiber.isMain()) {
            // Any other fiber may die while the cell is open.
            fiber.trace(slot, tracer);
        }
    }
}
