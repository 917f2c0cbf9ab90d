package nuthatch.debugger.session;

import java.nio.file.Path;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import nuthatch.debugger.history.Moment;
import nuthatch.debugger.inspect.Bytecode;
import nuthatch.debugger.inspect.FrameSlots;
import nuthatch.debugger.inspect.Inspector;
import nuthatch.debugger.inspect.LineValue;
import nuthatch.debugger.inspect.Page;
import nuthatch.debugger.inspect.Refusal;
import nuthatch.debugger.inspect.Scopes;
import nuthatch.debugger.inspect.ScriptThread;
import nuthatch.debugger.inspect.StackFrame;
import nuthatch.debugger.inspect.Variable;
import nuthatch.vm.Quirrel;
import nuthatch.vm.syntax.Source;

/**
 * A debugger. It runs one script at a time, keeps its breakpoints from one run to the next, and is a plain REPL between
 * runs.
 *
 * <p>Any thread may call any method, and none blocks. Requests are carried out in order on the session's own thread,
 * which also completes the futures and calls the listener. A request that cannot be met, such as a look at a script that
 * is not paused, fails with a {@link Refusal} and changes nothing. The ids of frames and variables last until the script
 * goes on.
 *
 * <p>The session outlives a fault of Nuthatch's own. One in a request fails that request; one in a run ends the run,
 * and goes to the handler of uncaught exceptions.
 */
public final class Session implements AutoCloseable {
    /** In place of a frame's id: the frame that has stopped or, between runs, the REPL. */
    public static final int CURRENT_FRAME = 0;

    /** In place of a thread's id: the thread that has stopped. */
    static final int CURRENT_THREAD = 0;

    private final Mailbox mailbox = new Mailbox();
    private final Engine engine;

    public Session(SessionListener listener) {
        engine = new Engine(mailbox, listener);
        Quirrel.newThread("debugger", engine::serve).start();
    }

    // Running

    /** Starts a run. If one is in progress, this is a restart. Whatever goes wrong comes as output, and then an exit. */
    public void start(Debuggee debuggee, Mode mode) {
        mailbox.postRestart(() -> engine.run(debuggee, mode));
    }

    /** Ends the run, or the evaluation in the REPL, at once. No script can catch that. */
    public void stop() {
        mailbox.postStop(() -> {});
    }

    /** Stops at the next statement. Cancels a journey in time. Does nothing if the script is paused already. */
    public CompletableFuture<Void> pause() {
        return tell(() -> engine.running().requestPause());
    }

    public CompletableFuture<Void> resume() {
        return whilePaused(Run::resume);
    }

    public CompletableFuture<Void> step(Step step) {
        return step(step, CURRENT_THREAD);
    }

    /** Steps the innermost frame of a thread. The others run as they would, and can stop at breakpoints. */
    public CompletableFuture<Void> step(Step step, int threadId) {
        return whilePaused(run -> run.step(step, threadId));
    }

    /** Goes on to the first statement that runs in a later frame of the game, unless anything else stops the script. */
    public CompletableFuture<Void> nextGameFrame() {
        return whilePaused(Run::nextGameFrame);
    }

    /** Goes on until a line is reached, or anything else stops the script. */
    public CompletableFuture<Void> runTo(Path file, int line) {
        return whilePaused(run -> run.runTo(file, line));
    }

    // Going back needs a pause or a kept run, and ends with a stop. Nothing is printed or done again on the way,
    // or on the way forward from there until the script is back in the present.

    public CompletableFuture<Void> back(Back how) {
        return back(how, CURRENT_THREAD);
    }

    public CompletableFuture<Void> back(Back how, int threadId) {
        return tell(() -> engine.journeys().back(how, threadId));
    }

    /** Goes back to the write that gave a {@linkplain Variable#watchable watchable} variable its value or, for a Computed, caused it. */
    public CompletableFuture<Void> whoSet(int variableId) {
        return whilePaused(run -> run.journeys().whoSet(variableId));
    }

