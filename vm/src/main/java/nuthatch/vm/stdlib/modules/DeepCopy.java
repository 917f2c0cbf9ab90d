package nuthatch.vm.stdlib.modules;

import java.util.List;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.ErrorContinuation;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Instance;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.NativeClosure;
import nuthatch.vm.runtime.NativeSignature;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.ScriptClass;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.syntax.Type;

/**
 * {@code copy} and {@code copy_graph}. The containers that it is inside of lie in an array in the native's frame, so it
 * needs no Java stack and can stop whenever a script is asked for a copy.
 */
final class DeepCopy {
    private static final int MAX_GRAPH_DEPTH = 1000;

    private static final String MAP = "map";
    private static final String DEEP_CLONE = "_deepclone";

    /** That of the function which a script gets to copy parts with. */
    private static final NativeSignature COPIER = new NativeSignature("", 2, List.of(), null);

    /** The value being copied. */
    private static final int VALUE = 2;

    /** For {@code copy_graph}, the copy of each object so far; null for {@code copy}. */
    private static final int COPIES = 3;

    /** For each level that has been entered: the container, its copy, and the position to go on from. */
    private static final int PATH = 4;

    /** Where the value's copy goes, if that is into a table. */
    private static final int KEY = 5;

    private static final int RESULT = 6;

    private static final int LEVEL_SIZE = 3;

    /** As in {@code map}, a thrown null leaves an element out. */
    private static final ErrorContinuation LEAVE_OUT_ON_NULL = new ErrorContinuation() {
        @Override
        public int recover(NativeCall call, ScriptError error) {
            if (!Values.isNull(error.value())) {
                throw error;
            }
            return goOn(call);
        }

        @Override
        public boolean catches(FrameView frame, ScriptError error) {
            return Values.isNull(error.value());
        }
    };

    private DeepCopy() {}

    /** Copies the native's argument; the second parameter is what {@link #COPIES} is to hold. */
    static int start(NativeCall call, Object copies) {
        call.setTop(VALUE);
        call.push(copies);
        call.push(new Array(call.heap()));
        call.setTop(RESULT);
        return copy(call);
    }

    /** Copies the current value and those after it, until a script must be asked or all is done. */
    private static int copy(NativeCall call) {
        boolean graph = isGraph(call);
        do {
            call.vm().ticker().heartbeat();
            Object value = call.plain(VALUE);
            int depth = call.array(PATH).size() / LEVEL_SIZE;
            // Quirrel allows as many levels as would fit if each were a script function that `map` has called.
            if (!graph && depth > call.fiber().nativeLevelsLeft() / 2) {
                throw new ScriptError("Native stack overflow");
            }
            Object known = graph ? call.table(COPIES).get(value) : null;
            if (known != null) {
                store(call, known);
            } else if (graph && value instanceof Instance && DeepModule.hasSlot(call, call.get(VALUE), DEEP_CLONE)) {
                return askScript(call, DEEP_CLONE, false);
            } else if (!graph && (value instanceof ScriptClass || (value instanceof Table t && t.contains(MAP)))) {
                return askScript(call, MAP, depth > 0);
            } else if (!(value instanceof Table || value instanceof Array)) {
                store(call, call.get(VALUE));
            } else if (depth < MAX_GRAPH_DEPTH) {
                enter(call, value);
            } else {
                throw new ScriptError("copy_graph: the value is nested deeper than " + MAX_GRAPH_DEPTH + " levels");
            }
        } while (loadNextValue(call));
        return 1;
    }

    private static int askScript(NativeCall call, String method, boolean mayLeaveOut) {
        NativeClosure copier = new NativeClosure(
                call.heap(), inner -> start(inner, inner.get(COPIES)), COPIER, null, List.of(call.get(COPIES)));
        return DeepModule.callMethod(
                call,
                call.get(VALUE),
                method,
                List.of(copier),
                DeepCopy::answered,
                mayLeaveOut ? LEAVE_OUT_ON_NULL : null);
    }

    private static int answered(NativeCall call) {
        Object copy = call.pop();
        remember(call, copy);
        store(call, copy);
        return goOn(call);
    }

    private static int goOn(NativeCall call) {
        return loadNextValue(call) ? copy(call) : 1;
    }

    private static void enter(NativeCall call, Object container) {
        Object copy = container instanceof Table table
                ? new Table(call.heap(), table.size())
                : new Array(call.heap(), ((Array) container).size());
        remember(call, copy);
        store(call, copy);
        Array path = call.array(PATH);
        path.add(container);
        path.add(copy);
        path.add(0L);
    }

    private static void remember(NativeCall call, Object copy) {
        if (isGraph(call)) {
            call.table(COPIES).put(call.plain(VALUE), copy);
        }
    }

    /** Puts the current value's copy into the copy of its container, or makes it the result. */
    private static void store(NativeCall call, Object copy) {
        Array path = call.array(PATH);
        if (path.size() == 0) {
            call.set(RESULT, copy);
        } else if (path.get(path.size() - 2) instanceof Table table) {
            table.put(call.get(KEY), copy);
        } else {
            ((Array) path.get(path.size() - 2)).add(copy);
        }
    }

    /** False at the end. A graph keeps its weak references; a plain copy follows them. */
    private static boolean loadNextValue(NativeCall call) {
        Array path = call.array(PATH);
        for (int level = path.size() - LEVEL_SIZE; level >= 0; level -= LEVEL_SIZE) {
            int position = ((Long) path.get(level + 2)).intValue();
            if (path.get(level) instanceof Table table && table.next(position) >= 0) {
                position = table.next(position);
                call.set(KEY, table.keyAt(position));
                call.set(VALUE, isGraph(call) ? table.rawValueAt(position) : table.valueAt(position));
            } else if (path.get(level) instanceof Array array && position < array.size()) {
                call.set(VALUE, isGraph(call) ? array.getRaw(position) : array.get(position));
            } else {
                path.resize(level, Nil.NULL);
                continue;
            }
            path.set(level + 2, position + 1L);
            return true;
        }
        return false;
    }

    private static boolean isGraph(NativeCall call) {
        return call.type(COPIES) == Type.TABLE;
    }
}
