package nuthatch.ide.debugging.session;

import java.time.Duration;
import nuthatch.debugger.session.BreakpointStatus;
import nuthatch.debugger.session.LoadedSource;
import nuthatch.debugger.session.Mode;
import nuthatch.debugger.session.Moment;
import nuthatch.debugger.session.Session;
import nuthatch.debugger.session.SessionListener;
import nuthatch.debugger.session.Stop;
import nuthatch.debugger.session.Timeline;
import nuthatch.ide.debugging.breakpoints.Breakpoints;
import nuthatch.ide.model.task.Tasks;
import org.jspecify.annotations.Nullable;

/**
 * One session, with what the window keeps for it. As the session's listener it is called on the session's thread, and
 * passes the news on to the {@link DebugModel} on the window's.
 */
final class SessionConnection implements SessionListener {
    final Session session;
    final Requests requests;
    final BreakpointSync breakpoints;

    /**
     * How many runs have been asked for and have not exited. If there are several, events are from one that is being
     * replaced.
     */
    int runs;

    /** False once another session has taken its place, so that its last words stay out of that one's console. */
    volatile boolean shown = true;

    private final DebugModel debugger;
    private final ConsoleWriter writer;
    private final Tasks tasks;
    private @Nullable Timeline kept;

    SessionConnection(Session session, DebugModel debugger, Breakpoints wanted, ConsoleWriter writer, Tasks tasks) {
        this.session = session;
        this.debugger = debugger;
        this.writer = writer;
        this.tasks = tasks;
        session.connect(this);
        requests = new Requests(session, tasks);
        breakpoints = new BreakpointSync(wanted, debugger.files(), requests, tasks);
    }

    void close() {
        breakpoints.close();
        session.close();
    }

    @Override
    public void started(Mode mode) {
        writer.unmute();
        ifCurrent(breakpoints::started);
    }

    @Override
    public void output(Channel channel, String text) {
        if (shown) {
            writer.write(channel, text, null);
        }
    }

    @Override
    public void output(Channel channel, String text, Moment moment) {
        if (shown) {
            writer.write(channel, text, moment);
        }
    }

    @Override
    public void seeking(double progress) {
        ifCurrent(() -> debugger.showProgress(progress));
    }

    @Override
    public void futureDiscarded(Timeline now) {
        ifCurrent(() -> debugger.showTime(now));
    }

    @Override
    public void stopped(Stop stop) {
        ifCurrent(() -> {
            if (breakpoints.isObsolete(stop)) {
                requests.tell(Session::resume);
            } else {
                debugger.stopped(stop);
            }
        });
    }

    @Override
    public void continued() {
        ifCurrent(debugger::continued);
    }

    @Override
    public void inputWanted() {
        ifCurrent(debugger::inputWanted);
    }

    @Override
    public void loaded(LoadedSource source) {
        ifCurrent(() -> {
            if (debugger.files().hasOtherText(source)) {
                breakpoints.reloaded(source.id());
            }
            debugger.files().loaded(source);
        });
    }

    @Override
    public void breakpointChanged(BreakpointStatus status) {
        post(() -> breakpoints.changed(status));
    }

    @Override
    public void exited(int status, Ending ending) {
        if (shown) {
            writer.end(status, ending, session.canResume());
        }
        Timeline whole = kept;
        kept = null;
        post(() -> {
            if (--runs == 0 && debugger.isUsing(this)) {
                debugger.exited(whole);
            }
        });
    }

    @Override
    public void timersPending(int count, long frames) {
        writer.timersPending(count, frames);
    }

    @Override
    public void judged(String verdict) {
        writer.judged(verdict);
    }

    @Override
    public void kept(Timeline whole) {
        kept = whole;
    }

    @Override
    public void reopened() {
        post(() -> {
            if (++runs == 1 && debugger.isUsing(this)) {
                breakpoints.started();
                debugger.reopened();
            }
        });
    }

    private void post(Runnable news) {
        tasks.after(Duration.ZERO, news);
    }

    private void ifCurrent(Runnable news) {
        post(() -> {
            if (runs == 1 && debugger.isUsing(this)) {
                news.run();
            }
        });
    }
}
