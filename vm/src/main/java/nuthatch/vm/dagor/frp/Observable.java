package nuthatch.vm.dagor.frp;

import java.util.AbstractList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.heap.Tracer;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Inspectable;
import nuthatch.vm.runtime.Instance;
import nuthatch.vm.runtime.Interpreter;
import nuthatch.vm.runtime.NativeSlot;
import nuthatch.vm.runtime.Operators;
import nuthatch.vm.syntax.ByteStrings;
import org.jspecify.annotations.Nullable;

/** The state of an instance of {@code Watched}. A {@code Computed} has this state too, and more. */
sealed class Observable extends HeapObject implements Inspectable permits Computed {
    static final Comparator<Observable> OLDEST_FIRST = Comparator.comparingLong(observable -> observable.number);

    private static final int LINK_BYTES = 48;

    /**
     * A subscriber. An unchecked one may set observables even where that is forbidden to others, and is called before
     * them.
     */
    record Subscriber(Object function, boolean checked) {}

    /** The function and line that messages name it by. */
    record Origin(String function, String source, int line) {
        /** Without the file's folders. */
        String place() {
            return source.substring(source.lastIndexOf('/') + 1) + ":" + line;
        }
    }

    /** The write that has caused its value. A later write has a higher number. */
    record Change(long number, NativeSlot.Cause cause) {}

    /**
     * A run of updates in which it has changed, by which an endless cycle is noticed.
     *
     * @param length in how many it has, with at most one between them that it was not in
     */
    record Streak(long lastUpdate, int length) {}

    final Graph graph;
    final Origin origin;

    /** The collector does not follow this field. The instance keeps this state alive, not the other way round. */
    final Instance instance;

    final NativeSlot value;
    private final long number;

    // Other classes of this package read these, and change them only after `changing`.

    /** Counts its changes, so that a dependent can tell whether there has been one. */
    long version;

    boolean alive = true;
    boolean deferred = true;
    boolean propagating;

    /** How many of its dependents are {@linkplain #isImmediate immediate}. */
    int immediateDependents;

    /** How many of its dependents are {@linkplain #isObserved observed}. */
    int observedDependents;

    List<Subscriber> subscribers = List.of();
    Set<Computed> dependents = new LinkedHashSet<>();

    /** The functions that may set it. If there are none, any may. */
    List<Object> mutators = List.of();

    /** The source that has made it change last, or the observable whose subscriber has. */
    @Nullable
    Observable changedBy;

    @Nullable
    Change change;

    Streak streak = new Streak(0, 0);
    long lastAttemptTime;
    long lastChangeTime;

    Observable(Graph graph, Instance instance, Origin origin, Object initial) {
        super(graph.vm.heap());
        this.graph = graph;
        this.instance = instance;
        this.origin = origin;
        number = graph.newNumber();
        lastAttemptTime = graph.time();
        lastChangeTime = lastAttemptTime;
        value = new NativeSlot(graph.vm.heap(), initial) {
            @Override
            public void assign(Object newValue) {
                Interpreter.invoke(
                        graph.vm.debugging().asideFiber(),
                        Interpreter.OnError.PASS_ON,
                        Objects.requireNonNull(instance.get("set")),
                        instance,
                        newValue);
            }

            @Override
            public @Nullable Cause cause() {
                return Observable.this instanceof Computed && change != null ? change.cause : null;
            }
        };
    }

    /** Call it before assigning a field, so that the current checkpoint saves the old state. */
    final Observable changing() {
        willChange();
        return this;
    }

    /** Whether its changes are passed on at once, rather than at the next update. */
    final boolean isImmediate() {
        return !deferred || immediateDependents > 0;
    }

    final boolean isObserved() {
        return !subscribers.isEmpty() || observedDependents > 0;
    }

    /** Stores a value as a change. */
    final void store(Object newValue) {
        value.write(newValue);
        willChange();
        version++;
        lastAttemptTime = graph.time();
        lastChangeTime = lastAttemptTime;
    }

    /** As the engine's messages describe it. This may call a {@code _tostring}. */
    final String describe(Fiber fiber) {
        return origin.function + ", " + origin.source + ":" + origin.line + describeValue(fiber);
    }

    final String describeValue(Fiber fiber) {
        String text = Operators.tryToString(fiber, value.get());
        return text == null ? "" : ", value = " + ByteStrings.beforeNul(text);
    }

    @Override
    public String typeName() {
        return "Watched";
    }

    @Override
    public final int components() {
        return 1;
    }

    @Override
    public final List<Part> parts() {
        List<Part> own = ownParts();
        List<Subscriber> called = subscribers;
        return new AbstractList<>() {
            private @Nullable List<Computed> derived;

            @Override
            public Part get(int index) {
                int rest = index - own.size();
                if (rest < 0) {
                    return own.get(index);
                } else if (rest < called.size()) {
                    return new Fixed("(subscriber)", called.get(rest).function);
                }
                derived = derived == null ? List.copyOf(dependents) : derived;
                Computed dependent = derived.get(rest - called.size());
                return new Fixed("(dependent) " + dependent.origin.place(), dependent.instance);
            }

            @Override
            public int size() {
                return own.size() + called.size() + dependents.size();
            }
        };
    }

    /** Its value first. */
    List<Part> ownParts() {
        return List.of(new Stored("value", value, NativeSlot.KEY));
    }

    @Override
    protected final long contentBytes() {
        return (long) LINK_BYTES * dependents.size();
    }

    @Override
    protected Runnable snapshot() {
        long oldVersion = version;
        boolean wasAlive = alive;
        boolean wasDeferred = deferred;
        boolean wasPropagating = propagating;
        int oldImmediate = immediateDependents;
        int oldObserved = observedDependents;
        List<Subscriber> oldSubscribers = subscribers;
        Set<Computed> oldDependents = new LinkedHashSet<>(dependents);
        List<Object> oldMutators = mutators;
        Observable oldChangedBy = changedBy;
        Change oldChange = change;
        Streak oldStreak = streak;
        long oldAttemptTime = lastAttemptTime;
        long oldChangeTime = lastChangeTime;
        return () -> {
            version = oldVersion;
            alive = wasAlive;
            deferred = wasDeferred;
            propagating = wasPropagating;
            immediateDependents = oldImmediate;
            observedDependents = oldObserved;
            subscribers = oldSubscribers;
            dependents = oldDependents;
            mutators = oldMutators;
            changedBy = oldChangedBy;
            change = oldChange;
            streak = oldStreak;
            lastAttemptTime = oldAttemptTime;
            lastChangeTime = oldChangeTime;
        };
    }

    @Override
    protected void trace(Tracer tracer) {
        tracer.visit(value);
        subscribers.forEach(subscriber -> tracer.visit(subscriber.function));
        mutators.forEach(tracer::visit);
    }
}
