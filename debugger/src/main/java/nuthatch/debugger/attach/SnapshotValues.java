package nuthatch.debugger.attach;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import nuthatch.debugger.attach.Messages.Child;
import nuthatch.debugger.attach.Messages.Frame;
import nuthatch.debugger.attach.Messages.Value;
import nuthatch.vm.heap.Heap;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Frozen;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Values;
import org.jspecify.annotations.Nullable;

/**
 * A snapshot's values, rebuilt in a VM of ours, each once. An object of which something is unknown is <em>partial</em>:
 * a table or an array of which a part was left out, and every other kind of object, since a snapshot holds no code. A
 * table stands in for such another object, or a native for a function.
 */
final class SnapshotValues {
    static final String NO_CODE = "a snapshot holds no code, so the game's functions cannot be called";

    /** Makes the natives of which stand-ins consist. */
    interface Natives {
        /** One that gives what a supplier does. */
        Object giving(Supplier<Object> result);

        /** One that ends the evaluation. */
        Object refusing(String why);
    }

    private static final List<String> METAMETHODS = List.of("_call", "_cmp", "_tostring", "_typeof");

    private record Element(Array array, long index) {}

    private final Snapshot snapshot;
    private final Heap heap;
    private final Natives natives;

    /** Objects as they are described with their handles, which a key has not, by their addresses. */
    private final Map<Long, Value> described = new HashMap<>();

    private final Map<Long, Object> objects = new HashMap<>();
    private final Map<Object, Value> origins = new HashMap<>();

    /** Why each partial object is so. */
    private final Map<Object, String> partial = new HashMap<>();

    private final Set<Element> unknownElements = new HashSet<>();
    private final Map<String, Table> delegates = new HashMap<>();
    private final Deque<Object> unfilled = new ArrayDeque<>();
    private int spareHandle = Integer.MAX_VALUE;

    SnapshotValues(Snapshot snapshot, Heap heap, Natives natives) {
        this.snapshot = snapshot;
        this.heap = heap;
        this.natives = natives;
        Stream.of(
                        Stream.of(snapshot.header().thrown()),
                        snapshot.header().frames().stream().map(Frame::globals),
                        snapshot.contents().stream().flatMap(List::stream).map(Child::value))
                .flatMap(values -> values)
                .filter(value -> value.address() != 0)
                .forEach(value -> described.putIfAbsent(value.address(), value));
    }

    /** A value with all that it reaches, or null if the snapshot does not say enough of it. */
    @Nullable
    Object rebuild(Value value) {
        Object rebuilt = reference(value);
        while (!unfilled.isEmpty()) {
            fill(unfilled.remove());
        }
        return rebuilt;
    }

    /** Why a value cannot be rebuilt. */
    static String whyUnknown(Value value) {
        return value.type().equals("string")
                ? "the snapshot holds only the start of a string of " + value.length() + " bytes"
                : "the snapshot does not hold the value of a " + value.type();
    }

    /** What the snapshot says of a rebuilt object; null for any other value. */
    @Nullable
    Value originOf(Object value) {
        Value origin = origins.get(Values.plain(value));
        return origin == null ? null : origin.with(value instanceof Frozen, origin.handle());
    }

    /** Null unless it is a partial object. */
    @Nullable
    String whyPartial(Object value) {
        return partial.get(Values.plain(value));
    }

    /** Whether reading this slot of a partial object gives what it would have in the game. */
    boolean isKnown(Object container, Object key) {
        Object plain = Values.plain(container);
        if (plain instanceof Array array && Values.plain(key) instanceof Number number) {
            long index = number.longValue();
            return index < array.size()
                    ? !unknownElements.contains(new Element(array, index))
                    : index >= Objects.requireNonNull(origins.get(array)).size();
        }
        return plain instanceof Table table && table.contains(key);
    }

