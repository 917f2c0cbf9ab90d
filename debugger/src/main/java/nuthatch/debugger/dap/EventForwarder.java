package nuthatch.debugger.dap;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import nuthatch.debugger.session.BreakpointStatus;
import nuthatch.debugger.session.LoadedSource;
import nuthatch.debugger.session.Mode;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.debugger.session.ScriptThread;
import nuthatch.debugger.session.SessionListener;
import nuthatch.debugger.session.SourceId;
import nuthatch.debugger.session.Stop;
import nuthatch.debugger.session.Timeline;
import nuthatch.vm.syntax.Source;
import org.eclipse.lsp4j.debug.BreakpointEventArguments;
import org.eclipse.lsp4j.debug.BreakpointEventArgumentsReason;
import org.eclipse.lsp4j.debug.ContinuedEventArguments;
import org.eclipse.lsp4j.debug.ExitedEventArguments;
import org.eclipse.lsp4j.debug.OutputEventArgumentsCategory;
import org.eclipse.lsp4j.debug.StoppedEventArguments;
import org.eclipse.lsp4j.debug.StoppedEventArgumentsReason;
import org.eclipse.lsp4j.debug.TerminatedEventArguments;
import org.jspecify.annotations.Nullable;

/** Passes a session's events on to the client, and knows from them what the script is doing. */
final class EventForwarder implements SessionListener {
    private static final int EXIT_SECONDS = 2;

    private final ClientConnection connection;
    private final ClientConventions conventions;
    private final SeekProgress progress;
    private final Map<Path, Source> running = new ConcurrentHashMap<>();

    private volatile CompletableFuture<Boolean> exit = CompletableFuture.completedFuture(true);
    private volatile CompletableFuture<Void> underWay = new CompletableFuture<>();
    private volatile @Nullable Stop stop;
    private volatile BreakpointIds breakpointIds = BreakpointIds.ofInitialSession();
    private volatile boolean wantsInput;
    private volatile Runnable onContinue = () -> {};
    private volatile @Nullable Runnable scanning;
    private boolean hasExplainedInput;

    EventForwarder(ClientConnection connection, ClientConventions conventions) {
        this.connection = connection;
        this.conventions = conventions;
        progress = new SeekProgress(connection);
    }

    SeekProgress progress() {
        return progress;
    }

    /** Adds an action to run whenever the script goes on, which is when the ids of its frames and variables expire. */
    void onContinue(Runnable action) {
        Runnable earlier = onContinue;
        onContinue = () -> {
            earlier.run();
            action.run();
        };
    }

    BreakpointIds breakpointIds() {
        return breakpointIds;
    }

    /** Call it when another session takes over. */
    void handOver() {
        breakpointIds = BreakpointIds.afterHandover();
    }

    boolean isPaused() {
        return stop != null;
    }

    /** Whether the script is paused, and has a history. */
    boolean canGoBack() {
        Stop current = stop;
        return current != null && current.timeline() != null;
    }

    /**
     * While an action is set, the script leaves its pause for a scan, which the client does not expect. So it is told, and
     * then the action runs.
     */
    void setScanning(@Nullable Runnable onLeaving) {
        scanning = onLeaving;
    }

    Stop requirePause() {
        Stop current = stop;
        if (current == null) {
            throw new RequestRefused("the script is not paused");
        }
        return current;
    }

    /** The text of a file as this run has loaded it, if it has. */
    Optional<Source> runningText(Path file) {
        return Optional.ofNullable(running.get(SourceId.identity(file)));
    }

    /**
     * Whether the script is waiting for input. If so, the caller must give it some, and the next call returns false.
     */
    boolean claimInput() {
        boolean claimed = wantsInput && !isPaused();
        if (claimed) {
            wantsInput = false;
        }
        return claimed;
    }

    /** Completes when the next run has loaded its first file, or has failed to get that far. */
    CompletableFuture<Void> expectStart() {
        underWay.complete(null);
        underWay = new CompletableFuture<>();
        return underWay;
    }

    /** Gives a script that has been stopped the time to close its files. */
    void awaitExit() {
        exit.completeOnTimeout(false, EXIT_SECONDS, TimeUnit.SECONDS).join();
    }

    @Override
    public void started(Mode mode) {
        exit = new CompletableFuture<>();
    }

    @Override
    public void loaded(LoadedSource source) {
        if (source.path() != null) {
            running.put(source.path(), source.source());
        }
        underWay.complete(null);
    }

