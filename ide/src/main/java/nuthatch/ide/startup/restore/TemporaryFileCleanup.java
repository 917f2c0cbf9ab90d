package nuthatch.ide.startup.restore;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import nuthatch.ide.model.disk.TemporaryFiles;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.state.Folders;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.workspace.Workspace;

/** Removes what a killed save has left in the folders that the user works in, and in Nuthatch's own. */
final class TemporaryFileCleanup {
    /** The delay before a cleanup, which keeps it from slowing down the opening of files. */
    private static final Duration LAG = Duration.ofSeconds(3);

    private final Tasks tasks;
    private final Set<Path> tidied = new HashSet<>();

    private TemporaryFileCleanup(Tasks tasks) {
        this.tasks = tasks;
    }

    static void follow(Workspace workspace, Folders own, Tasks tasks) {
        var tidying = new TemporaryFileCleanup(tasks);
        tidying.tidyUnder(own.settings());
        tidying.tidyUnder(own.state());
        workspace.folderProperty().subscribe((before, now) -> tidying.tidyUnder(requireNonNull(now)));
        workspace.watch(tidying::tidyBeside, closed -> {});
    }

    private void tidyUnder(Path folder) {
        later(() -> {
            TemporaryFiles.tidyUnder(folder);
            return true;
        });
    }

    /** Cleans up the folder of a file that has been opened, which may be hidden or outside the project. */
    private void tidyBeside(Document document) {
        if (document.origin() instanceof Origin.OnDisk file
                && tidied.add(file.path().resolveSibling(""))) {
            later(Executors.callable(() -> TemporaryFiles.tidy(file.path().resolveSibling(""))));
        }
    }

    private void later(Callable<?> work) {
        tasks.after(LAG, () -> Tasks.forget(tasks.inBackground(work)));
    }
}
