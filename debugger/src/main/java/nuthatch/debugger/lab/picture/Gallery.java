package nuthatch.debugger.lab.picture;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import nuthatch.debugger.inspect.Display;
import nuthatch.debugger.lab.ledger.Wording;
import nuthatch.debugger.lab.machine.Allocation;
import nuthatch.debugger.lab.machine.Crossing;
import nuthatch.debugger.lab.memory.Address;
import nuthatch.debugger.lab.memory.Block;
import nuthatch.debugger.lab.syntax.DataType;
import nuthatch.vm.api.Attachment;
import nuthatch.vm.api.HostNative;
import nuthatch.vm.bytecode.Capture;
import nuthatch.vm.bytecode.FunctionHeader;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.Delegating;
import nuthatch.vm.runtime.Dictionary;
import nuthatch.vm.runtime.Frozen;
import nuthatch.vm.runtime.Generator;
import nuthatch.vm.runtime.HeapObject;
import nuthatch.vm.runtime.Instance;
import nuthatch.vm.runtime.NativeClosure;
import nuthatch.vm.runtime.ScriptClass;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.runtime.WeakRef;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Declaration;
import org.jspecify.annotations.Nullable;

/** Makes the values of one picture, and opens the objects that they lead to, the nearest first. It runs no script code. */
final class Gallery {
    private static final int MOST_OBJECTS = 400;
    private static final int MOST_ENTRIES = 100;

    /** An object, and the part of its identity that tells its VM from others. */
    private record Seen(HeapObject object, long vm) {}

    private final Wording wording;
    private final Set<Seen> seen = new HashSet<>();
    private final Deque<Seen> unopened = new ArrayDeque<>();

    /** The VM whose values are being made, counted from 0. */
    long vm;

    Gallery(Wording wording) {
        this.wording = wording;
    }

    Value of(Object value) {
        long identity = 0;
        if (Values.plain(value) instanceof HeapObject object) {
            identity = identityOf(object);
            Seen sighting = new Seen(object, vm);
            if (seen.add(sighting)) {
                unopened.add(sighting);
            }
        }
        return new Value(Wording.kind(value), wording.of(value), identity, identity != 0 && value instanceof Frozen);
    }

    private long identityOf(HeapObject object) {
        return vm << Integer.SIZE | Integer.toUnsignedLong(object.hashCode());
    }

    /** Call it last. */
    Map<Long, Contents> open() {
        Map<Long, Contents> objects = new HashMap<>();
        while (!unopened.isEmpty() && objects.size() < MOST_OBJECTS) {
            Seen next = unopened.remove();
            vm = next.vm();
            objects.put(identityOf(next.object()), contentsOf(next.object()));
        }
        return Map.copyOf(objects);
    }

    private Contents contentsOf(HeapObject object) {
        List<Entry> entries = new ArrayList<>();
        int total = 0;
        if (object instanceof Array array) {
            total = array.size();
            IntStream.range(0, Math.min(total, MOST_ENTRIES))
                    .forEach(index -> add(entries, "[" + index + "]", array.getRaw(index)));
        } else if (object instanceof Dictionary dictionary) {
            total = addSlots(entries, dictionary, dictionary::getRaw);
        } else if (object instanceof Instance instance) {
            total = addSlots(entries, instance.scriptClass(), instance::getRaw);
        } else if (object instanceof Closure closure) {
            List<Capture> captures = closure.prototype().code().captures();
            IntStream.range(0, captures.size())
                    .forEach(index -> add(
                            entries,
                            captures.get(index).name(),
                            closure.cells().get(index).get()));
        } else if (object instanceof NativeClosure function) {
            total = function.freeVariableCount();
            IntStream.range(0, Math.min(total, MOST_ENTRIES))
                    .forEach(index -> add(entries, "free variable " + index, function.freeVariable(index)));
        }
        addAttachment(entries, object);
        addLinks(entries, object);
        return new Contents(List.copyOf(entries), Math.max(0, total - MOST_ENTRIES));
    }

