package nuthatch.vm.analysis.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import nuthatch.vm.analysis.editor.ScriptSnapshot;
import nuthatch.vm.analysis.text.Text;

/**
 * The open documents, whose texts count in place of their files. A text is captured on the client's thread when a
 * question needs it, and converted in the background, at most once between two edits.
 */
final class DocumentOverlay {
    private final Set<OpenDocument> open = new LinkedHashSet<>();
    private final Map<OpenDocument, Supplier<ScriptSnapshot>> captured = new HashMap<>();

    void open(OpenDocument document) {
        open.add(document);
    }

    void invalidate(OpenDocument document) {
        captured.remove(document);
    }

    void close(OpenDocument document) {
        open.remove(document);
        invalidate(document);
    }

    List<Path> files() {
        return open.stream()
                .flatMap(document -> Stream.ofNullable(document.file()))
                .toList();
    }

    /** The scripts for which the index cannot stand, as they are now. */
    List<Supplier<ScriptSnapshot>> unsaved() {
        return open.stream()
                // The index reads files as UTF-8, and would miscount the columns of any other.
                .filter(document -> document.isModified() || !document.charset().equals(UTF_8))
                .filter(DocumentOverlay::isScript)
                .map(this::capture)
                .toList();
    }

    /** A document's text as it is now. */
    Supplier<ScriptSnapshot> capture(OpenDocument document) {
        return open.contains(document) ? captured.computeIfAbsent(document, DocumentOverlay::read) : read(document);
    }

    /** What is an error can depend on the bytes: {@code 'ж'} is one byte in Windows-1251, and too long in UTF-8. */
    static UnaryOperator<ScriptSnapshot> asSaved(OpenDocument document) {
        Path file = document.file();
        Charset charset = document.charset();
        if (file == null || charset.equals(UTF_8)) {
            return UnaryOperator.identity();
        }
        OpenDocument.Encoder encoder = document.encoder();
        return snapshot -> {
            try {
                return ScriptSnapshot.of(file, encoder.encode(), charset);
            } catch (IOException unsavable) {
                return snapshot;
            }
        };
    }

    private static boolean isScript(OpenDocument document) {
        Path file = document.file();
        return file == null || ScriptSnapshot.isScript(file);
    }

    private static Supplier<ScriptSnapshot> read(OpenDocument document) {
        Path file = document.file();
        String name = document.name();
        Text text = document.text();
        return new Memoized<>(() -> file == null
                ? ScriptSnapshot.untitled(name, text.toString())
                : ScriptSnapshot.of(file, text.toString()));
    }
}
