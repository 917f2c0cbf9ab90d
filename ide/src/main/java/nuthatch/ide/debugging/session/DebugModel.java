package nuthatch.ide.debugging.session;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import nuthatch.debugger.session.Capability;
import nuthatch.debugger.session.CodeEditing;
import nuthatch.debugger.session.EditorBuffer;
import nuthatch.debugger.session.HistoryScans;
import nuthatch.debugger.session.Mode;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.debugger.session.ReverseExecution;
import nuthatch.debugger.session.ScriptInput;
import nuthatch.debugger.session.Session;
import nuthatch.debugger.session.Stop;
import nuthatch.debugger.session.Timeline;
import nuthatch.ide.debugging.breakpoints.Breakpoints;
import nuthatch.ide.debugging.breakpoints.StopPoint;
import nuthatch.ide.debugging.console.Channel;
import nuthatch.ide.debugging.console.Console;
import nuthatch.ide.model.document.Location;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.workspace.Workspace;
import org.jspecify.annotations.Nullable;

/**
 * The window's view of a debugging session, for use on the JavaFX thread. Panes observe {@link #focus}, which is the
 * selected frame, and fetch what they need through {@link #look}. No pane keeps the session itself.
 *
 * <p>The <em>home</em> session runs the scripts that the window starts, and lives as long as the window. Another
 * session can be {@linkplain #attach attached}, and takes its place until that run is over.
 */
public final class DebugModel implements AutoCloseable {
    private static final double NOT_SEEKING = -1;

    public enum State {
        IDLE,
        /** Without debugging. */
        RUNNING,
        DEBUGGING,
        PAUSED
    }

    private final Console console;
    private final Tasks tasks;
    private final ConsoleWriter writer;
    private final Breakpoints breakpoints;
    private final RunningFiles files;
    private final ShownPause shown;
    private final SessionConnection home;
    private final ObjectProperty<SessionConnection> current = new SimpleObjectProperty<>();
    private final ReadOnlyObjectWrapper<State> state = new ReadOnlyObjectWrapper<>(State.IDLE);
    private final ReadOnlyBooleanWrapper wantsInput = new ReadOnlyBooleanWrapper();

    private final ReadOnlyObjectWrapper<@Nullable Timeline> timeline = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyDoubleWrapper seekProgress = new ReadOnlyDoubleWrapper(NOT_SEEKING);

    private @Nullable BooleanSupplier acceptsNewFuture;
    private @Nullable Consumer<Runnable> onEdit;

    /**
     * Whether the user has pressed Stop. The history is then dropped, even if the run happened to finish just before.
     */
    private boolean stopping;

    /** For Run to Line at the start of a run: the line to go on to from the stop on entry. */
    private @Nullable Location firstStop;

    private Runnable onStart = () -> {};
    private Runnable onTargetEnded = () -> {};

    /** The session becomes the home session, which the model closes in the end. */
    public DebugModel(Session session, Workspace workspace, Breakpoints breakpoints, Console console, Tasks tasks) {
        this.console = console;
        this.tasks = tasks;
        writer = new ConsoleWriter(console);
        this.breakpoints = breakpoints;
        files = new RunningFiles(workspace);
        shown = new ShownPause(() -> current.get().requests, files, workspace, tasks);
        home = new SessionConnection(session, this, breakpoints, writer, tasks);
        current.set(home);
    }

    /** Whether the present target has a capability. */
    public ObservableValue<Boolean> has(Capability<?> capability) {
        return current.map(now -> now.session.capability(capability).isPresent());
    }

    /** A sentence on why the present target lacks a capability. Holds null if it has it. */
    public ObservableValue<@Nullable String> whyMissing(Capability<?> capability) {
        return current.map(now -> now.session.capability(capability).isPresent()
                ? null
                : "Not available: " + now.session.whyMissing(capability) + ".");
    }

    /** Whether the script is paused, and can go on. */
    public ObservableValue<Boolean> canResume() {
        return current.flatMap(now -> state.map(value -> value == State.PAUSED && now.session.canResume()));
    }

    /** Whether the target only stands still, as a snapshot does. */
    public ObservableValue<Boolean> isFrozen() {
        return current.map(now -> !now.session.canResume());
    }

