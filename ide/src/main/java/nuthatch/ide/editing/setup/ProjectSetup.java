package nuthatch.ide.editing.setup;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.util.Subscription;
import nuthatch.icons.Icon;
import nuthatch.ide.editing.language.LanguageSupport;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.state.Store;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.dialogs.Sheets;
import nuthatch.ide.shell.notice.Notices;
import nuthatch.vm.analysis.setup.Plan;
import nuthatch.vm.analysis.setup.Planner;
import org.jspecify.annotations.Nullable;

/** Offers to set up each folder that is opened and needs it, and does so when asked. */
public final class ProjectSetup {
    public final Action action;

    private final Workspace workspace;
    private final LanguageSupport language;
    private final Notices notices;
    private final Sheets sheets;
    private final Tasks tasks;

    /** The folders for which the user wants no offer. */
    private final Store.Table<Boolean> declined;

    private final BooleanProperty busy = new SimpleBooleanProperty();
    private Subscription notice = Subscription.EMPTY;

    public ProjectSetup(
            Workspace workspace, LanguageSupport language, Notices notices, Sheets sheets, Store state, Tasks tasks) {
        this.workspace = workspace;
        this.language = language;
        this.notices = notices;
        this.sheets = sheets;
        this.tasks = tasks;
        declined = state.pathTable("setupDeclined", Boolean.class);
        action = new Action("Set Up Project…", this::review)
                .enabledWhen(workspace
                        .folderProperty()
                        .flatMap(folder -> busy.map(is -> !is))
                        .orElse(false));
        workspace.folderProperty().subscribe((before, folder) -> opened(folder));
    }

    private void opened(@Nullable Path folder) {
        notice.unsubscribe();
        if (folder != null && !declined.entries().containsKey(folder.toString())) {
            // Nobody has asked, so a folder that cannot be set up is no trouble to report.
            whenDone(plan(folder), this::offer, reason -> {});
        }
    }

    private void offer(Plan plan) {
        if (!plan.isEmpty() && isOpen(plan.folder()) && !busy.get()) {
            say(
                    Icon.FIX,
                    "Scripts here import modules that cannot be found. Nuthatch can write " + plan.summary()
                            + " for them.",
                    new Action("Review…", this::review),
                    new Action("Don't Ask Again", () -> {
                        declined.put(plan.folder().toString(), true);
                        notice.unsubscribe();
                    }));
        }
    }

    /** The plan is made anew, since the folder may have changed after the offer. */
    private void review() {
        Path folder = Objects.requireNonNull(workspace.folderProperty().getValue());
        busy.set(true);
        say(Icon.FIX, "Reading the scripts…");
        whenDone(plan(folder), this::review, reason -> fail(folder, reason));
    }

    private void review(Plan plan) {
        notice.unsubscribe();
        if (!isOpen(plan.folder()) || sheets.isAsking()) {
            busy.set(false);
        } else if (plan.isEmpty()) {
            busy.set(false);
            say(
                    plan.unresolved().isEmpty() ? Icon.CHECK : Icon.WARNING,
                    "There is nothing to write. " + remainder(plan));
        } else if (accepts(plan)) {
            CompletableFuture<Plan> written = tasks.inBackground(() -> {
                plan.write();
                return plan;
            });
            whenDone(written, this::wrote, reason -> fail(plan.folder(), reason));
        } else {
            busy.set(false);
        }
    }

    private boolean accepts(Plan plan) {
        var preview = new PlanPreview(plan);
        boolean accepted = sheets.propose(
                Icon.FIX,
                "Set up " + nameOf(plan.folder()) + " with " + plan.summary() + "?",
                "They are inferred from the scripts, and are yours to edit afterwards. No file is replaced.",
                preview.view(),
                "Write Files");
        preview.dispose();
        return accepted;
    }

    private void wrote(Plan plan) {
        busy.set(false);
        language.refresh();
        say(Icon.CHECK, "Wrote " + plan.summary() + ". " + remainder(plan));
    }

    private void fail(Path folder, String reason) {
        busy.set(false);
        say(Icon.WARNING, "Cannot set up " + nameOf(folder) + ": " + reason + ".");
    }

    private static String remainder(Plan plan) {
        int count = plan.unresolved().size();
        return count == 0
                ? "Every import leads to a module."
                : plan.unresolved().get(0) + (count == 1 ? "" : " `nuthatch init` lists " + (count - 1) + " more.");
    }

    private CompletableFuture<Plan> plan(Path folder) {
        return language.withLibrary(library -> Planner.plan(folder, library));
    }

    private static void whenDone(CompletableFuture<Plan> work, Consumer<Plan> then, Consumer<String> otherwise) {
        Tasks.forget(work.handle((plan, failure) -> {
            Throwable cause = failure instanceof CompletionException wrapper ? wrapper.getCause() : failure;
            if (cause == null) {
                then.accept(plan);
            } else if (cause instanceof IOException refusal) {
                otherwise.accept(Plan.reasonFor(refusal));
            } else {
                otherwise.accept("Nuthatch has a fault");
                throw new CompletionException(cause);
            }
            return true;
        }));
    }

    private void say(Icon icon, String message, Action... remedies) {
        notice.unsubscribe();
        notice = notices.show(icon, message, remedies);
    }

    private boolean isOpen(Path folder) {
        return folder.equals(workspace.folderProperty().getValue());
    }

    private static String nameOf(Path folder) {
        return new Origin.OnDisk(folder).name();
    }
}
