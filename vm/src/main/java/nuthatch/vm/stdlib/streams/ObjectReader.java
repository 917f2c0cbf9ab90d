package nuthatch.vm.stdlib.streams;

import java.util.List;
import nuthatch.vm.heap.Heap;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.heap.Tracer;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Callable;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.NativeClosure;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.ScriptClass;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.ScriptUserData;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Values;
import org.jspecify.annotations.Nullable;

/**
 * One call of {@code readobject}. It keeps its place itself, not on Java's stack, so that it can call scripts. It trusts
 * no size that it reads: memory is only taken for what has arrived.
 */
final class ObjectReader extends HeapObject {
    /**
     * An array, table or instance that is waiting for its contents.
     *
     * @param missing how many values it still needs, keys included
     * @param held a table's latest key, or an instance's {@code __setstate}
     */
    private record Level(
            Object container,
            long missing,
            Object held,
            int depth,
            @Nullable Level outer) {}

    private final Stream stream;
    private final Object classes;
    private final Array knownStrings;
    private final Array knownClasses;
    private @Nullable Level level;

    /** Takes a table of classes by name, or null. */
    ObjectReader(NativeCall call, Stream stream, Object classes) {
        super(call.heap());
        this.stream = stream;
        this.classes = classes;
        knownStrings = new Array(call.heap());
        knownClasses = new Array(call.heap());
    }

    int start(NativeCall call) {
        call.push(new ScriptUserData(call.heap(), this));
        requireMarker(ObjectFormat.START, "start");
        return proceed(call, null);
    }

    /** Goes on with a value that is complete and not yet in its container, or else by reading one. */
    private int proceed(NativeCall call, @Nullable Object complete) {
        willChange();
        Object value = complete;
        while (true) {
            Level open = level;
            if (value == null) {
                call.vm().ticker().heartbeat();
                int tag = (int) unsigned(1);
                int form = tag & ObjectFormat.FORM_BITS;
                if (tag - form == ObjectFormat.INSTANCE) {
                    return instantiate(call, readClass(form));
                }
                value = read(call.heap(), tag - form, form);
            } else if (open == null) {
                requireMarker(ObjectFormat.END, "end");
                return call.returns(value);
            } else if (open.container instanceof Array || open.container instanceof Table) {
                value = store(open, value);
            } else {
                return giveState(call, open, value);
            }
        }
    }

    /** Gives null if it has only begun a container. */
    private @Nullable Object read(Heap heap, int kind, int form) {
        return switch (kind) {
            case ObjectFormat.NULL -> Nil.NULL;
            case ObjectFormat.BOOL -> form != 0;
            case ObjectFormat.INTEGER ->
                readNumber(form, ObjectFormat.COMMON_INTEGERS, ObjectFormat.INTEGER_LAYOUTS, "integer");
            case ObjectFormat.FLOAT ->
                readNumber(form, ObjectFormat.COMMON_FLOATS, ObjectFormat.FLOAT_LAYOUTS, "float");
            case ObjectFormat.STRING -> readString(form);
            case ObjectFormat.ARRAY -> begin(new Array(heap), readSize(form, "array", "Array"));
            case ObjectFormat.TABLE -> {
                int size = readSize(form, "table", "Table");
                yield begin(new Table(heap, size), 2L * size);
            }
            default -> throw failure("Unsupported object type");
        };
    }

    private Object readNumber(int form, List<? extends Number> common, List<NumberLayout> layouts, String type) {
        if (form < common.size()) {
            return common.get(form);
        }
        NumberLayout layout = choose(layouts, form - common.size(), type);
        return layout.decode(bytes(layout.size));
    }

    private Object readString(int form) {
        if (form == 0) {
            return "";
        }
        int lengthForms = ObjectFormat.LENGTH_WIDTHS.size();
        if (form >= lengthForms) {
            return known(
                    knownStrings,
                    unsigned(choose(ObjectFormat.REFERENCE_WIDTHS, form - lengthForms, "string")),
                    "String");
        }
        String string = bytes(limited(unsigned(ObjectFormat.LENGTH_WIDTHS.get(form)), "String"));
        heap().allowance().spendOnString(string.length());
        knownStrings.add(string);
        return string;
    }

    private int readSize(int form, String type, String capitalized) {
        requireRoomToNest();
        return limited(unsigned(choose(ObjectFormat.SIZE_WIDTHS, form, type)), capitalized);
    }

