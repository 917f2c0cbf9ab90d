package nuthatch.debugger.lab.capture;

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
import nuthatch.debugger.inspect.ValueFormatter;
import nuthatch.debugger.lab.event.ProgramSnapshot.Member;
import nuthatch.debugger.lab.event.ProgramSnapshot.Members;
import nuthatch.debugger.lab.event.ValueSnapshot;
import nuthatch.debugger.lab.interpreter.Allocation;
import nuthatch.debugger.lab.interpreter.Marshaller;
import nuthatch.debugger.lab.memory.Address;
import nuthatch.debugger.lab.memory.MemoryBlock;
import nuthatch.debugger.lab.syntax.DataType;
import nuthatch.debugger.lab.tracking.Wording;
import nuthatch.vm.api.Attachment;
import nuthatch.vm.api.HostNative;
import nuthatch.vm.bytecode.Capture;
import nuthatch.vm.bytecode.FunctionHeader;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.Delegating;
import nuthatch.vm.runtime.Dictionary;
import nuthatch.vm.runtime.Generator;
import nuthatch.vm.runtime.Instance;
import nuthatch.vm.runtime.NativeClosure;
import nuthatch.vm.runtime.ScriptClass;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.runtime.WeakRef;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Declaration;
import org.jspecify.annotations.Nullable;

/** Copies the contents of the objects that one pause shows, and of those that they lead to, the nearest first. */
final class HeapCapture {
    private static final int MOST_OBJECTS = 400;
    private static final int MOST_ENTRIES = 100;
    private static final int MOST_ELEMENTS = 16;
    private static final int MOST_CHARACTERS = 1000;

    /** An object, with the number of its VM. */
    private record Seen(HeapObject object, int vm) {}

    private final ValueCapture values;
    private final Set<Seen> seen = new HashSet<>();
    private final Deque<Seen> unopened = new ArrayDeque<>();

    /** The number of the VM whose object is being opened. */
    private int vm;

    HeapCapture(ValueCapture values) {
        this.values = values;
    }

    /** Asks for the contents of a value, if it is an object. */
    void include(Object value, int owner) {
        if (Values.plain(value) instanceof HeapObject object) {
            Seen sighting = new Seen(object, owner);
            if (seen.add(sighting)) {
                unopened.add(sighting);
            }
        }
    }

    List<HeapObject> included() {
        return seen.stream().map(Seen::object).toList();
    }

    /** The contents of all that was asked for, by identity. */
    Map<Long, Members> open() {
        Map<Long, Members> objects = new HashMap<>();
        while (!unopened.isEmpty() && objects.size() < MOST_OBJECTS) {
            Seen next = unopened.remove();
            vm = next.vm();
            objects.put(ValueCapture.identityOf(next.object(), vm), contentsOf(next.object()));
        }
        return Map.copyOf(objects);
    }

    private Members contentsOf(HeapObject object) {
        List<Member> entries = new ArrayList<>();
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
        return new Members(List.copyOf(entries), Math.max(0, total - MOST_ENTRIES));
    }

    /** Adds the latest slots, which in a root table are the host's own, and returns how many there are in all. */
    private int addSlots(List<Member> entries, Dictionary keys, Function<Object, @Nullable Object> lookup) {
        int skipped = keys.size() - MOST_ENTRIES;
        for (Object key : keys.keysInInsertionOrder().toList()) {
            if (skipped-- <= 0) {
                add(
                        entries,
                        key instanceof String
                                ? ValueFormatter.inMessage(key)
                                : "[" + Wording.of(values.of(key, vm)) + "]",
                        lookup.apply(key));
            }
        }
        return keys.size();
    }

    private void addLinks(List<Member> entries, HeapObject object) {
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

    private void addNative(List<Member> entries, NativeClosure function) {
        Declaration declaration = function.signature().declaration();
        String documentation = function.documentation();
        if (function.body() instanceof HostNative body && Marshaller.routineOf(body.function()) != null) {
            note(entries, "(C function)", values.textOf(body.function()).replace("`", ""));
        }
        if (declaration != null) {
            note(entries, "(declaration)", ByteStrings.toText(declaration.toString()));
        }
        add(entries, "(docstring)", documentation);
    }

    private void addAttachment(List<Member> entries, HeapObject object) {
        Attachment attachment = Attachment.find(object);
        if (attachment == null) {
            return;
        }
        Address address = Allocation.addressOf(attachment.pointer());
        MemoryBlock block = address == null || address.offset() != 0 ? null : address.block();
        if (block != null && block.referent() == null) {
            entries.addAll(fieldsOf(block, "(memory)"));
        } else if (attachment.pointer() != null) {
            note(entries, "(pointer)", values.textOf(attachment.pointer()));
        }
        if (attachment.typeTag() != null) {
            note(entries, "(type tag)", values.textOf(attachment.typeTag()));
        }
        if (attachment.hook() != null) {
            note(entries, "(release hook)", values.textOf(attachment.hook()).replace("`", ""));
        }
    }

    /** The scalars in a block of the host's, as far as its type is known. */
    List<Member> fieldsOf(MemoryBlock block, String name) {
        List<Member> entries = new ArrayList<>();
        DataType layout = block.layout();
        if (layout == null) {
            note(entries, name, block.size() + " bytes");
        } else {
            addField(entries, block, 0, layout, name.startsWith("(") && layout instanceof DataType.Struct ? "" : name);
        }
        return entries;
    }

    private void addField(List<Member> entries, MemoryBlock block, int offset, DataType type, String name) {
        if (type instanceof DataType.Struct struct) {
            for (DataType.Struct.Field field : struct.fields()) {
                addField(
                        entries,
                        block,
                        offset + field.offset(),
                        field.type(),
                        (name.isEmpty() ? "" : name + ".") + field.name());
            }
        } else if (type instanceof DataType.Array array && array.element() != DataType.Basic.CHAR) {
            for (int index = 0;
                    index < Math.min(array.length(), MOST_ELEMENTS) && entries.size() < MOST_ENTRIES;
                    index++) {
                addField(
                        entries,
                        block,
                        offset + index * array.element().size(),
                        array.element(),
                        name + "[" + index + "]");
            }
            if (array.length() > MOST_ELEMENTS) {
                note(entries, name + "[...]", array.length() - MOST_ELEMENTS + " more");
            }
        } else if (entries.size() < MOST_ENTRIES) {
            Object value =
                    type instanceof DataType.Array ? characters(block, offset, type.size()) : block.peek(offset, type);
            entries.add(new Member(
                    name,
                    new ValueSnapshot.HostValue(
                            type.toString(), value == null ? "not set" : values.textOf(value, type))));
        }
    }

    /** The text in an array of {@code char}, as far as it has been written; null if none has. */
    private static @Nullable String characters(MemoryBlock block, int offset, int length) {
        StringBuilder bytes = new StringBuilder();
        while (bytes.length() < Math.min(length, MOST_CHARACTERS)
                && block.peek(offset + bytes.length(), DataType.Basic.UNSIGNED_CHAR) instanceof Long next
                && next != 0) {
            bytes.append((char) (long) next);
        }
        return block.peek(offset, DataType.Basic.CHAR) == null ? null : bytes.toString();
    }

    private void add(List<Member> entries, String name, @Nullable Object value) {
        if (value != null) {
            include(value, vm);
            entries.add(new Member(name, values.of(value, vm)));
        }
    }

    private static void note(List<Member> entries, String name, String text) {
        entries.add(new Member(name, new ValueSnapshot.HostValue("", text)));
    }
}