    @Override
    public void stopped(Stop newStop) {
        underWay.complete(null);
        progress.end();
        stop = newStop;
        StoppedEventArguments event = new StoppedEventArguments();
        event.setReason(
                switch (newStop.reason()) {
                    case ENTRY -> StoppedEventArgumentsReason.ENTRY;
                    case STEP, HISTORY -> StoppedEventArgumentsReason.STEP;
                    case PAUSE -> StoppedEventArgumentsReason.PAUSE;
                    case RESTART -> "restart";
                    case BREAKPOINT -> StoppedEventArgumentsReason.BREAKPOINT;
                    case FUNCTION_BREAKPOINT -> StoppedEventArgumentsReason.FUNCTION_BREAKPOINT;
                    case DATA_BREAKPOINT, WRITE -> StoppedEventArgumentsReason.DATA_BREAKPOINT;
                    case UNCAUGHT_THROW, CAUGHT_THROW, LOGGED_ERROR, UNEXPECTED_OUTPUT ->
                        StoppedEventArgumentsReason.EXCEPTION;
                });
        event.setThreadId(newStop.threadId());
        event.setAllThreadsStopped(true);
        if (scanning != null) {
            event.setPreserveFocusHint(true);
        }
        if (!newStop.description().isEmpty()) {
            event.setText(newStop.description());
        }
        if (!newStop.breakpoints().isEmpty()) {
            event.setHitBreakpointIds(
                    newStop.breakpoints().stream().map(breakpointIds::forClient).toArray(Integer[]::new));
        }
        connection.client().stopped(event);
    }

    @Override
    public void timersPending(int count, long frames) {
        output(
                Channel.DEBUGGER,
                "Timers and deferred calls still waiting: " + count + ". To run them, give the launch configuration "
                        + (frames == 0 ? "a number of" : "more") + " `frames`.\n");
    }

    @Override
    public void continued() {
        stop = null;
        onContinue.run();
        Runnable onLeaving = scanning;
        if (onLeaving != null) {
            announceContinued();
            onLeaving.run();
        }
    }

    private void announceContinued() {
        ContinuedEventArguments event = new ContinuedEventArguments();
        event.setThreadId(ScriptThread.MAIN);
        event.setAllThreadsContinued(true);
        connection.client().continued(event);
    }

    @Override
    public void exited(int status, Ending ending) {
        progress.end();
        boolean wasPaused = isPaused();
        continued();
        running.clear();
        wantsInput = false;
        if (ending != Ending.RESTARTED) {
            underWay.complete(null);
            if (ending != Ending.DETACHED) {
                ExitedEventArguments event = new ExitedEventArguments();
                event.setExitCode(status);
                connection.client().exited(event);
            }
            connection.client().terminated(new TerminatedEventArguments());
        } else if (wasPaused) {
            announceContinued();
        }
        exit.complete(true);
    }

    @Override
    public void output(Channel channel, String text) {
        connection.print(
                switch (channel) {
                    case OUTPUT -> OutputEventArgumentsCategory.STDOUT;
                    case ERROR -> OutputEventArgumentsCategory.STDERR;
                    case DEBUGGER -> OutputEventArgumentsCategory.CONSOLE;
                },
                text);
    }

    @Override
    public void seeking(double share) {
        if (conventions.showsProgress()) {
            progress.report(share);
        }
    }

    @Override
    public void futureDiscarded(Timeline timeline) {
        output(Channel.DEBUGGER, "A new future starts here. What the script has done outside the VM is not undone.\n");
    }

    @Override
    public void inputWanted() {
        wantsInput = true;
        if (!hasExplainedInput) {
            hasExplainedInput = true;
            output(Channel.DEBUGGER, "The script is reading its input. Type a line here, or ^D to end the input.\n");
        }
    }

    @Override
    public void breakpointChanged(BreakpointStatus status) {
        if (status.state() == BreakpointStatus.State.PENDING) {
            // Breakpoints become pending again when a run ends. Telling the client would move its mark back to a line
            // without code.
            return;
        }
        announce(status);
    }

    void announce(BreakpointStatus status) {
        BreakpointEventArguments event = new BreakpointEventArguments();
        event.setReason(BreakpointEventArgumentsReason.CHANGED);
        event.setBreakpoint(conventions.describe(status, breakpointIds));
        connection.client().breakpoint(event);
    }
}
