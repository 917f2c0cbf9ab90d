package nuthatch.vm.runtime;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import nuthatch.vm.heap.HeapMarker;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.heap.ReferenceCounter;
import nuthatch.vm.heap.Tracer;
import nuthatch.vm.syntax.Type;
import org.jspecify.annotations.Nullable;

/**
 * Lets scripts and hosts see objects die, through weak references and release hooks. Memory is the JVM's business.
 *
 * <p>As in Quirrel, an object dies with its last reference, and a cycle lives until it is {@linkplain #collectCycles
 * collected}. The {@link ReferenceCounter} says when that is. It slows a program down, so it is started only once a
 * death could be seen.
 *
 * <p>A search for the dead is mostly cheap. One that is not is paid for from a budget, which starts large and is earned in
 * ticks, so that every run sees the same.
 */
public final class Collector extends HeapObject {
    /** In objects visited. */
    private static final long FIRST_BUDGET = 1_000_000;

    private static final int TICKS_PER_VISIT = 16;
    private static final int SLOTS_PER_VISIT = 16;
    private static final int FEWEST_ATTACHMENTS_FOR_SEARCH = 4096;

    private final Vm vm;
    private final ReferenceCounter counter;

    // The attachments. They are keyed by objects that they do not keep alive.
    private final Table weakReferences;
    private final Table releaseHooks;
    private final Table documentation;

    /** Every object with an attachment that may be dead: it has lost its last reference, or never been counted. */
    private final Array suspects;

    private long spent;

    /** What the last search has cost, in objects visited. */
    private int searchCost;

    /** The same for the last trace of the whole heap. */
    private int traceCost;

    private int attachmentsUntilSearch = FEWEST_ATTACHMENTS_FOR_SEARCH;
    private int suspensions;

    /** While a debugger has paused the script: the objects that it would find dead, if it looked now. */
    private Set<Object> deadAtPause = Set.of();

    Collector(Vm vm) {
        super(vm.heap());
        this.vm = vm;
        counter = heap().referenceCounter();
        weakReferences = new Table(heap());
        releaseHooks = new Table(heap());
        documentation = new Table(heap());
        suspects = new Array(heap());
    }

    /** Starts counting references, if it has not. A cycle that has been abandoned before is not known of. */
    public void startCounting() {
        if (!counter.isStarted() && suspensions == 0) {
            counter.update();
        }
    }

    /**
     * What {@code value.weakref()} gives: one weak reference for each object, frozen if the first reference it was
     * taken from was. Numbers and the like stand for themselves.
     */
    public Object weakReference(Object value) {
        Object plain = Values.plain(value);
        if (!(plain instanceof HeapObject || plain instanceof String)) {
            return value;
        }
        Object known = weakReferences.getRaw(plain);
        if (known != null) {
            return known;
        } else if (canDie(plain)) {
            startCounting();
        }
        WeakRef created = new WeakRef(this, value);
        attach(weakReferences, plain, created, plain instanceof HeapObject object ? object : created);
        return created;
    }

    /** A string never does. Nor does the root table, which is the {@code this} of many a generator. */
    boolean canDie(Object plain) {
        return plain instanceof HeapObject && !plain.equals(vm.mainFiber().rootTable());
    }

    /** Runs the hook once, when the object is found dead or the VM closes. It replaces an earlier one. */
    public void setReleaseHook(HeapObject object, Runnable hook) {
        startCounting();
        setCleanup(object, hook);
    }

    /** A release hook that no script or host can see run, and which may therefore run late. Null removes it. */
    public void setCleanup(HeapObject object, @Nullable Runnable hook) {
        if (hook == null) {
            releaseHooks.remove(object);
        } else {
            attach(releaseHooks, object, new UserPointer(hook), object);
        }
    }

    /** Gives an object a docstring for as long as it lives. */
    public void setDocumentation(HeapObject object, String text) {
        attach(documentation, object, text, object);
    }

    public @Nullable String documentation(HeapObject object) {
        return (String) documentation.getRaw(object);
    }

