package nuthatch.ide;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.stage.Stage;
import nuthatch.ide.model.disk.Trash;
import nuthatch.ide.model.state.Folders;
import nuthatch.ide.model.state.UserStorage;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.task.WindowTasks;
import nuthatch.ide.shell.dialogs.SystemFilePicker;

/**
 * Starts as {@link Nuthatch} does, on one script, but draws the window into an image, never shows it, and exits. What it
 * stores goes in the working folder. JavaFX needs it to be public.
 */
public final class Rehearsal extends Application {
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
        workbench.open(getParameters().getRaw().stream().map(Path::of).toList(), Duration.ZERO);
        workbench.workspace.whenIdle(() -> draw(stage, PICTURES));
    }

    private void draw(Stage stage, int pictures) {
        tasks.after(PAUSE, pictures > 1 ? () -> draw(stage, pictures - 1) : Platform::exit);
        stage.getScene().snapshot(null);
    }
}
