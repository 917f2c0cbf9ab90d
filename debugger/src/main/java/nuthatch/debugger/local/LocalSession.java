package nuthatch.debugger.local;

import java.nio.file.Path;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import nuthatch.debugger.breakpoints.LineMap;
import nuthatch.debugger.inspect.Inspector;
import nuthatch.debugger.session.Back;
import nuthatch.debugger.session.Breakpoint;
import nuthatch.debugger.session.BreakpointStatus;
import nuthatch.debugger.session.Bytecode;
import nuthatch.debugger.session.DataBreakpoints;
import nuthatch.debugger.session.Disassembly;
import nuthatch.debugger.session.FrameSlots;
import nuthatch.debugger.session.GameFrames;
import nuthatch.debugger.session.LineValue;
import nuthatch.debugger.session.Mode;
import nuthatch.debugger.session.Moment;
import nuthatch.debugger.session.Page;
import nuthatch.debugger.session.Repl;
import nuthatch.debugger.session.ReverseExecution;
import nuthatch.debugger.session.Scopes;
import nuthatch.debugger.session.ScriptThread;
import nuthatch.debugger.session.Session;
import nuthatch.debugger.session.SessionListener;
import nuthatch.debugger.session.SourceId;
import nuthatch.debugger.session.StackFrame;
import nuthatch.debugger.session.StackSlots;
import nuthatch.debugger.session.StandardInput;
import nuthatch.debugger.session.Step;
import nuthatch.debugger.session.ThrowFilter;
import nuthatch.debugger.session.Variable;
import nuthatch.debugger.session.Watchable;
import nuthatch.debugger.stepping.Lines;
import nuthatch.vm.Quirrel;
import nuthatch.vm.syntax.Source;

/**
 * A session on a VM in this process. It runs one script at a time, keeps its breakpoints from one run to the next, and
 * is a plain REPL between runs. It has every capability. Each method only hands a request to the session's thread,
 * where the {@link Engine} carries it out.
 *
 * <p>The session outlives a fault of Nuthatch's own. One in a request fails that request; one in a run ends the run,
 * and goes to the handler of uncaught exceptions.
 */
