package nuthatch.ide.lab.model;

import java.util.Set;
import java.util.concurrent.Callable;
import javafx.util.Subscription;
import nuthatch.debugger.lab.recording.RecordedLine;
import nuthatch.debugger.lab.recording.Recording;
import nuthatch.debugger.session.Step;
import nuthatch.ide.model.task.Tasks;

/** Moves through a recording: by lines of the user's source, or call by call within one. */
final class RecordingDriver implements RunDriver {
    private final OpenRecording open;
    private final Recording recording;
    private final Tasks tasks;
    private final Listener listener;
    private final Subscription measuring;
    private Set<Breakpoint> breakpoints = Set.of();

    /** Counts the commands. Only the answer to the latest is shown. */
    private long asked;

    RecordingDriver(OpenRecording open, Tasks tasks, Listener listener) {
        this.open = open;
        recording = open.recording;
        this.tasks = tasks;
        this.listener = listener;
        measuring = open.summary().subscribe(whole -> {
            if (whole != null) {
                listener.measured(new Extent(whole.steps(), whole.mistakeSteps()));
            }
        });
    }

    @Override
    public void goTo(int step) {
        move(() -> step);
    }

    @Override
    public void forward() {
        goTo(open.position() + 1);
    }

    @Override
    public void step(Step step) {
        int from = open.position();
        move(() -> switch (step) {
            case OVER -> recording.over(from);
            case OUT -> recording.out(from);
            case INTO, INTO_INSTRUCTION, OVER_INSTRUCTION -> from + 1;
        });
    }

    /** From the start of a line it goes back a line, and from within one a call. */
    @Override
    public void back() {
        int from = open.position();
        RecordedLine line = open.line().getValue();
        boolean atStart = line != null && line.firstStep() == from;
        move(() -> atStart ? recording.backOver(from) : from - 1);
    }

    @Override
    public void resume() {
        int from = open.position();
        Set<Breakpoint> stops = breakpoints;
        move(() -> recording.resume(from, place -> stops.contains(Breakpoint.at(place))));
    }

    @Override
    public void pause() {
        asked++;
        listener.stayed();
    }

    @Override
    public void setBreakpoints(Set<Breakpoint> wanted) {
        breakpoints = wanted;
    }

    @Override
    public void close() {
        asked++;
        measuring.unsubscribe();
    }

    private void move(Callable<Integer> target) {
        long mine = ++asked;
        Tasks.forget(tasks.inBackground(() -> recording.step(target.call()))
                .thenCompose(step -> open.sourceOf(step.picture().place().file())
                        .thenAccept(source -> {
                            if (mine == asked) {
                                open.show(step, source);
                                listener.arrived(step.picture());
                            }
                        }))
                .exceptionally(failure -> {
                    if (mine == asked) {
                        listener.stayed();
                    }
                    return open.failed(failure);
                }));
    }
}
