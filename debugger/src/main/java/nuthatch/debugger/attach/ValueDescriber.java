package nuthatch.debugger.attach;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nuthatch.debugger.attach.Messages.Child;
import nuthatch.debugger.attach.Messages.Value;
import nuthatch.debugger.inspect.Member;
import nuthatch.vm.bytecode.FunctionHeader;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Cell;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.Dictionary;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Frozen;
import nuthatch.vm.runtime.Generator;
import nuthatch.vm.runtime.Inspectable;
import nuthatch.vm.runtime.Instance;
import nuthatch.vm.runtime.NativeClosure;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.runtime.WeakRef;
import org.jspecify.annotations.Nullable;

/** Describes values of our own VM as an agent does those of a game's. It reads raw, so no script code runs. */
final class ValueDescriber {
    static final int LONGEST_STRING = 10_000;

    /** A child before it is described. It has a name or a key. */
    record Slot(
            @Nullable String name,
            @Nullable Object key,
            Object value,
            @Nullable Cell cell) {
        static Slot named(String name, Object value, @Nullable Cell cell) {
            return new Slot(name, null, value, cell);
        }
    }

    private record Scope(List<Slot> slots) {}

    private final int sign;
    private final Function<Object, @Nullable Value> described;
    private final Map<Object, Long> addresses = new HashMap<>();
    private final Map<Object, Integer> handles = new HashMap<>();

    /** The object or scope of each handle. */
    private final List<Object> parents = new ArrayList<>();

    /** Handles and addresses count up from 1. */
    ValueDescriber() {
        sign = 1;
        described = value -> null;
    }

    /** Handles and addresses count down from -1, to keep clear of those of values that are described already. */
    ValueDescriber(Function<Object, @Nullable Value> described) {
        sign = -1;
        this.described = described;
    }

    int handleCount() {
        return parents.size();
    }

    long addressOf(Object object) {
        return addresses.computeIfAbsent(object, first -> sign * (addresses.size() + 1L));
    }

    private int newHandle(Object parent) {
        parents.add(parent);
        return sign * parents.size();
    }

    Value scope(List<Slot> slots) {
        return new Value("", null, 0, 0, slots.size(), false, false, newHandle(new Scope(slots)), null, 0);
    }

    Value describe(Object value) {
        return describe(value, true);
    }

    private Value describe(Object value, boolean withHandle) {
        Object plain = Values.plain(value);
        Value known = described.apply(value);
        if (known != null) {
            return known;
        } else if (plain instanceof String string) {
            String first = string.substring(0, Math.min(string.length(), LONGEST_STRING));
            return new Value("string", first, string.length(), 0, 0, false, false, 0, null, 0);
        } else if (!(plain instanceof HeapObject || plain instanceof Inspectable)) {
            return Value.of(Values.typeName(plain), textOf(plain));
        }
        String type = plain instanceof NativeClosure
                ? "native function"
                : plain instanceof Inspectable ? "userdata" : Values.typeName(plain);
        boolean delegated = plain instanceof Table table && table.delegate() != null;
        int size = sizeOf(plain);
        int handle = withHandle && size > 0 ? handles.computeIfAbsent(value, first -> newHandle(plain)) : 0;
        return new Value(
                type, textOf(plain), 0, addressOf(plain), size, value instanceof Frozen, delegated, handle, null, 0);
    }

    private static String textOf(Object plain) {
        if (plain instanceof Float real) {
            return Integer.toString(Float.floatToRawIntBits(real));
        } else if (plain instanceof Long || plain instanceof Boolean) {
            return plain.toString();
        } else if (plain instanceof Closure closure) {
            FunctionHeader header = closure.prototype().header();
            return Stream.concat(
                            header.parameters().stream().map(parameter -> parameter.name()),
                            Stream.ofNullable(header.rest()).map(rest -> "..."))
                    .collect(joining(", ", closure.name() + "(", ")"));
        } else if (plain instanceof NativeClosure function) {
            return function.name();
        } else if (plain instanceof Generator generator) {
            return generator.closure().name() + " " + inBrackets(generator.state());
        }
        return plain instanceof Fiber thread ? inBrackets(thread.state()) : "";
    }

