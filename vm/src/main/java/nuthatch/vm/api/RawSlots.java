package nuthatch.vm.api;

import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Instance;
import nuthatch.vm.runtime.Members;
import nuthatch.vm.runtime.ScriptClass;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Values;

/** Writes a slot without a delegate or a metamethod. The container is given without its frozen bit. */
final class RawSlots {
    private RawSlots() {}

    static boolean hasRoomFor(Object container, Object key) {
        if (container instanceof Array array) {
            return Values.plain(key) instanceof Number at && at.longValue() >= 0 && at.longValue() < array.size();
        }
        return !(container instanceof Instance instance)
                || instance.scriptClass().isField(key);
    }

    static void store(Fiber fiber, Object container, Object key, Object value) {
        if (container instanceof Table table) {
            table.put(key, value);
        } else if (container instanceof ScriptClass type) {
            Members.define(fiber, type, key, value, false);
        } else if (container instanceof Instance instance) {
            instance.set(key, value);
        } else if (container instanceof Array array) {
            array.set(((Number) Values.plain(key)).intValue(), value);
        } else {
            throw new ScriptError("rawset works only on array/table/class and instance");
        }
    }
}