    private @Nullable Object begin(Object container, long count) {
        if (count == 0) {
            return container;
        }
        level = new Level(container, count, Nil.NULL, depth() + 1, level);
        return null;
    }

    /** Gives the container if that has completed it. */
    private @Nullable Object store(Level open, Object value) {
        if (open.container instanceof Array array) {
            array.add(value);
        } else if (open.missing % 2 == 1) {
            ((Table) open.container).put(open.held, value);
        }
        if (open.missing == 1) {
            level = open.outer;
            return open.container;
        }
        level = new Level(open.container, open.missing - 1, value, open.depth, open.outer);
        return null;
    }

    private ScriptClass readClass(int form) {
        requireRoomToNest();
        long next = unsigned(1);
        if (form != ObjectFormat.NEW_CLASS) {
            return (ScriptClass) known(knownClasses, ((long) form << Byte.SIZE) + next, "Class");
        }
        String name = bytes((int) next);
        if (!(Values.plain(classes) instanceof Table table)) {
            throw new ScriptError(
                    "Instance found during deserialization, but available classes not set or not a table");
        }
        Object named = table.get(name);
        if (named == null || !(Values.plain(named) instanceof ScriptClass type)) {
            throw failure("Class not found in available classes");
        }
        Object constructor = type.constructor();
        if (constructor != null && needsArguments(Values.plain(constructor))) {
            throw failure("Class constructor must accept call with all default arguments");
        }
        knownClasses.add(type);
        return type;
    }

    private static boolean needsArguments(Object constructor) {
        if (constructor instanceof Closure closure) {
            return closure.prototype().header().parameters().size()
                    > closure.defaults().size();
        } else if (constructor instanceof NativeClosure function) {
            return function.signature().count() > 1;
        }
        throw failure("Class constructor must be a closure or native closure");
    }

    private int instantiate(NativeCall call, ScriptClass type) {
        Object method = type.get("__setstate");
        if (method == null) {
            throw new ScriptError("Class must have __setstate method for deserialization");
        }
        if (!(Values.plain(method) instanceof Callable setState)) {
            throw new ScriptError("Class method __setstate must be a closure");
        }
        call.push(type);
        call.push(Nil.NULL);
        return call.callThen(
                1,
                true,
                made -> {
                    willChange();
                    level = new Level(made.pop(), 1, setState, depth() + 1, level);
                    return proceed(made, null);
                },
                (failed, error) -> {
                    throw error.replacedBy(
                            failure("Failed to instantiate class").value());
                });
    }

    private int giveState(NativeCall call, Level open, Object state) {
        List<Object> arguments = List.of(open.container, state);
        return ObjectFormat.callMethod(
                call, (Callable) open.held, arguments, classes, "Failed to call __setstate method", given -> {
                    given.pop();
                    willChange();
                    level = open.outer;
                    return proceed(given, open.container);
                });
    }

    private int depth() {
        return level == null ? 0 : level.depth;
    }

    private void requireRoomToNest() {
        if (depth() == ObjectFormat.DEEPEST) {
            throw new ScriptError("Maximum deserialization depth exceeded");
        }
    }

    private void requireMarker(char marker, String which) {
        if (unsigned(1) != marker) {
            throw failure("Invalid " + which + " marker");
        }
    }

    private long unsigned(int width) {
        return LittleEndian.unsigned(bytes(width));
    }

    private String bytes(int count) {
        String bytes = stream.read(count);
        if (bytes.length() < count) {
            throw failure("Unexpected end of data");
        }
        return bytes;
    }

    private static <T> T choose(List<T> forms, int form, String type) {
        if (form >= forms.size()) {
            throw failure("Invalid " + type + " type");
        }
        return forms.get(form);
    }

    private static Object known(Array earlier, long number, String type) {
        if (number >= earlier.size()) {
            throw failure(type + " index out of bounds");
        }
        return earlier.get((int) number);
    }

    private static int limited(long size, String type) {
        if (size >= ObjectFormat.TOO_LARGE) {
            throw failure(type + " too large");
        }
        return (int) size;
    }

    private static ScriptError failure(String cause) {
        return new ScriptError(cause + " during deserialization");
    }

    @Override
    protected Runnable snapshot() {
        Level oldLevel = level;
        return () -> level = oldLevel;
    }

    @Override
    protected void trace(Tracer tracer) {
        tracer.visit(stream);
        tracer.visit(knownClasses);
        for (Level open = level; open != null; open = open.outer) {
            tracer.visit(open.container);
            tracer.visit(open.held);
        }
    }
}
