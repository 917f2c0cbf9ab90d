package nuthatch.debugger.session;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import java.util.Collections;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import nuthatch.vm.syntax.Source;

/**
 * A debugger's link to one target. This interface is what every target can do: breakpoints, steps, frames, variables
 * and evaluation. The rest are {@linkplain Capability capabilities}, which a target may lack. How a run begins differs
 * between kinds of target, so that is left to whoever has chosen the implementation.
 *
 * <p>Any thread may call any method, and none blocks. Requests are carried out in order on the session's own thread,
 * which also completes the futures and calls the listener. A request that cannot be met, such as a look at a script that
 * is not paused, fails with a {@link RequestRefused} and changes nothing. The ids of frames and variables last until the script
 * goes on.
 */
public interface Session extends AutoCloseable {
    /** In place of a frame's id: the frame that has stopped or, between runs, the REPL. */
    int CURRENT_FRAME = 0;

    /** In place of a thread's id: the thread that has stopped. */
    int CURRENT_THREAD = 0;

    /** Sets who hears of what happens. It is called once, before any request. */
    void connect(SessionListener listener);

    // Capabilities stay the same for as long as the session lives.

    /** An optional part. Unless this is overridden, a session has those whose interfaces it implements. */
    default <T> Optional<T> capability(Capability<T> wanted) {
        return Optional.of(this).filter(wanted.type()::isInstance).map(wanted.type()::cast);
    }

    /** Why the target lacks a capability, for the user. Like a refusal, it is a clause without a full stop. */
    default String whyMissing(Capability<?> missing) {
        return "this target does not support " + missing.description();
    }

    /** Puts a request to an optional part. If the target lacks it, the request is refused with the reason. */
    default <T, R> CompletableFuture<R> with(Capability<T> needed, Function<T, CompletableFuture<R>> request) {
        return capability(needed).map(request).orElseGet(() -> failedFuture(new RequestRefused(whyMissing(needed))));
    }

    // Running

    /** False for a target that only stands still, such as a snapshot. That refuses to resume and to step. */
    default boolean canResume() {
        return true;
    }

    /** Ends the run, or an evaluation between runs, at once. A target that runs on its own is left running. */
    void stop();

    /** Stops at the next statement, or cancels a seek in the history. Does nothing if the script is paused already. */
    CompletableFuture<Void> pause();

    CompletableFuture<Void> resume();

    default CompletableFuture<Void> step(Step step) {
        return step(step, CURRENT_THREAD);
    }

    /**
     * Steps the innermost frame of a thread. The others run as they would, and can stop at breakpoints. A step by one
     * instruction needs {@link Capability#DISASSEMBLY}.
     */
    CompletableFuture<Void> step(Step step, int threadId);

    /** Goes on until a line is reached, or anything else stops the script. */
    CompletableFuture<Void> runTo(SourceId source, int line);

    // Breakpoints can be set at any time. Each call replaces those of its kind, and answers in the order given.
    // One that is given again unchanged keeps its id and its count of hits; one that is disabled is left out.

    /** Replaces the breakpoints of one source. */
    CompletableFuture<List<BreakpointStatus>> setLineBreakpoints(
            SourceId source, List<BreakpointSpec.Line> breakpoints);

    /** For a file that has been edited since it was loaded. Until it is loaded anew, only unchanged lines can be hit. */
    default CompletableFuture<List<BreakpointStatus>> setLineBreakpoints(
            SourceId.File file, Source running, Source edited, List<BreakpointSpec.Line> breakpoints) {
        return failedFuture(new RequestRefused("the file has changed since the target loaded it"));
    }

    CompletableFuture<List<BreakpointStatus>> setFunctionBreakpoints(List<BreakpointSpec.Function> breakpoints);

    /** At first only {@link ThrowFilter#UNCAUGHT} is set. */
    CompletableFuture<Void> setThrowFilters(Set<ThrowFilter> filters);

    // Looking needs a pause, and changes nothing.

    /** The main thread first, then the other threads, the suspended generators and the pending async tasks. */
    CompletableFuture<List<ScriptThread>> threads();

    /** A thread's call stack, innermost first, natives included. */
    CompletableFuture<ListPage<StackFrame>> frames(int threadId, int start, int count);

    CompletableFuture<FrameScopes> scopes(int frameId);

    /** The variables of a scope, the members of an object, or the free variables of a closure. */
    CompletableFuture<ListPage<DebugVariable>> children(int variableId, int start, int count);

    // Evaluating needs a pause or, with a REPL, no run at all. What does not end is cut off within two seconds.

    /** For a watch or a hover: it leaves the script as it was, and can neither print nor use files. */
    CompletableFuture<DebugVariable> peek(String expression, int frameId);

    /**
     * For the prompt: assignments last, and so do declarations and imports. Any value may have changed, so views must
     * fetch theirs again.
     */
    CompletableFuture<DebugVariable> evaluate(String code, int frameId);

    /**
     * Gives a variable the value of an expression, which is evaluated in a frame. Views must then fetch their values
     * again.
     */
    CompletableFuture<DebugVariable> assign(int variableId, String expression, int frameId);

    // Hints add detail to a view. A target that cannot give one leaves it out, and the view does without.

    /** The lines of a text at which breakpoints will bind, to show that before it is loaded. Nothing of it runs. */
    default CompletableFuture<NavigableSet<Integer>> linesWithCode(Source source) {
        return completedFuture(Collections.emptyNavigableSet());
    }

    /**
     * The closures that have captured a variable, oldest first. Only one with a {@link DebugVariable#cell} has any. A
     * target that cannot tell refuses, since none would be an answer.
     */
    default CompletableFuture<ListPage<DebugVariable>> sharers(int variableId, int start, int count) {
        return failedFuture(new RequestRefused("this target cannot tell which closures share a variable"));
    }

    /** For each variable, the expression that gives it as a watch in the frame where it was found, if any does. */
    default CompletableFuture<List<Optional<String>>> expressions(List<Integer> variableIds) {
        return completedFuture(Collections.nCopies(variableIds.size(), Optional.empty()));
    }

    /** The variables that a frame's function mentions up to the frame's line, each at the last such line. */
    default CompletableFuture<List<LineValue>> lineValues(int frameId) {
        return completedFuture(List.of());
    }

    /**
     * Evaluates the name at a place in a frame's source, as {@link #peek} does, together with the fields before it. It
     * is refused if that is another variable of the same name, from another function or block.
     *
     * @param line from 1
     * @param column from 0, in bytes
     */
    default CompletableFuture<DebugVariable> valueAt(int frameId, int line, int column) {
        return failedFuture(new RequestRefused("this target cannot tell what a name in the text means"));
    }

    /**
     * Searches the children from an index on for those that {@linkplain Matches#has have} a text. It reads only so far
     * that other requests need not wait, and stops early once it has found the most that are wanted.
     */
    default CompletableFuture<Matches> filter(DebugVariable parent, String text, int start, int most) {
        return Matches.inPage(this, parent, text, start, most);
    }

    /** The whole literal of a string whose {@link DebugVariable#value} is abridged. */
    default CompletableFuture<String> unabridged(int variableId) {
        return failedFuture(new RequestRefused("this target sends only the start of a long string"));
    }

    /** The names that can follow the {@linkplain PartialName#receiver receiver} in a frame, the nearest first. */
    default CompletableFuture<List<KnownName>> names(String receiver, int frameId) {
        return KnownName.shownBy(this, receiver, frameId);
    }

    /** Does what {@link #stop} does, and then ends the session's thread. Later requests are refused. */
    @Override
    void close();
}
