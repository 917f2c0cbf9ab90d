package nuthatch.debugger.attach;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import nuthatch.debugger.attach.Messages.Child;
import nuthatch.debugger.attach.Messages.Frame;
import nuthatch.debugger.attach.Messages.Value;
import nuthatch.debugger.inspect.FrameLookup;
import nuthatch.debugger.inspect.HeldFrame;
import nuthatch.debugger.inspect.Lvalue;
import nuthatch.debugger.inspect.Registers;
import nuthatch.debugger.inspect.ValueFormatter;
import nuthatch.debugger.inspect.ValueNode;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.vm.bytecode.FunctionHeader;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.runtime.Cell;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Frozen;
import nuthatch.vm.runtime.Generator;
import nuthatch.vm.runtime.Inspectable;
import nuthatch.vm.runtime.Instance;
import nuthatch.vm.runtime.NativeClosure;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.runtime.ScriptClass;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Source;
import org.jspecify.annotations.Nullable;

/** Describes values of our own VM as an agent does those of a game's. It reads raw, so no script code runs. */
public final class ValueDescriber {
    static final int LONGEST_STRING = 10_000;
    static final int PREVIEWED = 12;

    /** More than a preview shows of a string. */
    private static final int LONGEST_IN_PREVIEW = 200;

    /** How much is told of a value. */
    private enum Detail {
        WHOLE,
        /** Without its children. */
        KEY,
        IN_PREVIEW
    }

    /** Whether the VM can be changed, and will go on. */
    private final boolean live;

    private final int sign;
    private final Function<Object, @Nullable Value> described;
    private final Map<Object, Long> addresses = new HashMap<>();
    private final Map<Object, Integer> handles = new HashMap<>();

    private final IdentityHashMap<Source, Integer> textHandles = new IdentityHashMap<>();

    /** The object, scope or source of each handle. */
    private final List<Object> parents = new ArrayList<>();

    private ValueDescriber(boolean live, int sign, Function<Object, @Nullable Value> described) {
        this.live = live;
        this.sign = sign;
        this.described = described;
    }

    /** Values have previews, and an object has the same address in every pause. */
    public static ValueDescriber forPause() {
        return new ValueDescriber(true, 1, value -> null);
    }

    /** Handles and addresses count up from 1. */
    static ValueDescriber forSnapshot() {
        return new ValueDescriber(false, 1, value -> null);
    }

    /** Handles and addresses count down from -1, to keep clear of those of values that are described already. */
    static ValueDescriber beside(Function<Object, @Nullable Value> described) {
        return new ValueDescriber(false, -1, described);
    }

    int handleCount() {
        return parents.size();
    }

    public long addressOf(Object object) {
        if (live) {
            return object instanceof HeapObject numbered ? numbered.serialNumber() : 0;
        }
        return addresses.computeIfAbsent(object, first -> sign * (addresses.size() + 1L));
    }

    private int newHandle(Object parent) {
        parents.add(parent);
        return sign * parents.size();
    }

    /** The outcome is shown before its locals, such as a value that has been returned to it. */
    public Frame frame(HeldFrame held, Table globals, List<ValueNode> outcome) {
        FrameView view = held.view();
        Closure script = view.function() instanceof Closure closure ? closure : null;
        Prototype numbered = live && script != null ? script.prototype() : null;
        return new Frame(
                view.function().name(),
                script == null ? null : view.sourceName(),
                numbered == null ? 0 : handleOfText(numbered),
                Math.max(0, view.line()),
                numbered == null ? 0 : numbered.serialNumber(),
                numbered == null ? 0 : view.position(),
                scope(() ->
                        Stream.concat(outcome.stream(), localsOf(held.view())).toList()),
                scope(() -> script == null ? List.of() : ValueNode.freeVariablesOf(script)),
                scope(() -> Registers.of(held.view())),
                describe(globals));
    }

    public int handleOfText(Prototype function) {
        return textHandles.computeIfAbsent(function.header().source(), this::newHandle);
    }

    public String text(int handle) {
        if (parentOf(handle) instanceof Source source) {
            return source.code();
        }
        throw new RequestRefused("there is no such text in this pause");
    }

    /** A snapshot has every variable under its own name, since expressions are evaluated from that list. */
    private Stream<ValueNode> localsOf(FrameView frame) {
        if (live) {
            return ValueNode.localsOf(frame).stream();
        }
        return Registers.of(frame).stream()
                .filter(slot ->
                        slot instanceof ValueNode.Held || (slot.name().equals("this") && !Values.isNull(frame.get(0))));
    }

