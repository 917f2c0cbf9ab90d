package nuthatch.ide.lab.model;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import nuthatch.debugger.lab.HostProgram;
import nuthatch.debugger.lab.paths.PathFinding;
import nuthatch.debugger.lab.picture.Picture;
import nuthatch.debugger.session.Step;
import nuthatch.ide.lab.model.Subject.FailedCall;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.task.Tasks;
import org.jspecify.annotations.Nullable;

/** Decides what the Lab's one {@link Playback} moves through, and keeps what is known of the code beside it. */
public final class LabModel {
    private static final Duration TYPING_PAUSE = Duration.ofMillis(300);

    public final Playback playback;
    public final StackAtCaret atCaret;

    private final ScriptDebugger scripts;
    private final Tasks tasks;
    private final HostCodeChecker checker;
    private final ReadOnlyObjectWrapper<Subject> subject = new ReadOnlyObjectWrapper<>(Subject.Live.AS_WRITTEN);
    private boolean withPaths;

    public LabModel(ScriptDebugger scripts, Tasks tasks) {
        this.scripts = scripts;
        this.tasks = tasks;
        playback = new Playback(tasks);
        checker = new HostCodeChecker(tasks);
        atCaret = new StackAtCaret(checker.result());
    }

    public ObservableValue<Subject> subject() {
        return subject.getReadOnlyProperty();
    }

    public ObservableValue<HostCodeChecker.Result> checked() {
        return checker.result();
    }

    /** Ends the run, and checks another text. A lesson's is checked without its paths, which would solve its exercise. */
    public void load(Document document, boolean withPaths) {
        this.withPaths = withPaths;
        checker.clear();
        check(document, Duration.ZERO);
    }

    /** As {@link #load}, once the typing pauses. */
    public void edited(Document document) {
        check(document, TYPING_PAUSE);
    }

    /** Shows a recording, at the step at which it was left. */
    public void load(OpenRecording recording) {
        playback.hold();
        checker.clear();
        subject.set(new Subject.Recorded(recording));
        playback.offer(listener -> new RecordingDriver(recording, tasks, listener));
        playback.goTo(recording.position());
    }

    /** Goes to the start of the path that leads to a finding, in place of any run. */
    public void follow(PathFinding finding) {
        if (checker.isCurrent()) {
            playback.stop();
            subject.set(new Subject.FindingPath(finding));
            playback.goTo(0);
        }
    }

    /** Ends the run or leaves the path, so that the stack follows the caret again. */
    public void leave() {
        playback.stop();
        subject.set(Subject.Live.AS_WRITTEN);
    }

    /** Whether {@link #failNextCall} has a call to work on. */
    public ObservableValue<Boolean> canFail() {
        return subject.flatMap(shown -> playback.picture()
                        .map(now -> now.canFail()
                                && shown instanceof Subject.Live live
                                && live.failures().stream().noneMatch(call -> call.step() == now.step())))
                .orElse(false);
    }

    /** Makes the call that is about to be made fail, and steps over it. What follows is another run from there on. */
    public void failNextCall() {
        Picture now = requireNonNull(playback.picture().getValue());
        subject.set(new Subject.Live(Stream.concat(
                        failures().stream().filter(earlier -> earlier.step() < now.step()),
                        Stream.of(new FailedCall(
                                now.step(), now.next(), now.place().line())))
                .toList()));
        playback.restartAt(now.step());
        playback.step(Step.OVER);
    }

    /** Takes the last failure back, and goes to just before its call. */
    public void undoFailure() {
        List<FailedCall> all = failures();
        subject.set(new Subject.Live(List.copyOf(all.subList(0, all.size() - 1))));
        playback.restartAt(all.get(all.size() - 1).step());
    }

    public List<FailedCall> failures() {
        return subject.get() instanceof Subject.Live live ? live.failures() : List.of();
    }

    private void check(Document document, Duration delay) {
        playback.hold();
        subject.set(Subject.Live.AS_WRITTEN);
        checker.check(document, withPaths, delay, () -> playback.offer(this::start));
    }

    /** Code that cannot run is stepped along the path to a finding, if it has one. */
    private @Nullable RunDriver start(RunDriver.Listener listener) {
        HostProgram program = checker.result().getValue().program();
        if (subject.get() instanceof Subject.FindingPath path) {
            return new PathDriver(path.finding().path(), listener);
        } else if (program != null) {
            Set<Integer> failing = failures().stream().map(FailedCall::step).collect(Collectors.toSet());
            return new LiveDriver(program, failing, scripts, listener);
        }
        Optional<PathFinding> nearest = atCaret.nearestFinding();
        nearest.ifPresent(finding -> subject.set(new Subject.FindingPath(finding)));
        return nearest.isPresent() ? start(listener) : null;
    }
}
