package nuthatch.ide.lab.model;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import nuthatch.debugger.lab.HostError;
import nuthatch.debugger.lab.HostProgram;
import nuthatch.debugger.lab.LabRun;
import nuthatch.debugger.lab.RunSummary;
import nuthatch.debugger.lab.picture.Picture;
import nuthatch.debugger.local.LocalSession;
import nuthatch.debugger.session.Session;
import nuthatch.debugger.session.Step;
import nuthatch.ide.debugging.session.DebugModel;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.task.Tasks;
import org.jspecify.annotations.Nullable;

/**
 * The run that the Lab shows, and the ways to move through it. A text is only checked until a command starts it. A
 * command that comes while another is under way waits its turn, so that quick keys are not lost.
 */
public final class Playback {
    private static final Duration TYPING_PAUSE = Duration.ofMillis(300);
    private static final Duration BEAT = Duration.ofMillis(1100);
    private static final int MOST_WAITING = 8;

    private final ScriptDebugger scripts;
    private final DebugModel debugger;
    private final Tasks tasks;
    private final HostCodeChecker reading;
    private final ReadOnlyObjectWrapper<@Nullable Picture> picture = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<@Nullable RunSummary> summary = new ReadOnlyObjectWrapper<>();

    private final ReadOnlyBooleanWrapper playing = new ReadOnlyBooleanWrapper();
    private final ReadOnlyBooleanWrapper running = new ReadOnlyBooleanWrapper();
    private final Deque<Runnable> waiting = new ArrayDeque<>();

    /** The steps that the user has single-stepped from, so that going back retraces them. */
    private final Deque<Integer> trail = new ArrayDeque<>();

    private @Nullable LabRun run;
    private Set<Integer> breakpoints = Set.of();
    private Predicate<Picture> sought = any -> true;
    private boolean busy;

    // Each is incremented to cancel: an answer or a timer from an older generation is ignored.

    private long runGeneration;
    private long playGeneration;

    public Playback(ScriptDebugger scripts, Tasks tasks) {
        this.scripts = scripts;
        debugger = scripts.debugger();
        this.tasks = tasks;
        reading = new HostCodeChecker(tasks);
        debugger.state().subscribe(state -> {
            if (state == DebugModel.State.IDLE && run != null) {
                stop();
            }
        });
    }

    /** Holds null until the program is started. */
    public ObservableValue<@Nullable Picture> picture() {
        return picture.getReadOnlyProperty();
    }

    /** Holds null until the length of the run is known. */
    public ObservableValue<@Nullable RunSummary> summary() {
        return summary.getReadOnlyProperty();
    }

    /** Why the text cannot run, or null. */
    public ObservableValue<@Nullable HostError> problem() {
        return reading.problem.getReadOnlyProperty();
    }

    public ObservableValue<Boolean> playing() {
        return playing.getReadOnlyProperty();
    }

    /** Whether the program is running freely, towards a breakpoint or its end. */
    public ObservableValue<Boolean> running() {
        return running.getReadOnlyProperty();
    }

    /** What the Lab supplies for a snippet. */
    public ObservableValue<List<String>> assumptions() {
        return reading.assumptions.getReadOnlyProperty();
    }

    /** Ends the run, and checks another text. */
    public void load(Document document) {
        reading.clear();
        check(document, Duration.ZERO);
    }

    /** As {@link #load}, once the typing pauses. */
    public void edited(Document document) {
        check(document, TYPING_PAUSE);
    }

    /** Takes lines of the editor. One with no code stops at the next that has some. */
    public void setBreakpoints(Set<Integer> lines) {
        breakpoints = lines;
        HostProgram program = reading.program();
        if (run != null && program != null) {
            var stopping = new TreeSet<>(program.stoppingLines());
            run.setBreakpoints(lines.stream()
                    .map(line -> stopping.ceiling(line + 1))
                    .filter(Objects::nonNull)
                    .collect(Collectors.toSet()));
        }
    }

    /** The first step of a program that has not been started only starts it. */
    public void step(Step step) {
        halt();
        inTurn(() -> {
            Picture now = picture.get();
            if (now == null) {
                goToStep(0);
            } else if (!now.moment().isLast()) {
                if (!now.moment().isInScript()) {
                    trail.push(now.step());
                }
                ask(session -> session.step(step));
            }
        });
    }

