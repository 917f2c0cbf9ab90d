package nuthatch.debugger.dap;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Stream;
import nuthatch.debugger.session.BreakpointStatus;
import nuthatch.debugger.session.Session;
import nuthatch.debugger.session.ThrowFilter;
import org.eclipse.lsp4j.debug.CapabilitiesEventArguments;

/**
 * The session that requests go to. When the client names a target that has a session of its own, that one takes over,
 * with the breakpoints that have been set so far.
 */
final class CurrentSession implements AutoCloseable {
    /** A request that sets all breakpoints of a kind, or of a source. */
    interface BreakpointRequest extends Function<Session, CompletableFuture<List<BreakpointStatus>>> {}

    private record Sent(BreakpointRequest request, CompletableFuture<List<BreakpointStatus>> answer) {}

    private final ClientConnection connection;

    private final EventForwarder events;
    private final Map<Object, Sent> breakpoints = new LinkedHashMap<>();
    private Set<ThrowFilter> throwFilters = Set.of(ThrowFilter.UNCAUGHT);
    private volatile Session session;

    CurrentSession(Session initial, ClientConnection connection, EventForwarder events) {
        this.connection = connection;

        this.events = events;
        session = initial;
        initial.connect(events);
    }

    Session get() {
        return session;
    }

    /** The request replaces the one that was last made under the same key. */
    CompletableFuture<List<BreakpointStatus>> setBreakpoints(Object key, BreakpointRequest request) {
        CompletableFuture<List<BreakpointStatus>> answer = request.apply(session);
        breakpoints.put(key, new Sent(request, answer.exceptionally(refused -> List.of())));
        return answer;
    }

    CompletableFuture<Void> setThrowFilters(Set<ThrowFilter> filters) {
        throwFilters = filters;
        return session.setThrowFilters(filters);
    }

    /** Call it once, before anything has run. The future completes when the session has all the breakpoints. */
    CompletableFuture<Void> use(Targets.Target target) {
        Session next = target.session();
        if (next.equals(session)) {
            return CompletableFuture.allOf();
        }
        session.close();
        session = next;
        events.handOver();
        next.connect(events);
        CapabilitiesEventArguments event = new CapabilitiesEventArguments();
        event.setCapabilities(AdapterCapabilities.of(next, !target.isAttached()));
        connection.client().capabilities(event);
        return allOf(Stream.concat(
                breakpoints.values().stream().map(this::sendAgain), Stream.of(next.setThrowFilters(throwFilters))));
    }

    private CompletableFuture<Void> sendAgain(Sent sent) {
        return sent.request.apply(session).thenAcceptBoth(sent.answer, (statuses, earlier) -> {
            for (int index = 0; index < Math.min(statuses.size(), earlier.size()); index++) {
                events.breakpointIds()
                        .keep(statuses.get(index).id(), earlier.get(index).id());
                events.announce(statuses.get(index));
            }
        });
    }

    private static CompletableFuture<Void> allOf(Stream<? extends CompletableFuture<?>> futures) {
        return CompletableFuture.allOf(futures.toArray(CompletableFuture<?>[]::new));
    }

    @Override
    public void close() {
        session.close();
    }
}
