package nuthatch.ide.debug;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import nuthatch.debugger.history.Moment;
import nuthatch.debugger.history.Timeline;
import nuthatch.debugger.inspect.Buffer;
import nuthatch.debugger.inspect.Refusal;
import nuthatch.debugger.inspect.SourceFile;
import nuthatch.debugger.lab.machine.Ending;
import nuthatch.debugger.session.BreakpointStatus;
import nuthatch.debugger.session.Debuggee;
import nuthatch.debugger.session.Mode;
import nuthatch.debugger.session.Session;
import nuthatch.debugger.session.SessionListener;
import nuthatch.debugger.session.Stop;
import nuthatch.ide.breakpoints.Breakpoints;
import nuthatch.ide.console.Channel;
import nuthatch.ide.console.Console;
import nuthatch.ide.document.Location;
import nuthatch.ide.task.Tasks;
import nuthatch.ide.workspace.Workspace;
import org.jspecify.annotations.Nullable;

/**
 * A session, brought to the window's thread. Panes follow {@link #focus} and {@link #look} at what they need; none
 * keeps the session, and none decides anything for it.
 */
public final class Debugger implements AutoCloseable {
    private static final double NOT_TRAVELLING = -1;

    public enum State {
        IDLE,
        /** Without debugging. */
        RUNNING,
        DEBUGGING,
        PAUSED
    }

    private final Console console;
    private final Tasks tasks;
    private final Transcript transcript;
    private final Session session;
    private final Requests requests;
    private final RunningFiles files;
    private final ShownPause shown;
    private final BreakpointLink link;
    private final ReadOnlyObjectWrapper<State> state = new ReadOnlyObjectWrapper<>(State.IDLE);
    private final ReadOnlyBooleanWrapper wantsInput = new ReadOnlyBooleanWrapper();

    private final ReadOnlyObjectWrapper<@Nullable Timeline> timeline = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyDoubleWrapper travelProgress = new ReadOnlyDoubleWrapper(NOT_TRAVELLING);

    /** Runs that have been asked for and have not exited. With more than one, the news is of one that is being replaced. */
    private int runs;
    /** A stop gives up the history, even of a run that has finished a moment before. */
    private boolean stopping;

    /** Where a run that is about to stop on entry is to go on to. */
    private @Nullable Location firstStop;

    public Debugger(Workspace workspace, Breakpoints breakpoints, Console console, Tasks tasks) {
        this.console = console;
        this.tasks = tasks;
        transcript = new Transcript(console);
        session = new Session(new Listener());
        files = new RunningFiles(workspace);
        requests = new Requests(session, tasks);
        shown = new ShownPause(requests, files, workspace, tasks);
        link = new BreakpointLink(breakpoints, files, requests);
    }

    public ObservableValue<State> state() {
        return state.getReadOnlyProperty();
    }

    public ObservableValue<Boolean> is(State... any) {
        return state.map(List.of(any)::contains);
    }

    /** Holds null unless the script is paused. */
    public ObservableValue<@Nullable FrameFocus> focus() {
        return shown.focus();
    }

    public ObservableValue<Boolean> wantsInput() {
        return wantsInput.getReadOnlyProperty();
    }

    /** That of the last stop of this run or of its end, if it can go back. */
    public ObservableValue<@Nullable Timeline> timeline() {
        return timeline.getReadOnlyProperty();
    }

    /** From 0 to 1 during a long journey in time; else negative. */
    public ObservableValue<Number> travelProgress() {
        return travelProgress.getReadOnlyProperty();
    }

    /** Sets the question that a {@link #change} of the past waits for. */
    public void askBeforeNewFuture(BooleanSupplier question) {
        requests.askBeforeNewFuture(question);
    }

    /** From now on, the {@link #timeline} of a run stays after it has finished, for {@link #travel}. */
    public void keepFinishedRuns() {
        tell(Session::keepFinishedRuns);
    }

    /** Gives up the history of a run that has finished. */
    public void forgetRun() {
        if (runs == 0) {
            session.stop();
            showTime(null);
        }
    }

    public RunningFiles files() {
        return files;
    }

    // Running

    /**
     * Starts a run, in place of any other, on the texts that the editors hold.
     *
     * @param folder a real path, in which untitled texts are taken to be
     * @param debuggee is given those texts
     */
    public void start(Path folder, Function<Map<Path, Buffer>, Debuggee> debuggee, Mode mode) {
        session.start(debuggee.apply(prepare(folder, mode)), mode);
    }

    /** For a host that starts its own runs, as the Stack Lab does. It must start exactly one, with debugging. */
    public void startBy(Consumer<Session> host) {
        prepare(Path.of("").toAbsolutePath(), Mode.DEBUG);
        host.accept(session);
    }

    private Map<Path, Buffer> prepare(Path folder, Mode mode) {
        transcript.mute();
        console.clear();
        runs++;
        stopping = false;
        showTime(null);
        firstStop = null;
        wantsInput.set(false);
        Map<Path, Buffer> buffers = files.begin(folder);
        link.begin(mode != Mode.RUN);
        goOn(mode == Mode.RUN ? State.RUNNING : State.DEBUGGING);
        return buffers;
    }

    public void stop() {
        transcript.mute();
        stopping = true;
        session.stop();
    }

    public void pause() {
        tell(Session::pause);
    }

    /** Lets a paused script go on, as a command says. */
    public void go(Function<Session, CompletableFuture<Void>> command) {
        if (state.get() == State.PAUSED && !shown.isStale()) {
            move(command);
        }
    }