    /** The attachment lasts for as long as the owner lives. */
    private void attach(Table table, Object key, Object value, HeapObject owner) {
        willChange();
        // The tables hold dead objects in memory until a search.
        if (--attachmentsUntilSearch < 0) {
            vm.internals().put(this, owner);
            releaseDead();
            vm.internals().remove(this);
        }
        vm.budget().memory.withoutRefusing(() -> {
            table.put(key, value);
            suspects.add(owner);
        });
    }

    /** Runs work that holds values where a trace cannot see them. Nothing dies meanwhile. */
    public <T> T withoutCollecting(Supplier<T> work) {
        suspensions++;
        try {
            return work.get();
        } finally {
            suspensions--;
        }
    }

    /** Runs a debugger's pause, in which weak references show what has died. The script cannot tell. */
    void whilePaused(Runnable pause) {
        if (counter.isStarted() && suspensions == 0 && weakReferences.size() > 0) {
            counter.update();
            deadAtPause = IntStream.range(0, suspects.size())
                    .mapToObj(suspects::getRaw)
                    .filter(suspect -> !counter.isReferenced((HeapObject) suspect))
                    .collect(toSet());
        }
        try {
            pause.run();
        } finally {
            deadAtPause = Set.of();
        }
    }

    boolean isDeadAtPause(Object plain) {
        return !deadAtPause.isEmpty() && deadAtPause.contains(plain);
    }

    /** Updates the counts if the counter has asked for that, to free memory. Nothing that a script can see comes of it. */
    public void keepUp() {
        if (counter.takeRequest() && counter.isStarted() && suspensions == 0) {
            counter.update();
        }
    }

    void onRelease(HeapObject object) {
        Object key = keyOf(object);
        if (weakReferences.contains(key) || releaseHooks.contains(key) || documentation.contains(key)) {
            vm.budget().memory.withoutRefusing(() -> suspects.add(object));
        }
    }

    /** The weak reference to a string is itself the owner of its entry. */
    private static Object keyOf(HeapObject owner) {
        return owner instanceof WeakRef weak && Values.plain(weak.peek()) instanceof String text ? text : owner;
    }

    public void releaseDeadIfAffordable() {
        startCounting();
        if (suspensions == 0 && trySpending(searchCost)) {
            releaseDead();
        }
    }

    /** Adds to the budget, for work that does not tick. */
    public void earn(int visits) {
        willChange();
        spent -= visits;
    }

    private boolean trySpending(int cost) {
        boolean affordable =
                cost == 0 || spent + cost <= FIRST_BUDGET + vm.ticker().now() / TICKS_PER_VISIT;
        if (affordable) {
            earn(-cost);
        }
        return affordable;
    }

    /** Whether a trace is affordable and finds no way to this object or string. Nothing dies of it. */
    public boolean isKnownUnreachable(Object plain) {
        if (suspensions > 0 || !trySpending(traceCost)) {
            return false;
        }
        boolean[] found = {false};
        markReachable(value -> found[0] |= plain.equals(value instanceof Rope ? value.toString() : value));
        return !found[0];
    }

    /** Whether an object is dead, as far as the budget allows to tell. Nothing dies of it. */
    public boolean isKnownDead(HeapObject object) {
        if (suspensions > 0 || !trySpending(searchCost)) {
            return false;
        }
        updateCounts();
        return !counter.isReferenced(object);
    }

    /** Clears the weak references to every dead object and runs its release hook. */
    public void releaseDead() {
        if (suspensions > 0) {
            return;
        }
        boolean counting = counter.isStarted();
        if (counting) {
            updateCounts();
        } else {
            markReachable(value -> {});
        }
        attachmentsUntilSearch = FEWEST_ATTACHMENTS_FOR_SEARCH + (counting ? searchCost : traceCost);
        if (suspects.size() > 0) {
            release(takeDead(counting ? counter::isReferenced : heap().marker()::isMarked, !counting));
        }
    }

