package nuthatch.ide.lab.model;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.value.ObservableValue;
import nuthatch.debugger.lab.recording.RecordedLine;
import nuthatch.debugger.lab.recording.RecordedStep;
import nuthatch.debugger.lab.recording.Recording;
import nuthatch.debugger.lab.recording.RecordingSummary;
import nuthatch.ide.model.disk.IoErrorMessages;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.task.Tasks;
import nuthatch.vm.analysis.text.Text;
import org.jspecify.annotations.Nullable;

/** A recording as the window shows it. Its file is read only in the background, and only around the step on show. */
public final class OpenRecording {
    public final Path file;

    final Recording recording;

    private final Tasks tasks;
    private final Map<String, CompletableFuture<HostSource>> sources = new HashMap<>();
    private final ReadOnlyObjectWrapper<@Nullable HostSource> source = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<@Nullable RecordedLine> line = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<@Nullable RecordingSummary> summary = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyStringWrapper problem = new ReadOnlyStringWrapper("");
    private int position;

    /** Begins to read it to its end, for its length and its mistakes. */
    public OpenRecording(Path file, Recording recording, Tasks tasks) {
        this.file = file;
        this.recording = recording;
        this.tasks = tasks;
        Tasks.forget(tasks.inBackground(recording::summary)
                .thenAccept(whole -> {
                    summary.set(whole);
                    if (!whole.problem().isEmpty()) {
                        problem.set(
                                String.format(Locale.ENGLISH, "At step %,d: %s", whole.steps() - 1, whole.problem()));
                    }
                })
                .exceptionally(this::failed));
    }

    /** The file of the user's line, or of the call that they have chosen in the call stack. */
    public ObservableValue<@Nullable HostSource> source() {
        return source.getReadOnlyProperty();
    }

    /** The calls that the user's line makes, this time round. */
    public ObservableValue<@Nullable RecordedLine> line() {
        return line.getReadOnlyProperty();
    }

    /** Holds null until the file has been read to its end. */
    public ObservableValue<@Nullable RecordingSummary> summary() {
        return summary.getReadOnlyProperty();
    }

    /** Why not all of it can be shown, or empty. */
    public ObservableValue<String> problem() {
        return problem.getReadOnlyProperty();
    }

    /** Completes once the file is on show. */
    public CompletableFuture<Void> showSource(String name) {
        return sourceOf(name).thenAccept(source::set).exceptionally(this::failed);
    }

    public void close() {
        Tasks.forget(tasks.inBackground(() -> {
            recording.close();
            return file;
        }));
    }

    int position() {
        return position;
    }

    CompletableFuture<HostSource> sourceOf(String name) {
        return sources.computeIfAbsent(
                name,
                first -> tasks.inBackground(() -> Text.of(recording.source(name)))
                        .thenApply(text -> new HostSource(
                                name, new Document(new Origin.Untitled(HostSource.nameOf(name)), text), false)));
    }

    void show(RecordedStep step, HostSource itsSource) {
        position = step.picture().step();
        source.set(itsSource);
        line.set(step.line());
    }

    /** A failure of the disk is the user's to know. Anything else is a fault, and is passed on. */
    @Nullable
    Void failed(Throwable failure) {
        if (!(failure.getCause() instanceof IOException cause)) {
            throw new IllegalStateException(failure);
        }
        problem.set("The file cannot be read any further. " + IoErrorMessages.of(cause));
        return null;
    }
}
