package nuthatch.debugger.agent;

import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import nuthatch.debugger.attach.Announcement;
import nuthatch.debugger.attach.SnapshotWriter;
import nuthatch.vm.api.HostVm;
import nuthatch.vm.embed.ScriptVm;
import nuthatch.vm.runtime.DebugListener;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Vm;
import org.jspecify.annotations.Nullable;

/**
 * Lets Nuthatch, or any DAP editor, attach to a host's VM.
 *
 * <pre>{@code
 * try (Agent agent = Agent.listen(vm, "My game")) {
 *     play(vm);
 * }
 * }</pre>
 *
 * <p>The debugger is served on the thread that runs the VM, whenever a script runs. Use the agent on that thread too.
 */
public final class Agent implements AutoCloseable {
    private final Vm vm;
    private final AgentServer server;
    private final DebugListener snapshots;
    private Runnable whilePaused = () -> {};
    private @Nullable AgentSession session;
    private boolean closed;

    /** The VM's listener while nobody is attached. It wants no probes. */
    private final class Unattached implements DebugListener {
        @Override
        public void onInterrupt(Fiber fiber) {
            poll();
        }

        @Override
        public void onThrow(Fiber fiber, ScriptError error, boolean caught) {
            snapshots.onThrow(fiber, error, caught);
        }
    }

    /** What a session needs of its agent. */
    private final class Host implements AgentSession.Host {
        @Override
        public void whilePaused() {
            whilePaused.run();
        }

        @Override
        public void unseenThrow(Fiber fiber, ScriptError error) {
            snapshots.onThrow(fiber, error, false);
        }

        @Override
        public void ended() {
            session = null;
            vm.debugging().attach(new Unattached());
            // The next debugger may be waiting already.
            vm.ticker().interrupt();
        }
    }

    private Agent(Vm vm, String name, Map<String, String> environment) throws IOException {
        this.vm = vm;
        String folder = environment.getOrDefault("NUTHATCH_SNAPSHOTS", "");
        snapshots = folder.isEmpty() ? new DebugListener() {} : new SnapshotWriter(vm, name, folder);
        server = new AgentServer(
                name, Announcement.usersFolder(environment), AgentServer.PATIENCE, vm.ticker()::interrupt);
    }

    /**
     * Starts listening on the loopback interface, for a debugger of the same user. With {@code NUTHATCH_WAIT=1} in the
     * environment, it returns only when one has attached.
     *
     * @param name what lists of running games call this one
     * @throws IOException if there is no socket to be had, or the agent cannot announce itself
     * @throws IllegalStateException if the VM has an agent or a debugger already
     */
    public static Agent listen(HostVm host, String name) throws IOException {
        return listen(host, name, System.getenv());
    }

    /** The same, for a VM of the high-level API. */
    public static Agent listen(ScriptVm host, String name) throws IOException {
        return listen(host.stack(), name);
    }

    static Agent listen(HostVm host, String name, Map<String, String> environment) throws IOException {
        Vm vm = host.fiber().vm();
        if (vm.debugging().isAttached()) {
            throw new IllegalStateException("This VM has an agent or a debugger already.");
        }
        Agent agent = new Agent(vm, name, environment);
        vm.debugging().attach(agent.new Unattached());
        if ("1".equals(environment.get("NUTHATCH_WAIT"))) {
            agent.awaitStart();
        }
        return agent;
    }

    private void awaitStart() {
        while ((session == null || !session.hasStarted())
                && !Thread.currentThread().isInterrupted()) {
            LockSupport.parkNanos(AgentSession.BETWEEN_CALLBACKS.toNanos());
            poll();
        }
    }

    /** Has this called some sixty times a second during a pause, to keep a window alive. It must not use the VM. */
    public void whilePaused(Runnable callback) {
        whilePaused = Objects.requireNonNull(callback);
    }

    /** Serves the debugger, without waiting. Only a host that runs no script for a while needs to call it. */
    public void poll() {
        AgentConnection client = session == null && !closed ? server.takeClient() : null;
        if (client != null) {
            session = new AgentSession(vm, client, new Host());
            session.begin();
        }
        if (session != null) {
            session.serveWaiting();
        }
    }

    /** Detaches any debugger, stops listening, and leaves the VM as it was without the agent. */
    @Override
    public void close() {
        if (!closed) {
            closed = true;
            if (session != null) {
                session.end();
            }
            vm.debugging().detach();
            server.close();
        }
    }
}
