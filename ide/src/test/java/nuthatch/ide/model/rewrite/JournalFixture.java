package nuthatch.ide.model.rewrite;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import nuthatch.ide.model.state.Folders;
import nuthatch.ide.model.state.UserStorage;
import nuthatch.ide.model.task.ManualTasks;
import nuthatch.ide.model.task.Progress;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.ide.model.workspace.WorkspaceFixture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A workspace with a journal, and the instance that starts after it has been killed. */
public abstract class JournalFixture extends WorkspaceFixture {
    protected Journal journal;

    private final ManualTasks tasksOfNext = new ManualTasks();
    private Folders folders;
    private UserStorage storage;

    @BeforeEach
    void openJournal(@TempDir Path home) {
        folders = new Folders(home, home);
        storage = new UserStorage(folders, tasks);
        journal = new Journal(workspace, storage.journal(), tasks);
    }

    @AfterEach
    void closeJournal() {
        storage.close();
    }

    protected void blockJournal() throws IOException {
        Files.writeString(storage.journal().folder(), "a file in the folder's place");
    }

    /** Goes on only until a file holds a word. */
    protected void runUntil(Path file, String word) throws IOException {
        while (!Files.readString(file).contains(word)) {
            tasks.runOneInBackground();
        }
    }

    /** Drops the work that is waiting, and answers with what the next instance offers. */
    protected List<Journal.Unfinished> killAndStart() {
        storage.close();
        storage = new UserStorage(folders, tasksOfNext);
        var offered = new ArrayList<Journal.Unfinished>();
        new Journal(new Workspace(tasksOfNext, user, user), storage.journal(), tasksOfNext).recover(offered::add);
        tasksOfNext.settle();
        return offered;
    }

    /** Answers with the failures. */
    protected List<String> choose(Journal.Unfinished offer, boolean finish) {
        CompletableFuture<List<String>> failures =
                finish ? offer.finish(new Progress()) : offer.takeBack(new Progress());
        tasksOfNext.settle();
        return failures.join();
    }
}