    /** The latest ones, which in a root table are the host's own. Gives how many there are. */
    private int addSlots(List<Entry> entries, Dictionary keys, Function<Object, @Nullable Object> values) {
        int skipped = keys.size() - MOST_ENTRIES;
        for (int at = keys.next(0); at >= 0; at = keys.next(at + 1)) {
            if (skipped-- <= 0) {
                Object key = keys.keyAt(at);
                add(
                        entries,
                        key instanceof String ? Display.inMessage(key) : "[" + wording.of(key) + "]",
                        values.apply(key));
            }
        }
        return keys.size();
    }

    private void addLinks(List<Entry> entries, HeapObject object) {
        if (object instanceof Delegating delegating) {
            add(entries, "(delegate)", delegating.delegate());
        } else if (object instanceof Instance instance) {
            add(entries, "(class)", instance.scriptClass());
        } else if (object instanceof ScriptClass type) {
            add(entries, "(base)", type.base());
        } else if (object instanceof WeakRef reference) {
            add(entries, "(target)", reference.peek());
        } else if (object instanceof Generator generator) {
            add(entries, "(function)", generator.closure());
            note(entries, "(state)", generator.state().name().toLowerCase(Locale.ROOT));
        } else if (object instanceof Closure closure) {
            FunctionHeader header = closure.prototype().header();
            note(
                    entries,
                    "(parameters)",
                    header.parameters().stream()
                            .map(FunctionHeader.Parameter::name)
                            .collect(Collectors.joining(", ", "(", ")")));
            note(entries, "(source)", ByteStrings.toText(header.source().name()) + ":" + header.line());
        } else if (object instanceof NativeClosure function) {
            addNative(entries, function);
        }
    }

    private void addNative(List<Entry> entries, NativeClosure function) {
        Declaration declaration = function.signature().declaration();
        String documentation = function.documentation();
        if (function.body() instanceof HostNative body && Crossing.routineOf(body.function()) != null) {
            note(entries, "(C function)", wording.ofArgument(body.function()).replace("`", ""));
        }
        if (declaration != null) {
            note(entries, "(declaration)", ByteStrings.toText(declaration.toString()));
        }
        add(entries, "(docstring)", documentation);
    }

    private void addAttachment(List<Entry> entries, HeapObject object) {
        Attachment attachment = Attachment.find(object);
        if (attachment == null) {
            return;
        }
        Address address = Allocation.addressOf(attachment.pointer());
        Block block = address == null || address.offset() != 0 ? null : address.block();
        if (block != null && block.referent() == null) {
            entries.addAll(fieldsOf(block, "(memory)"));
        } else if (attachment.pointer() != null) {
            note(entries, "(pointer)", wording.ofArgument(attachment.pointer()));
        }
        if (attachment.typeTag() != null) {
            note(entries, "(type tag)", wording.ofArgument(attachment.typeTag()));
        }
        if (attachment.hook() != null) {
            note(
                    entries,
                    "(release hook)",
                    wording.ofArgument(attachment.hook()).replace("`", ""));
        }
    }

    /** The scalars in a block of the host's, as far as its type is known. */
    List<Entry> fieldsOf(Block block, String name) {
        List<Entry> entries = new ArrayList<>();
        DataType layout = block.layout();
        if (layout == null) {
            note(entries, name, block.size() + " bytes");
        } else {
            addField(entries, block, 0, layout, name.startsWith("(") && layout instanceof DataType.Struct ? "" : name);
        }
        return entries;
    }

    private void addField(List<Entry> entries, Block block, int offset, DataType type, String name) {
        if (type instanceof DataType.Struct struct) {
            for (DataType.Struct.Field field : struct.fields()) {
                addField(
                        entries,
                        block,
                        offset + field.offset(),
                        field.type(),
                        (name.isEmpty() ? "" : name + ".") + field.name());
            }
        } else if (entries.size() < MOST_ENTRIES) {
            Block.Cell cell = block.peek(offset);
            String text = cell == null ? "not set" : wording.ofC(cell.value(), cell.type());
            entries.add(new Entry(name, new Value(type.toString(), text, 0, false)));
        }
    }

    private void add(List<Entry> entries, String name, @Nullable Object value) {
        if (value != null) {
            entries.add(new Entry(name, of(value)));
        }
    }

    private static void note(List<Entry> entries, String name, String text) {
        entries.add(new Entry(name, new Value("", text, 0, false)));
    }
}
