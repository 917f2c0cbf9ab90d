package nuthatch.vm.embed;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.UserPointer;
import nuthatch.vm.runtime.Vm;

/**
 * Keeps the values that the host holds alive in the eyes of the VM, which would otherwise clear weak references to them
 * and leave them out of its memory. A value is let go once Java has collected its holder.
 */
final class Pins {
    private static final class Pin extends WeakReference<Object> {
        final Long key;

        Pin(Object holder, long key, ReferenceQueue<Object> queue) {
            super(holder, queue);
            this.key = key;
        }
    }

    private final Vm vm;
    private final Table values;
    private final Set<Pin> pins = new HashSet<>();
    private final ReferenceQueue<Object> collected = new ReferenceQueue<>();
    private long nextKey;

    Pins(Vm vm) {
        this.vm = vm;
        values = new Table(vm.heap());
        vm.internals().put(new UserPointer(Pins.class), values);
        vm.budget().memory().setReclaimer(this::reclaim);
    }

    void add(Object holder, Object value) {
        vm.debugging().hostCalled();
        dropCollected();
        Pin pin = new Pin(holder, nextKey++, collected);
        pins.add(pin);
        values.put(pin.key, value);
    }

    void dropCollected() {
        for (Reference<?> pin = collected.poll(); pin != null; pin = collected.poll()) {
            drop((Pin) pin);
        }
    }

    /** A script must not fail for what the host has already dropped, so Java is asked to find that now. */
    private boolean reclaim() {
        if (pins.isEmpty()) {
            return false;
        }
        System.gc();
        List<Pin> dropped = pins.stream().filter(pin -> pin.refersTo(null)).toList();
        dropped.forEach(this::drop);
        return !dropped.isEmpty();
    }

    private void drop(Pin pin) {
        pins.remove(pin);
        values.remove(pin.key);
    }
}
