package nuthatch.vm.dagor.frp;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import nuthatch.vm.dagor.binding.GameClock;
import nuthatch.vm.dagor.binding.Host;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.heap.Tracer;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Vm;
import org.jspecify.annotations.Nullable;

/**
 * A VM's observables: how they are linked, which are alive, and which wait for the next update. It runs no script.
 *
 * <p>An observable dies when nothing refers to its instance, even if it has subscribers. That is why scripts
 * {@code keepref} them. But while it lives, its subscribers count as roots, as in the engine. So a subscriber that
 * refers to its own observable keeps that alive for ever.
 */
final class Graph extends HeapObject {
    private static final String KEY = "dagor.frp";
    private static final int ENTRY_BYTES = 48;

    final Vm vm;
    final FrpSettings settings;
    final Propagation propagation;
    final Notifications notifications;
    private final GameClock clock;

    // These are sets. They are tables of the VM, so that a checkpoint saves only the part that changes. Only the second
    // keeps its contents alive.
    private final Table alive;
    private final Table subscribed;

    /** The observed Computeds that have gone stale since the last update. */
    private NavigableSet<Computed> stale = new TreeSet<>(Observable.OLDEST_FIRST);

    /** The observables that have changed, and whose subscribers will hear of it at the next update. */
    private NavigableSet<Observable> changed = new TreeSet<>(Observable.OLDEST_FIRST);

    private long numbers;
    private int mostAlive;

    private Graph(Vm vm, GameClock clock) {
        super(vm.heap());
        this.vm = vm;
        this.clock = clock;
        alive = new Table(vm.heap());
        subscribed = new Table(vm.heap());
        settings = new FrpSettings(vm.heap());
        notifications = new Notifications(vm.heap(), settings);
        propagation = new Propagation(this);
    }

    static Graph create(Vm vm, Host host) {
        Graph graph = new Graph(vm, GameClock.of(vm, host));
        vm.internals().put(KEY, graph);
        return graph;
    }

    /** Null until a script has imported the module. */
    static @Nullable Graph existing(Vm vm) {
        return (Graph) vm.internals().getRaw(KEY);
    }

    static Graph of(Vm vm) {
        return Objects.requireNonNull(existing(vm));
    }

    /** Numbers observables, and writes, in their order. */
    long newNumber() {
        willChange();
        return ++numbers;
    }

    long time() {
        return clock.latestMilliseconds();
    }

    // Life and death

    void add(Observable observable) {
        if (observable.instance.hostData() instanceof Observable constructedBefore) {
            remove(constructedBefore);
        }
        observable.instance.setHostData(observable);
        vm.collector().setReleaseHook(observable.instance, () -> remove(observable));
        alive.put(observable, true);
        willChange();
        mostAlive = Math.max(mostAlive, alive.size());
    }

    private void remove(Observable observable) {
        if (observable instanceof Computed computed && computed.connected) {
            setConnected(computed, false);
        }
        observable.changing().alive = false;
        observable.subscribers = List.of();
        alive.remove(observable);
        subscribed.remove(observable);
        willChange();
        changed.remove(observable);
    }

    /** Finds the subscribed observables that have died, as far as the collector's budget allows. */
    void dropDead() {
        for (int before = Integer.MAX_VALUE; subscribed.size() > 0 && subscribed.size() < before; ) {
            before = subscribed.size();
            vm.collector().releaseDeadIfAffordable();
        }
    }

    /** The observables that are alive, oldest first. */
    List<Observable> all() {
        for (int before = Integer.MAX_VALUE; subscribed.size() < before; ) {
            before = subscribed.size();
            vm.collector().releaseDead();
        }
        List<Observable> all = new ArrayList<>();
        for (int at = alive.next(0); at >= 0; at = alive.next(at + 1)) {
            all.add((Observable) alive.keyAt(at));
        }
        all.sort(Observable.OLDEST_FIRST);
        return all;
    }

    int mostAlive() {
        return mostAlive;
    }

    // Links

