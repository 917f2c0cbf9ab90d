package nuthatch.ide.startup.restore;

import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.stream.Collectors;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import nuthatch.icons.Icon;
import nuthatch.ide.debugging.breakpoints.Breakpoints;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.rewrite.Journal;
import nuthatch.ide.model.state.Store;
import nuthatch.ide.model.state.UserStorage;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.workspace.Prompts;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.notice.Notices;
import nuthatch.ide.shell.pick.Pick;
import nuthatch.ide.shell.pick.QuickPick;

/** Joins this package's parts to the window. */
public final class SessionRestore {
    private final Workspace workspace;
    private final Notices notices;
    private final Prompts prompts;
    private final Store state;
    private final Projects projects;
    private final CrashRecovery recovery;
    private final Journal journal;
    private final Tasks tasks;

    public SessionRestore(
            Stage stage,
            Workspace workspace,
            Breakpoints breakpoints,
            Journal journal,
            UserStorage userData,
            Tasks tasks,
            Notices notices,
            Prompts prompts) {
        this.prompts = prompts;
        this.journal = journal;
        this.tasks = tasks;
        state = userData.state();
        this.workspace = workspace;
        this.notices = notices;
        projects = new Projects(workspace, userData.state(), tasks, InstantSource.system());
        recovery = new CrashRecovery(workspace, breakpoints, userData.drafts(), tasks);
        KeptBreakpoints.keep(breakpoints, workspace, userData.state());
        TemporaryFileCleanup.follow(workspace, userData.folders(), tasks);
        WindowPlace.keep(stage, userData.state());
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> projects.remember());
    }

    /** Opens some paths or, if there are none, the last project; and then whatever a crash left unsaved or unfinished. */
    public void start(List<Path> paths) {
        projects.open(paths);
        recovery.recover(recovered -> notices.show(
                Icon.CHECK,
                "Nuthatch did not close properly. Your unsaved text is back in %s; no file has been changed."
                        .formatted(recovered.stream()
                                .map(document -> document.origin().name())
                                .collect(Collectors.joining(", ")))));
        projects.showFront();
        journal.recover(unfinished -> new UnfinishedChangeNotice(unfinished, notices, tasks));
    }

    /** Asks about work that cannot be stored and about unsaved edits, and then leaves, unless the user cancels. */
    public void quit(Runnable leave) {
        Tasks.forget(state.flush().thenAccept(trouble -> {
            if (trouble.map(this::quitsAnyway).orElse(true)) {
                workspace.quit(() -> {
                    recovery.discardEdits();
                    leave.run();
                });
            }
        }));
    }

    private boolean quitsAnyway(String trouble) {
        return prompts.confirm(
                "Quit and lose your latest changes?",
                trouble + " Your changes in the Lab, or to breakpoints, watches and run options, have not been stored."
                        + " Put that right and quit again. The Lab can also save a copy of a program somewhere else.",
                "Quit Anyway");
    }

    /** The last one first, without the one that is open. */
    public List<Path> recentProjects() {
        return projects.recent().stream()
                .filter(folder -> !folder.equals(workspace.folderProperty().getValue()))
                .toList();
    }

    public Action openRecent(QuickPick picks) {
        return new Action("Open Recent…", () -> {
                    List<Pick> rows = recentProjects().stream()
                            .map(folder -> new Pick(
                                    Icon.FOLDER,
                                    new Origin.OnDisk(folder).name(),
                                    String.valueOf(folder.getParent()),
                                    () -> workspace.open(folder)))
                            .toList();
                    picks.choose(
                            "Type the name of a recent project",
                            rows.isEmpty()
                                    ? List.of(Pick.note("The other folders that you open will be listed here."))
                                    : rows);
                })
                .shortcut("Shortcut+R");
    }
}
