package nuthatch.vm.dagor.binding;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import nuthatch.vm.heap.Heap;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.heap.Tracer;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.runtime.Vm;
import org.jspecify.annotations.Nullable;

/**
 * The script functions that want to hear of logged errors. A game calls them in its next frame. {@code csq} never does,
 * so they hear nothing until frames are run.
 */
public final class LogListeners extends HeapObject {
    private static final String KEY = "dagor.logListeners";

    /** A listening function. If it intercepts, the errors that it hears of are kept out of the log. */
    private record Listener(Object function, List<String> tags, boolean intercepts) {}

    private final GameClock clock;
    private final CallQueue calls;
    private List<Listener> listeners = List.of();

    private LogListeners(Heap heap, GameClock clock) {
        super(heap);
        this.clock = clock;
        calls = new CallQueue(heap);
    }

    public static LogListeners of(Vm vm, Host host) {
        LogListeners listeners = existing(vm);
        if (listeners == null) {
            listeners = new LogListeners(vm.heap(), GameClock.of(vm, host));
            vm.internals().put(KEY, listeners);
        }
        return listeners;
    }

    static @Nullable LogListeners existing(Vm vm) {
        return (LogListeners) vm.internals().getRaw(KEY);
    }

    public CallQueue calls() {
        return calls;
    }

    /** A function that is listening already only gets new tags. */
    public void add(Object function, List<String> tags, boolean intercepts) {
        List<Listener> changed = new ArrayList<>(listeners);
        changed.replaceAll(
                old -> Values.equal(old.function, function) ? new Listener(function, tags, old.intercepts) : old);
        if (changed.stream().noneMatch(old -> Values.equal(old.function, function))) {
            changed.add(new Listener(function, tags, intercepts));
        }
        willChange();
        listeners = changed;
    }

    public void removeIf(Predicate<Object> function) {
        willChange();
        listeners = listeners.stream()
                .filter(listener -> !function.test(listener.function))
                .toList();
    }

    /** Queues a call of each listener that has a tag of this entry, and returns whether one of them intercepts it. */
    boolean intercept(String entry) {
        boolean intercepted = false;
        for (Listener listener : clock.isVirtual() ? listeners : List.<Listener>of()) {
            for (String tag : listener.tags) {
                if (entry.contains(tag)) {
                    calls.add(listener.function, tag, entry, clock.latestMilliseconds());
                    if (listener.intercepts) {
                        intercepted = true;
                        break;
                    }
                }
            }
        }
        return intercepted;
    }

    @Override
    protected Runnable snapshot() {
        List<Listener> old = listeners;
        return () -> listeners = old;
    }

    @Override
    protected void trace(Tracer tracer) {
        tracer.visit(calls);
        listeners.forEach(listener -> tracer.visit(listener.function));
    }
}
