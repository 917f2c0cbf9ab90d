package nuthatch.debugger.local;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import nuthatch.debugger.breakpoints.ActiveBreakpoint;
import nuthatch.debugger.breakpoints.BreakpointTable;
import nuthatch.debugger.history.RecordedInputs;
import nuthatch.debugger.history.RunHistory;
import nuthatch.debugger.inspect.DebuggedVm;
import nuthatch.debugger.inspect.Handles;
import nuthatch.debugger.inspect.Inspector;
import nuthatch.debugger.inspect.Sources;
import nuthatch.debugger.reverse.ReverseCommands;
import nuthatch.debugger.reverse.ScanCommands;
import nuthatch.debugger.session.BreakpointStatus;
import nuthatch.debugger.session.DebugVariable;
import nuthatch.debugger.session.EditorBuffer;
import nuthatch.debugger.session.Mode;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.debugger.session.SessionListener;
import nuthatch.debugger.session.SessionListener.Channel;
import nuthatch.debugger.session.SessionListener.Ending;
import nuthatch.debugger.session.Watchable;
import nuthatch.vm.Program;
import nuthatch.vm.runtime.Halt;
import org.jspecify.annotations.Nullable;

/**
 * The session's own thread. It serves requests until the session is closed, carries out one run after another, and
 * holds what is kept between runs.
 */
final class SessionLoop {
    private record Start(Debuggee debuggee, Map<Path, EditorBuffer> buffers, RecordedInputs inputs) {}

    private final Mailbox mailbox;

    private final BreakpointTable breakpoints = new BreakpointTable();
    private final Handles handles = new Handles();

    private SessionListener listener = new SessionListener() {};
    private Path replFolder = Path.of("").toAbsolutePath();
    private @Nullable ReplVm repl;
    private @Nullable DebuggedRun run;
    private @Nullable Start latest;

    /** A run that has exited, and whose history is kept. */
    private @Nullable DebuggedRun finished;

    private boolean keepsFinishedRuns;
    private int watchables;
    private long historyBudget = RunHistory.DEFAULT_BUDGET;
    private boolean protectsFuture;
    private boolean closed;

    SessionLoop(Mailbox mailbox) {
        this.mailbox = mailbox;
    }

    /** The body of the session's thread. */
    void serve(SessionListener connected) {
        listener = connected;
        while (!closed) {
            mailbox.serveIdle();
        }
        resetRepl(replFolder);
    }

    void close() {
        closed = true;
    }

    void run(Debuggee debuggee, Mode mode) {
        run(new Start(debuggee, debuggee.buffers(), new RecordedInputs()), mode);
    }

    void runAgain(Map<Path, EditorBuffer> buffers) {
        if (latest != null) {
            run(new Start(latest.debuggee, buffers, latest.inputs.again()), Mode.DEBUG);
        }
    }

    private void run(Start start, Mode mode) {
        latest = start;
        int status = Program.FAILED;
        Ending ending = Ending.FINISHED;
        listener.started(mode);
        try {
            status = execute(start, mode);
        } catch (Halt halt) {
            ending = mailbox.isRestarting() ? Ending.RESTARTED : Ending.STOPPED;
        } catch (OutOfMemoryError | MemoryGuard.Exhausted full) {
            listener.output(Channel.ERROR, "Error [out of memory]\n");
        } catch (RuntimeException | Error fault) {
            listener.output(Channel.ERROR, "Nuthatch has failed, through no fault of the script: " + fault + "\n");
            Thread thread = Thread.currentThread();
            thread.getUncaughtExceptionHandler().uncaughtException(thread, fault);
        }
        if (finished == null) {
            announceExit(status, ending);
        }
        finished = null;
    }

    private void announceExit(int status, Ending ending) {
        breakpoints.endRun();
        breakpoints.takeChanges().forEach(listener::breakpointChanged);
        listener.exited(status, ending);
    }

