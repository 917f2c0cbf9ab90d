package nuthatch.debugger.attach;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import nuthatch.debugger.breakpoints.EditedLines;
import nuthatch.debugger.session.BreakpointSpec;
import nuthatch.debugger.session.BreakpointStatus;
import nuthatch.debugger.session.Bytecode;
import nuthatch.debugger.session.Capability;
import nuthatch.debugger.session.DataBreakpoints;
import nuthatch.debugger.session.DebugVariable;
import nuthatch.debugger.session.Disassembly;
import nuthatch.debugger.session.FrameScopes;
import nuthatch.debugger.session.FrameSlots;
import nuthatch.debugger.session.LineTrail;
import nuthatch.debugger.session.LineValue;
import nuthatch.debugger.session.ListPage;
import nuthatch.debugger.session.LoadedSource;
import nuthatch.debugger.session.Mode;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.debugger.session.ScriptThread;
import nuthatch.debugger.session.Session;
import nuthatch.debugger.session.SessionListener;
import nuthatch.debugger.session.SessionListener.Channel;
import nuthatch.debugger.session.SessionListener.Ending;
import nuthatch.debugger.session.SourceId;
import nuthatch.debugger.session.StackFrame;
import nuthatch.debugger.session.StackSlots;
import nuthatch.debugger.session.Step;
import nuthatch.debugger.session.Stop;
import nuthatch.debugger.session.ThrowFilter;
import nuthatch.debugger.session.Watchable;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Source;
import org.jspecify.annotations.Nullable;

/** A session on a VM that is reached through an agent. Nothing is sent to that before {@link #start}. */
public final class RemoteSession implements Session, StackSlots, LineTrail, Disassembly, DataBreakpoints {
    private final RequestThread thread = new RequestThread();
    private final AgentLink link;
    private final SourceMapper sources;
    private final RemoteBreakpoints breakpoints;
    private final RemoteInspector inspector;
    private final RemoteHints hints;
    private final EventBacklog backlog = new EventBacklog(thread);
    private final CompletableFuture<Boolean> welcomed = new CompletableFuture<>();

    private volatile SessionListener listener = new SessionListener() {};
    private boolean attached;

    /** Whether a step or a pause has been asked for, so that any stop is welcome. */
    private boolean awaitsStop;

    private @Nullable Stop stop;

    RemoteSession(AgentLink link, SourceMapper sources) {
        this.link = link;
        this.sources = sources;
        breakpoints = new RemoteBreakpoints(link, sources);
        inspector = new RemoteInspector(link, sources);
        hints = new RemoteHints(inspector);
    }

    /** The folder is the project's, from which the game's relative source names count first. */
    public static RemoteSession to(Announcement game, Path folder) {
        return new RemoteSession(new SocketLink(game), SourceMapper.ofAgent(folder, game.folder()));
    }

    /**
     * Reads a snapshot, as a session that {@link #start} pauses at its throw. The folder is the project's.
     *
     * @throws IOException with a message for the user, which names the file and the cause
     */
    public static RemoteSession ofSnapshot(Path file, Path folder) throws IOException {
        Snapshot snapshot = SnapshotReader.read(file);
        SnapshotSources scripts = new SnapshotSources(folder, snapshot.header().folder());
        return new RemoteSession(new SnapshotLink(snapshot), SourceMapper.locating(folder, scripts::find));
    }

    @Override
    public void connect(SessionListener newListener) {
        listener = newListener;
    }

    /** Attaches, with the breakpoints that have been set. If that fails, the listener hears why, and of the end. */
    public void start() {
        var unused = thread.run(() -> {
            attached = true;
            listener.started(Mode.DEBUG);
            link.tell(List.of("start"));
            link.open(this::received, why -> thread.later(() -> end(why)));
        });
    }

    @Override
    public boolean canResume() {
        return link.isLive();
    }

    @Override
    public <T> Optional<T> capability(Capability<T> wanted) {
        return Session.super.capability(wanted).filter(part -> has(wanted));
    }

    private boolean has(Capability<?> capability) {
        if (capability.equals(Capability.DISASSEMBLY)) {
            return link.has(Messages.BYTECODE);
        } else if (capability.equals(Capability.DATA_BREAKPOINTS)) {
            return link.has(Messages.DATA);
        }
        return link.isLive() || !capability.equals(Capability.TRAIL);
    }

