package nuthatch.ide.model.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.task.ManualTasks;
import nuthatch.vm.analysis.text.Position;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A workspace with no window, on a folder of its own. */
public abstract class WorkspaceFixture {
    protected final ManualTasks tasks = new ManualTasks();
    protected final ScriptedUser user = new ScriptedUser();
    protected final Workspace workspace = new Workspace(tasks, user, user);
    protected Path folder;
    private final List<Throwable> faults = new ArrayList<>();

    @BeforeEach
    void watchForFaults(@TempDir Path temporary) throws IOException {
        folder = temporary.toRealPath();
        Thread.currentThread().setUncaughtExceptionHandler((thread, fault) -> faults.add(fault));
    }

    @AfterEach
    void expectNoFaults() {
        Thread.currentThread().setUncaughtExceptionHandler(null);
        assertThat(faults).isEmpty();
        assertThat(user.hasAnsweredAll())
                .as("every expected question was asked")
                .isTrue();
    }

    protected Document open(String name, String content) throws IOException {
        return open(Files.writeString(folder.resolve(name), content));
    }

    protected Document open(Path file) {
        workspace.open(file);
        tasks.settle();
        return workspace.active().orElseThrow();
    }

    protected static void insert(Document document, int line, int column, String text) {
        document.replace(new Position(line, column), new Position(line, column), text);
    }
}