    private static String inBrackets(Enum<?> state) {
        return "(" + state.name().toLowerCase(Locale.ROOT) + ")";
    }

    private static int sizeOf(Object plain) {
        if (plain instanceof Array array) {
            return array.size();
        }
        return plain instanceof Dictionary slots
                ? slots.size()
                : (int) slotsOf(plain).count();
    }

    /** Describes so many children of a handle, which gives out handles for them. */
    List<Child> children(int handle, int start, int count) {
        return slotsOf(parents.get(sign * handle - 1))
                .skip(start)
                .limit(count)
                .map(slot -> new Child(
                        slot.name,
                        slot.key == null ? null : describe(slot.key, false),
                        false,
                        slot.cell == null ? null : placeOf(slot.cell),
                        describe(slot.value)))
                .toList();
    }

    static List<Slot> freeVariablesOf(Closure closure) {
        return IntStream.range(0, closure.freeVariableCount())
                .mapToObj(index -> Slot.named(
                        closure.freeVariableName(index),
                        closure.freeVariable(index),
                        closure.cells().get(index)))
                .toList();
    }

    private static Stream<Slot> slotsOf(Object parent) {
        if (parent instanceof Scope scope) {
            return scope.slots.stream();
        } else if (parent instanceof Array array) {
            return IntStream.range(0, array.size())
                    .mapToObj(index -> new Slot(null, (long) index, array.getRaw(index), null));
        } else if (parent instanceof Dictionary slots) {
            return positions(slots).mapToObj(at -> new Slot(null, slots.keyAt(at), slots.rawValueAt(at), null));
        } else if (parent instanceof Instance instance) {
            return membersOf(instance);
        } else if (parent instanceof Closure closure) {
            return freeVariablesOf(closure).stream();
        } else if (parent instanceof WeakRef weak) {
            return Stream.of(Slot.named("(target)", weak.peek(), null));
        }
        return partsOf(parent);
    }

    private static IntStream positions(Dictionary slots) {
        return IntStream.iterate(slots.next(0), at -> at >= 0, at -> slots.next(at + 1));
    }

    private static Stream<Slot> membersOf(Instance instance) {
        Stream<Slot> fields = positions(instance.scriptClass())
                .mapToObj(instance.scriptClass()::keyAt)
                .filter(instance.scriptClass()::isField)
                .map(key -> new Slot(null, key, Objects.requireNonNullElse(instance.getRaw(key), Nil.NULL), null));
        return Stream.concat(
                fields,
                partsOf(instance).filter(part -> !instance.scriptClass().isField(Objects.requireNonNull(part.name))));
    }

    /** What native data shows of itself, such as the value of a {@code Watched}. */
    private static Stream<Slot> partsOf(Object value) {
        return Stream.ofNullable(Inspectable.of(value))
                .flatMap(data -> data.parts().stream())
                .map(part -> Slot.named(
                        part.name(),
                        part instanceof Inspectable.Stored stored
                                ? new Member(stored.owner(), stored.key()).get()
                                : ((Inspectable.Fixed) part).value(),
                        null));
    }

    /** How many natives lie above a fiber's innermost script frame. A game's VM has dropped them when it reports a throw. */
    static int nativesOnTop(Fiber fiber) {
        int count = 0;
        while (count < fiber.depth() && !(fiber.frame(count).function() instanceof Closure)) {
            count++;
        }
        return count;
    }

    private Messages.Cell placeOf(Cell cell) {
        Fiber owner = cell.owner();
        if (owner == null || owner.depth() == 0) {
            return new Messages.Cell(addressOf(cell), 0, 0, 0);
        }
        int level = 0;
        for (int outermost = owner.depth() - 1; level < outermost; ) {
            int middle = (level + outermost) >>> 1;
            if (owner.frame(middle).base() > cell.slot()) {
                level = middle + 1;
            } else {
                outermost = middle;
            }
        }
        FrameView.Active frame = owner.frame(level);
        return new Messages.Cell(
                addressOf(cell), addressOf(owner), level - nativesOnTop(owner), cell.slot() - frame.base());
    }
}