    private @Nullable Object reference(Value value) {
        String text = Objects.requireNonNullElse(value.text(), "");
        return switch (value.type()) {
            case "null" -> Nil.NULL;
            case "bool" -> Boolean.valueOf(text);
            case "integer" -> Long.valueOf(text);
            case "float" -> Float.valueOf(Float.intBitsToFloat(Integer.parseInt(text)));
            case "string" -> text.length() == value.length() ? text : null;
            default -> {
                if (value.address() == 0) {
                    yield null;
                }
                Object object = objects.computeIfAbsent(value.address(), first -> create(value));
                yield value.frozen() ? Values.freeze(object) : object;
            }
        };
    }

    private Object create(Value mention) {
        Value value = described.computeIfAbsent(mention.address(), onlyAKey -> mention.with(false, spareHandle--));
        Object object = switch (value.type()) {
            case "array" -> new Array(heap);
            case "table" -> new Table(heap);
            case "function", "native function" -> {
                Object function = natives.refusing(NO_CODE);
                partial.put(function, NO_CODE);
                yield function;
            }
            default -> standIn(value.type());
        };
        origins.put(object, value);
        unfilled.add(object);
        return object;
    }

    private Table standIn(String type) {
        String why = switch (type) {
            case "instance" -> "a snapshot holds only an instance's fields; its methods cannot be called";
            case "class" -> "a snapshot holds only a class's members; it cannot be called or tested for";
            default -> "a snapshot does not hold enough of a " + type + " for that";
        };
        Table standIn = new Table(heap);
        refuseMetamethods(standIn, why);
        return standIn;
    }

    /** This catches what natives do with the elements of a container, such as sorting and joining them. */
    private void refuseMetamethods(Table table, String why) {
        var unused = table.setDelegate(delegates.computeIfAbsent(why, first -> {
            Table delegate = new Table(heap);
            METAMETHODS.forEach(name -> delegate.put(name, natives.refusing(why)));
            return delegate;
        }));
        partial.putIfAbsent(table, why);
    }

    private void fill(Object object) {
        Value origin = Objects.requireNonNull(origins.get(object));
        List<Child> children = snapshot.childrenOf(origin);
        if (children.size() < origin.size()) {
            String why = "that needs a part of " + (object instanceof Array ? "an array" : "an object")
                    + " which was left out of the snapshot";
            partial.merge(object, why, (before, now) -> before.equals(NO_CODE) ? before : now);
        }
        if (origin.delegated() && object instanceof Table table) {
            refuseMetamethods(table, "a snapshot does not hold a table's delegate");
        }
        if (object instanceof Table weak && origin.type().equals("weakref")) {
            Object target =
                    children.isEmpty() ? null : reference(children.get(0).value());
            if (target != null) {
                weak.put("ref", natives.giving(() -> target));
            }
        } else if (object instanceof Array array) {
            children.forEach(child -> append(array, child.value()));
        } else if (object instanceof Table table) {
            children.forEach(child -> put(table, child));
        }
    }

    private void append(Array array, Value element) {
        Object value = stored(array, element);
        if (value == null) {
            unknownElements.add(new Element(array, array.size()));
        }
        array.add(value == null ? Nil.NULL : value);
    }

    private void put(Table table, Child child) {
        Value givenKey = child.key();
        Object key = givenKey == null ? null : reference(givenKey);
        Object value = stored(table, child.value());
        if (key == null || Values.isNull(key)) {
            partial.putIfAbsent(table, "the snapshot does not hold all the keys of that table");
        } else if (value != null) {
            table.put(key, value);
        }
    }

    /** As a container gives it, which looks through a weak reference. If it is unknown, the container is partial. */
    private @Nullable Object stored(Object container, Value value) {
        Value read = value.type().equals("weakref")
                ? snapshot.childrenOf(value).stream()
                        .map(Child::value)
                        .findFirst()
                        .orElse(null)
                : value;
        Object rebuilt = read == null ? null : reference(read);
        if (rebuilt == null) {
            partial.putIfAbsent(container, whyUnknown(read == null ? value : read));
        }
        return rebuilt;
    }
}
