package nuthatch.ide.editing.search;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import nuthatch.ide.model.disk.IoErrorMessages;
import nuthatch.ide.model.rewrite.BulkChange;
import nuthatch.ide.model.rewrite.FileChange;
import nuthatch.ide.model.rewrite.FileChanges;
import nuthatch.ide.model.rewrite.Journal;
import nuthatch.ide.model.rewrite.Rewrite;
import nuthatch.ide.model.task.Progress;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.workspace.Workspace;

/** Makes as many as it can of the changes of Replace All or Undo Replace. */
final class Replacer {
    /** Those that were made, and why the others were not. */
    record Outcome(List<Rewrite> made, List<String> failures) {}

    private final Workspace workspace;
    private final Journal journal;
    private final Tasks tasks;

    Replacer(Workspace workspace, Journal journal, Tasks tasks) {
        this.workspace = workspace;
        this.journal = journal;
        this.tasks = tasks;
    }

    /** An open document is edited, and any other file is written. */
    CompletableFuture<Outcome> make(String command, List<Rewrite> rewrites) {
        var outcome = new Outcome(new ArrayList<>(), new ArrayList<>());
        return workspace.inTurn(() -> {
            Map<Boolean, List<Rewrite>> byOpen = rewrites.stream()
                    .collect(Collectors.partitioningBy(
                            rewrite -> workspace.find(rewrite.origin()).isPresent()));
            return tasks.inBackground(() -> inFiles(byOpen.getOrDefault(false, List.of()), outcome))
                    .thenCompose(closed -> {
                        var change = new BulkChange(
                                command,
                                byOpen.getOrDefault(true, List.of()),
                                new FileChanges(List.copyOf(closed.keySet())));
                        return journal.during(
                                change,
                                () -> make(change, closed, outcome),
                                trouble -> new Outcome(List.of(), List.of(trouble)));
                    });
        });
    }

    private static Map<FileChange, Rewrite> inFiles(List<Rewrite> closed, Outcome outcome) {
        var changes = new LinkedHashMap<FileChange, Rewrite>();
        for (Rewrite rewrite : closed) {
            try {
                changes.put(rewrite.inFile(), rewrite);
            } catch (IOException e) {
                outcome.failures().add(rewrite.origin().name() + ": " + IoErrorMessages.of(e));
            }
        }
        return changes;
    }

    private CompletableFuture<Outcome> make(BulkChange change, Map<FileChange, Rewrite> closed, Outcome outcome) {
        for (Rewrite rewrite : change.inTabs()) {
            rewrite.makeInTab(workspace)
                    .ifPresentOrElse(
                            outcome.failures()::add, () -> outcome.made().add(rewrite));
        }
        return tasks.inBackground(() -> change.inFiles().make(new Progress())).thenApply(written -> {
            written.made().files().stream().map(closed::get).forEach(outcome.made()::add);
            outcome.failures().addAll(written.failures());
            return outcome;
        });
    }
}
