package nuthatch.debugger.lab.capture;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nuthatch.debugger.inspect.ValueFormatter;
import nuthatch.debugger.lab.event.References;
import nuthatch.debugger.lab.tracking.Wording;
import nuthatch.vm.api.HostVm;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Cell;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.Delegating;
import nuthatch.vm.runtime.Dictionary;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Generator;
import nuthatch.vm.runtime.Instance;
import nuthatch.vm.runtime.NativeClosure;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.runtime.ScriptClass;
import nuthatch.vm.runtime.ScriptDebugHook;
import nuthatch.vm.runtime.ScriptUserData;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.runtime.WeakRef;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Type;
import org.jspecify.annotations.Nullable;

/**
 * Finds what holds each of the objects that one pause shows, in one VM. The VM counts references in its own way, so this
 * looks through the heap, and counts what Quirrel would.
 */
final class ReferenceCapture {
    private static final int MOST_HOLDERS = 12;
    private static final int MOST_UNREACHABLE = 50;

    /** The references to one object that have been found so far. */
    private static final class Tally {
        final List<String> holders = new ArrayList<>();
        int count;

        /** Whether something holds it that Quirrel may do in another way: a script's temporary, a generator, the library. */
        boolean isUnknown;
    }

    private final ValueCapture values;
    private final Vm vm;
    private final int number;
    private final Map<Object, List<Integer>> addedAt;

    /** Null at a time when the heap cannot be looked through. */
    private final @Nullable List<HeapObject> cycles;

    private final Map<HeapObject, Tally> tallies = new HashMap<>();

    /** Of the holder at hand, the references that have no name yet. */
    private final Map<HeapObject, Integer> unnamed = new LinkedHashMap<>();

    /**
     * Prepares for one pause.
     *
     * @param addedAt the lines of the {@code sq_addref}s that hold each object
     * @param inScript whether the pause is in a script
     */
    ReferenceCapture(ValueCapture values, HostVm v, Map<Object, List<Integer>> addedAt, boolean inScript) {
        this.values = values;
        this.addedAt = addedAt;
        vm = v.fiber().vm();
        number = values.vmOf(v.fiber());
        // A debug hook runs in the middle of an instruction, which may hold values that no search finds.
        boolean inDebugHook = !inScript && vm.runningFiber().frame(0).function() instanceof Closure;
        cycles = inDebugHook ? null : vm.collector().findCycles().orElse(null);
    }

    /** The first few values that only cycles keep alive, the oldest first. */
    List<HeapObject> unreachable() {
        return Stream.ofNullable(cycles)
                .flatMap(List::stream)
                .filter(object -> isValue(object) && !(object instanceof WeakRef))
                .sorted(Comparator.comparingInt(HeapObject::serialNumber))
                .limit(MOST_UNREACHABLE)
                .toList();
    }

    private static boolean isValue(HeapObject object) {
        return object.type() != Type.USERDATA || object instanceof ScriptUserData;
    }

    /** For those of the objects that are in this VM, by identity. */
    Map<Long, References> of(Collection<HeapObject> shown) {
        if (cycles == null) {
            return Map.of();
        }
        shown.stream()
                .filter(object -> object.heap().equals(vm.heap()))
                .forEach(object -> tallies.put(object, new Tally()));

        List<HeapObject> holders = new ArrayList<>(cycles);
        vm.heap().forEachReachable(holders::add);
        holders.sort(Comparator.comparingInt(HeapObject::serialNumber));
        Set<Object> library = vm.internals()
                .keysInInsertionOrder()
                .map(vm.internals()::getRaw)
                .collect(Collectors.toCollection(HashSet::new));
        library.remove(vm.constants());
        library.add(vm.internals());
        collect(null);
        name(vm.mainFiber(), () -> "the host, until `sq_close`");
        unnamed.remove(vm.runningFiber());
        name(vm.registry(), () -> "the VM, as its registry");
        giveUpOnUnnamed();
        for (HeapObject holder : holders) {
            collect(holder);
            if (library.contains(holder)) {
                nameInLibrary(holder);
            } else if (!unnamed.isEmpty()) {
                nameIn(holder);
            }
        }
        Map<Long, References> references = new HashMap<>();
        tallies.forEach((object, tally) -> {
            if (tally.count > MOST_HOLDERS) {
                tally.holders.add(tally.count - MOST_HOLDERS + " more");
            }
            if (tally.count > 0 && !tally.isUnknown) {
                references.put(
                        ValueCapture.identityOf(object, number),
                        new References(tally.count, List.copyOf(tally.holders)));
            }
        });
        return references;
    }

    private void collect(@Nullable HeapObject holder) {
        unnamed.clear();
        vm.heap().marker().forEachReferent(holder, referent -> {
            if (tallies.containsKey(referent)) {
                unnamed.merge(referent, 1, Integer::sum);
            }
        });
    }

