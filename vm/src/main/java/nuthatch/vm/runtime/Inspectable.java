package nuthatch.vm.runtime;

import java.util.List;
import nuthatch.vm.heap.HeapObject;
import org.jspecify.annotations.Nullable;

/**
 * Native data that can tell a debugger what it is. An instance whose {@linkplain Instance#hostData host data} is this
 * is shown by it. No method runs script code, changes anything or makes a heap object.
 */
public interface Inspectable {
    /** Something that it holds. The name is a byte string. */
    sealed interface Part {
        String name();
    }

    /** A part that is only to be looked at: a Quirrel value, or another {@link Inspectable}. */
    record Fixed(String name, Object value) implements Part {}

    /**
     * A part that lies in a table, array, instance or {@link NativeSlot}, where the user can change it and watch it.
     */
    record Stored(String name, HeapObject owner, Object key) implements Part {}

    /** The value itself if it is one, or the host data of an instance; else null. */
    static @Nullable Inspectable of(Object value) {
        Object plain = Values.plain(value);
        Object data = plain instanceof Instance instance ? instance.hostData() : plain;
        return data instanceof Inspectable inspectable ? inspectable : null;
    }

    /** As a script would name its class. */
    String typeName();

    /** Getting the list is cheap however long it is. */
    List<Part> parts();

    /**
     * How many of the first parts make it up, as in {@code Point2(1.0, 2.0)}. With none, it reads like a table of all
     * its parts.
     */
    default int components() {
        return 0;
    }

    /** A word for what has become of it, such as {@code pending}, which is shown before its components; usually none. */
    default String state() {
        return "";
    }

    /** A few words on its state, to be shown after it; usually none. */
    default String remark() {
        return "";
    }
}
