package nuthatch.ide;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import nuthatch.ide.model.disk.Trash;
import nuthatch.ide.model.state.Folders;
import nuthatch.ide.model.state.UserStorage;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.task.WindowTasks;
import nuthatch.ide.shell.dialogs.SystemFilePicker;

/**
 * Starts as {@link Nuthatch} does, on one script, types in it, and exits. What it stores goes in the working folder.
 * JavaFX needs it to be public.
 */
public final class Rehearsal extends Application {
    /** The system property that lets it show the window. Otherwise that is only drawn into an image. */
    private static final String SHOWN = "nuthatch.rehearsal.shown";

    /** Each picture lays out what the one before has asked for, and the pauses let the analysis answer. */
    private static final int PICTURES = 5;

    private static final Duration PAUSE = Duration.ofMillis(150);

    private final Path scratch = Path.of("stored").toAbsolutePath();
    private final Tasks tasks = new WindowTasks();
    private final UserStorage userData = new UserStorage(new Folders(scratch, scratch), tasks);

    @Override
    public void start(Stage stage) {
        var workbench = new Workbench(
                stage, new SystemFilePicker(stage), Trash.ofSystem(), userData, scratch, List.of(), tasks);
        if (Boolean.getBoolean(SHOWN)) {
            stage.show();
        }
        workbench.open(getParameters().getRaw().stream().map(Path::of).toList(), Duration.ZERO);
        workbench.workspace.whenIdle(() -> draw(stage, PICTURES));
    }

    private void draw(Stage stage, int pictures) {
        tasks.after(PAUSE, pictures > 1 ? () -> draw(stage, pictures - 1) : Platform::exit);
        stage.getScene().snapshot(null);
        Node focused = stage.getScene().getFocusOwner();
        if (focused != null) {
            focused.fireEvent(new KeyEvent(KeyEvent.KEY_TYPED, "a", "", KeyCode.UNDEFINED, false, false, false, false));
        }
    }
}
