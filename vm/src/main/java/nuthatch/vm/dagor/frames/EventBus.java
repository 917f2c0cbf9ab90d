package nuthatch.vm.dagor.frames;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import nuthatch.vm.dagor.binding.CallQueue;
import nuthatch.vm.dagor.binding.ErrorLog;
import nuthatch.vm.dagor.binding.Job;
import nuthatch.vm.heap.Heap;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.heap.Tracer;
import nuthatch.vm.runtime.Callable;
import nuthatch.vm.runtime.ValueText;
import nuthatch.vm.runtime.Values;

/** The handlers of named events, and the calls of them that have yet to be made. */
final class EventBus extends HeapObject {
    private static final int ENTRY_BYTES = 64;

    /**
     * A subscription.
     *
     * @param hearsThisVm false if its filter names only other senders
     */
    record Handler(Object function, boolean once, boolean hearsThisVm) {}

    private final CallQueue deliveries;

    /** Newest first. The lists are replaced, never changed. */
    private Map<String, List<Handler>> handlers = new LinkedHashMap<>();

    EventBus(Heap heap) {
        super(heap);
        deliveries = new CallQueue(heap);
    }

    boolean isSubscribed(String event, Object function) {
        return of(event).anyMatch(handler -> Values.equal(handler.function, function));
    }

    void subscribe(String event, Handler handler) {
        replace(event, Stream.concat(Stream.of(handler), of(event)));
    }

    void unsubscribe(String event, Object function) {
        replace(event, of(event).filter(handler -> !Values.equal(handler.function, function)));
    }

    boolean hasListeners(String event) {
        return of(event).anyMatch(Handler::hearsThisVm);
    }

    /** The handlers are chosen now, and called later. */
    void send(String event, Object payload) {
        of(event).filter(Handler::hearsThisVm).forEach(handler -> deliveries.add(handler.function, payload));
        if (of(event).anyMatch(Handler::once)) {
            replace(event, of(event).filter(handler -> !(handler.once && handler.hearsThisVm)));
        }
    }

    boolean hasWaiting() {
        return deliveries.size() > 0;
    }

    Job deliver() {
        return deliveries.run(function -> Job.action(fiber -> ErrorLog.add(
                fiber,
                "Subscriber " + ((Callable) Values.plain(function)).name() + " call failed, target VM = "
                        + ValueText.address(fiber.vm().mainFiber()))));
    }

    private Stream<Handler> of(String event) {
        return handlers.getOrDefault(event, List.of()).stream();
    }

    private void replace(String event, Stream<Handler> changed) {
        List<Handler> list = changed.toList();
        willChange();
        if (list.isEmpty()) {
            handlers.remove(event);
        } else {
            handlers.put(event, list);
        }
    }

    @Override
    protected long contentBytes() {
        return (long) ENTRY_BYTES * handlers.size();
    }

    @Override
    protected Runnable snapshot() {
        Map<String, List<Handler>> old = new LinkedHashMap<>(handlers);
        return () -> handlers = old;
    }

    @Override
    protected void trace(Tracer tracer) {
        tracer.visit(deliveries);
        handlers.values().forEach(list -> list.forEach(handler -> tracer.visit(handler.function)));
    }
}