    /** As {@link #go}, for a journey in time, which can also start from the end of a run. */
    public void travel(Function<Session, CompletableFuture<Void>> journey) {
        if (runs == 0 && timeline.get() != null && !shown.isStale()) {
            link.activate();
            move(journey);
        } else {
            go(journey);
        }
    }

    /** Goes on to a line: from this pause or, in a run that is about to stop on entry, from there. */
    public void runTo(Location place) {
        if (state.get() == State.PAUSED) {
            go(commandFor(place));
        } else {
            firstStop = place;
        }
    }

    public void input(String text) {
        wantsInput.set(false);
        tell(asked -> asked.input(text));
    }

    public void endInput() {
        wantsInput.set(false);
        tell(Session::endInput);
    }

    // Looking

    /** Moves the focus to a frame, if it is still there, and shows its line. */
    public void select(int thread, int level) {
        shown.select(thread, level);
    }

    /** Asks about the focus. The answer is dropped if the focus has moved on by then, or if there is none. */
    public <T> void look(BiFunction<Session, FrameFocus, CompletableFuture<T>> question, Consumer<T> then) {
        shown.look(question, then);
    }

    /** The future completes on the window's thread. */
    public <T> CompletableFuture<Answer<T>> ask(Function<Session, CompletableFuture<T>> request) {
        return requests.ask(request);
    }

    /** For a request that may change values: the panes then look again. It is given the id of the frame to use. */
    public <T> CompletableFuture<Answer<T>> change(BiFunction<Session, Integer, CompletableFuture<T>> request) {
        FrameFocus before = focus().getValue();
        int frame = before == null ? Session.CURRENT_FRAME : before.frame().id();
        return requests.change(asked -> request.apply(asked, frame)).whenComplete((answer, fault) -> shown.refresh());
    }

    /** For a request whose refusal only means that the script has got there first. */
    public void tell(Function<Session, CompletableFuture<Void>> request) {
        requests.tell(request);
    }

    @Override
    public void close() {
        transcript.mute();
        session.close();
    }

    private void move(Function<Session, CompletableFuture<Void>> command) {
        shown.setStale(true);
        Tasks.forget(ask(command).thenAccept(answer -> {
            if (answer.isRefused()) {
                shown.setStale(false);
                if (runs == 0) {
                    link.end();
                }
                console.appendLine(Channel.NOTICE, "Cannot go on: " + answer.refusal() + ".");
            }
        }));
    }

    private Function<Session, CompletableFuture<Void>> commandFor(Location place) {
        int line = files.linesOf(place.origin()).nearestRunning(place.position().line());
        return asked -> files.pathOf(place.origin())
                .map(file -> asked.runTo(file, line + 1))
                .orElseGet(() -> CompletableFuture.failedFuture(new Refusal("that text is not part of this run")));
    }

    private void stopped(Stop stop) {
        Location wanted = firstStop;
        firstStop = null;
        if (wanted != null && stop.reason() == Stop.Reason.ENTRY && !files.isOnLine(stop.frame(), wanted)) {
            move(commandFor(wanted));
        } else {
            shown.begin(stop, () -> {
                state.set(State.PAUSED);
                showTime(stop.timeline());
            });
        }
    }

    private void reopened() {
        if (++runs == 1) {
            link.started();
            goOn(State.DEBUGGING);
        }
    }

    private void exited(@Nullable Timeline kept) {
        if (--runs == 0) {
            transcript.unmute();
            link.end();
            wantsInput.set(false);
            shown.setStale(false);
            showTime(stopping ? null : kept);
            goOn(State.IDLE);
        }
    }

    private void showTime(@Nullable Timeline now) {
        travelProgress.set(NOT_TRAVELLING);
        timeline.set(now);
    }

    private void goOn(State next) {
        shown.clear();
        state.set(next);
    }

    /** Runs on the session's thread. */
    private final class Listener implements SessionListener {
        private @Nullable Timeline kept;

        @Override
        public void started(Mode mode) {
            transcript.unmute();
            ifCurrent(link::started);
        }

        @Override
        public void output(SessionListener.Channel channel, String text) {
            transcript.write(channel, text, null);
        }

        @Override
        public void output(SessionListener.Channel channel, String text, Moment moment) {
            transcript.write(channel, text, moment);
        }

        @Override
        public void travelling(double progress) {
            ifCurrent(() -> travelProgress.set(progress));
        }

        @Override
        public void futureDiscarded(Timeline now) {
            ifCurrent(() -> showTime(now));
        }

        @Override
        public void stopped(Stop stop) {
            ifCurrent(() -> Debugger.this.stopped(stop));
        }

        @Override
        public void continued() {
            ifCurrent(() -> shown.end(() -> goOn(State.DEBUGGING)));
        }

        @Override
        public void inputWanted() {
            ifCurrent(() -> wantsInput.set(true));
        }

        @Override
        public void loaded(SourceFile source) {
            ifCurrent(() -> files.loaded(source));
        }

        @Override
        public void breakpointChanged(BreakpointStatus status) {
            post(() -> link.changed(status));
        }

        @Override
        public void exited(int status, Ending ending) {
            transcript.end(status, ending);
            Timeline whole = kept;
            kept = null;
            post(() -> Debugger.this.exited(whole));
        }

        @Override
        public void timersPending(int count, long frames) {
            transcript.timersPending(count, frames);
        }

        @Override
        public void kept(Timeline whole) {
            kept = whole;
        }

        @Override
        public void reopened() {
            post(Debugger.this::reopened);
        }

        private void post(Runnable news) {
            tasks.after(Duration.ZERO, news);
        }

        private void ifCurrent(Runnable news) {
            post(() -> {
                if (runs == 1) {
                    news.run();
                }
            });
        }
    }
}