    /** The objects that only cycles keep alive, as scripts see them; null if there are none. */
    public Object listCycles() {
        Array listed = new Array(heap());
        if (suspensions == 0) {
            counter.findCycles().stream().filter(Collector::isValue).forEach(listed::add);
        }
        return listed.size() == 0 ? Nil.NULL : listed;
    }

    /** The same objects for a view; empty while they cannot be told. Nothing dies of it, and nothing is made. */
    public Optional<List<HeapObject>> findCycles() {
        return suspensions == 0 ? Optional.of(counter.findCycles()) : Optional.empty();
    }

    /** Lets those objects die, and gives their number. As in Quirrel, a captured variable is one. */
    public int collectCycles() {
        if (suspensions > 0) {
            return 0;
        }
        List<HeapObject> freed = counter.collectCycles();
        releaseDead();
        return (int) freed.stream()
                .filter(object -> isValue(object) || object instanceof Cell)
                .count();
    }

    private static boolean isValue(HeapObject object) {
        return object instanceof ScriptUserData || (object.type() != Type.USERDATA && object.type() != Type.WEAKREF);
    }

    /** Runs every release hook that is left. */
    void releaseAll() {
        if (releaseHooks.size() > 0) {
            runHooks(releaseHooks
                    .keysInInsertionOrder()
                    .map(HeapObject.class::cast)
                    .toList());
        }
    }

    private void updateCounts() {
        willChange();
        counter.update();
        searchCost = counter.overhead() / SLOTS_PER_VISIT;
    }

    private void markReachable(Tracer onlooker) {
        willChange();
        HeapMarker.Extent marked = heap().marker().markReachable(object -> {}, onlooker);
        traceCost = marked.objects() + (int) (marked.slots() / SLOTS_PER_VISIT);
    }

    /** Takes the dead out of the suspects. Without counts, nothing will tell when the others die, so they must stay. */
    private List<HeapObject> takeDead(Predicate<HeapObject> isAlive, boolean keepsLiving) {
        List<HeapObject> dead = new ArrayList<>();
        int kept = 0;
        for (int index = 0; index < suspects.size(); index++) {
            HeapObject suspect = (HeapObject) suspects.getRaw(index);
            if (!isAlive.test(suspect)) {
                dead.add(suspect);
            } else if (keepsLiving) {
                suspects.set(kept++, suspect);
            }
        }
        suspects.resize(kept, Nil.NULL);
        return dead;
    }

    private void release(List<HeapObject> dead) {
        for (HeapObject object : dead) {
            documentation.remove(object);
            Object key = keyOf(object);
            if (weakReferences.getRaw(key) instanceof WeakRef weak && (key.equals(object) || weak.equals(object))) {
                weakReferences.remove(key);
                weak.clear();
            }
        }
        if (releaseHooks.size() > 0) {
            runHooks(dead);
        }
    }

    private void runHooks(List<HeapObject> dead) {
        List<HeapObject> hooked = dead.stream()
                .filter(releaseHooks::contains)
                .distinct()
                .sorted(Comparator.comparingInt(releaseHooks.keys::find))
                .toList();
        List<Object> hooks =
                counter.ownersFirst(hooked).stream().map(releaseHooks::getRaw).toList();
        hooked.forEach(releaseHooks::remove);
        for (Object hook : hooks) {
            if (hook instanceof UserPointer pointer && pointer.target() instanceof Runnable action) {
                action.run();
            }
        }
    }

    @Override
    protected Runnable snapshot() {
        long oldSpent = spent;
        int oldSearchCost = searchCost;
        int oldTraceCost = traceCost;
        int oldAttachments = attachmentsUntilSearch;
        return () -> {
            spent = oldSpent;
            searchCost = oldSearchCost;
            traceCost = oldTraceCost;
            attachmentsUntilSearch = oldAttachments;
        };
    }

    @Override
    protected void trace(Tracer tracer) {
        // What the collector knows of keeps nothing alive.
    }

    @Override
    protected void traceMemory(Tracer tracer) {
        List.of(weakReferences, releaseHooks, documentation, suspects, counter).forEach(tracer::visit);
    }
}
