package nuthatch.ide.lsp;

import java.nio.file.Path;
import java.util.List;
import nuthatch.vm.analysis.service.OpenDocument;
import nuthatch.vm.analysis.text.Edit;
import nuthatch.vm.analysis.text.Position;
import nuthatch.vm.analysis.text.Text;
import nuthatch.vm.analysis.text.TextBuffer;
import nuthatch.vm.analysis.text.TextDocument;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentItem;
import org.jspecify.annotations.Nullable;

/** The server's copy of a text that the client has open. */
final class ClientDocument implements OpenDocument {
    private final String uri;
    private final @Nullable Path file;
    private TextBuffer buffer;
    private int version;

    ClientDocument(TextDocumentItem item) {
        uri = item.getUri();
        file = ClientFolder.fileOf(uri);
        buffer = new TextBuffer(Text.of(item.getText()));
        version = item.getVersion();
    }

    void change(List<TextDocumentContentChangeEvent> changes, int newVersion) {
        version = newVersion;
        for (TextDocumentContentChangeEvent change : changes) {
            Range range = change.getRange();
            if (range == null) {
                buffer = new TextBuffer(Text.of(change.getText()));
            } else {
                Position start = position(range.getStart());
                buffer.apply(new Edit(start, buffer.text(start, position(range.getEnd())), Text.of(change.getText())));
            }
        }
    }

    /** Clients name the end of a line, or of the text, by any position past it. */
    Position position(org.eclipse.lsp4j.Position given) {
        int line = Math.max(0, given.getLine());
        Position end = buffer.endOf(Math.min(line, buffer.lineCount() - 1));
        var position = new Position(line, Math.max(0, given.getCharacter()));
        return position.isBefore(end) ? position : end;
    }

    int version() {
        return version;
    }

    TextDocument lines() {
        return buffer;
    }

    String uri() {
        return uri;
    }

    @Override
    public @Nullable Path file() {
        return file;
    }

    /** An untitled script's name is how an answer is traced back to it. */
    @Override
    public String name() {
        return uri;
    }

    @Override
    public Text text() {
        return buffer.text();
    }

    /** The protocol does not say. A client may open a text with unsaved edits, or from another encoding. */
    @Override
    public boolean isModified() {
        return true;
    }
}
