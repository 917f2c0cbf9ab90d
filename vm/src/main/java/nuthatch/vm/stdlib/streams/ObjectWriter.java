package nuthatch.vm.stdlib.streams;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.heap.Tracer;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Callable;
import nuthatch.vm.runtime.Instance;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.ScriptClass;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.ScriptUserData;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.syntax.ByteStrings;
import org.jspecify.annotations.Nullable;

/** One call of {@code writeobject}. It keeps its place itself, not on Java's stack, so that it can call scripts. */
final class ObjectWriter extends HeapObject {
    /** The contents of a container, as they were when its size was written, and how many have been written. */
    private record Level(
            List<Object> values,
            int written,
            int depth,
            @Nullable Level outer) {}

    private final Stream stream;
    private final Object classes;

    /** Bytes on their way to the stream. There are none while a script runs. */
    private final StringBuilder bytes = new StringBuilder();

    private Map<String, Integer> stringNumbers = new HashMap<>();
    private Map<ScriptClass, Integer> classNumbers = new HashMap<>();
    private Level level;

    /** Takes a table of classes by name, or null. */
    ObjectWriter(NativeCall call, Stream stream, Object value, Object classes) {
        super(call.heap());
        this.stream = stream;
        this.classes = classes;
        level = new Level(List.of(value), 0, 0, null);
    }

    int start(NativeCall call) {
        call.push(new ScriptUserData(call.heap(), this));
        bytes.append(ObjectFormat.START);
        return proceed(call);
    }

    private int proceed(NativeCall call) {
        willChange();
        try {
            for (Object value = next(); value != null; value = next()) {
                call.vm().ticker().heartbeat();
                if (Values.plain(value) instanceof Instance instance) {
                    return askForState(call, value, writeClass(instance));
                }
                write(Values.plain(value));
            }
            bytes.append(ObjectFormat.END);
        } catch (ScriptError refusal) {
            flush();
            throw refusal;
        }
        flush();
        return 0;
    }

    private @Nullable Object next() {
        while (level.written == level.values.size()) {
            if (level.outer == null) {
                return null;
            }
            level = level.outer;
        }
        Object value = level.values.get(level.written);
        level = new Level(level.values, level.written + 1, level.depth, level.outer);
        return value;
    }

    private void write(Object value) {
        if (value instanceof Nil) {
            tag(ObjectFormat.NULL, 1);
        } else if (value instanceof Boolean truth) {
            tag(ObjectFormat.BOOL, truth ? 1 : 0);
        } else if (value instanceof Long integer) {
            writeInteger(integer);
        } else if (value instanceof Float real) {
            writeFloat(real);
        } else if (value instanceof String string) {
            writeString(string);
        } else if (value instanceof Array array) {
            List<Object> elements = new ArrayList<>(array.size());
            for (int index = 0; index < array.size(); index++) {
                elements.add(array.getRaw(index));
            }
            enter(elements);
            writeCount(ObjectFormat.ARRAY, ObjectFormat.SIZE_WIDTHS, array.size());
        } else if (value instanceof Table table) {
            List<Object> entries = new ArrayList<>(2 * table.size());
            table.unshuffledPositions().forEach(position -> {
                entries.add(table.keyAt(position));
                entries.add(table.rawValueAt(position));
            });
            enter(entries);
            writeCount(ObjectFormat.TABLE, ObjectFormat.SIZE_WIDTHS, table.size());
        } else {
            throw new ScriptError("Unsupported object type for serialization");
        }
    }

    private void writeInteger(Long integer) {
        int common = ObjectFormat.COMMON_INTEGERS.indexOf(integer);
        if (common >= 0) {
            tag(ObjectFormat.INTEGER, common);
            return;
        }
        int bits = Long.SIZE + 1 - Long.numberOfLeadingZeros(integer < 0 ? ~integer : integer);
        int layout = 0;
        while (ObjectFormat.INTEGER_LAYOUTS.get(layout).size * Byte.SIZE < bits) {
            layout++;
        }
        tag(ObjectFormat.INTEGER, ObjectFormat.COMMON_INTEGERS.size() + layout);
        bytes.append(ObjectFormat.INTEGER_LAYOUTS.get(layout).encode(integer));
    }