    public ObservableValue<Boolean> isAttached() {
        return current.map(now -> !now.equals(home));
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

    /** The timeline at the run's last stop, or at its end. Holds null if the run cannot go back. */
    public ObservableValue<@Nullable Timeline> timeline() {
        return timeline.getReadOnlyProperty();
    }

    /** From 0 to 1 during a long seek in the history; else negative. */
    public ObservableValue<Number> seekProgress() {
        return seekProgress.getReadOnlyProperty();
    }

    /** Sets the question to ask before a {@link #change} in the past discards the future. */
    public void askBeforeNewFuture(BooleanSupplier question) {
        acceptsNewFuture = question;
        home.requests.askBeforeNewFuture(question);
    }

    /** From now on, the {@link #timeline} of a run stays after it has finished, for {@link #seek}. */
    public void keepFinishedRuns() {
        home.requests.tell(session -> session.with(Capability.HISTORY, ReverseExecution::keepFinishedRuns));
    }

    public void resetRepl(Path folder) {
        home.requests.tell(session -> session.with(Capability.REPL, repl -> repl.resetRepl(folder)));
    }

    /** Gives up the history of a run that has finished. */
    public void forgetRun() {
        if (current.get().runs == 0) {
            home.session.stop();
            showTime(null);
        }
    }

    public RunningFiles files() {
        return files;
    }

    // Running

    /**
     * Starts a run in the home session, in place of any other, on the texts that the editors hold.
     *
     * @param folder a real path, in which untitled texts are taken to be
     * @param launch is given those texts, and must start exactly one run, in this mode
     */
    public void start(Path folder, Mode mode, Consumer<Map<Path, EditorBuffer>> launch) {
        use(home);
        Map<Path, EditorBuffer> buffers = files.beginWithEditors(folder);
        writer.mute();
        console.clear();
        prepare(mode);
        launch.accept(buffers);
    }

    /** The same for a script, which the console names at its end. */
    public void start(String script, Path folder, Mode mode, Consumer<Map<Path, EditorBuffer>> launch) {
        writer.setScript(script);
        start(folder, mode, launch);
    }

    /**
     * Debugs another target, in place of any run. Its session is closed when that target's run is over. The
     * console keeps what it has.
     *
     * @param folder what relative names in its messages count from
     * @param begin lets the target run; the session has been given the breakpoints by then
     */
    public void attach(Session session, Path folder, Runnable begin) {
        var attached = new SessionConnection(session, this, breakpoints, writer, tasks);
        if (acceptsNewFuture != null) {
            attached.requests.askBeforeNewFuture(acceptsNewFuture);
        }
        use(attached);
        writer.setScript("");
        files.begin(folder);
        prepare(Mode.DEBUG);
        begin.run();
    }

    /** Sets who hears of each run that starts, and of each target that is attached. */
    public void onStart(Runnable listener) {
        onStart = listener;
    }

    /** Sets who hears that the run of an attached target is over, unless the user has ended it. */
    public void onTargetEnded(Runnable listener) {
        onTargetEnded = listener;
    }

    private void use(SessionConnection next) {
        SessionConnection before = current.get();
        if (!next.equals(before)) {
            before.shown = false;
            next.shown = true;
            current.set(next);
            before.breakpoints.end();
            if (before.equals(home)) {
                home.session.stop();
            } else {
                before.close();
            }
        }
    }

    private void prepare(Mode mode) {
        onStart.run();
        current.get().runs++;
        stopping = false;
        showTime(null);
        firstStop = null;
        wantsInput.set(false);
        current.get().breakpoints.begin(mode != Mode.RUN);
        goOn(mode == Mode.RUN ? State.RUNNING : State.DEBUGGING);
    }

    public void stop() {
        writer.mute();
        stopping = true;
        current.get().session.stop();
    }

    public void pause() {
        tell(Session::pause);
    }

    /** Lets a paused script go on, as a command says. What has been edited since is applied first. */
    public void go(Function<Session, CompletableFuture<Void>> command) {
        if (!isPaused()) {
            return;
        } else if (onEdit != null && has(Capability.CODE_EDITING).getValue() && files.hasNewEdits()) {
            onEdit.accept(() -> move(command));
        } else {
            move(command);
        }
    }

    private boolean isPaused() {
        return state.get() == State.PAUSED && !shown.isStale();
    }

    /** Sets who takes over from {@link #go} when there are edits. It is given the way to carry out the command. */
    public void onGoingOnAfterEdit(Consumer<Runnable> handler) {
        onEdit = handler;
    }

    /** Gives the paused run the texts of the editors. */
    public void applyEdits(boolean repeatsEffects, Consumer<CodeEditing.Outcome> then) {
        if (!isPaused()) {
            return;
        }
        RunningFiles.Edits edits = files.edits();
        shown.setStale(true);
        Tasks.forget(ask(session -> session.with(
                        Capability.CODE_EDITING, editing -> editing.applyEdits(edits.buffers(), repeatsEffects)))
                .thenAccept(answer -> {
                    if (answer.value() instanceof CodeEditing.Applied) {
                        edits.applied().run();
                    } else {
                        shown.setStale(false);
                    }
                    answer.given().ifPresent(then);
                }));
    }

    /** Starts the home session's script again on the editors' texts, with the inputs of its last run. */
    public void runAgain() {
        home.session
                .capability(Capability.CODE_EDITING)
                .ifPresent(editing -> start(files.folder(), Mode.DEBUG, editing::runAgain));
    }

    /** As {@link #go}, for a seek in the history, which can also start from the end of a run. */
    public void seek(Function<ReverseExecution, CompletableFuture<Void>> request) {
        seekBy(session -> session.with(Capability.HISTORY, request));
    }

    /** The same for a scan. When it comes back, the selected frame and the editors stay as they are. */
    public void scan(Function<HistoryScans, CompletableFuture<?>> request) {
        seekBy(session -> {
            shown.expectReturn();
            return session.with(Capability.SCANS, scans -> request.apply(scans).thenRun(() -> {}));
        });
    }

    /** The ids that the session has given some breakpoints. */
    public CompletableFuture<Set<Integer>> idsOf(List<StopPoint> points) {
        return current.get().breakpoints.idsOf(points);
    }

    public void seekBy(Function<Session, CompletableFuture<Void>> command) {
        if (current.get().runs == 0 && timeline.get() != null && !shown.isStale()) {
            current.get().breakpoints.activate();
            move(command);
        } else if (isPaused()) {
            move(command);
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
        feed(input -> input.input(text));
    }

    public void endInput() {
        wantsInput.set(false);
        feed(ScriptInput::endInput);
    }

    private void feed(Function<ScriptInput, CompletableFuture<Void>> request) {
        Optional.ofNullable(whyMissing(Capability.INPUT).getValue())
                .ifPresent(why -> console.appendLine(Channel.NOTICE, why));
        tell(session -> session.with(Capability.INPUT, request));
    }

    // Looking

    /** Moves the focus to a frame, if it is still there, and shows its line. */
    public void select(int thread, int level) {
        shown.select(thread, level);
    }

    /**
     * Asks the session about the selected frame. The answer is dropped if no frame is selected, or if the selection has
     * changed by then.
     */
    public <T> void look(BiFunction<Session, FrameFocus, CompletableFuture<T>> question, Consumer<T> then) {
        shown.look(question, then);
    }

    /** Makes a request. The future completes on the JavaFX thread. */
    public <T> CompletableFuture<Answer<T>> ask(Function<Session, CompletableFuture<T>> request) {
        return current.get().requests.ask(request);
    }

    /**
     * Makes a request that may change values, and then has the panes refresh. The request is given the id of the frame
     * to use.
     */
    public <T> CompletableFuture<Answer<T>> change(BiFunction<Session, Integer, CompletableFuture<T>> request) {
        FrameFocus before = focus().getValue();
        int frame = before == null ? Session.CURRENT_FRAME : before.frame().id();
        return current.get()
                .requests
                .change(asked -> request.apply(asked, frame))
                .whenComplete((answer, fault) -> shown.refresh());
    }

    /**
     * Makes a request, and ignores a refusal. That suits commands such as Pause, which are refused if the script has
     * just ended.
     */
    public void tell(Function<Session, CompletableFuture<Void>> request) {
        current.get().requests.tell(request);
    }

    @Override
    public void close() {
        writer.mute();
        use(home);
        home.close();
    }

    private void move(Function<Session, CompletableFuture<Void>> command) {
        shown.setStale(true);
        Tasks.forget(ask(command).thenAccept(answer -> {
            if (answer.isRefused()) {
                shown.setStale(false);
                if (current.get().runs == 0) {
                    current.get().breakpoints.end();
                }
                console.appendLine(Channel.NOTICE, "Cannot go on: " + answer.refusal() + ".");
            }
        }));
    }

    private Function<Session, CompletableFuture<Void>> commandFor(Location place) {
        // The line is looked up only then, since an edit may be applied first.
        return asked -> files.sourceOf(place.origin())
                .map(source -> asked.runTo(
                        source,
                        files.linesOf(place.origin())
                                        .nearestRunning(place.position().line())
                                + 1))
                .orElseGet(
                        () -> CompletableFuture.failedFuture(new RequestRefused("that text is not part of this run")));
    }

    // Events of a session, passed on by its connection

    boolean isUsing(SessionConnection connection) {
        return connection.equals(current.get());
    }

    void stopped(Stop stop) {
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

    void continued() {
        shown.end(() -> goOn(State.DEBUGGING));
    }

    void inputWanted() {
        wantsInput.set(true);
    }

    void reopened() {
        goOn(State.DEBUGGING);
    }

    void exited(@Nullable Timeline kept) {
        writer.unmute();
        current.get().breakpoints.end();
        wantsInput.set(false);
        shown.setStale(false);
        showTime(stopping ? null : kept);
        boolean targetEnded = !stopping && !isUsing(home);
        use(home);
        goOn(State.IDLE);
        if (targetEnded) {
            onTargetEnded.run();
        }
    }

    void showProgress(double progress) {
        seekProgress.set(progress);
    }

    void showTime(@Nullable Timeline now) {
        seekProgress.set(NOT_SEEKING);
        timeline.set(now);
    }

    private void goOn(State next) {
        shown.clear();
        state.set(next);
    }
}
