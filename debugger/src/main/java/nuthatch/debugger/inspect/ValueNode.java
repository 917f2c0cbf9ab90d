package nuthatch.debugger.inspect;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import nuthatch.debugger.session.DebugVariable;
import nuthatch.vm.bytecode.LocalVariable;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.CompilationUnit;
import nuthatch.vm.runtime.Delegating;
import nuthatch.vm.runtime.Dictionary;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Generator;
import nuthatch.vm.runtime.Inspectable;
import nuthatch.vm.runtime.Instance;
import nuthatch.vm.runtime.NativeClosure;
import nuthatch.vm.runtime.NativeSlot;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.runtime.ScriptClass;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.runtime.WeakRef;
import org.jspecify.annotations.Nullable;

/** What a {@link DebugVariable} stands for on the VM's side. */
public sealed interface ValueNode {
    String name();

    /** Its children as they are now. Getting the list is cheap however long it is; reading it makes the nodes. */
    List<ValueNode> children();

    /** A scope. */
    record Group(String name, Supplier<List<ValueNode>> contents) implements ValueNode {
        @Override
        public List<ValueNode> children() {
            return contents.get();
        }
    }

    sealed interface Valued extends ValueNode {
        Object value();

        @Override
        default List<ValueNode> children() {
            return partsOf(Values.plain(value()));
        }
    }

    /** A value that cannot be replaced. */
    record Fixed(String name, Object value) implements Valued {}

    /**
     * Something that a value refers to and that is not a member, such as a delegate. The getter is the method that
     * returns it, if one does.
     */
    record Related(String name, @Nullable String getter, Object value) implements Valued {}

    record Held(String name, Lvalue place) implements Valued {
        @Override
        public Object value() {
            return place.get();
        }
    }

    /** The slot that holds the value of an observable; null for anything else. */
    static @Nullable NativeSlot observedSlot(Object value) {
        Inspectable data = Inspectable.of(value);
        return data != null
                        && data.components() == 1
                        && data.parts().get(0) instanceof Inspectable.Stored stored
                        && stored.owner() instanceof NativeSlot slot
                ? slot
                : null;
    }

    /** In the order of their declaration. What a script gets without asking, and has no use for, is left out. */
    static List<ValueNode> localsOf(FrameView frame) {
        if (!(frame.function() instanceof Closure closure)) {
            return Registers.of(frame).stream()
                    .filter(slot -> !slot.name().isEmpty())
                    .toList();
        }
        List<ValueNode> locals = new ArrayList<>();
        Set<String> names = new HashSet<>();
        for (LocalVariable local : frame.locals()) {
            if (!local.isHidden() && !isBlank(closure.prototype(), local, frame.get(local.register()))) {
                String name = local.name();
                while (!names.add(name)) {
                    name += " (outer)";
                }
                locals.add(0, Registers.variable(name, frame, local));
            }
        }
        return locals;
    }

    private static boolean isBlank(Prototype function, LocalVariable local, Object value) {
        return local.register() == 0
                ? Values.isNull(value)
                : local.register() == 1
                        && NameLookup.isTopLevel(function)
                        && value instanceof Array rest
                        && rest.size() == 0;
    }

    static List<ValueNode> freeVariablesOf(Object function) {
        if (function instanceof Closure closure) {
            return lazily(closure.freeVariableCount(), index -> {
                Lvalue.Captured variable = Lvalue.of(closure, index);
                return new Held(variable.name(), variable);
            });
        }
        NativeClosure builtin = (NativeClosure) function;
        return lazily(
                builtin.freeVariableCount(),
                index -> new Fixed(ValueFormatter.key(index + 1L), builtin.freeVariable(index)));
    }

    /** The source's constants, the global ones, and the root table with its natives last. */
    static List<ValueNode> globalsOf(FrameView frame, Fiber fiber) {
        List<ValueNode> globals = new ArrayList<>();
        CompilationUnit unit = frame.function() instanceof Closure closure
                ? closure.prototype().unit()
                : null;
        if (unit != null) {
            NameLookup.constantsAt(unit, frame.line()).forEach((name, value) -> globals.add(new Fixed(name, value)));
        }
        Table constants = fiber.vm().constants();
        constants
                .keysInInsertionOrder()
                .forEach(key -> globals.add(new Fixed(ValueFormatter.key(key), new Member(constants, key).get())));
        Table root = fiber.rootTable();
        List<Object> keys = root.keysInInsertionOrder()
                .sorted(Comparator.comparing(key -> root.getRaw(key) instanceof NativeClosure))
                .toList();
        return lazily(
                globals.size() + keys.size(),
                index -> index < globals.size() ? globals.get(index) : member(root, keys.get(index - globals.size())));
    }

