package nuthatch.ide.editing.tabs;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.CompletableFuture;
import javafx.stage.Stage;
import javafx.util.Subscription;
import nuthatch.icons.Icon;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.task.Polling;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.workspace.Reloading;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.notice.Notices;

/** Looks at the open files every so often, and asks about the active one if it could not simply be reloaded. */
public final class OutsideChanges {

    private final Workspace workspace;
    private final Reloading reloading;
    private final Notices notices;
    private Subscription question = Subscription.EMPTY;

    public OutsideChanges(Workspace workspace, Notices notices) {
        this.workspace = workspace;
        this.reloading = workspace.reloading();
        this.notices = notices;
    }

    /** Watches for as long as a stage shows. */
    public void watch(Stage stage, Tasks tasks) {
        // However busy the machine is, a tab follows within a second.
        Polling.whileShowing(stage, tasks, () -> {
            reloading.check();
            return CompletableFuture.completedFuture(true);
        });
        stage.focusedProperty().subscribe((was, focused) -> reloading.check());
        reloading.diverged().subscribe(this::ask);
        workspace.activeProperty().subscribe((before, now) -> ask());
    }

    /** Asks about the active file in a notice. A modal dialog would take the keys of a user who is typing just then. */
    private void ask() {
        question.unsubscribe();
        question = workspace
                .active()
                .filter(reloading.diverged()::containsKey)
                .map(this::askAbout)
                .orElse(Subscription.EMPTY);
    }

    private Subscription askAbout(Document document) {
        String name = document.origin().name();
        var reload = new Action("Reload", () -> reloading.reload(document));
        var keep = new Action("Keep Mine", () -> reloading.diverged().remove(document));
        return switch (requireNonNull(reloading.diverged().get(document))) {
            case CHANGED ->
                notices.show(
                        Icon.WARNING,
                        "Another program has changed " + name
                                + ", and you have edits. Undo brings them back after a reload.",
                        reload,
                        keep);
            case UNREADABLE ->
                notices.show(
                        Icon.WARNING,
                        "Another program has made " + name + " into something that cannot be read as before.",
                        reload,
                        keep);
            case DELETED ->
                notices.show(
                        Icon.WARNING,
                        name + " has been deleted or moved. Save to put it back, or close the tab.",
                        new Action("Save", () -> workspace.save(document)));
        };
    }
}
