package nuthatch.vm.runtime;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import nuthatch.vm.heap.HeapMarker;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.heap.Tracer;
import org.jspecify.annotations.Nullable;

/**
 * Decides when objects die, as scripts and hosts see it through weak references and release hooks. Memory is the JVM's
 * business.
 *
 * <p>Quirrel counts references; this traces instead, before a weak read, if the budget allows. The budget starts large
 * and is earned in ticks, so small programs see prompt death, large ones stay fast, and every run sees the same.
 */
public final class Collector extends HeapObject {
    /** In objects visited. */
    private static final long FIRST_BUDGET = 400_000;

    private static final int TICKS_PER_VISIT = 64;
    /** Counting slots too keeps one huge array from making every weak read slow. */
    private static final int SLOTS_PER_VISIT = 16;

    private static final int FIRST_CROWD = 4096;

    private final Vm vm;

    // Keyed by objects that they do not keep alive.
    private final Table weakReferences;
    private final Table releaseHooks;
    private final Table documentation;

    private long spent;
    private int lastCost;
    private int crowd = FIRST_CROWD;

    private int suspensions;

    Collector(Vm vm) {
        super(vm.heap());
        this.vm = vm;
        weakReferences = new Table(heap());
        releaseHooks = new Table(heap());
        documentation = new Table(heap());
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
        }
        WeakRef created = new WeakRef(this, value);
        attach(weakReferences, plain, created);
        return created;
    }

    /** Runs the hook once, when the object is found dead or the VM closes. It replaces an earlier one. */
    public void setReleaseHook(HeapObject object, @Nullable Runnable hook) {
        if (hook == null) {
            releaseHooks.remove(object);
        } else {
            attach(releaseHooks, object, new UserPointer(hook));
        }
    }

    /** Gives an object a docstring for as long as it lives. */
    void setDocumentation(HeapObject object, String text) {
        attach(documentation, object, text);
    }

    public @Nullable String documentation(HeapObject object) {
        return (String) documentation.getRaw(object);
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

    public void collectIfAffordable() {
        if (isAffordable()) {
            collect();
            willChange();
            spent += lastCost;
        }
    }

    /** Adds to the budget, for work that does not tick. */
    public void earn(int visits) {
        willChange();
        spent -= visits;
    }

    /** Whether a trace is affordable and finds no way to this object or string. Nothing dies of it. */
    public boolean isKnownUnreachable(Object plain) {
        if (suspensions > 0 || !isAffordable()) {
            return false;
        }
        boolean[] found = {false};
        willChange();
        lastCost = markReachable(value -> found[0] |= plain.equals(value instanceof Rope ? value.toString() : value));
        spent += lastCost;
        return !found[0];
    }

    private boolean isAffordable() {
        return spent + lastCost <= FIRST_BUDGET + vm.ticker().now() / TICKS_PER_VISIT;
    }

    /** Clears the weak references to every unreachable object and runs its release hook. */
    public void collect() {
        if (suspensions > 0) {
            return;
        }
        willChange();
        lastCost = markReachable(value -> {});
        removeDead(documentation);
        for (Object weak : removeDead(weakReferences)) {
            ((WeakRef) weak).clear();
        }
        List<Object> hooks = removeDead(releaseHooks);
        crowd = Math.max(FIRST_CROWD, lastCost) + attachments();
        run(hooks);
    }

    /** Runs every release hook that is left. */
    void releaseAll() {
        heap().marker().unmarkAll();
        run(removeDead(releaseHooks));
    }

    private void attach(Table table, Object key, Object value) {
        // The tables hold dead objects in memory until a trace, so one is due whenever they outgrow its cost.
        if (attachments() > crowd) {
            vm.internals().put(this, key);
            collect();
            vm.internals().remove(this);
        }
        table.put(key, value);
    }

    private int attachments() {
        return weakReferences.size() + releaseHooks.size() + documentation.size();
    }

    /** Marks what is alive, and gives what that has cost. */
    private int markReachable(Tracer onlooker) {
        HeapMarker.Extent marked = heap().marker().markReachable(object -> {}, onlooker);
        return marked.objects() + (int) (marked.slots() / SLOTS_PER_VISIT);
    }

    /** Removes the entries of dead objects, and gives their values. A string lives while its weak reference does. */
    private List<Object> removeDead(Table table) {
        List<Object> removed = new ArrayList<>();
        for (Object key : table.keysInInsertionOrder().toList()) {
            Object value = Objects.requireNonNull(table.getRaw(key));
            if (!heap().marker().isMarked((HeapObject) (key instanceof String ? value : key))) {
                table.remove(key);
                removed.add(value);
            }
        }
        return removed;
    }

    private static void run(List<Object> hooks) {
        for (Object hook : hooks) {
            if (((UserPointer) hook).target() instanceof Runnable action) {
                action.run();
            }
        }
    }

    @Override
    protected Runnable snapshot() {
        long oldSpent = spent;
        int oldCost = lastCost;
        int oldCrowd = crowd;
        return () -> {
            spent = oldSpent;
            lastCost = oldCost;
            crowd = oldCrowd;
        };
    }

    @Override
    protected void trace(Tracer tracer) {
        // What the collector knows of keeps nothing alive.
    }

    @Override
    protected void traceMemory(Tracer tracer) {
        List.of(weakReferences, releaseHooks, documentation).forEach(tracer::visit);
    }
}