    /**
     * Completes on the session's thread, with true when the game has let this debugger in, or with false if the session
     * has ended before that.
     */
    public CompletableFuture<Boolean> welcomed() {
        return welcomed;
    }

    @Override
    public String whyMissing(Capability<?> missing) {
        return (link.isLive() ? "a game's own VM" : "a snapshot") + " does not support " + missing.description();
    }

    private <T> CompletableFuture<T> inPause(Supplier<T> request) {
        return thread.call(() -> {
            requirePause();
            return request.get();
        });
    }

    private void requirePause() {
        if (stop == null) {
            throw new RequestRefused("the script is not paused");
        }
    }

    // Events

    private void received(JsonObject event) {
        String kind = event.get("event").getAsString();
        backlog.add(kind, event, () -> {
            try {
                handle(kind, event);
            } catch (RuntimeException malformed) {
                // The game may be waiting for an answer to it.
                end("Detached, since the agent's `" + kind + "` could not be read: " + malformed);
            }
        });
    }

    private void handle(String kind, JsonObject event) {
        switch (attached ? kind : "") {
            case "welcome" -> welcomed.complete(true);
            case "sources" -> loaded(Messages.as(event, Messages.Sources.class));
            case "stopped" -> stopped(Messages.as(event, Messages.Stopped.class));
            case "bound" ->
                breakpoints.bound(Messages.as(event, Messages.Bound.class)).ifPresent(this::bound);
            case "unbound" ->
                breakpoints.unbound(Messages.as(event, Messages.Unbound.class)).ifPresent(listener::breakpointChanged);
            case "logged" ->
                breakpoints
                        .logged(Messages.as(event, Messages.Logged.class), inspector::inMessage)
                        .ifPresent(this::say);
            case "note" ->
                say(ByteStrings.toText(Messages.as(event, Messages.Note.class).text()));
            case "output" -> printed(Messages.as(event, Messages.Output.class));
            default -> {
                // A later agent may have more to say.
            }
        }
    }

    private void bound(BreakpointStatus status) {
        listener.breakpointChanged(status);
        if (!status.message().isEmpty()) {
            say("The breakpoint on line " + status.line() + ": " + status.message());
        }
    }

    private void say(String line) {
        listener.output(Channel.DEBUGGER, line + "\n");
    }

    private void loaded(Messages.Sources event) {
        event.sources().forEach(this::loaded);
        if (event.held()) {
            link.tell(List.of("start"));
        }
    }

    private void loaded(Messages.SourceInfo info) {
        LoadedSource source = sources.load(info);
        if (source.outdated()) {
            say(source.name() + " has changed since the game loaded it, so its lines may not match.");
        }
        breakpoints.loaded(source);
        listener.loaded(source);
    }

    private void printed(Messages.Output output) {
        long dropped = output.dropped() + backlog.takeDropped();
        if (dropped > 0) {
            say("The game prints faster than this can show; " + dropped + " bytes are left out.");
        }
        listener.output(output.error() ? Channel.ERROR : Channel.OUTPUT, ByteStrings.toText(output.text()));
    }

    private void stopped(Messages.Stopped event) {
        List<Integer> reported = Objects.requireNonNullElse(event.breakpoints(), List.of());
        if (!awaitsStop && !reported.isEmpty() && breakpoints.areGone(reported)) {
            link.tell(List.of("continue"));
            return;
        }
        awaitsStop = false;
        stop = inspector.stopAt(event, breakpoints.takeCursor(reported));
        listener.stopped(stop);
    }

    private void end(String why) {
        link.close();
        if (attached) {
            attached = false;
            stop = null;
            inspector.release();
            say(why);
            welcomed.complete(false);
            listener.exited(0, Ending.DETACHED);
        }
    }

    // Running

    @Override
    public void stop() {
        link.close();
        thread.later(() -> end(link.isLive() ? "Detached." : "The snapshot is closed."));
    }

    @Override
    public CompletableFuture<Void> pause() {
        return thread.run(() -> {
            awaitsStop = stop == null;
            link.tell(List.of("pause"));
        });
    }

    @Override
    public CompletableFuture<Void> resume() {
        return goOn(() -> List.of("continue"));
    }

    @Override
    public CompletableFuture<Void> step(Step step, int threadId) {
        return goOn(() -> {
            if ((step == Step.OVER_INSTRUCTION || step == Step.INTO_INSTRUCTION) && !has(Capability.DISASSEMBLY)) {
                throw new RequestRefused(whyMissing(Capability.DISASSEMBLY));
            }
            awaitsStop = true;
            return List.of(
                    "step", inspector.addressOfThread(threadId), step.name().toLowerCase(Locale.ROOT));
        });
    }

