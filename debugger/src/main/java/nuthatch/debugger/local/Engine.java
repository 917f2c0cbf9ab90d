package nuthatch.debugger.local;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import nuthatch.debugger.breakpoints.Breakpoints;
import nuthatch.debugger.breakpoints.Tripwire;
import nuthatch.debugger.history.History;
import nuthatch.debugger.inspect.Handles;
import nuthatch.debugger.inspect.Inspector;
import nuthatch.debugger.inspect.Sources;
import nuthatch.debugger.inspect.Stage;
import nuthatch.debugger.reverse.Journeys;
import nuthatch.debugger.session.BreakpointStatus;
import nuthatch.debugger.session.Mode;
import nuthatch.debugger.session.Refusal;
import nuthatch.debugger.session.SessionListener;
import nuthatch.debugger.session.SessionListener.Channel;
import nuthatch.debugger.session.SessionListener.Ending;
import nuthatch.debugger.session.Variable;
import nuthatch.debugger.session.Watchable;
import nuthatch.vm.Program;
import nuthatch.vm.runtime.Halt;
import org.jspecify.annotations.Nullable;

/** A session as its own thread sees it: one run after another, and what outlasts them. */
final class Engine {
    private final Mailbox mailbox;

    private final Breakpoints breakpoints = new Breakpoints();
    private final Handles handles = new Handles();

    private SessionListener listener = new SessionListener() {};
    private Path replFolder = Path.of("").toAbsolutePath();
    private @Nullable ReplVm repl;
    private @Nullable Run run;

    /** A run that has exited, and whose history is kept. */
    private @Nullable Run finished;

    private boolean keepsFinishedRuns;
    private int watchables;
    private long historyBudget = History.DEFAULT_BUDGET;
    private boolean protectsFuture;
    private boolean closed;

    Engine(Mailbox mailbox) {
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
        int status = Program.FAILED;
        Ending ending = Ending.FINISHED;
        listener.started(mode);
        try {
            status = execute(debuggee, mode);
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
        breakpoints.announceChanges(listener);
        listener.exited(status, ending);
    }

    private int execute(Debuggee debuggee, Mode mode) {
        Sources sources = new Sources(debuggee.buffers());
        Outside outside = new Outside(debuggee.workingFolder(), debuggee.environment(), sources, listener);
        try (Debuggee.Execution execution = debuggee.open(outside, outside, sources);
                MemoryGuard memory = new MemoryGuard(execution.vm().ticker());
                History history = new History(
                        execution.vm(),
                        Math.min(historyBudget, Runtime.getRuntime().maxMemory() / 4))) {
            Stage stage = outside.attach(execution.vm(), sources, handles);
            Run current = new Run(stage, outside, execution, mode, mailbox, listener, breakpoints, history);
            run = current;
            current.attach(memory, () -> protectsFuture);
            mailbox.serveWaiting();
            int status = execution.run();
            if (execution.pendingTimers() > 0) {
                listener.timersPending(
                        execution.pendingTimers(), execution.gameFrame().orElse(0));
            }
            while (keepsFinishedRuns && !history.isEmpty()) {
                int reached = status;
                status = execution.runOn(() -> rest(current, reached));
            }
            return status;
        } finally {
            putAside(outside);
        }
    }

    private void putAside(Outside outside) {
        run = null;
        mailbox.setBell(null);
        handles.clear();
        outside.finishOutput();
    }

    /** Serves requests as between runs. It ends only with a journey back, or with a halt. */
    private void rest(Run ended, int status) {
        Ending ending = ended.finish();
        putAside(ended.outside());
        finished = ended;
        announceExit(status, ending);
        while (!ended.isTravelling()) {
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

    Journeys journeys() {
        return (finished == null ? paused() : finished).journeys();
    }

    void cancelSeek() {
        if (run != null && run.isTravelling()) {
            run.requestPause();
        }
    }

    void protectFuture() {
        protectsFuture = true;
    }

    void setHistoryBudget(long bytes) {
        historyBudget = bytes;
    }

    Run running() {
        if (run == null) {
            throw new Refusal("no script is running");
        }
        return run;
    }

    Run paused() {
        if (!running().isPaused()) {
            throw new Refusal("the script is not paused");
        }
        return running();
    }

    Inspector inspector() {
        return run == null ? repl().inspector() : paused().inspector();
    }

    Variable evaluate(String code, int frameId) {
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

    Breakpoints breakpoints() {
        return breakpoints;
    }

    List<BreakpointStatus> change(Function<Breakpoints, List<Tripwire>> change) {
        List<Tripwire> changed = change.apply(breakpoints);
        if (run != null) {
            run.bindBreakpoints();
        }
        return changed.stream().map(Tripwire::report).toList();
    }

    Watchable watchable(int variableId) {
        return paused().watchable(++watchables, variableId);
    }
}