public final class LocalSession
        implements Session,
                ReverseExecution,
                StackSlots,
                Disassembly,
                DataBreakpoints,
                GameFrames,
                StandardInput,
                Repl {
    private final Mailbox mailbox = new Mailbox();
    private final Engine engine = new Engine(mailbox);

    /** Requests wait until it has been {@linkplain #connect connected}. */
    public LocalSession() {}

    /** Makes one that is connected already. */
    public LocalSession(SessionListener listener) {
        connect(listener);
    }

    @Override
    public void connect(SessionListener listener) {
        Quirrel.newThread("debugger", () -> engine.serve(listener)).start();
    }

    /** Starts a run. If one is in progress, this is a restart. Whatever goes wrong comes as output, and then an exit. */
    public void start(Debuggee debuggee, Mode mode) {
        mailbox.postRestart(() -> engine.run(debuggee, mode));
    }

    @Override
    public void stop() {
        mailbox.postStop(() -> {});
    }

    @Override
    public CompletableFuture<Void> pause() {
        return tell(() -> engine.running().requestPause());
    }

    @Override
    public CompletableFuture<Void> resume() {
        return whilePaused(Run::resume);
    }

    @Override
    public CompletableFuture<Void> step(Step step, int threadId) {
        return whilePaused(run -> run.step(step, threadId));
    }

    @Override
    public CompletableFuture<Void> nextGameFrame() {
        return whilePaused(Run::nextGameFrame);
    }

    @Override
    public CompletableFuture<Void> runTo(SourceId source, int line) {
        return whilePaused(run -> run.runTo(source, line));
    }

    @Override
    public CompletableFuture<Void> back(Back how, int threadId) {
        return tell(() -> engine.journeys().back(how, threadId));
    }

    @Override
    public CompletableFuture<Void> whoSet(int variableId) {
        return whilePaused(run -> run.journeys().whoSet(variableId));
    }

    @Override
    public CompletableFuture<Void> goTo(Moment moment) {
        return tell(() -> engine.journeys().goTo(moment));
    }

    @Override
    public CompletableFuture<Void> goTo(long tick) {
        return tell(() -> engine.journeys().goTo(tick));
    }

    @Override
    public CompletableFuture<Void> cancelSeek() {
        return tell(engine::cancelSeek);
    }

    @Override
    public CompletableFuture<Void> keepFinishedRuns() {
        return tell(engine::keepFinishedRuns);
    }

    @Override
    public CompletableFuture<Void> protectFuture() {
        return tell(engine::protectFuture);
    }

    @Override
    public CompletableFuture<Void> discardFuture() {
        return whilePaused(run -> run.journeys().discardFuture());
    }

    /** Sets the bytes that the history of each later run may take. It gets a quarter of the JVM's heap at most. */
    public CompletableFuture<Void> setHistoryBudget(long bytes) {
        return tell(() -> engine.setHistoryBudget(bytes));
    }

    /** An estimate of the bytes that the history takes. */
    public CompletableFuture<Long> historyBytes() {
        return mailbox.ask(() -> engine.running().journeys().historyBytes());
    }

    @Override
    public CompletableFuture<Void> input(String text) {
        return tell(() -> engine.running().outside().addInput(text));
    }

    @Override
    public CompletableFuture<Void> endInput() {
        return tell(() -> engine.running().outside().endInput());
    }

    @Override
    public CompletableFuture<List<BreakpointStatus>> setLineBreakpoints(
            SourceId source, List<Breakpoint.Line> breakpoints) {
        List<Breakpoint.Line> wanted = List.copyOf(breakpoints);
        return mailbox.ask(() -> engine.change(table -> table.setLines(source, null, wanted)));
    }

    @Override
    public CompletableFuture<List<BreakpointStatus>> setLineBreakpoints(
            SourceId.File file, Source running, Source edited, List<Breakpoint.Line> breakpoints) {
        List<Breakpoint.Line> wanted = List.copyOf(breakpoints);
        return mailbox.ask(() -> engine.change(table -> table.setLines(file, new LineMap(running, edited), wanted)));
    }

    @Override
    public CompletableFuture<List<BreakpointStatus>> setFunctionBreakpoints(List<Breakpoint.Function> breakpoints) {
        List<Breakpoint.Function> wanted = List.copyOf(breakpoints);
        return mailbox.ask(() -> engine.change(table -> table.setFunctions(wanted)));
    }

    @Override
    public CompletableFuture<List<BreakpointStatus>> setDataBreakpoints(List<Breakpoint.Data> breakpoints) {
        List<Breakpoint.Data> wanted = List.copyOf(breakpoints);
        return mailbox.ask(() -> engine.change(table -> table.setData(wanted)));
    }

    @Override
    public CompletableFuture<NavigableSet<Integer>> linesWithCode(Source source) {
        return mailbox.ask(() -> Lines.withCode(source));
    }

    @Override
    public CompletableFuture<Watchable> watchable(int variableId) {
        return mailbox.ask(() -> engine.watchable(variableId));
    }

    @Override
    public CompletableFuture<Void> setThrowFilters(Set<ThrowFilter> filters) {
        Set<ThrowFilter> wanted = Set.copyOf(filters);
        return tell(() -> engine.breakpoints().setThrowFilters(wanted));
    }

    @Override
    public CompletableFuture<List<ScriptThread>> threads() {
        return inspect(Inspector::threads);
    }

    @Override
    public CompletableFuture<Page<StackFrame>> frames(int threadId, int start, int count) {
        return inspect(inspector -> inspector.frames(threadId, start, count));
    }

    @Override
    public CompletableFuture<Page<FrameSlots>> stack(int threadId, int start, int count) {
        return inspect(inspector -> inspector.stack(threadId, start, count));
    }

    @Override
    public CompletableFuture<FrameSlots> slots(int frameId) {
        return inspect(inspector -> inspector.slots(frameId));
    }

    @Override
    public CompletableFuture<Scopes> scopes(int frameId) {
        return inspect(inspector -> inspector.scopes(frameId));
    }

    @Override
    public CompletableFuture<Page<Variable>> children(int variableId, int start, int count) {
        return inspect(inspector -> inspector.children(variableId, start, count));
    }

    @Override
    public CompletableFuture<Page<Variable>> sharers(int variableId, int start, int count) {
        return inspect(inspector -> inspector.sharers(variableId, start, count));
    }

    @Override
    public CompletableFuture<Bytecode> bytecode(int frameId) {
        return inspect(inspector -> inspector.bytecode(frameId));
    }

    @Override
    public CompletableFuture<List<LineValue>> lineValues(int frameId) {
        return inspect(inspector -> inspector.lineValues(frameId));
    }

    @Override
    public CompletableFuture<Variable> peek(String expression, int frameId) {
        return inspect(inspector -> inspector.peek(expression, frameId));
    }

    @Override
    public CompletableFuture<List<Optional<String>>> expressions(List<Integer> variableIds) {
        List<Integer> wanted = List.copyOf(variableIds);
        return inspect(inspector -> inspector.expressions(wanted));
    }

    @Override
    public CompletableFuture<Variable> valueAt(int frameId, int line, int column) {
        return inspect(inspector -> inspector.valueAt(frameId, line, column));
    }

    @Override
    public CompletableFuture<Variable> evaluate(String code, int frameId) {
        return mailbox.ask(() -> engine.evaluate(code, frameId));
    }

    @Override
    public CompletableFuture<Variable> assign(int variableId, String expression, int frameId) {
        return inspect(inspector -> inspector.assign(variableId, expression, frameId));
    }

    @Override
    public CompletableFuture<Void> resetRepl(Path workingFolder) {
        return tell(() -> engine.resetRepl(workingFolder));
    }

    @Override
    public void close() {
        mailbox.close(engine::close);
    }

    private <T> CompletableFuture<T> inspect(Function<Inspector, T> question) {
        return mailbox.ask(() -> question.apply(engine.inspector()));
    }

    private CompletableFuture<Void> whilePaused(Consumer<Run> command) {
        return tell(() -> command.accept(engine.paused()));
    }

    @SuppressWarnings("NullAway") // Null is the only value of Void.
    private CompletableFuture<Void> tell(Runnable command) {
        return mailbox.ask(() -> {
            command.run();
            return null;
        });
    }
}
