package nuthatch.debugger.local;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import nuthatch.debugger.breakpoints.ColumnSpots;
import nuthatch.debugger.breakpoints.EditedLines;
import nuthatch.debugger.inspect.Inspector;
import nuthatch.debugger.reverse.ScanCommands;
import nuthatch.debugger.session.BreakpointSpec;
import nuthatch.debugger.session.BreakpointStatus;
import nuthatch.debugger.session.Bytecode;
import nuthatch.debugger.session.CodeEditing;
import nuthatch.debugger.session.DataBreakpoints;
import nuthatch.debugger.session.DebugVariable;
import nuthatch.debugger.session.Disassembly;
import nuthatch.debugger.session.EditorBuffer;
import nuthatch.debugger.session.ExpressionSteps;
import nuthatch.debugger.session.FrameParts;
import nuthatch.debugger.session.FrameScopes;
import nuthatch.debugger.session.FrameSlots;
import nuthatch.debugger.session.GameFrames;
import nuthatch.debugger.session.HistoryScans;
import nuthatch.debugger.session.KnownName;
import nuthatch.debugger.session.LineValue;
import nuthatch.debugger.session.ListPage;
import nuthatch.debugger.session.Matches;
import nuthatch.debugger.session.Mode;
import nuthatch.debugger.session.Moment;
import nuthatch.debugger.session.Repl;
import nuthatch.debugger.session.ReverseExecution;
import nuthatch.debugger.session.ReverseStep;
import nuthatch.debugger.session.ScriptInput;
import nuthatch.debugger.session.ScriptThread;
import nuthatch.debugger.session.Session;
import nuthatch.debugger.session.SessionListener;
import nuthatch.debugger.session.SourceId;
import nuthatch.debugger.session.StackFrame;
import nuthatch.debugger.session.StackSlots;
import nuthatch.debugger.session.Step;
import nuthatch.debugger.session.StepTarget;
import nuthatch.debugger.session.ThrowFilter;
import nuthatch.debugger.session.Watchable;
import nuthatch.debugger.session.WriteList;
import nuthatch.debugger.stepping.LineStarts;
import nuthatch.vm.Quirrel;
import nuthatch.vm.syntax.Source;

/**
 * A session on a VM in this process. It runs one script at a time, keeps its breakpoints from one run to the next, and
 * is a plain REPL between runs. It has every capability. Each method only hands a request to the session's thread,
 * where the {@link SessionLoop} carries it out.
 *
 * <p>The session outlives a fault of Nuthatch's own. One in a request fails that request; one in a run ends the run,
 * and goes to the handler of uncaught exceptions.
 */