    private void writeFloat(float real) {
        // Both zeros are written as the positive one.
        int common = ObjectFormat.COMMON_FLOATS.indexOf(real == 0 ? 0f : real);
        if (common >= 0) {
            tag(ObjectFormat.FLOAT, common);
        } else {
            tag(ObjectFormat.FLOAT, ObjectFormat.COMMON_FLOATS.size());
            bytes.append(NumberLayout.FLOAT.encode(real));
        }
    }

    private void writeString(String string) {
        Integer number = string.isEmpty() ? null : stringNumbers.putIfAbsent(string, stringNumbers.size());
        if (number == null) {
            writeCount(ObjectFormat.STRING, ObjectFormat.LENGTH_WIDTHS, string.length());
            bytes.append(string);
        } else {
            writeCount(ObjectFormat.STRING + ObjectFormat.LENGTH_WIDTHS.size(), ObjectFormat.REFERENCE_WIDTHS, number);
        }
    }

    /** Writes a count in the first width that holds it, after the tag of that width. */
    private void writeCount(int firstTag, List<Integer> widths, long count) {
        int form = 0;
        while (count >>> (Byte.SIZE * widths.get(form)) != 0) {
            form++;
        }
        tag(firstTag, form);
        bytes.append(LittleEndian.bytes(count, widths.get(form)));
    }

    /** Writes all of an instance but its state, and gives the method that knows that. */
    private Callable writeClass(Instance instance) {
        requireRoomToNest();
        Integer number = classNumbers.get(instance.scriptClass());
        String name = number == null ? nameOf(instance.scriptClass()) : "";
        Object method = instance.get("__getstate");
        if (method == null) {
            throw new ScriptError("Instance must have __getstate method for serialization");
        }
        if (!(Values.plain(method) instanceof Callable getState)) {
            throw new ScriptError("Instance method __getstate must be a closure");
        }
        if (number != null) {
            tag(ObjectFormat.INSTANCE, number >> Byte.SIZE);
            bytes.append(LittleEndian.bytes(number, 1));
        } else if (name.length() > 0xFF) {
            throw new ScriptError("Class name too long for serialization");
        } else if (classNumbers.size() == ObjectFormat.MOST_CLASSES) {
            throw new ScriptError("Too many different classes for serialization");
        } else {
            classNumbers.put(instance.scriptClass(), classNumbers.size());
            tag(ObjectFormat.INSTANCE, ObjectFormat.NEW_CLASS);
            bytes.append((char) name.length()).append(name);
        }
        return getState;
    }

    private String nameOf(ScriptClass type) {
        if (Values.plain(classes) instanceof Table table) {
            for (int position = table.next(0); position >= 0; position = table.next(position + 1)) {
                if (type.equals(Values.plain(table.rawValueAt(position)))
                        && table.keyAt(position) instanceof String name) {
                    return ByteStrings.beforeNul(name);
                }
            }
        }
        throw new ScriptError("Unsupported class for serialization");
    }

    private int askForState(NativeCall call, Object instance, Callable getState) {
        flush();
        return ObjectFormat.callMethod(
                call, getState, List.of(instance), classes, "Failed to call __getstate method", answered -> {
                    willChange();
                    enter(List.of(answered.pop()));
                    return proceed(answered);
                });
    }

    private void enter(List<Object> values) {
        requireRoomToNest();
        level = new Level(values, 0, level.depth + 1, level);
    }

    /** This is also what ends a cycle. */
    private void requireRoomToNest() {
        if (level.depth == ObjectFormat.DEEPEST) {
            throw new ScriptError("Maximum serialization depth exceeded");
        }
    }

    private void tag(int kind, int form) {
        bytes.append((char) (kind + form));
    }

    /** As in Quirrel, a stream that cannot be written is no error here. */
    private void flush() {
        String written = bytes.toString();
        bytes.setLength(0);
        stream.write(written);
    }

    @Override
    protected Runnable snapshot() {
        Map<String, Integer> oldStringNumbers = new HashMap<>(stringNumbers);
        Map<ScriptClass, Integer> oldClassNumbers = new HashMap<>(classNumbers);
        Level oldLevel = level;
        return () -> {
            bytes.setLength(0);
            stringNumbers = oldStringNumbers;
            classNumbers = oldClassNumbers;
            level = oldLevel;
        };
    }

    @Override
    protected void trace(Tracer tracer) {
        tracer.visit(stream);
        for (Level open = level; open != null; open = open.outer) {
            open.values.forEach(tracer::visit);
        }
    }
}
