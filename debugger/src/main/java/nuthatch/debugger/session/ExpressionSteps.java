package nuthatch.debugger.session;

import java.util.List;
import java.util.NavigableMap;
import java.util.concurrent.CompletableFuture;
import nuthatch.vm.syntax.Source;

/**
 * The capability to see and step inside a line. A <em>part</em> of an expression is one that computes something: a
 * call, an operator, or a slot that is read or written. A target that has this also honours the {@linkplain
 * BreakpointSpec.Line#column columns} of breakpoints.
 */
public interface ExpressionSteps {
    /**
     * Goes on until the next part has been evaluated, or the next statement starts. The step is {@link Step#OVER}, or
     * {@link Step#INTO} to stop in what the part calls. {@link ReverseStep#PART} goes the other way.
     */
    CompletableFuture<Void> stepByPart(Step step, int threadId);

    /** One answer for each frame, in the order given. Each must have a {@link StackFrame#function}. */
    CompletableFuture<List<FrameParts>> parts(List<Integer> frameIds);

    /** The calls that a frame may still make on its line, in the order in which they run. None if it is in a call. */
    CompletableFuture<List<StepTarget>> calls(int frameId);

    /**
     * Steps over the calls before one of {@link #calls}, and into that. If it runs no script, the step ends after it. If
     * the line does without it, the step ends as {@link Step#OVER} does.
     */
    CompletableFuture<Void> stepIntoCall(int callId, int threadId);

    /**
     * For each line of a text that has code, the columns at which breakpoints can stand, in bytes. Nothing of the text
     * runs, and it need not have been loaded.
     */
    CompletableFuture<NavigableMap<Integer, List<Integer>>> breakpointColumns(Source source);
}
