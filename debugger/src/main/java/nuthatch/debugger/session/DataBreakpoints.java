package nuthatch.debugger.session;

import java.util.List;
import java.util.concurrent.CompletableFuture;

/** The capability to stop when a variable is written. */
public interface DataBreakpoints {
    /** Names a {@linkplain DebugVariable#watchable watchable} variable for data breakpoints, until the run ends. */
    CompletableFuture<Watchable> watchable(int variableId);

    /** Replaces them all, by the same rules as the breakpoints of a {@link Session}. */
    CompletableFuture<List<BreakpointStatus>> setDataBreakpoints(List<BreakpointSpec.Data> breakpoints);
}
