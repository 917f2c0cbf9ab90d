package nuthatch.ide.model.rewrite;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import nuthatch.ide.model.disk.IoErrorMessages;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.state.Drafts;
import nuthatch.ide.model.task.Progress;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.workspace.Workspace;

/**
 * A write-ahead journal. The old and new texts of a change are on the disk before any is touched, and stay until all have
 * been written, so that after a crash the change can be finished or taken back.
 */
public final class Journal {
    private final Workspace workspace;
    private final Drafts entries;
    private final Tasks tasks;

    public Journal(Workspace workspace, Drafts entries, Tasks tasks) {
        this.workspace = workspace;
        this.entries = entries;
        this.tasks = tasks;
    }

    /**
     * Stores a change, and then does the work of making it. Call this {@link Workspace#inTurn in turn}.
     *
     * @param refused is told why the change cannot be stored, and answers in place of the work
     */
    public <T> CompletableFuture<T> during(
            BulkChange change, Supplier<CompletableFuture<T>> work, Function<String, T> refused) {
        int id = entries.newId();
        return tasks.inBackground(() -> store(id, change))
                .thenCompose(trouble -> trouble.isPresent()
                        ? completedFuture(refused.apply(trouble.get()))
                        : work.get().thenCompose(result -> end(id, change).thenApply(ended -> result)));
    }

    /** Takes over the entries of instances that have died. A file that one has left partly written is completed at once. */
    public void recover(Consumer<Unfinished> offer) {
        Tasks.forget(workspace.inTurn(() -> tasks.inBackground(this::adopt)).thenAccept(found -> found.forEach(offer)));
    }

    private List<Unfinished> adopt() throws InterruptedException, ExecutionException {
        var found = new ArrayList<Unfinished>();
        for (var entry : entries.adopt(JournalEntry.class).entrySet()) {
            var unfinished = new Unfinished(entry.getKey(), entry.getValue().change());
            unfinished.completeWrites();
            found.add(unfinished);
        }
        return found;
    }

    private Optional<String> store(int id, BulkChange change) {
        try {
            entries.putNow(id, JournalEntry.of(change));
            return Optional.empty();
        } catch (IOException e) {
            return Optional.of("Nuthatch cannot keep a copy of the files in %s. %s"
                    .formatted(entries.folder(), IoErrorMessages.of(e)));
        }
    }

    /** The entry stays until the saves that are waiting are over, and for the next start if a file is partly written. */
    private CompletableFuture<Void> end(int id, BulkChange change) {
        return tasks.inBackground(change.inFiles()::restOfWrites).thenAccept(rest -> {
            if (rest.count() == 0) {
                workspace.afterRequests(() -> {
                    entries.remove(id);
                    Tasks.forget(tasks.inBackground(Executors.callable(entries::write)));
                });
            }
        });
    }

    /** A change that was cut short. It is offered at each start until it has been finished, taken back or left. */
    public final class Unfinished {
        private final int id;
        private final BulkChange change;

        private Unfinished(int id, BulkChange change) {
            this.id = id;
            this.change = change;
        }

        public BulkChange change() {
            return change;
        }

        /** Answers with the name of each text that it has left alone, and the reason. */
        public CompletableFuture<List<String>> finish(Progress progress) {
            return make(change, progress);
        }

        /** The same, the other way. */
        public CompletableFuture<List<String>> takeBack(Progress progress) {
            return make(change.inverse(change.command()), progress);
        }

        public void leave() {
            Tasks.forget(workspace.inTurn(() -> end(id, change)));
        }

        /** A failure keeps the entry, and is told when the user next tries. */
        private void completeWrites() throws InterruptedException, ExecutionException {
            change.inFiles().restOfWrites().make(new Progress());
        }

        private CompletableFuture<List<String>> make(BulkChange wanted, Progress progress) {
            for (Rewrite rewrite : wanted.inTabs()) {
                if (rewrite.origin() instanceof Origin.OnDisk file) {
                    Tasks.forget(workspace.openBehind(file.path()));
                }
            }
            progress.expect(wanted.inFiles().count());
            return workspace.inTurn(() -> tasks.inBackground(() -> {
                        completeWrites();
                        return wanted.inFiles().make(progress);
                    })
                    .thenCompose(outcome -> {
                        var failures = new ArrayList<>(outcome.failures());
                        wanted.inTabs().forEach(tab -> tab.makeInTab(workspace).ifPresent(failures::add));
                        return end(id, wanted).thenApply(ended -> failures);
                    }));
        }
    }
}