    /** Goes to the moment of a mark or of some output. */
    public CompletableFuture<Void> goTo(Moment moment) {
        return tell(() -> engine.journeys().goTo(moment));
    }

    /** Goes to the first statement from a tick of the timeline on; from its end on, to the present. */
    public CompletableFuture<Void> goTo(long tick) {
        return tell(() -> engine.journeys().goTo(tick));
    }

    /** Ends a search where it began, and any other journey where it has come to. Does nothing if there is none. */
    public CompletableFuture<Void> cancelJourney() {
        return tell(engine::cancelJourney);
    }

    /**
     * From now on, a run that finishes can still be gone back into, until the next {@link #start} or {@link #stop}. In
     * all else it is over.
     */
    public CompletableFuture<Void> keepFinishedRuns() {
        return tell(engine::keepFinishedRuns);
    }

    /**
     * From now on, an evaluation or assignment that would change the past fails with {@link FutureAtStake}, so that
     * the user can be asked first. Otherwise it starts a new future.
     */
    public CompletableFuture<Void> protectFuture() {
        return tell(engine::protectFuture);
    }

    /** Makes the stop the present. What the script has done outside the VM since is not undone. */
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

    /** Adds to the script's standard input. A line needs its line end. */
    public CompletableFuture<Void> input(String text) {
        return tell(() -> engine.running().outside().addInput(text));
    }

    /** The script reads the end of its input after what it has been given. */
    public CompletableFuture<Void> endInput() {
        return tell(() -> engine.running().outside().endInput());
    }

    // Breakpoints can be set at any time. Each call replaces those of its kind, and answers in the order given.
    // One that is given again unchanged keeps its id and its count of hits; one that is disabled is left out.

    public CompletableFuture<List<BreakpointStatus>> setLineBreakpoints(Path file, List<Breakpoint.Line> breakpoints) {
        List<Breakpoint.Line> wanted = List.copyOf(breakpoints);
        return mailbox.ask(() -> engine.change(table -> table.setLines(file, null, wanted)));
    }

    /** For a file that has been edited since it was loaded. Until it is loaded anew, only unchanged lines can be hit. */
    public CompletableFuture<List<BreakpointStatus>> setLineBreakpoints(
            Path file, Source running, Source edited, List<Breakpoint.Line> breakpoints) {
        List<Breakpoint.Line> wanted = List.copyOf(breakpoints);
        return mailbox.ask(() -> engine.change(table -> table.setLines(file, new LineMap(running, edited), wanted)));
    }

    /** For a text rather than a file, such as one that was compiled from a string. They hold wherever that text runs. */
    public CompletableFuture<List<BreakpointStatus>> setLineBreakpoints(
            Source text, List<Breakpoint.Line> breakpoints) {
        List<Breakpoint.Line> wanted = List.copyOf(breakpoints);
        return mailbox.ask(() -> engine.change(table -> table.setLines(text, wanted)));
    }

    public CompletableFuture<List<BreakpointStatus>> setFunctionBreakpoints(List<Breakpoint.Function> breakpoints) {
        List<Breakpoint.Function> wanted = List.copyOf(breakpoints);
        return mailbox.ask(() -> engine.change(table -> table.setFunctions(wanted)));
    }

    public CompletableFuture<List<BreakpointStatus>> setDataBreakpoints(List<Breakpoint.Data> breakpoints) {
        List<Breakpoint.Data> wanted = List.copyOf(breakpoints);
        return mailbox.ask(() -> engine.change(table -> table.setData(wanted)));
    }

    /** The lines of a text at which breakpoints will bind, to show that before it is loaded. Nothing of it runs. */
    public CompletableFuture<NavigableSet<Integer>> linesWithCode(Source source) {
        return mailbox.ask(() -> Lines.withCode(source));
    }

    /** Names a {@linkplain Variable#watchable watchable} variable for data breakpoints, until the run ends. */
    public CompletableFuture<Watchable> watchable(int variableId) {
        return mailbox.ask(() -> engine.watchable(variableId));
    }