    @Override
    public CompletableFuture<Void> runTo(SourceId source, int line) {
        return goOn(() -> {
            breakpoints.setCursor(source, line);
            return List.of("continue");
        });
    }

    private CompletableFuture<Void> goOn(Supplier<List<?>> request) {
        return thread.run(() -> {
            requirePause();
            var unused = link.ask(request.get());
            stop = null;
            inspector.release();
            listener.continued();
        });
    }

    // Breakpoints

    @Override
    public CompletableFuture<List<BreakpointStatus>> setLineBreakpoints(
            SourceId source, List<BreakpointSpec.Line> wanted) {
        return thread.call(() -> breakpoints.setLines(source, null, wanted));
    }

    @Override
    public CompletableFuture<List<BreakpointStatus>> setLineBreakpoints(
            SourceId.File file, Source running, Source edited, List<BreakpointSpec.Line> wanted) {
        return thread.call(() -> breakpoints.setLines(file, new EditedLines(running, edited), wanted));
    }

    @Override
    public CompletableFuture<List<BreakpointStatus>> setFunctionBreakpoints(List<BreakpointSpec.Function> wanted) {
        return thread.call(() -> breakpoints.setFunctions(wanted));
    }

    @Override
    public CompletableFuture<Watchable> watchable(int variableId) {
        return inPause(() -> inspector.watchable(variableId));
    }

    @Override
    public CompletableFuture<List<BreakpointStatus>> setDataBreakpoints(List<BreakpointSpec.Data> wanted) {
        return thread.call(() -> breakpoints.setData(wanted));
    }

    @Override
    public CompletableFuture<Void> setThrowFilters(Set<ThrowFilter> filters) {
        return thread.run(() -> link.tell(List.of(
                "catch",
                filters.contains(ThrowFilter.UNCAUGHT) ? 1 : 0,
                filters.contains(ThrowFilter.CAUGHT) ? 1 : 0)));
    }

    // Looking

    @Override
    public CompletableFuture<List<ScriptThread>> threads() {
        return inPause(inspector::threads);
    }

    @Override
    public CompletableFuture<ListPage<StackFrame>> frames(int threadId, int start, int count) {
        return inPause(() -> inspector.frames(threadId, start, count));
    }

    @Override
    public CompletableFuture<FrameScopes> scopes(int frameId) {
        return inPause(() -> inspector.scopes(frameId));
    }

    @Override
    public CompletableFuture<ListPage<DebugVariable>> children(int variableId, int start, int count) {
        return inPause(() -> inspector.children(variableId, start, count));
    }

    @Override
    public CompletableFuture<ListPage<FrameSlots>> stack(int threadId, int start, int count) {
        return inPause(() -> inspector.stack(threadId, start, count));
    }

    @Override
    public CompletableFuture<FrameSlots> slots(int frameId) {
        return inPause(() -> inspector.slots(frameId));
    }

    @Override
    public CompletableFuture<Bytecode> bytecode(int frameId) {
        return inPause(() -> inspector.bytecode(frameId));
    }

    @Override
    public CompletableFuture<List<Visit>> trail() {
        return inPause(inspector::trail);
    }

    @Override
    public CompletableFuture<List<LineValue>> lineValues(int frameId) {
        return inPause(() -> hints.lineValues(frameId));
    }

    @Override
    public CompletableFuture<DebugVariable> valueAt(int frameId, int line, int column) {
        return inPause(() -> hints.valueAt(frameId, line, column));
    }

    // Evaluating

    @Override
    public CompletableFuture<DebugVariable> peek(String expression, int frameId) {
        return inPause(() -> hints.explainingUnknownNames(frameId, () -> inspector.peek(expression, frameId)));
    }

    @Override
    public CompletableFuture<DebugVariable> evaluate(String code, int frameId) {
        return inPause(() -> hints.explainingUnknownNames(frameId, () -> inspector.evaluate(code, frameId)));
    }

    @Override
    public CompletableFuture<DebugVariable> assign(int variableId, String expression, int frameId) {
        return inPause(() -> inspector.assign(variableId, expression, frameId));
    }

    @Override
    public void close() {
        stop();
        thread.shutdown();
    }
}