    private int execute(Start start, Mode mode) {
        Debuggee debuggee = start.debuggee;
        Sources sources = new Sources(start.buffers);
        DebuggeeWorld world =
                new DebuggeeWorld(debuggee.workingFolder(), debuggee.environment(), sources, listener, start.inputs);
        try (Debuggee.Execution execution = debuggee.open(world, world, sources);
                MemoryGuard memory = new MemoryGuard(execution.vm().ticker());
                RunHistory history = new RunHistory(
                        execution.vm(),
                        Math.min(historyBudget, Runtime.getRuntime().maxMemory() / 4))) {
            DebuggedVm debugged = world.attach(execution.vm(), sources, handles);
            CheckedRun checked = new CheckedRun(debuggee.newCheck(start.buffers), history);
            DebuggedRun current =
                    new DebuggedRun(debugged, world, execution, mode, mailbox, listener, breakpoints, history, checked);
            run = current;
            current.attach(memory, () -> protectsFuture);
            mailbox.serveWaiting();
            int status = execution.run();
            if (execution.pendingTimers() > 0) {
                listener.timersPending(
                        execution.pendingTimers(), execution.gameFrame().orElse(0));
            }
            checked.verdict(status).ifPresent(listener::judged);
            while (keepsFinishedRuns && !history.isEmpty()) {
                int reached = status;
                status = execution.runOn(() -> serveAfterExit(current, reached));
            }
            return status;
        } finally {
            detach(world);
        }
    }

    private void detach(DebuggeeWorld world) {
        if (run != null) {
            run.edits().endOfRun();
            run.scans().afterStop();
        }
        run = null;
        mailbox.setTicker(null);
        handles.clear();
        world.finishOutput();
    }

    /**
     * Serves requests after a run whose history is kept. It never returns: a seek back throws a {@code Rewind}, and a
     * stop or a new run a {@code Halt}.
     */
    private void serveAfterExit(DebuggedRun ended, int status) {
        Ending ending = ended.finish();
        detach(ended.world());
        finished = ended;
        announceExit(status, ending);
        while (!ended.isSeeking()) {
            mailbox.serveNext();
        }
        finished = null;
        run = ended;
        handles.clear();
        listener.reopened();
        ended.reopen();
    }

    void keepFinishedRuns() {
        keepsFinishedRuns = true;
    }

    ReverseCommands reverse() {
        return (finished == null ? paused() : finished).reverse();
    }

    ScanCommands scans() {
        return (finished == null ? paused() : finished).scans();
    }

    void cancelSeek() {
        if (run != null && run.isSeeking()) {
            run.requestPause();
        }
    }

    void protectFuture() {
        protectsFuture = true;
    }

    void setHistoryBudget(long bytes) {
        historyBudget = bytes;
    }

    DebuggedRun running() {
        if (run == null) {
            throw new RequestRefused("no script is running");
        }
        return run;
    }

    DebuggedRun paused() {
        if (!running().isPaused()) {
            throw new RequestRefused("the script is not paused");
        }
        return running();
    }

    Inspector inspector() {
        return run == null ? repl().inspector() : paused().inspector();
    }

    DebugVariable evaluate(String code, int frameId) {
        return run == null ? repl().evaluate(code, frameId) : inspector().execute(code, frameId);
    }

    private ReplVm repl() {
        if (repl == null) {
            repl = new ReplVm(replFolder, mailbox, listener, handles);
        }
        return repl;
    }

    void resetRepl(Path workingFolder) {
        replFolder = workingFolder.toAbsolutePath();
        if (repl != null) {
            repl.close();
            repl = null;
        }
        if (run == null) {
            handles.clear();
        }
    }

    BreakpointTable breakpoints() {
        return breakpoints;
    }

    List<BreakpointStatus> change(Function<BreakpointTable, List<ActiveBreakpoint>> change) {
        List<ActiveBreakpoint> changed = change.apply(breakpoints);
        if (run != null) {
            run.bindBreakpoints();
        }
        return changed.stream().map(ActiveBreakpoint::report).toList();
    }

    Watchable watchable(int variableId) {
        return paused().watchable(++watchables, variableId);
    }
}