    public void back() {
        halt();
        inTurn(() -> {
            Picture now = picture.get();
            if (now != null) {
                int previous = now.moment().isInScript() ? now.step() : now.step() - 1;
                goToStep(trail.isEmpty() || now.moment().isInScript() ? previous : Math.min(previous, trail.pop()));
            }
        });
    }

    /** Goes to a step. This replaces any command that is waiting, since a slider sends many in a row. */
    public void goTo(int step) {
        halt();
        waiting.clear();
        trail.clear();
        if (running.get()) {
            goToStep(step);
        } else {
            inTurn(() -> goToStep(step));
        }
    }

    /** Runs to a breakpoint, a throw or the end. */
    public void resume() {
        halt();
        onceStarted(() -> {
            trail.clear();
            running.set(true);
            ask(Session::resume);
        });
    }

    /** Starts again, and stops before the first call of the API on a line of the editor. */
    public void seek(int line) {
        goTo(0);
        onceStarted(() -> {
            sought =
                    next -> next.moment() == Picture.Moment.CALL && next.place().line() == line + 1;
            arrived(picture.get());
        });
    }

    /** Goes on by itself, one step of the host at a time. From the end, it starts again. */
    public void play() {
        Picture now = picture.get();
        if (now == null || now.moment().isLast()) {
            goTo(0);
        } else {
            trail.clear();
            inTurn(this::forward);
        }
        playing.set(busy);
    }

    public void pause() {
        halt();
        waiting.clear();
        if (running.get()) {
            debugger.tell(Session::pause);
        }
    }

    public void stop() {
        halt();
        runGeneration++;
        LabRun ended = run;
        run = null;
        if (ended != null) {
            ended.close();
        }
        waiting.clear();
        trail.clear();
        busy = false;
        running.set(false);
        picture.set(null);
        summary.set(null);
    }

    private void check(Document document, Duration delay) {
        stop();
        busy = true;
        reading.check(document, delay, this::proceed);
    }

    private void halt() {
        playGeneration++;
        sought = any -> true;
        playing.set(false);
    }

    private void inTurn(Runnable command) {
        if (!busy) {
            command.run();
        } else if (waiting.size() < MOST_WAITING && !running.get()) {
            waiting.add(command);
        }
    }

    private void onceStarted(Runnable command) {
        inTurn(() -> {
            if (run == null) {
                goToStep(0);
            }
        });
        inTurn(() -> {
            Picture now = picture.get();
            if (now != null && !now.moment().isLast()) {
                command.run();
            }
        });
    }

    private void proceed() {
        busy = false;
        running.set(false);
        while (!busy && !waiting.isEmpty()) {
            waiting.remove().run();
        }
        playing.set(playing.get() && run != null);
    }

    private void goToStep(int step) {
        HostProgram checked = reading.program();
        if (checked == null) {
            return;
        }
        busy = true;
        running.set(false);
        scripts.startBy(session -> {
            if (run == null) {
                begin(checked, session);
            } else {
                run.goTo(step);
            }
        });
    }

    private void begin(HostProgram checked, LocalSession session) {
        long mine = runGeneration;
        run = new LabRun(checked, session, next -> post(mine, () -> arrived(next)));
        CompletableFuture<RunSummary> whole = run.summary();
        // The summary of a run that has been stopped fails, which is no cause for a message.
        Tasks.forget(whole.handle((done, failure) -> mine)
                .thenAccept(ofRun -> post(ofRun, () -> summary.set(whole.join()))));
        setBreakpoints(breakpoints);
    }

    private void post(long ofRun, Runnable news) {
        tasks.after(Duration.ZERO, () -> {
            if (ofRun == runGeneration) {
                news.run();
            }
        });
    }

    private void ask(Function<Session, CompletableFuture<Void>> command) {
        busy = true;
        long mine = runGeneration;
        Tasks.forget(debugger.ask(command).thenAccept(answer -> {
            if (answer.isRefused() && mine == runGeneration) {
                proceed();
            }
        }));
    }

    private void forward() {
        if (run != null) {
            busy = true;
            run.forward();
        }
    }

    private void arrived(Picture next) {
        boolean last = next.moment().isLast();
        if (!last && !sought.test(next)) {
            forward();
            return;
        }
        sought = any -> true;
        picture.set(next);
        if (last || (next.step() > 0 && breakpoints.contains(next.place().line() - 1))) {
            playing.set(false);
        }
        proceed();
        long mine = ++playGeneration;
        if (playing.get()) {
            tasks.after(BEAT, () -> {
                if (mine == playGeneration) {
                    inTurn(this::forward);
                }
            });
        }
    }
}
