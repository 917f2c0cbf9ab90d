package nuthatch.ide;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.application.Application;
import nuthatch.icons.Icon;
import nuthatch.ide.model.disk.IoErrorMessages;
import nuthatch.ide.model.task.Tasks;

/** The way into the window, for the command line. */
public final class Window {
    private static final int SUCCESS = 0;
    private static final int FAILURE = 1;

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
                return refuse("cannot open " + path + ". " + IoErrorMessages.of(e));
            }
        }
        return launch(Nuthatch.class, paths);
    }

    /** As {@link #open}, but for a {@link Rehearsal}, which ends by itself. */
    public static int rehearse(Path script) {
        // On macOS there is then no icon in the Dock, and the keyboard stays where it is.
        System.setProperty("glass.taskbarApplication", "false");
        return launch(Rehearsal.class, List.of(script));
    }

    private static int launch(Class<? extends Application> application, List<Path> paths) {
        // Starting JavaFX leaves a processor free for this.
        Tasks.forget(CompletableFuture.runAsync(Icon::preload));
        try {
            JavaFx.launch(application, paths.stream().map(Path::toString).toList());
            return SUCCESS;
        } catch (RuntimeException | LinkageError e) {
            return refuse(JavaFx.explain(e));
        }
    }

    private static int refuse(String message) {
        System.err.println("nuthatch: " + message);
        return FAILURE;
    }
}
