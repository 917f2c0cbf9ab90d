package nuthatch.ide;

import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.stage.Stage;
import nuthatch.ide.debugging.launch.Attacher;
import nuthatch.ide.model.disk.Trash;
import nuthatch.ide.model.state.Folders;
import nuthatch.ide.model.state.UserStorage;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.task.WindowTasks;
import nuthatch.ide.shell.dialogs.SystemFilePicker;

/**
 * The application that JavaFX makes and runs; its parameters are the paths to open. JavaFX gives its windows the name of
 * this class, by which a desktop matches them to their launcher, so {@code Nuthatch.desktop} names it too.
 */
public final class Nuthatch extends Application {
    private static final Duration TIME_TO_DRAW = Duration.ofMillis(400);

    private final Tasks tasks = new WindowTasks();
    private final CompletableFuture<UserStorage> userData =
            CompletableFuture.supplyAsync(() -> new UserStorage(Folders.usual(), tasks));

    /** JavaFX calls this off its own thread, which must not wait for the disk. */
    @Override
    public void init() {
        userData.join();
    }

    @Override
    public void start(Stage stage) {
        try {
            var workbench = new Workbench(
                    stage,
                    new SystemFilePicker(stage),
                    Trash.ofSystem(),
                    userData.join(),
                    Attacher.usersAgents(),
                    Attacher.usualDagorPorts(),
                    tasks);
            stage.setOnHidden(event -> Platform.exit());
            Thread.setDefaultUncaughtExceptionHandler(workbench.faults);
            workbench.show(getParameters().getRaw().stream().map(Path::of).toList(), TIME_TO_DRAW);
        } catch (RuntimeException | Error fault) {
            // This is a fault of ours, and the one line that the user gets would not be enough to report it.
            fault.printStackTrace();
            throw fault;
        }
    }

    @Override
    public void stop() {
        userData.join().close();
    }
}
