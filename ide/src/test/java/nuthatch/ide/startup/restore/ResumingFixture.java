package nuthatch.ide.startup.restore;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import nuthatch.ide.debugging.breakpoints.Breakpoints;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.state.Folders;
import nuthatch.ide.model.state.UserStorage;
import nuthatch.ide.model.task.ManualTasks;
import nuthatch.ide.model.workspace.ScriptedUser;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.vm.analysis.text.Position;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Instances of Nuthatch without a window, one after another on the same folders. */
abstract class ResumingFixture {
    final ManualTasks tasks = new ManualTasks();
    final ScriptedUser user = new ScriptedUser();
    final List<String> troubles = new ArrayList<>();
    Path folder;
    Path home;
    UserStorage userData;
    Workspace workspace;
    Breakpoints breakpoints;
    Projects projects;
    CrashRecovery recovery;

    private long now;

    @BeforeEach
    void startFirst(@TempDir Path temporary, @TempDir Path own) throws IOException {
        folder = temporary.toRealPath();
        home = own;
        start();
    }

    @AfterEach
    void stop() {
        tasks.settle();
        userData.close();
    }

    /** Without the questions and the tidying of a quit. */
    void restart() {
        stop();
        start();
    }

    void start() {
        userData = new UserStorage(new Folders(home, home), tasks);
        userData.onTrouble(troubles::add);
        workspace = new Workspace(tasks, user, user);
        breakpoints = new Breakpoints(workspace);
        projects = new Projects(workspace, userData.state(), tasks, () -> Instant.ofEpochMilli(++now));
        recovery = new CrashRecovery(workspace, breakpoints, userData.drafts(), tasks);
        projects.open(List.of());
        recovery.recover(recovered -> {});
        projects.showFront();
        tasks.settle();
    }

    Document open(String name, String content) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        workspace.open(Files.writeString(folder.resolve(name), content));
        tasks.settle();
        return active();
    }

    Document active() {
        return workspace.active().orElseThrow();
    }

    List<String> tabs() {
        return workspace.documents().stream()
                .map(document -> document.origin().name())
                .toList();
    }

    void type(String text) {
        active().replace(Position.START, Position.START, text);
        tasks.settle();
    }
}