    /** At first only {@link ThrowFilter#UNCAUGHT} is set. */
    public CompletableFuture<Void> setThrowFilters(Set<ThrowFilter> filters) {
        Set<ThrowFilter> wanted = Set.copyOf(filters);
        return tell(() -> engine.breakpoints().setThrowFilters(wanted));
    }

    // Looking needs a pause, and changes nothing.

    /** The main thread first, then the other threads, the suspended generators and the pending async tasks. */
    public CompletableFuture<List<ScriptThread>> threads() {
        return inspect(Inspector::threads);
    }

    /** A thread's call stack, innermost first, natives included. */
    public CompletableFuture<Page<StackFrame>> frames(int threadId, int start, int count) {
        return inspect(inspector -> inspector.frames(threadId, start, count));
    }

    /** A thread's VM stack by frame, innermost first. Below the frames of the call stack lies the host's. */
    public CompletableFuture<Page<FrameSlots>> stack(int threadId, int start, int count) {
        return inspect(inspector -> inspector.stack(threadId, start, count));
    }

    /** One frame's part of the VM stack. */
    public CompletableFuture<FrameSlots> slots(int frameId) {
        return inspect(inspector -> inspector.slots(frameId));
    }

    public CompletableFuture<Scopes> scopes(int frameId) {
        return inspect(inspector -> inspector.scopes(frameId));
    }

    /** The variables of a scope, the members of an object, or the free variables of a closure. */
    public CompletableFuture<Page<Variable>> children(int variableId, int start, int count) {
        return inspect(inspector -> inspector.children(variableId, start, count));
    }

    /** The closures that have captured a variable, oldest first. */
    public CompletableFuture<Page<Variable>> sharers(int variableId, int start, int count) {
        return inspect(inspector -> inspector.sharers(variableId, start, count));
    }

    /** The instructions of a frame's function; {@link StackFrame#position} is an index into them. */
    public CompletableFuture<Bytecode> bytecode(int frameId) {
        return inspect(inspector -> inspector.bytecode(frameId));
    }

    /** The variables that a frame's function mentions up to the frame's line, each at the last such line. */
    public CompletableFuture<List<LineValue>> lineValues(int frameId) {
        return inspect(inspector -> inspector.lineValues(frameId));
    }

    // Evaluating needs a pause, or no run at all. What does not end is cut off within two seconds.

    /** For a watch or a hover: whatever the expression changes is undone, and it can neither print nor use files. */
    public CompletableFuture<Variable> peek(String expression, int frameId) {
        return inspect(inspector -> inspector.peek(expression, frameId));
    }

    /** For each variable, the expression that gives it as a watch in the frame where it was found, if any does. */
    public CompletableFuture<List<Optional<String>>> expressions(List<Integer> variableIds) {
        List<Integer> wanted = List.copyOf(variableIds);
        return inspect(inspector -> inspector.expressions(wanted));
    }

    /**
     * Peeks at the name at a place in a frame's source, with the fields that lead to it. It is refused if the name
     * there is not the frame's, but a namesake from another function or block.
     *
     * @param line from 1
     * @param column from 0, in bytes
     */
    public CompletableFuture<Variable> valueAt(int frameId, int line, int column) {
        return inspect(inspector -> inspector.valueAt(frameId, line, column));
    }

    /** For the prompt: assignments last, and so do declarations and imports. Ask again for all that is on show. */
    public CompletableFuture<Variable> evaluate(String code, int frameId) {
        return mailbox.ask(() -> engine.evaluate(code, frameId));
    }

    /** Gives a variable the value of an expression, which is evaluated in a frame. Ask again for all that is on show. */
    public CompletableFuture<Variable> assign(int variableId, String expression, int frameId) {
        return inspect(inspector -> inspector.assign(variableId, expression, frameId));
    }

    /** Forgets all that has been typed into the REPL, whose modules and files count from this folder from now on. */
    public CompletableFuture<Void> resetRepl(Path workingFolder) {
        return tell(() -> engine.resetRepl(workingFolder));
    }

    /** Stops the run, and then the session's thread. Later requests are refused. */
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
