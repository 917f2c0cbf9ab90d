package nuthatch.vm.embed;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import javax.script.ScriptContext;
import nuthatch.vm.heap.Heap;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.stdlib.Builtin;
import nuthatch.vm.syntax.ByteStrings;
import org.jspecify.annotations.Nullable;

/**
 * Makes the attributes of a {@link ScriptContext} the slots of a VM's root table. One is converted when a script first
 * names it, so those that no script uses may be of any class. At the end of the call, what has changed goes back.
 */
final class ContextScope {
    private final Boundary boundary;
    private final Table root;
    private final Table baseLibrary;
    private final Supplier<ScriptContext> context;

    /** The slots as they were when they came from the context. */
    private final Map<String, Object> loaded = new HashMap<>();

    ContextScope(Boundary boundary, Supplier<ScriptContext> context) {
        this.boundary = boundary;
        this.context = context;
        Heap heap = boundary.vm.heap();
        baseLibrary = boundary.vm.mainFiber().rootTable();
        root = new Table(heap);
        root.setDelegate(Builtin.table(
                heap,
                List.of(
                        Builtin.masked("_get(key): any", "Reads an attribute of the script context.", this::read),
                        Builtin.masked(
                                "_set(key, value)", "Assigns an attribute of the script context.", this::write))));
        boundary.vm.internals().put(baseLibrary, true);
        boundary.vm.mainFiber().setRootTable(root);
    }

    boolean has(String name) {
        return !name.isEmpty() && context.get().getAttributesScope(name) >= 0;
    }

    private int read(NativeCall call) {
        if (call.plain(2) instanceof String key && has(ByteStrings.toText(key))) {
            int results =
                    JavaMethod.returnFrom(call, boundary, () -> context.get().getAttribute(ByteStrings.toText(key)));
            root.put(key, call.get(-1));
            loaded.put(key, call.get(-1));
            return results;
        }
        Object function = baseLibrary.get(call.plain(2));
        if (function == null) {
            throw new ScriptError(Nil.NULL);
        }
        return call.returns(function);
    }

    private int write(NativeCall call) {
        if (!(call.plain(2) instanceof String key && has(ByteStrings.toText(key)))) {
            throw new ScriptError(Nil.NULL);
        }
        root.put(key, call.get(3));
        return 0;
    }

    /** Writes the slots that scripts have made or assigned to the context, and forgets all. */
    void flush() {
        ScriptContext target = context.get();
        for (Object key : root.keysInInsertionOrder().toList()) {
            Object value = Objects.requireNonNull(root.get(key));
            if (key instanceof String name && !name.isEmpty()) {
                if (!value.equals(loaded.get(name))) {
                    target.setAttribute(ByteStrings.toText(name), attributeOf(value), ScriptContext.ENGINE_SCOPE);
                }
                root.remove(key);
            }
        }
        loaded.clear();
    }

    /** A table or an array stays the script's own, or the next script would get a copy of it. */
    private @Nullable Object attributeOf(Object value) {
        boolean copied = Values.plain(value) instanceof Table || Values.plain(value) instanceof Array;
        return boundary.toJava(value, copied ? JavaType.of(ScriptObject.class) : JavaType.ANY);
    }
}
