package nuthatch.ide.lsp;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import nuthatch.vm.analysis.editor.ScriptSnapshot;
import nuthatch.vm.analysis.editor.SourceRange;
import nuthatch.vm.analysis.editor.TextEdit;
import nuthatch.vm.analysis.text.Position;
import nuthatch.vm.syntax.ByteStrings;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ResourceOperation;
import org.eclipse.lsp4j.SnippetTextEdit;
import org.eclipse.lsp4j.TextDocumentEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;

/** Puts the places of one answer in the client's terms. It is made when the question is asked, and used in the background. */
final class ClientPlaces {
    private final ClientFolder folder;
    private final ClientFeatures features;
    private final Map<Path, String> uris = new HashMap<>();
    private final Map<String, Integer> versions = new HashMap<>();
    private final Map<ScriptSnapshot, Charset> charsets = new HashMap<>();

    ClientPlaces(ClientFolder folder, ClientFeatures features, Collection<ClientDocument> open) {
        this.folder = folder;
        this.features = features;
        for (ClientDocument document : open) {
            versions.put(document.uri(), document.version());
            if (document.file() != null) {
                uris.put(document.file(), document.uri());
            }
        }
    }

    static Range range(Position start, Position end) {
        return new Range(
                new org.eclipse.lsp4j.Position(start.line(), start.column()),
                new org.eclipse.lsp4j.Position(end.line(), end.column()));
    }

    Range range(SourceRange place) {
        Charset charset = charsets.computeIfAbsent(place.snapshot(), ClientPlaces::charsetOf);
        return range(place.start(charset), place.end(charset));
    }

    Location location(SourceRange place) {
        return new Location(uriOf(place.snapshot()), range(place));
    }

    org.eclipse.lsp4j.TextEdit edit(TextEdit change) {
        requireSureColumns(change.place());
        String text = change.replacement();
        boolean returns =
                text.contains("\n") && change.place().snapshot().source().code().contains("\r\n");
        return new org.eclipse.lsp4j.TextEdit(range(change.place()), returns ? text.replace("\n", "\r\n") : text);
    }

    /** In an unknown encoding, a character may have one byte or two, and an edit that missed would ruin the line. */
    private void requireSureColumns(SourceRange place) {
        if (charsets.computeIfAbsent(place.snapshot(), ClientPlaces::charsetOf).equals(UTF_8)) {
            return;
        }
        Position end = place.end(ISO_8859_1);
        String line = place.snapshot().source().code().split("\n", -1)[end.line()];
        if (!US_ASCII.newEncoder().canEncode(line.substring(0, end.column()))) {
            throw Lifecycle.refusal(
                    ResponseErrorCode.RequestFailed,
                    place.snapshot().name() + " is not UTF-8, so the place to change in its line " + (end.line() + 1)
                            + " cannot be told. Open that file, and try again.");
        }
    }

    /** With the versions that it is meant for, if the client checks them. */
    WorkspaceEdit edits(List<TextEdit> changes) {
        Map<String, List<org.eclipse.lsp4j.TextEdit>> byUri = new LinkedHashMap<>();
        changes.forEach(change -> byUri.computeIfAbsent(uriOf(change.place().snapshot()), uri -> new ArrayList<>())
                .add(edit(change)));
        if (!features.checksVersionsOfEdits()) {
            return new WorkspaceEdit(byUri);
        }
        List<Either<TextDocumentEdit, ResourceOperation>> documents = new ArrayList<>();
        byUri.forEach((uri, edits) -> documents.add(Either.forLeft(new TextDocumentEdit(
                new VersionedTextDocumentIdentifier(uri, versions.get(uri)),
                edits.stream()
                        .map(Either::<org.eclipse.lsp4j.TextEdit, SnippetTextEdit>forLeft)
                        .toList()))));
        return new WorkspaceEdit(documents);
    }

    private String uriOf(ScriptSnapshot snapshot) {
        Path file = snapshot.file();
        return file == null ? snapshot.name() : uris.computeIfAbsent(file, folder::uriOf);
    }

    /** A file that is not open, and not UTF-8, is taken to have one byte for each character. */
    private static Charset charsetOf(ScriptSnapshot snapshot) {
        return snapshot.hasText(ByteStrings.toText(snapshot.source().code()), UTF_8) ? UTF_8 : ISO_8859_1;
    }
}
