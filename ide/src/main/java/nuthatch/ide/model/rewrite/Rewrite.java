package nuthatch.ide.model.rewrite;

import java.io.IOException;
import java.util.Optional;
import nuthatch.ide.model.disk.TextFile;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.text.Encoding;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.vm.analysis.text.Text;
import nuthatch.vm.syntax.ByteStrings;

/** A change of one whole text, to be made only if it is still what it was. */
public record Rewrite(Origin origin, Text before, Text after) {
    public Rewrite inverse() {
        return new Rewrite(origin, after, before);
    }

    /** Edits the tab, and saves it unless it had unsaved edits already. Answers with its name and the reason if it fails. */
    public Optional<String> makeInTab(Workspace workspace) {
        Document document = workspace.find(origin).orElse(null);
        if (document == null) {
            return Optional.of(origin.name() + ": It has been closed.");
        } else if (document.text().equals(after)) {
            return Optional.empty();
        } else if (!document.text().equals(before)) {
            return Optional.of(origin.name() + ": It has changed since.");
        }
        boolean wasSaved = !document.isModified() && origin instanceof Origin.OnDisk;
        document.rewrite(after);
        if (wasSaved) {
            workspace.save(document);
        }
        return Optional.empty();
    }

    /** The same change of a closed file in UTF-8. */
    public FileChange inFile() throws IOException {
        if (!(origin instanceof Origin.OnDisk file)) {
            throw new IOException("It has been closed.");
        }
        return new FileChange(
                file.path(),
                ByteStrings.fromText(before.toString()),
                ByteStrings.fromBytes(new TextFile(file.path(), Encoding.USUAL, after).encode()));
    }
}
