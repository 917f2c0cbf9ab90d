package nuthatch.debugger.inspect;

import java.util.Objects;
import java.util.stream.Stream;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Dictionary;
import nuthatch.vm.runtime.Instance;
import nuthatch.vm.runtime.NativeSlot;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.ScriptClass;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Table;
import org.jspecify.annotations.Nullable;

/** An element of an array, a slot of a table or class, a field of an instance, or the value of a native slot. */
public record Member(HeapObject owner, Object key) implements Lvalue {
    static Stream<Object> keysOf(Instance instance) {
        return instance.scriptClass().keysInInsertionOrder().filter(instance.scriptClass()::isField);
    }

    /** The value as stored, or null if the member has been removed. */
    public @Nullable Object find() {
        if (owner instanceof Array array) {
            return index() < array.size() ? array.getRaw(index()) : null;
        } else if (owner instanceof NativeSlot slot) {
            return slot.get();
        }
        return owner instanceof Instance instance ? instance.getRaw(key) : ((Dictionary) owner).getRaw(key);
    }

    @Override
    public Object get() {
        return Objects.requireNonNullElse(find(), Nil.NULL);
    }

    @Override
    public void set(Object value) {
        if (find() == null) {
            throw new RequestRefused(ValueFormatter.key(key) + " has been removed");
        } else if (owner instanceof Array array) {
            array.set(index(), value);
        } else if (owner instanceof Table table) {
            table.put(key, value);
        } else if (owner instanceof Instance instance) {
            instance.set(key, value);
        } else if (owner instanceof NativeSlot slot) {
            slot.assign(value);
        } else {
            redefine((ScriptClass) owner, value);
        }
    }

    private void redefine(ScriptClass type, Object value) {
        try {
            type.define(key, value, !type.isField(key));
        } catch (ScriptError locked) {
            throw new RequestRefused(ValueFormatter.inMessage(locked.value()));
        }
    }

    private int index() {
        return ((Long) key).intValue();
    }
}
