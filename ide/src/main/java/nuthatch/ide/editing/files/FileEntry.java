package nuthatch.ide.editing.files;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import nuthatch.ide.model.disk.IoErrorMessages;
import nuthatch.ide.model.disk.TemporaryFiles;
import nuthatch.ide.model.document.Origin;

/** A row of the tree. */
record FileEntry(Kind kind, Path path, String label) {
    /** In the order in which they are listed. */
    enum Kind {
        FOLDER,
        FILE,
        /** Says why a folder shows nothing. */
        NOTE
    }

    private static final Comparator<FileEntry> ORDER = Comparator.comparing(FileEntry::kind)
            .thenComparing(FileEntry::label, String.CASE_INSENSITIVE_ORDER)
            .thenComparing(FileEntry::label);

    static FileEntry of(Kind kind, Path path) {
        return new FileEntry(kind, path, new Origin.OnDisk(path).name());
    }

    /** Reads the disk. */
    List<FileEntry> list() {
        var entries = new ArrayList<FileEntry>();
        try (DirectoryStream<Path> children =
                Files.newDirectoryStream(path, child -> !child.endsWith(".git") && !TemporaryFiles.isOne(child))) {
            children.forEach(child -> entries.add(of(Files.isDirectory(child) ? Kind.FOLDER : Kind.FILE, child)));
        } catch (IOException e) {
            return note(IoErrorMessages.of(e));
        } catch (DirectoryIteratorException e) {
            return note(IoErrorMessages.of(requireNonNull(e.getCause())));
        }
        entries.sort(ORDER);
        return entries.isEmpty() ? note("This folder is empty.") : entries;
    }

    private List<FileEntry> note(String text) {
        return List.of(new FileEntry(Kind.NOTE, path, text));
    }
}
