package nuthatch.ide.model.git;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.text.Bisection;
import nuthatch.vm.analysis.text.Edit;
import nuthatch.vm.analysis.text.Line;
import nuthatch.vm.analysis.text.Text;
import org.jspecify.annotations.Nullable;

/** The lines in which a document differs from its last commit. They follow edits and commits, a moment behind. */
public final class LineChanges {
    private static final Duration PAUSE = Duration.ofMillis(300);

    /** All that a baseline depends on. */
    private record Inputs(Path file, Charset charset, Optional<List<String>> stamp) {}

    private record Loaded(Inputs inputs, Baseline baseline) {}

    private final Document document;
    private final Tasks tasks;
    private final ObjectProperty<List<Hunk>> hunks = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<Baseline> baseline =
            new SimpleObjectProperty<>(new Baseline.Absent("It has not been saved."));
    private @Nullable Loaded loaded;
    private CompletableFuture<?> loading = CompletableFuture.completedFuture(true);
    private boolean comparing;

    /** Counts the edits and the baselines. */
    private long version;

    private long compared;
    private CompletableFuture<Boolean> current = CompletableFuture.completedFuture(true);

    public LineChanges(Document document, Tasks tasks) {
        this.document = document;
        this.tasks = tasks;
        document.onEdit(this::edited);
    }

    /** In order. */
    public ObservableValue<List<Hunk>> hunks() {
        return hunks;
    }

    public ObservableValue<Baseline> baseline() {
        return baseline;
    }

    /** The hunk that marks a line. */
    public Optional<Hunk> at(int line) {
        List<Hunk> all = hunks.get();
        int after = Bisection.firstWhere(all.size(), index -> all.get(index).firstLine() > line);
        return after == 0 ? Optional.empty() : Optional.of(all.get(after - 1)).filter(hunk -> hunk.marks(line));
    }

    /** Looks for another commit, and asks Git only if there may be one. */
    public CompletableFuture<?> catchUp() {
        if (loading.isDone() && document.origin() instanceof Origin.OnDisk file) {
            Charset charset = document.charset();
            Loaded known = loaded;
            loading =
                    tasks.inBackground(() -> load(file.path(), charset, known)).thenAccept(this::use);
        }
        return loading;
    }

    /** Runs an action once the hunks fit the text exactly, unless that is edited first. */
    public void whenCurrent(Runnable action) {
        long revision = document.revision();
        if (baseline.get() instanceof Baseline.Absent) {
            // The user may have mended what kept Git from answering.
            loaded = null;
        }
        Tasks.forget(catchUp()
                .thenCompose(ready -> {
                    compare();
                    return current;
                })
                .thenRun(() -> {
                    if (document.revision() == revision) {
                        action.run();
                    }
                }));
    }

    private static Loaded load(Path file, Charset charset, @Nullable Loaded known) {
        var inputs = new Inputs(file, charset, Repository.around(file).map(Repository::stamp));
        return known != null && known.inputs().equals(inputs) ? known : new Loaded(inputs, Baseline.of(file, charset));
    }

    private void use(Loaded now) {
        Loaded before = loaded;
        loaded = now;
        if (before == null || !before.inputs().equals(now.inputs())) {
            baseline.set(now.baseline());
            version++;
            compare();
        }
    }

    /** Typing in a line that is marked already seldom changes the marks, so that waits for a pause. */
    private void edited(Edit edit) {
        if (baseline.get() instanceof Baseline.Absent) {
            return;
        }
        long awaited = ++version;
        int line = edit.start().line();
        if (edit.removedEnd().line() == line
                && edit.insertedEnd().line() == line
                && at(line).filter(hunk -> hunk.kind() != Hunk.Kind.DELETED).isPresent()) {
            tasks.after(PAUSE, () -> {
                if (version == awaited) {
                    compare();
                }
            });
        } else {
            compare();
        }
    }

    /** One comparison runs at a time, and another follows if anything has changed meanwhile. */
    private void compare() {
        if (comparing || compared == version) {
            return;
        }
        comparing = true;
        current = current.isDone() ? new CompletableFuture<>() : current;
        long asked = version;
        Baseline base = baseline.get();
        Text text = document.text();
        Tasks.forget(tasks.inBackground(() -> base instanceof Baseline.Committed committed
                        ? Hunks.between(
                                committed.lines(),
                                text.lines().stream().map(Line::content).toList())
                        : List.<Hunk>of())
                .whenComplete((found, fault) -> comparing = false)
                .thenAccept(found -> {
                    compared = asked;
                    if (asked == version) {
                        hunks.set(found);
                        current.complete(true);
                    } else {
                        compare();
                    }
                }));
    }
}
