package nuthatch.vm.dagor.frp;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nuthatch.vm.dagor.binding.ErrorLog;
import nuthatch.vm.dagor.binding.Job;
import nuthatch.vm.heap.Heap;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.heap.Tracer;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.NativeSlot;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.ValueText;
import nuthatch.vm.runtime.Values;
import org.jspecify.annotations.Nullable;

/**
 * Carries changes through a graph: it computes what is stale, and has subscribers called. The Computeds that turn out
 * to have changed are gathered in an array of the VM, not in a Java list, so that restoring a checkpoint restores them
 * too.
 */
final class Propagation extends HeapObject {
    /** An observable that keeps changing itself through subscribers is reported after this many updates. */
    private static final int SUSPICIOUS_STREAK = 10;

    private static final int LONGEST_CYCLE = 64;

    private final Graph graph;
    private final Heap heap;

    /** The innermost one whose function is running. */
    private @Nullable Computed computing;

    /** How many changes and updates are in progress, one inside another. */
    private int depth;

    /** Whether an update is computing. Making an observable then is an error. */
    private boolean updating;

    private long updates;
    private long recomputations;

    Propagation(Graph graph) {
        super(graph.vm.heap());
        this.graph = graph;
        heap = graph.vm.heap();
    }

    boolean isInProgress() {
        return depth > 0;
    }

    @Nullable
    Computed computing() {
        return computing;
    }

    /** How many Computeds have been computed since the last update began. */
    long recomputations() {
        return recomputations;
    }

    void reset() {
        setComputing(null);
        depth = 0;
        updating = false;
    }

    // What starts it

    /** Gives a Watched a value, even if it is the one that it has, and passes the change on. */
    Job set(Fiber fiber, Observable watched, Object value) {
        Object before = watched.value.get();
        watched.store(graph.settings.freezesValues ? frozen(value) : value);
        graph.markDependentsStale(watched);
        Object moment = graph.vm.debugging().sourceSet();
        watched.changing().change =
                new Observable.Change(graph.newNumber(), new NativeSlot.Cause(watched.value, before, value, moment));
        if (watched.propagating) {
            FrpModule.logError(fiber, "Trigger root: already in trigger - probably side effect in Computed");
            return Job.done();
        }
        watched.changing().changedBy = graph.notifications.source();
        if (computing != null) {
            ErrorLog.add(fiber, watched.describe(fiber) + " triggered during recalc of " + computing.describe(fiber));
        }
        if (!watched.isImmediate()) {
            graph.notifyAtUpdate(watched);
            return Job.done();
        }
        return nested(passOnAtOnce(watched));
    }

    private Job passOnAtOnce(Observable watched) {
        graph.dropDead();
        watched.changing().propagating = true;
        Array changed = new Array(heap);
        changed.add(watched);
        return Job.each(
                        downstreamOf(watched),
                        computed -> computed.isImmediate() ? refreshIfObserved(computed, changed) : Job.done())
                .then(Job.step(fiber -> graph.notifications.send(fiber, listOf(changed))))
                .then(Job.action(fiber -> watched.changing().propagating = false));
    }

    /**
     * All that depends on an observable, in the order in which the engine visits it, since subscribers are called in
     * that order.
     */
    private static List<Computed> downstreamOf(Observable watched) {
        Set<Computed> found = new LinkedHashSet<>();
        Deque<Observable> unvisited = new ArrayDeque<>(List.of(watched));
        while (!unvisited.isEmpty()) {
            for (Computed dependent : unvisited.pop().dependents) {
                if (found.add(dependent)) {
                    unvisited.push(dependent);
                }
            }
        }
        return List.copyOf(found);
    }

    /**
     * Brings the observed Computeds up to date, and tells the subscribers of all that has changed.
     *
     * @param elapsed 1, or more if frames with nothing to update have been skipped
     */
    Job update(Fiber fiber, long elapsed) {
        if (isInProgress()) {
            throw new ScriptError("update_deferred cannot be called while a change is being passed on");
        }
        if (graph.hasUpdates()) {
            graph.dropDead();
        }
        willChange();
        updates += elapsed;
        recomputations = 0;
        updating = true;
        List<Observable> waiting = graph.takeChanged();
        waiting.forEach(observable -> noteStreak(fiber, observable));
        Array changed = new Array(heap);
        return nested(Job.each(graph.takeStale(), computed -> refreshIfObserved(computed, changed))
                .then(Job.step(later -> {
                    willChange();
                    updating = false;
                    Set<Observable> all = new LinkedHashSet<>(listOf(changed));
                    all.addAll(waiting);
                    return graph.notifications.send(later, all);
                })));
    }

    /** Has every Computed computed again: the observed ones now, and the others when they are read. */
    Job recomputeAll() {
        List<Computed> all = new ArrayList<>();
        for (Observable observable : graph.all()) {
            if (observable instanceof Computed computed && computed.connected) {
                computed.changing();
                computed.state = Computed.State.INVALID;
                all.add(computed);
            }
        }
        Array changed = new Array(heap);
        return nested(Job.each(all, computed -> refreshIfObserved(computed, changed))
                .then(Job.step(fiber -> graph.notifications.send(fiber, listOf(changed)))));
    }

    /** Brings a Computed up to date for a script that reads it. Subscribers hear at the next update. */
    Job refreshForReading(Computed computed) {
        Array changed = new Array(heap);
        return refresh(computed, changed)
                .then(Job.action(fiber -> listOf(changed).forEach(graph::notifyAtUpdate)));
    }