    /** Counts a reference to a value, if the holder at hand has one left that is not counted yet. */
    private void name(@Nullable Object value, Supplier<String> phrase) {
        if (value != null && Values.plain(value) instanceof HeapObject object && unnamed.containsKey(object)) {
            unnamed.computeIfPresent(object, (same, left) -> left == 1 ? null : left - 1);
            Tally tally = Objects.requireNonNull(tallies.get(object));
            if (tally.count++ < MOST_HOLDERS) {
                tally.holders.add(phrase.get());
            }
        }
    }

    private void giveUpOnUnnamed() {
        unnamed.keySet().forEach(object -> Objects.requireNonNull(tallies.get(object)).isUnknown = true);
    }

    /** The VM keeps the host's references as the keys of a table of its own. */
    private void nameInLibrary(HeapObject holder) {
        name(vm.constants(), () -> "the VM, as its const table");
        for (HeapObject object : List.copyOf(unnamed.keySet())) {
            List<Integer> lines = addedAt.get(object);
            if (lines != null && holder instanceof Table table && table.getRaw(object) instanceof Long) {
                name(
                        object,
                        () -> "`sq_addref` at line " + lines.get(0)
                                + (lines.size() > 1 ? ", and " + (lines.size() - 1) + " more" : ""));
            }
        }
        giveUpOnUnnamed();
    }

    private void nameIn(HeapObject holder) {
        String whole = isValue(holder) ? wordsFor(holder) : "";
        if (holder instanceof Fiber thread) {
            nameInThread(thread, whole);
        } else if (holder instanceof Array array) {
            IntStream.range(0, array.size())
                    .forEach(index -> name(array.getRaw(index), () -> "element " + index + " of " + whole));
        } else if (holder instanceof Dictionary slots) {
            slots.keysInInsertionOrder().forEach(key -> {
                name(slots.getRaw(key), () -> keyIn(key, whole));
                name(key, () -> "a key of " + whole);
            });
        } else if (holder instanceof Instance instance) {
            instance.scriptClass()
                    .keysInInsertionOrder()
                    .filter(instance.scriptClass()::isField)
                    .forEach(key -> name(instance.getRaw(key), () -> keyIn(key, whole)));
            name(instance.scriptClass(), () -> whole + ", as its class");
        } else if (holder instanceof NativeClosure function) {
            IntStream.range(0, function.freeVariableCount())
                    .forEach(index ->
                            name(function.freeVariable(index), () -> "free variable " + index + " of " + whole));
        }
        if (holder instanceof Delegating delegating) {
            name(delegating.delegate(), () -> whole + ", as its delegate");
        } else if (holder instanceof ScriptClass type) {
            name(type.base(), () -> whole + ", as its base");
        }
        String rest = holder instanceof Fiber || holder instanceof Generator
                ? ""
                : whole.isEmpty() ? wordsForPart(holder) : whole;
        while (!rest.isEmpty() && !unnamed.isEmpty()) {
            name(unnamed.keySet().iterator().next(), () -> rest);
        }
        giveUpOnUnnamed();
    }

    /** For a holder that is no value; empty if Quirrel has nothing like it. */
    private static String wordsForPart(HeapObject holder) {
        if (holder instanceof Prototype function) {
            return "the code of `" + ByteStrings.toText(function.header().name()) + "`";
        }
        return holder instanceof Cell
                ? "a captured variable"
                : holder instanceof ScriptDebugHook ? "the debug hook" : "";
    }

    private void nameInThread(Fiber thread, String whole) {
        for (int depth = 0; depth <= thread.depth(); depth++) {
            FrameView.Active frame = new FrameView.Active(thread, depth);
            String owner = depth > 0
                    ? "`" + ProgramCapture.nameOf(frame) + "`"
                    : thread.equals(vm.mainFiber()) ? "the host" : whole;
            if (frame.function() instanceof Closure) {
                frame.locals().stream()
                        .filter(local -> !local.isHidden() && local.register() < frame.size())
                        .forEach(
                                local -> name(frame.get(local.register()), () -> "`" + local.name() + "` in " + owner));
                // Quirrel's compiler keeps the root table in a temporary during a call of `::name`.
                Optional.ofNullable(tallies.get(thread.rootTable())).ifPresent(tally -> tally.isUnknown = true);
            } else {
                IntStream.range(0, frame.size())
                        .forEach(
                                register -> name(frame.get(register), () -> "slot " + (register + 1) + " of " + owner));
            }
            name(frame.function(), () -> "its own call, which is in progress");
        }
        name(thread.rootTable(), () -> whole + ", as its root table");
        name(thread.lastError(), () -> whole + ", as its last error");
        name(thread.errorHandler(), () -> whole + ", as its error handler");
        // In Quirrel a thread does not hold the one that has woken it.
        unnamed.remove(thread.parent());
    }

    private String keyIn(Object key, String whole) {
        return "`" + (key instanceof String ? ValueFormatter.inMessage(key) : "[" + wordsFor(key) + "]") + "` in "
                + whole;
    }

    private String wordsFor(Object value) {
        return Wording.of(values.of(value, number));
    }
}
