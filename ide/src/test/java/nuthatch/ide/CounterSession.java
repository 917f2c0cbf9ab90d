package nuthatch.ide;

import static java.util.concurrent.CompletableFuture.runAsync;
import static java.util.concurrent.CompletableFuture.supplyAsync;

import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import nuthatch.debugger.session.BreakpointSpec;
import nuthatch.debugger.session.BreakpointStatus;
import nuthatch.debugger.session.Capability;
import nuthatch.debugger.session.DebugVariable;
import nuthatch.debugger.session.FrameScopes;
import nuthatch.debugger.session.ListPage;
import nuthatch.debugger.session.LoadedSource;
import nuthatch.debugger.session.Mode;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.debugger.session.ScriptThread;
import nuthatch.debugger.session.Session;
import nuthatch.debugger.session.SessionListener;
import nuthatch.debugger.session.SourceId;
import nuthatch.debugger.session.StackFrame;
import nuthatch.debugger.session.Step;
import nuthatch.debugger.session.Stop;
import nuthatch.debugger.session.ThrowFilter;
import nuthatch.vm.syntax.Source;

/** A target with only the core of a session, and no VM. Its one source is no file, and each line adds 1 to {@code n}. */
final class CounterSession implements Session {
    static final String CODE = "n++\nn++\nn++\nn++\nn++";
    static final LoadedSource SOURCE = LoadedSource.ofRemoteFile(new Source("%game/counter.nut", CODE));

    private static final int LINES = 5;
    private static final int LOCALS = 1;

    final CompletableFuture<Void> closed = new CompletableFuture<>();

    boolean resumable = true;

    private final ExecutorService thread = Executors.newSingleThreadExecutor();
    private SessionListener listener;
    private List<BreakpointStatus> onLines = List.of();
    private List<BreakpointStatus> onCalls = List.of();
    private int lastId;
    private int line;
    private int n;

    /** Pauses at the first line. */
    void begin() {
        thread.execute(() -> {
            listener.started(Mode.DEBUG);
            listener.loaded(SOURCE);
            line = 1;
            stopped(onCalls.isEmpty() ? Stop.Reason.ENTRY : Stop.Reason.FUNCTION_BREAKPOINT, onCalls);
        });
    }

    @Override
    public void connect(SessionListener connected) {
        listener = connected;
    }

    @Override
    public boolean canResume() {
        return resumable;
    }

    @Override
    public void stop() {
        thread.execute(() -> listener.exited(1, SessionListener.Ending.STOPPED));
    }

    @Override
    public CompletableFuture<Void> pause() {
        return CompletableFuture.allOf();
    }

    @Override
    public CompletableFuture<Void> resume() {
        return runTo(SOURCE.id(), Integer.MAX_VALUE);
    }

    @Override
    public CompletableFuture<Void> step(Step step, int threadId) {
        return runAsync(() -> advanceTo(line + 1), thread);
    }

    @Override
    public CompletableFuture<Void> runTo(SourceId source, int goal) {
        return runAsync(() -> advanceTo(goal), thread);
    }

    private void advanceTo(int goal) {
        listener.continued();
        for (n++, line++; line <= LINES; n++, line++) {
            List<BreakpointStatus> hit =
                    onLines.stream().filter(status -> status.line() == line).toList();
            if (line == goal || !hit.isEmpty()) {
                stopped(hit.isEmpty() ? Stop.Reason.STEP : Stop.Reason.BREAKPOINT, hit);
                return;
            }
        }
        listener.output(SessionListener.Channel.OUTPUT, "n is " + n + "\n");
        listener.exited(0, SessionListener.Ending.FINISHED);
    }

    private void stopped(Stop.Reason reason, List<BreakpointStatus> hit) {
        List<Integer> ids = hit.stream().map(BreakpointStatus::id).toList();
        listener.stopped(
                new Stop(reason, ScriptThread.MAIN, frame(), "", ids, null, false, null, OptionalLong.empty()));
    }

    @Override
    public CompletableFuture<List<BreakpointStatus>> setLineBreakpoints(
            SourceId source, List<BreakpointSpec.Line> wanted) {
        return supplyAsync(
                () -> {
                    if (!source.equals(SOURCE.id())) {
                        return List.of();
                    }
                    onLines = bind(wanted);
                    return onLines;
                },
                thread);
    }

    @Override
    public CompletableFuture<List<BreakpointStatus>> setFunctionBreakpoints(List<BreakpointSpec.Function> wanted) {
        return supplyAsync(() -> onCalls = bind(wanted), thread);
    }

    private List<BreakpointStatus> bind(List<? extends BreakpointSpec> wanted) {
        // Its ids are unlike those of a local session.
        return wanted.stream()
                .map(one -> new BreakpointStatus(
                        100 + ++lastId,
                        one,
                        BreakpointStatus.State.BOUND,
                        one instanceof BreakpointSpec.Line on ? on.line() : 0,
                        ""))
                .toList();
    }

    @Override
    public CompletableFuture<Void> setThrowFilters(Set<ThrowFilter> filters) {
        return CompletableFuture.allOf();
    }

    @Override
    public CompletableFuture<List<ScriptThread>> threads() {
        return supplyAsync(
                () -> List.of(new ScriptThread(ScriptThread.MAIN, ScriptThread.Kind.MAIN, "main", false)), thread);
    }

    @Override
    public CompletableFuture<ListPage<StackFrame>> frames(int threadId, int start, int count) {
        return supplyAsync(() -> ListPage.of(1, start, count, level -> frame()), thread);
    }

    private StackFrame frame() {
        return new StackFrame(1, "count", SOURCE, line, 0, 0);
    }

    @Override
    public CompletableFuture<FrameScopes> scopes(int frameId) {
        return supplyAsync(
                () -> new FrameScopes(scope(LOCALS, "Locals"), scope(2, "Free variables"), scope(3, "Globals")),
                thread);
    }

    private static DebugVariable scope(int id, String name) {
        return new DebugVariable(id, name, "", "", id == LOCALS ? 1 : 0, false, false, false, 0, null);
    }

    @Override
    public CompletableFuture<ListPage<DebugVariable>> children(int variableId, int start, int count) {
        return supplyAsync(() -> ListPage.of(variableId == LOCALS ? 1 : 0, start, count, index -> counter()), thread);
    }

    private DebugVariable counter() {
        return new DebugVariable(4, "n", String.valueOf(n), "integer", 0, false, true, false, 0, null);
    }

    @Override
    public CompletableFuture<DebugVariable> peek(String expression, int frameId) {
        return expression.equals("n")
                ? supplyAsync(this::counter, thread)
                : CompletableFuture.failedFuture(new RequestRefused("there is only n"));
    }

    @Override
    public CompletableFuture<DebugVariable> evaluate(String code, int frameId) {
        return peek(code, frameId);
    }

    @Override
    public CompletableFuture<DebugVariable> assign(int variableId, String expression, int frameId) {
        return runAsync(() -> n = Integer.parseInt(expression), thread).thenApply(assigned -> counter());
    }

    @Override
    public String whyMissing(Capability<?> missing) {
        return "a counter does without " + missing.description();
    }

    @Override
    public void close() {
        thread.shutdown();
        closed.complete(null);
    }
}
