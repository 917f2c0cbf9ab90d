package nuthatch.ide.startup.restore;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.util.Subscription;
import nuthatch.icons.Icon;
import nuthatch.ide.model.rewrite.BulkChange;
import nuthatch.ide.model.rewrite.Journal;
import nuthatch.ide.model.task.Progress;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.notice.Notices;
import nuthatch.ide.shell.notice.ProgressNotices;

/** Asks what is to become of a rename or a replacement that a crash has cut short. */
final class UnfinishedChangeNotice {
    private static final int MOST_FAILURES_NAMED = 3;

    private final Notices notices;
    private final Tasks tasks;
    private final Subscription question;

    UnfinishedChangeNotice(Journal.Unfinished unfinished, Notices notices, Tasks tasks) {
        this.notices = notices;
        this.tasks = tasks;
        question = notices.show(
                Icon.WARNING,
                describe(unfinished.change()),
                new Action("Finish", () -> make("finished", unfinished::finish)),
                new Action("Take Back", () -> make("taken back", unfinished::takeBack)),
                new Action("Leave as It Is", () -> leave(unfinished)));
    }

    /** The window may have opened on another project. */
    private static String describe(BulkChange change) {
        String where = change.inFiles().files().stream()
                .map(each -> each.file().resolveSibling(""))
                .reduce(UnfinishedChangeNotice::commonFolder)
                .map(folder -> " in " + folder)
                .orElse("");
        return "%s%s was cut short, so only some of its %,d files may have been changed."
                .formatted(change.command(), where, change.count());
    }

    private static Path commonFolder(Path one, Path other) {
        return Stream.iterate(one, Objects::nonNull, Path::getParent)
                .filter(other::startsWith)
                .findFirst()
                .orElse(one);
    }

    private void leave(Journal.Unfinished unfinished) {
        question.unsubscribe();
        unfinished.leave();
    }

    private void make(String how, Function<Progress, CompletableFuture<List<String>>> work) {
        question.unsubscribe();
        var progress = new Progress();
        new ProgressNotices(notices, tasks).follow("The change is being " + how, progress);
        Tasks.forget(work.apply(progress)
                .whenComplete((failures, fault) -> progress.finish())
                .thenAccept(failures -> tell(how, failures)));
    }

    private void tell(String how, List<String> failures) {
        if (failures.isEmpty()) {
            notices.show(Icon.CHECK, "The change has been " + how + ".");
        } else {
            notices.show(
                    Icon.WARNING,
                    "The change has been %s in all but %,d of its files. %s"
                            .formatted(
                                    how,
                                    failures.size(),
                                    failures.stream().limit(MOST_FAILURES_NAMED).collect(Collectors.joining(" "))));
        }
    }
}
