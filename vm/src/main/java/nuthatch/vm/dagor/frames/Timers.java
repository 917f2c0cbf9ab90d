package nuthatch.vm.dagor.frames;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import nuthatch.vm.dagor.binding.CallQueue;
import nuthatch.vm.dagor.binding.Job;
import nuthatch.vm.heap.Heap;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.heap.Tracer;
import nuthatch.vm.runtime.Values;

/** The timers of {@code dagor.workcycle}, in the order in which they were set. Their times are numbers of frames. */
final class Timers extends HeapObject {
    private static final int ENTRY_BYTES = 96;

    /** The period is 0 if it fires only once. */
    record Timer(Object function, long due, long period) {}

    private final CallQueue firing;
    private Map<Object, Timer> byId = new LinkedHashMap<>();

    Timers(Heap heap) {
        super(heap);
        firing = new CallQueue(heap);
    }

    /** Ids are compared as {@code ==} does, so 7.0 is 7. */
    private static Object keyOf(Object id) {
        Object plain = Values.plain(id);
        return plain instanceof Float real && real == Math.rint(real) ? (Object) real.longValue() : plain;
    }

    boolean contains(Object id) {
        return byId.containsKey(keyOf(id));
    }

    /** One that replaces another takes its place in the order. */
    void put(Object id, Timer timer) {
        willChange();
        byId.put(keyOf(id), timer);
    }

    void remove(Object id) {
        willChange();
        byId.remove(keyOf(id));
    }

    int size() {
        return byId.size();
    }

    long firstDue() {
        return byId.values().stream().mapToLong(Timer::due).min().orElse(MainLoop.NEVER);
    }

    /**
     * Calls the timers that are due. As in the engine, they are all chosen first, so one of them cannot clear another
     * in time.
     */
    Job fire(long frame) {
        return Job.step(fiber -> {
            for (Iterator<Map.Entry<Object, Timer>> all = byId.entrySet().iterator(); all.hasNext(); ) {
                Map.Entry<Object, Timer> entry = all.next();
                Timer timer = entry.getValue();
                if (timer.due <= frame) {
                    willChange();
                    firing.add(timer.function);
                    if (timer.period == 0) {
                        all.remove();
                    } else {
                        entry.setValue(new Timer(timer.function, frame + timer.period, timer.period));
                    }
                }
            }
            return firing.run();
        });
    }

    @Override
    protected long contentBytes() {
        return (long) ENTRY_BYTES * byId.size();
    }

    @Override
    protected Runnable snapshot() {
        Map<Object, Timer> old = new LinkedHashMap<>(byId);
        return () -> byId = old;
    }

    @Override
    protected void trace(Tracer tracer) {
        tracer.visit(firing);
        byId.forEach((id, timer) -> {
            tracer.visit(id);
            tracer.visit(timer.function);
        });
    }
}