    void setConnected(Computed computed, boolean connected) {
        computed.changing();
        computed.connected = connected;
        for (Computed.Source source : computed.sources) {
            Set<Computed> dependents = source.observable().changing().dependents;
            if (connected) {
                dependents.add(computed);
            } else {
                dependents.remove(computed);
            }
        }
        int sign = connected ? 1 : -1;
        tellSources(computed, computed.isImmediate() ? sign : 0, computed.isObserved() ? sign : 0);
    }

    void setSubscribers(Observable observable, List<Observable.Subscriber> subscribers) {
        changeDemand(observable, () -> observable.subscribers = subscribers);
        if (subscribers.isEmpty()) {
            subscribed.remove(observable);
        } else {
            subscribed.put(observable, true);
        }
    }

    void setDeferred(Observable observable, boolean deferred) {
        changeDemand(observable, () -> observable.deferred = deferred);
    }

    /**
     * Runs a change that may make an observable immediate or observed, or end that, and passes the result on to its
     * sources.
     */
    private void changeDemand(Observable observable, Runnable change) {
        boolean wasImmediate = observable.isImmediate();
        boolean wasObserved = observable.isObserved();
        observable.changing();
        change.run();
        if (observable instanceof Computed computed && computed.connected) {
            awaitUpdateIfDue(computed);
            tellSources(
                    computed,
                    Boolean.compare(computed.isImmediate(), wasImmediate),
                    Boolean.compare(computed.isObserved(), wasObserved));
        }
    }

    private void tellSources(Computed computed, int immediate, int observed) {
        if (immediate == 0 && observed == 0) {
            return;
        }
        for (Computed.Source source : computed.sources) {
            Observable upstream = source.observable();
            changeDemand(upstream, () -> {
                upstream.immediateDependents += immediate;
                upstream.observedDependents += observed;
            });
        }
    }

    // Waiting for an update

    void markDependentsStale(Observable observable) {
        Deque<Observable> marked = new ArrayDeque<>(List.of(observable));
        while (!marked.isEmpty()) {
            for (Computed dependent : marked.pop().dependents) {
                if (dependent.state == Computed.State.FRESH) {
                    dependent.changing();
                    dependent.state = Computed.State.STALE;
                    awaitUpdateIfDue(dependent);
                    marked.push(dependent);
                }
            }
        }
    }

    private void awaitUpdateIfDue(Computed computed) {
        if (computed.state != Computed.State.FRESH && computed.isObserved()) {
            willChange();
            stale.add(computed);
        }
    }

    void recover() {
        propagation.reset();
        notifications.reset();
        for (Observable observable : all()) {
            observable.changing().propagating = false;
            if (observable instanceof Computed computed) {
                if (computed.refreshing) {
                    computed.refreshing = false;
                    computed.markFresh();
                }
                awaitUpdateIfDue(computed);
            }
        }
    }

    void notifyAtUpdate(Observable observable) {
        willChange();
        changed.add(observable);
    }

    int changedCount() {
        return changed.size();
    }

    boolean hasUpdates() {
        return !stale.isEmpty() || !changed.isEmpty();
    }

    /** Removes and returns the stale Computeds, oldest first. Some may have been read since, or have died. */
    List<Computed> takeStale() {
        List<Computed> taken = List.copyOf(stale);
        willChange();
        stale.clear();
        return taken;
    }

    /** Removes and returns the observables that have changed, oldest first. */
    List<Observable> takeChanged() {
        List<Observable> taken = List.copyOf(changed);
        willChange();
        changed.clear();
        return taken;
    }

    @Override
    protected long contentBytes() {
        return (long) ENTRY_BYTES * (stale.size() + changed.size());
    }

    @Override
    protected Runnable snapshot() {
        NavigableSet<Computed> oldStale = new TreeSet<>(stale);
        NavigableSet<Observable> oldChanged = new TreeSet<>(changed);
        long oldNumbers = numbers;
        int oldMost = mostAlive;
        return () -> {
            stale = oldStale;
            changed = oldChanged;
            numbers = oldNumbers;
            mostAlive = oldMost;
        };
    }

    @Override
    protected void trace(Tracer tracer) {
        List.of(subscribed, settings, notifications).forEach(tracer::visit);
    }
}