public final class LocalSession
        implements Session,
                ReverseExecution,
                HistoryScans,
                StackSlots,
                Disassembly,
                ExpressionSteps,
                DataBreakpoints,
                GameFrames,
                ScriptInput,
                Repl,
                CodeEditing {
    private final Mailbox mailbox = new Mailbox();
    private final SessionLoop loop = new SessionLoop(mailbox);

    /** Requests wait until it has been {@linkplain #connect connected}. */
    public LocalSession() {}

    /** Makes one that is connected already. */
    public LocalSession(SessionListener listener) {
        connect(listener);
    }

    @Override
    public void connect(SessionListener listener) {
        Quirrel.newThread("debugger", () -> loop.serve(listener)).start();
    }

    /** Starts a run. If one is in progress, this is a restart. Whatever goes wrong comes as output, and then an exit. */
    public void start(Debuggee debuggee, Mode mode) {
        mailbox.postRestart(() -> loop.run(debuggee, mode));
    }

    @Override
    public void stop() {
        mailbox.postStop(() -> {});
    }

    @Override
    public CompletableFuture<Void> pause() {
        return tell(() -> loop.running().requestPause());
    }

    @Override
    public CompletableFuture<Void> resume() {
        return whilePaused(DebuggedRun::resume);
    }

    @Override
    public CompletableFuture<Void> step(Step step, int threadId) {
        return whilePaused(run -> run.step(step, threadId));
    }

    @Override
    public CompletableFuture<Void> stepByPart(Step step, int threadId) {
        return whilePaused(run -> run.stepByPart(step, threadId));
    }

    @Override
    public CompletableFuture<Void> stepIntoCall(int callId, int threadId) {
        return whilePaused(run -> run.stepIntoCall(callId, threadId));
    }

    @Override
    public CompletableFuture<List<FrameParts>> parts(List<Integer> frameIds) {
        List<Integer> wanted = List.copyOf(frameIds);
        return mailbox.ask(
                () -> wanted.stream().map(loop.paused().parts()::parts).toList());
    }

    @Override
    public CompletableFuture<List<StepTarget>> calls(int frameId) {
        return mailbox.ask(() -> loop.paused().parts().calls(frameId));
    }

    @Override
    public CompletableFuture<NavigableMap<Integer, List<Integer>>> breakpointColumns(Source source) {
        return mailbox.ask(() -> ColumnSpots.of(source));
    }

    @Override
    public CompletableFuture<Void> nextGameFrame() {
        return whilePaused(DebuggedRun::nextGameFrame);
    }

    @Override
    public CompletableFuture<Void> runTo(SourceId source, int line) {
        return whilePaused(run -> run.runTo(source, line));
    }

    @Override
    public CompletableFuture<Void> back(ReverseStep how, int threadId) {
        return tell(() -> loop.reverse().back(how, threadId));
    }

    @Override
    public CompletableFuture<Void> whoSet(int variableId) {
        return whilePaused(run -> run.reverse().whoSet(variableId));
    }

    @Override
    public CompletableFuture<Void> restartFrame(int frameId) {
        return whilePaused(run -> run.reverse().restartFrame(frameId));
    }

    @Override
    public CompletableFuture<Outcome> applyEdits(Map<Path, EditorBuffer> buffers, boolean repeatsEffects) {
        Map<Path, EditorBuffer> given = Map.copyOf(buffers);
        return mailbox.askForLater(() -> loop.paused().applyEdits(given, repeatsEffects));
    }

    @Override
    public void runAgain(Map<Path, EditorBuffer> buffers) {
        Map<Path, EditorBuffer> given = Map.copyOf(buffers);
        mailbox.postRestart(() -> loop.runAgain(given));
    }

    @Override
    public CompletableFuture<Void> goTo(Moment moment) {
        return tell(() -> loop.reverse().goTo(moment));
    }

    @Override
    public CompletableFuture<Void> goTo(long tick) {
        return tell(() -> loop.reverse().goTo(tick));
    }

    @Override
    public CompletableFuture<Void> cancelSeek() {
        return tell(loop::cancelSeek);
    }

    @Override
    public CompletableFuture<Void> keepFinishedRuns() {
        return tell(loop::keepFinishedRuns);
    }

    @Override
    public CompletableFuture<Void> protectFuture() {
        return tell(loop::protectFuture);
    }

    @Override
    public CompletableFuture<Void> discardFuture() {
        return whilePaused(DebuggedRun::discardFuture);
    }

    @Override
    public CompletableFuture<Optional<WriteList>> writes(int variableId, WriteList.Range range) {
        return scan(scans -> scans.writes(variableId, range));
    }

    @Override
    public CompletableFuture<Optional<WriteList>> writesAgain(WriteList.Range range) {
        return scan(scans -> scans.writesAgain(range));
    }

    @Override
    public CompletableFuture<Void> goToWrite(long number) {
        return tell(() -> loop.scans().goToWrite(number));
    }

    @Override
    public CompletableFuture<WriteList.Place> placeAmongWrites() {
        return mailbox.ask(() -> loop.scans().place());
    }

    @Override
    public CompletableFuture<Void> logPast(Set<Integer> breakpointIds) {
        Set<Integer> wanted = Set.copyOf(breakpointIds);
        return scan(scans -> scans.logPast(wanted));
    }

    /** Sets the bytes that the history of each later run may take. It gets a quarter of the JVM's heap at most. */
    public CompletableFuture<Void> setHistoryBudget(long bytes) {
        return tell(() -> loop.setHistoryBudget(bytes));
    }

    /** An estimate of the bytes that the history takes. */
    public CompletableFuture<Long> historyBytes() {
        return mailbox.ask(() -> loop.running().reverse().historyBytes());
    }

    @Override
    public CompletableFuture<Void> input(String text) {
        return tell(() -> loop.running().world().addInput(text));
    }

    @Override
    public CompletableFuture<Void> endInput() {
        return tell(() -> loop.running().world().endInput());
    }

    @Override
    public CompletableFuture<List<BreakpointStatus>> setLineBreakpoints(
            SourceId source, List<BreakpointSpec.Line> breakpoints) {
        List<BreakpointSpec.Line> wanted = List.copyOf(breakpoints);
        return mailbox.ask(() -> loop.change(table -> table.setLines(source, null, wanted)));
    }

    @Override
    public CompletableFuture<List<BreakpointStatus>> setLineBreakpoints(
            SourceId.File file, Source running, Source edited, List<BreakpointSpec.Line> breakpoints) {
        List<BreakpointSpec.Line> wanted = List.copyOf(breakpoints);
        return mailbox.ask(() -> loop.change(table -> table.setLines(file, new EditedLines(running, edited), wanted)));
    }

    @Override
    public CompletableFuture<List<BreakpointStatus>> setFunctionBreakpoints(List<BreakpointSpec.Function> breakpoints) {
        List<BreakpointSpec.Function> wanted = List.copyOf(breakpoints);
        return mailbox.ask(() -> loop.change(table -> table.setFunctions(wanted)));
    }

    @Override
    public CompletableFuture<List<BreakpointStatus>> setDataBreakpoints(List<BreakpointSpec.Data> breakpoints) {
        List<BreakpointSpec.Data> wanted = List.copyOf(breakpoints);
        return mailbox.ask(() -> loop.change(table -> table.setData(wanted)));
    }

    @Override
    public CompletableFuture<NavigableSet<Integer>> linesWithCode(Source source) {
        return mailbox.ask(() -> LineStarts.withCode(source));
    }

    @Override
    public CompletableFuture<Watchable> watchable(int variableId) {
        return mailbox.ask(() -> loop.watchable(variableId));
    }

    @Override
    public CompletableFuture<Void> setThrowFilters(Set<ThrowFilter> filters) {
        Set<ThrowFilter> wanted = Set.copyOf(filters);
        return tell(() -> loop.breakpoints().setThrowFilters(wanted));
    }

    @Override
    public CompletableFuture<List<ScriptThread>> threads() {
        return inspect(Inspector::threads);
    }

    @Override
    public CompletableFuture<ListPage<StackFrame>> frames(int threadId, int start, int count) {
        return inspect(inspector -> inspector.frames(threadId, start, count));
    }

    @Override
    public CompletableFuture<ListPage<FrameSlots>> stack(int threadId, int start, int count) {
        return inspect(inspector -> inspector.stack(threadId, start, count));
    }

    @Override
    public CompletableFuture<FrameSlots> slots(int frameId) {
        return inspect(inspector -> inspector.slots(frameId));
    }

    @Override
    public CompletableFuture<FrameScopes> scopes(int frameId) {
        return inspect(inspector -> inspector.scopes(frameId));
    }

    @Override
    public CompletableFuture<ListPage<DebugVariable>> children(int variableId, int start, int count) {
        return inspect(inspector -> inspector.children(variableId, start, count));
    }

    @Override
    public CompletableFuture<ListPage<DebugVariable>> sharers(int variableId, int start, int count) {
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
    public CompletableFuture<DebugVariable> peek(String expression, int frameId) {
        return inspect(inspector -> inspector.peek(expression, frameId));
    }

    @Override
    public CompletableFuture<List<Optional<String>>> expressions(List<Integer> variableIds) {
        List<Integer> wanted = List.copyOf(variableIds);
        return inspect(inspector -> inspector.expressions(wanted));
    }

    @Override
    public CompletableFuture<Matches> filter(DebugVariable parent, String text, int start, int most) {
        return inspect(inspector -> inspector.filter(parent.id(), text, start, most));
    }

    @Override
    public CompletableFuture<String> unabridged(int variableId) {
        return inspect(inspector -> inspector.unabridged(variableId));
    }

    @Override
    public CompletableFuture<List<KnownName>> names(String receiver, int frameId) {
        return inspect(inspector -> inspector.names(receiver, frameId));
    }

    @Override
    public CompletableFuture<DebugVariable> valueAt(int frameId, int line, int column) {
        return inspect(inspector -> inspector.valueAt(frameId, line, column));
    }

    @Override
    public CompletableFuture<DebugVariable> evaluate(String code, int frameId) {
        return mailbox.ask(() -> loop.evaluate(code, frameId));
    }

    @Override
    public CompletableFuture<DebugVariable> assign(int variableId, String expression, int frameId) {
        return inspect(inspector -> inspector.assign(variableId, expression, frameId));
    }

    @Override
    public CompletableFuture<Void> resetRepl(Path workingFolder) {
        return tell(() -> loop.resetRepl(workingFolder));
    }

    @Override
    public void close() {
        mailbox.close(loop::close);
    }

    private <T> CompletableFuture<T> inspect(Function<Inspector, T> question) {
        return mailbox.ask(() -> question.apply(loop.inspector()));
    }

    private <T> CompletableFuture<T> scan(Function<ScanCommands, CompletableFuture<T>> request) {
        return mailbox.askForLater(() -> request.apply(loop.scans()));
    }

    private CompletableFuture<Void> whilePaused(Consumer<DebuggedRun> command) {
        return tell(() -> command.accept(loop.paused()));
    }

    @SuppressWarnings("NullAway") // Null is the only value of Void.
    private CompletableFuture<Void> tell(Runnable command) {
        return mailbox.ask(() -> {
            command.run();
            return null;
        });
    }
}