    private Value scope(Supplier<List<ValueNode>> variables) {
        ValueNode scope = new ValueNode.Group("", variables);
        return new Value("", null, 0, 0, ChildSlot.countOf(scope), false, false, newHandle(scope), null, 0);
    }

    public Value describe(Object value) {
        return describe(value, Detail.WHOLE);
    }

    private Value describe(Object value, Detail detail) {
        Object plain = Values.plain(value);
        Value known = described.apply(value);
        if (known != null) {
            return known;
        } else if (plain instanceof String string) {
            int longest = detail == Detail.IN_PREVIEW ? LONGEST_IN_PREVIEW : LONGEST_STRING;
            String first = string.substring(0, Math.min(string.length(), longest));
            return new Value("string", first, string.length(), 0, 0, false, false, 0, null, 0);
        } else if (!(plain instanceof HeapObject || plain instanceof Inspectable)) {
            return Value.of(Values.typeName(plain), textOf(plain));
        }
        String type = plain instanceof NativeClosure
                ? "native function"
                : plain instanceof Inspectable ? "userdata" : Values.typeName(plain);
        boolean delegated = plain instanceof Table table && table.delegate() != null;
        int size = ChildSlot.countOf(plain);
        int handle = detail == Detail.WHOLE && size > 0 ? handles.computeIfAbsent(value, first -> newHandle(plain)) : 0;
        List<Child> preview = live && handle != 0 ? previewOf(plain) : null;
        return new Value(
                type, textOf(plain), 0, addressOf(plain), size, value instanceof Frozen, delegated, handle, preview, 0);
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
            return ByteStrings.fromText(ValueFormatter.status(generator));
        } else if (plain instanceof Fiber thread) {
            return ByteStrings.fromText(ValueFormatter.status(thread));
        } else if (plain instanceof Instance instance) {
            Inspectable data = Inspectable.of(instance);
            return instance.scriptClass().name()
                    + (data == null || data.state().isEmpty() ? "" : " (" + data.state() + ")");
        }
        return plain instanceof ScriptClass type ? type.name() : "";
    }

    private List<Child> previewOf(Object parent) {
        return ChildSlot.page(parent, 0, PREVIEWED).stream()
                .map(slot -> new Child(
                        slot.name(),
                        slot.key() == null ? null : describe(slot.key(), Detail.IN_PREVIEW),
                        false,
                        null,
                        describe(slot.value(), Detail.IN_PREVIEW)))
                .toList();
    }

    /** Describes so many children of a handle, which gives out handles for them. */
    public List<Child> children(int handle, int start, int count) {
        return ChildSlot.page(parentOf(handle), start, count).stream()
                .map(slot -> new Child(
                        slot.name(),
                        slot.key() == null ? null : describe(slot.key(), Detail.KEY),
                        live && slot.place() != null,
                        slot.place() instanceof Lvalue.Captured captured ? describeCell(captured.cell()) : null,
                        describe(slot.value())))
                .toList();
    }

    /** Where a child of a handle is kept. Throws a {@link RequestRefused} unless it is editable. */
    public Lvalue placeOf(int handle, int index) {
        return ChildSlot.page(parentOf(handle), index, 1).stream()
                .flatMap(slot -> Stream.ofNullable(slot.place()))
                .findFirst()
                .orElseThrow(() -> new RequestRefused("that is not a variable, a slot, an element or a field"));
    }

    private Object parentOf(int handle) {
        if (sign * handle < 1 || sign * handle > parents.size()) {
            throw new RequestRefused("there is no such value in this pause");
        }
        return parents.get(sign * handle - 1);
    }

    /** How many natives lie above a fiber's innermost script frame. A game's VM has dropped them when it reports a throw. */
    public static int nativesOnTop(Fiber fiber) {
        int count = 0;
        while (count < fiber.depth() && !(fiber.frame(count).function() instanceof Closure)) {
            count++;
        }
        return count;
    }

    private Messages.Cell describeCell(Cell cell) {
        Fiber owner = cell.owner();
        if (owner == null || owner.depth() == 0) {
            return new Messages.Cell(addressOf(cell), 0, 0, 0);
        }
        FrameView.Active frame = FrameLookup.ownerOf(cell);
        int level = owner.depth() - frame.index();
        return new Messages.Cell(
                addressOf(cell), addressOf(owner), level - nativesOnTop(owner), cell.slot() - frame.base());
    }
}
