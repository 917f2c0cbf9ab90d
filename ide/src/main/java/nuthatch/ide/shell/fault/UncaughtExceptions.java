package nuthatch.ide.shell.fault;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import nuthatch.icons.Icon;
import nuthatch.ide.model.state.Folders;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.notice.Notices;

/** Logs an exception that nothing caught, tells the user, and lets the window go on. */
public final class UncaughtExceptions implements Thread.UncaughtExceptionHandler {
    private static final long LARGEST_LOG = 1 << 20;
    private static final int MOST_IN_A_RUN = 100;

    private record Kind(Class<?> type, List<StackTraceElement> thrownFrom) {}

    private final Path log;
    private final Tasks tasks;
    private final Notices notices;
    private final Action openLog;
    /** The faults that have been reported. Each is reported once, since one in drawing recurs with every frame. */
    private final Set<Kind> seen = ConcurrentHashMap.newKeySet();

    public UncaughtExceptions(Folders folders, Tasks tasks, Notices notices, Workspace workspace) {
        this.log = folders.state().resolve("nuthatch.log");
        this.tasks = tasks;
        this.notices = notices;
        openLog = new Action("Open Log", () -> workspace.open(log));
    }

    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
        Throwable fault =
                thrown instanceof CompletionException && thrown.getCause() != null ? thrown.getCause() : thrown;
        if (seen.size() >= MOST_IN_A_RUN || !seen.add(new Kind(fault.getClass(), List.of(fault.getStackTrace())))) {
            return;
        }
        var trace = new StringWriter();
        fault.printStackTrace(new PrintWriter(trace));
        String entry = "%s on thread \"%s\", Java %s, %s%n%s%n"
                .formatted(Instant.now(), thread.getName(), Runtime.version(), System.getProperty("os.name"), trace);
        String news =
                "Something went wrong inside Nuthatch (" + fault.getClass().getSimpleName()
                        + "). Your text is still here: save it, and restart if anything looks wrong. ";
        // This may be any thread, and so may the callback be, so the notice is handed to the window's thread.
        Tasks.forget(tasks.inBackground(() -> append(entry))
                .thenAccept(logged -> tasks.after(Duration.ZERO, () -> tell(news, logged))));
    }

    private void tell(String news, boolean logged) {
        if (logged) {
            notices.show(Icon.ERROR, news + "Please report it, with " + log + ".", openLog);
        } else {
            notices.show(Icon.ERROR, news + "The log cannot be written, so the details are on standard error.");
        }
    }

    private synchronized boolean append(String entry) {
        try {
            Folders.create(requireNonNull(log.getParent()));
            if (Files.exists(log) && Files.size(log) > LARGEST_LOG) {
                Files.move(log, log.resolveSibling("nuthatch.old.log"), StandardCopyOption.REPLACE_EXISTING);
            }
            Files.write(log, entry.getBytes(UTF_8), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            return true;
        } catch (IOException e) {
            System.err.print(entry);
            return false;
        }
    }
}
