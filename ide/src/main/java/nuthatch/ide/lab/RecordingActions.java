package nuthatch.ide.lab;

import java.nio.file.Path;
import java.util.Objects;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import nuthatch.debugger.lab.recording.Recording;
import nuthatch.icons.Icon;
import nuthatch.ide.lab.model.LabModel;
import nuthatch.ide.lab.model.LabPage;
import nuthatch.ide.lab.model.Notebook;
import nuthatch.ide.lab.model.OpenRecording;
import nuthatch.ide.shell.action.Action;
import org.jspecify.annotations.Nullable;

/** Opens and closes recordings. One is open at a time, and is a page of the notebook for so long. */
final class RecordingActions {
    private final Notebook notebook;
    private final LabServices around;
    private final ObjectProperty<@Nullable OpenRecording> current = new SimpleObjectProperty<>();
    private Path folder = Path.of(System.getProperty("user.home"));

    final Action open = new Action("Open Recording…", this::choose).icon(Icon.OPEN_FOLDER);
    final Action close = new Action("Close Recording", this::close).enabledWhen(current.isNotNull());

    RecordingActions(Notebook notebook, LabModel model, LabServices around) {
        this.notebook = notebook;
        this.around = around;
        notebook.current().subscribe(page -> {
            if (page.kind() == LabPage.Kind.RECORDING) {
                model.load(Objects.requireNonNull(current.get()));
            }
        });
    }

    void open(Path file) {
        folder = Objects.requireNonNullElse(file.toAbsolutePath().getParent(), folder);
        around.onDisk("Could not open the recording", () -> Recording.open(file), recording -> {
            OpenRecording before = current.get();
            current.set(new OpenRecording(file, recording, around.tasks()));
            notebook.setRecording(LabPage.ofRecording(file));
            if (before != null) {
                before.close();
            }
        });
    }

    /** Lets go of the file. */
    void release() {
        if (current.get() != null) {
            current.get().close();
            current.set(null);
        }
    }

    private void choose() {
        around.picker().filesToOpen(folder).stream().findFirst().ifPresent(this::open);
    }

    private void close() {
        notebook.setRecording(null);
        release();
    }
}
