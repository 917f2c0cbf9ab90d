package nuthatch.ide;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.stage.Stage;
import nuthatch.icons.Icon;
import nuthatch.ide.dialogs.SystemFilePicker;
import nuthatch.ide.disk.Reasons;
import nuthatch.ide.disk.Trash;
import nuthatch.ide.state.Folders;
import nuthatch.ide.state.UserData;
import nuthatch.ide.task.Tasks;
import nuthatch.ide.task.WindowTasks;

/** The way into the window, for the command line. */
public final class Window {
    private static final int SUCCESS = 0;
    private static final int FAILURE = 1;
    private static final Duration TIME_TO_DRAW = Duration.ofMillis(400);

    private Window() {}

    /**
     * Opens the window on some files or a folder, and returns an exit status once it has closed. If it cannot open, one
     * line on standard error says why. JavaFX starts only once in a process, so call this only once.
     */
    public static int open(List<Path> paths) {
        for (Path path : paths) {
            try {
                Files.readAttributes(path, BasicFileAttributes.class);
            } catch (IOException e) {
                return refuse("cannot open " + path + ". " + Reasons.of(e));
            }
        }
        Tasks tasks = new WindowTasks();
        // Starting JavaFX leaves a processor free for these.
        Tasks.forget(CompletableFuture.runAsync(FirstClasses::load));
        var loading = CompletableFuture.supplyAsync(() -> new UserData(Folders.usual(), tasks));
        Tasks.forget(loading.thenRunAsync(Icon::preload));
        try {
            JavaFx.start();
        } catch (RuntimeException | LinkageError e) {
            return refuse(JavaFx.explain(e));
        }
        try (UserData userData = loading.join()) {
            var closed = new CompletableFuture<Integer>();
            Platform.runLater(() -> show(paths, userData, tasks, closed));
            return closed.join();
        } finally {
            Platform.exit();
        }
    }

    private static void show(List<Path> paths, UserData userData, Tasks tasks, CompletableFuture<Integer> closed) {
        try {
            var stage = new Stage();
            var workbench = new Workbench(stage, new SystemFilePicker(stage), Trash.ofSystem(), userData, tasks);
            stage.setOnHidden(event -> closed.complete(SUCCESS));
            Thread.setDefaultUncaughtExceptionHandler(workbench.faults);
            workbench.show(paths, TIME_TO_DRAW);
        } catch (RuntimeException | Error fault) {
            closed.completeExceptionally(fault);
        }
    }

    private static int refuse(String message) {
        System.err.println("nuthatch: " + message);
        return FAILURE;
    }
}