    /** Gives a new Computed its first value. Its function gets the placeholder for a previous one. */
    Job computeFirst(Computed computed, Object placeholder) {
        computed.adoptCause();
        return compute(
                computed,
                placeholder,
                value -> {
                    computed.value.write(frozen(value));
                    computed.markFresh();
                    graph.setConnected(computed, computed.alive);
                },
                error -> {
                    throw error.replacedBy("Failed to calculate initial computed value - error in function");
                });
    }

    /** Reports the making of an observable during an update. */
    void checkCreation(Fiber fiber) {
        if (updating && computing != null) {
            FrpModule.logError(
                    fiber,
                    "FRP graph " + ValueText.address(graph) + " changed during recalc of " + computing.describe(fiber)
                            + "\nMove side-effects to subscriber");
        }
    }

    // Computing

    private Job refreshIfObserved(Computed computed, Array changed) {
        return computed.isObserved() ? refresh(computed, changed) : Job.done();
    }

    private Job refresh(Computed computed, Array changed) {
        return Job.step(fiber -> {
            if (!computed.alive || computed.state == Computed.State.FRESH) {
                return Job.done();
            }
            computed.changing();
            if (computed.refreshing) {
                computed.state = Computed.State.FRESH;
                ErrorLog.add(fiber, "[FRP] Circular dependency detected during pull: " + computed.describe(fiber));
                return Job.done();
            }
            computed.refreshing = true;
            Job work = computed.state == Computed.State.STALE
                    ? checkSources(computed, 0, changed)
                    : recompute(computed, changed);
            return work.then(Job.action(later -> {
                computed.changing();
                computed.refreshing = false;
            }));
        });
    }

    /** Refreshes one source after another, only until one has changed: the function may not read the rest. */
    private Job checkSources(Computed computed, int index, Array changed) {
        if (index == computed.sources.size()) {
            computed.markFresh();
            return Job.done();
        }
        Observable source = computed.sources.get(index).observable();
        return (source instanceof Computed upstream ? refresh(upstream, changed) : Job.done()).then(Job.step(fiber -> {
            if (!computed.hasChanged(index)) {
                return checkSources(computed, index + 1, changed);
            }
            computed.changing().changedBy = source;
            return recompute(computed, changed);
        }));
    }

    /**
     * Computes a Computed again. If its function fails or gives an equal value, it keeps its old value and the cause of
     * that.
     */
    private Job recompute(Computed computed, Array changed) {
        Observable.Change causeOfOld = computed.change;
        computed.adoptCause();
        return compute(
                        computed,
                        computed.value.get(),
                        value -> {
                            computed.changing().lastAttemptTime = graph.time();
                            if (ShallowEquality.holds(computed.value.get(), value)) {
                                computed.change = causeOfOld;
                            } else {
                                computed.adoptCause();
                                computed.store(frozen(value));
                                changed.add(computed);
                            }
                        },
                        error -> computed.changing().change = causeOfOld)
                .then(Job.action(fiber -> {
                    computed.markFresh();
                    willChange();
                    recomputations++;
                }));
    }

    private Job compute(Computed computed, Object previous, Consumer<Object> returned, Consumer<ScriptError> failed) {
        Computed outer = computing;
        setComputing(computed);
        return Job.call(
                computed.function,
                computed.arguments(previous),
                value -> {
                    setComputing(outer);
                    returned.accept(value);
                    return Job.done();
                },
                error -> {
                    setComputing(outer);
                    failed.accept(error);
                    return Job.done();
                });
    }

    private void setComputing(@Nullable Computed computed) {
        willChange();
        computing = computed;
    }

    private Job nested(Job job) {
        willChange();
        depth++;
        return job.then(Job.action(fiber -> {
            willChange();
            if (--depth == 0) {
                graph.notifications.resetCount();
            }
        }));
    }

    // Cycles that span updates

    private void noteStreak(Fiber fiber, Observable observable) {
        Observable.Streak old = observable.streak;
        int length = updates - old.lastUpdate() <= 2 ? Math.min(old.length(), SUSPICIOUS_STREAK) + 1 : 1;
        observable.changing().streak = new Observable.Streak(updates, length);
        Observable cause = observable.changedBy;
        if (length == SUSPICIOUS_STREAK && cause != null && leadsBackTo(observable, cause)) {
            ErrorLog.add(
                    fiber,
                    "[FRP] Observable triggered in " + SUSPICIOUS_STREAK
                            + " consecutive deferred updates - cross-frame cycle: " + observable.describe(fiber)
                            + " | caused by: " + cause.describe(fiber));
        }
    }

    private static boolean leadsBackTo(Observable observable, Observable cause) {
        return Stream.iterate(cause, next -> next != null && next.alive, next -> next.changedBy)
                .limit(LONGEST_CYCLE + 1)
                .anyMatch(observable::equals);
    }

    private static List<Observable> listOf(Array changed) {
        return IntStream.range(0, changed.size())
                .mapToObj(index -> (Observable) changed.get(index))
                .toList();
    }

    static Object frozen(Object value) {
        return value instanceof HeapObject ? Values.freeze(value) : value;
    }

    @Override
    protected Runnable snapshot() {
        Computed oldComputing = computing;
        int oldDepth = depth;
        boolean wasUpdating = updating;
        long oldUpdates = updates;
        long oldRecomputations = recomputations;
        return () -> {
            computing = oldComputing;
            depth = oldDepth;
            updating = wasUpdating;
            updates = oldUpdates;
            recomputations = oldRecomputations;
        };
    }

    @Override
    protected void trace(Tracer tracer) {
        // A function that is running is on the stack.
    }
}