    private static List<ValueNode> partsOf(Object value) {
        Inspectable data = Inspectable.of(value);
        if (data != null) {
            return partsOf(data, value);
        } else if (value instanceof Array array) {
            return lazily(array.size(), index -> member(array, (long) index));
        } else if (value instanceof Table table) {
            return andLast(slotsOf(table), "(delegate)", null, table.delegate());
        } else if (value instanceof ScriptClass type) {
            return andLast(slotsOf(type), "(base)", "getbase", type.base());
        } else if (value instanceof Instance instance) {
            List<Object> fields = Member.keysOf(instance).toList();
            return andLast(
                    lazily(fields.size(), index -> member(instance, fields.get(index))),
                    "(class)",
                    "getclass",
                    instance.scriptClass());
        } else if (value instanceof Closure closure) {
            return andLast(freeVariablesOf(closure), "(this)", null, closure.environment());
        } else if (value instanceof Generator generator && generator.state() == Generator.State.SUSPENDED) {
            return localsOf(generator.frame());
        } else if (value instanceof Fiber thread && thread.state() == Fiber.State.SUSPENDED) {
            return localsOf(thread.frame(0));
        } else if (value instanceof WeakRef weak) {
            return List.of(new Related("(target)", "ref", weak.peek()));
        }
        return value instanceof Delegating owner ? andLast(List.of(), "(delegate)", null, owner.delegate()) : List.of();
    }

    /** The parts of native data, and then the fields that a script's subclass has added. */
    private static List<ValueNode> partsOf(Inspectable data, Object value) {
        List<Inspectable.Part> parts = data.parts();
        List<ValueNode> fields = value instanceof Instance instance
                ? Member.keysOf(instance)
                        .filter(key -> !instance.scriptClass().isNativeField(key))
                        .map(key -> member(instance, key))
                        .toList()
                : List.of();
        return lazily(
                parts.size() + fields.size(),
                index -> index < parts.size() ? nodeOf(parts.get(index)) : fields.get(index - parts.size()));
    }

    private static ValueNode nodeOf(Inspectable.Part part) {
        String name = NativeValueFormatter.nameOf(part);
        return part instanceof Inspectable.Stored stored
                ? new Held(name, new Member(stored.owner(), stored.key()))
                : new Fixed(name, ((Inspectable.Fixed) part).value());
    }

    private static ValueNode member(HeapObject owner, Object key) {
        return new Held(ValueFormatter.key(key), new Member(owner, key));
    }

    /** A dictionary has gaps, so the list walks to an entry from the one that was read before. */
    private static List<ValueNode> slotsOf(Dictionary dictionary) {
        return lazily(dictionary.size(), new IntFunction<>() {
            private Iterator<Object> keys = Collections.emptyIterator();
            private int nextIndex = Integer.MAX_VALUE;

            @Override
            public ValueNode apply(int index) {
                if (index < nextIndex) {
                    keys = dictionary.keysInInsertionOrder().iterator();
                    nextIndex = 0;
                }
                Object key;
                do {
                    key = keys.next();
                } while (nextIndex++ < index);
                return member(dictionary, key);
            }
        });
    }

    private static List<ValueNode> andLast(
            List<ValueNode> nodes, String name, @Nullable String getter, @Nullable Object value) {
        return value == null
                ? nodes
                : lazily(
                        nodes.size() + 1,
                        index -> index < nodes.size() ? nodes.get(index) : new Related(name, getter, value));
    }

    private static List<ValueNode> lazily(int size, IntFunction<ValueNode> node) {
        return new AbstractList<>() {
            @Override
            public ValueNode get(int index) {
                return node.apply(index);
            }

            @Override
            public int size() {
                return size;
            }
        };
    }
}
