package nuthatch.ide.lab.model;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import nuthatch.debugger.lab.picture.Picture;
import nuthatch.debugger.session.Step;
import nuthatch.ide.model.task.Tasks;
import org.jspecify.annotations.Nullable;

/**
 * The step that the Lab shows, and the ways to move from it, whatever {@link RunDriver} is behind them. Nothing starts
 * until a command does. One that comes while another is under way waits its turn, so that quick keys are not lost.
 */
public final class Playback {
    private static final Duration BEAT = Duration.ofMillis(1100);
    private static final int MOST_WAITING = 8;

    private final Tasks tasks;
    private final ReadOnlyObjectWrapper<@Nullable Picture> picture = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<RunDriver.@Nullable Extent> extent = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyBooleanWrapper playing = new ReadOnlyBooleanWrapper();
    private final ReadOnlyBooleanWrapper running = new ReadOnlyBooleanWrapper();
    private final Deque<Runnable> waiting = new ArrayDeque<>();

    /** The steps that the user has single-stepped from, so that going back retraces them. */
    private final Deque<Integer> trail = new ArrayDeque<>();

    private Function<RunDriver.Listener, @Nullable RunDriver> starter = listener -> null;
    private @Nullable RunDriver driver;
    private Set<RunDriver.Breakpoint> breakpoints = Set.of();
    private Predicate<Picture> sought = any -> true;

    /** Where a driver that is starting is to go from step 0, before anything is shown. */
    private int firstStep;

    private boolean busy;

    // Each is incremented to cancel: an answer or a timer from an older generation is ignored.

    private long runGeneration;
    private long playGeneration;

    public Playback(Tasks tasks) {
        this.tasks = tasks;
    }

    /** Holds null until something is started. */
    public ObservableValue<@Nullable Picture> picture() {
        return picture.getReadOnlyProperty();
    }

    /** Holds null until the length of the run is known. */
    public ObservableValue<RunDriver.@Nullable Extent> extent() {
        return extent.getReadOnlyProperty();
    }

    public ObservableValue<Boolean> playing() {
        return playing.getReadOnlyProperty();
    }

    /** Whether it is running freely, towards a breakpoint or its end. */
    public ObservableValue<Boolean> running() {
        return running.getReadOnlyProperty();
    }

    /** Ends the run, and holds all commands back until {@link #offer}. */
    void hold() {
        stop();
        busy = true;
    }

    /** Sets how the next command starts a run. The answer is null if there is nothing to start. */
    void offer(Function<RunDriver.Listener, @Nullable RunDriver> starter) {
        this.starter = starter;
        proceed();
    }

    /** Starts afresh at a step. What is on show stays until that has been reached. */
    void restartAt(int step) {
        endRun();
        goToStep(step);
    }

    public void setBreakpoints(Set<RunDriver.Breakpoint> wanted) {
        breakpoints = wanted;
        if (driver != null) {
            driver.setBreakpoints(wanted);
        }
    }

    /** The first step of what has not been started only starts it. */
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
                command(run -> run.step(step));
            }
        });
    }

    public void back() {
        halt();
        inTurn(() -> {
            Picture now = picture.get();
            if (now == null || now.moment().isInScript() || trail.isEmpty()) {
                command(RunDriver::back);
            } else {
                goToStep(Math.min(now.step() - 1, trail.pop()));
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
            command(RunDriver::resume);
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
            inTurn(() -> command(RunDriver::forward));
        }
        playing.set(busy);
    }

    public void pause() {
        halt();
        waiting.clear();
        if (running.get() && driver != null) {
            driver.pause();
        }
    }

    public void stop() {
        endRun();
        picture.set(null);
    }

    private void endRun() {
        halt();
        runGeneration++;
        RunDriver ended = driver;
        driver = null;
        if (ended != null) {
            ended.close();
        }
        waiting.clear();
        trail.clear();
        busy = false;
        running.set(false);
        extent.set(null);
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
            if (driver == null) {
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
        playing.set(playing.get() && driver != null);
    }

    private void goToStep(int step) {
        running.set(false);
        if (driver != null) {
            command(run -> run.goTo(step));
        } else {
            driver = starter.apply(new Answers(runGeneration));
            firstStep = step;
            setBreakpoints(breakpoints);
            command(run -> run.goTo(0));
        }
    }

    private void command(Consumer<RunDriver> command) {
        if (driver != null) {
            busy = true;
            command.accept(driver);
        }
    }

    private void arrived(Picture next) {
        boolean last = next.moment().isLast();
        int onward = firstStep;
        firstStep = 0;
        if (onward > 0) {
            goToStep(onward);
        } else if (!last && !sought.test(next)) {
            command(RunDriver::forward);
        } else {
            show(next);
        }
    }

    private void show(Picture next) {
        sought = any -> true;
        picture.set(next);
        if (next.moment().isLast()
                || (next.step() > 0 && breakpoints.contains(RunDriver.Breakpoint.at(next.place())))) {
            playing.set(false);
        }
        proceed();
        long mine = ++playGeneration;
        if (playing.get()) {
            tasks.after(BEAT, () -> {
                if (mine == playGeneration) {
                    inTurn(() -> command(RunDriver::forward));
                }
            });
        }
    }

    /** Brings a driver's answers to the models' thread, unless its run has ended by then. */
    private final class Answers implements RunDriver.Listener {
        private final long generation;

        Answers(long generation) {
            this.generation = generation;
        }

        @Override
        public void arrived(Picture next) {
            post(() -> Playback.this.arrived(next));
        }

        @Override
        public void stayed() {
            post(Playback.this::proceed);
        }

        @Override
        public void measured(RunDriver.Extent whole) {
            post(() -> extent.set(whole));
        }

        @Override
        public void ended() {
            post(Playback.this::stop);
        }

        private void post(Runnable news) {
            tasks.after(Duration.ZERO, () -> {
                if (generation == runGeneration) {
                    news.run();
                }
            });
        }
    }
}
