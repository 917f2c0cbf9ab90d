package nuthatch.ide.editing.search;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import nuthatch.ide.model.disk.IoErrorMessages;
import nuthatch.ide.model.disk.TextFile;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.vm.analysis.text.Text;

/** A change of one whole text, to be made only if it is still what it was. */
record Rewrite(Origin origin, Text before, Text after) {
    /** Those that were made, and for each of the others its name and why not. */
    record Outcome(List<Rewrite> made, List<String> failures) {}

    Rewrite inverse() {
        return new Rewrite(origin, after, before);
    }

    /** An open document is edited, and saved unless it had unsaved edits already. Any other file is written. */
    static CompletableFuture<Outcome> makeAll(List<Rewrite> rewrites, Workspace workspace, Tasks tasks) {
        var outcome = new Outcome(new ArrayList<>(), new ArrayList<>());
        var closed = new ArrayList<Rewrite>();
        for (Rewrite rewrite : rewrites) {
            workspace
                    .find(rewrite.origin())
                    .ifPresentOrElse(open -> rewrite.edit(open, workspace, outcome), () -> closed.add(rewrite));
        }
        return tasks.inBackground(() -> {
            closed.forEach(rewrite -> rewrite.write(outcome));
            return outcome;
        });
    }

    private void edit(Document document, Workspace workspace, Outcome outcome) {
        if (!document.text().equals(before)) {
            fail(outcome, "It has changed since.");
            return;
        }
        boolean wasSaved = !document.isModified() && origin instanceof Origin.OnDisk;
        document.rewrite(after);
        if (wasSaved) {
            workspace.save(document);
        }
        outcome.made().add(this);
    }

    private void write(Outcome outcome) {
        try {
            if (!(origin instanceof Origin.OnDisk place)) {
                throw new IOException("It has been closed.");
            }
            TextFile file = TextFile.read(place.path());
            if (!file.text().equals(before)) {
                throw new IOException("It has changed since.");
            }
            new TextFile(file.path(), file.encoding(), after).write();
            outcome.made().add(this);
        } catch (IOException e) {
            fail(outcome, IoErrorMessages.of(e));
        }
    }

    private void fail(Outcome outcome, String reason) {
        outcome.failures().add(origin.name() + ": " + reason);
    }
}
