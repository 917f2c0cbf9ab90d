package nuthatch.ide.shell.notice;

import java.time.Duration;
import javafx.scene.control.ProgressBar;
import javafx.util.Subscription;
import nuthatch.icons.Icon;
import nuthatch.ide.model.task.Progress;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.shell.action.Action;

/** Shows the progress of a job once it has proved to be slow, until it finishes or is cancelled. */
public final class ProgressNotices {
    private static final Duration PATIENCE = Duration.ofMillis(300);
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(100);

    private final Notices notices;
    private final Tasks tasks;

    public ProgressNotices(Notices notices, Tasks tasks) {
        this.notices = notices;
        this.tasks = tasks;
    }

    public void follow(String message, Progress progress, Action... remedies) {
        tasks.after(PATIENCE, () -> {
            if (!progress.isFinished()) {
                var bar = new ProgressBar();
                bar.setAccessibleText(message);
                update(bar, progress, notices.show(Icon.EDIT, message, bar, remedies));
            }
        });
    }

    private void update(ProgressBar bar, Progress progress, Subscription notice) {
        if (progress.isFinished() || progress.isCancelled()) {
            notice.unsubscribe();
        } else {
            bar.setProgress(progress.share().orElse(0));
            tasks.after(BETWEEN_LOOKS, () -> update(bar, progress, notice));
        }
    }
}
