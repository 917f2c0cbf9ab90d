package nuthatch.ide.editing.refactor;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import nuthatch.ide.model.disk.IoErrorMessages;
import nuthatch.ide.model.disk.SafeWrite;
import nuthatch.ide.model.task.Progress;
import nuthatch.vm.analysis.editor.ScriptSnapshot;
import nuthatch.vm.analysis.editor.TextEdit;
import nuthatch.vm.syntax.ByteStrings;

/** Changes of scripts that are in no tab. They work on bytes, so no encoding need be known, and they wait for the disk. */
final class FileChanges {
    static final FileChanges NONE = new FileChanges(List.of());
    /** Each write waits until its bytes are on the disk, which confirms many at once about as fast as one. */
    private static final int WRITERS = 16;

    private static final String BYTE_ORDER_MARK = ByteStrings.fromText("\uFEFF");

    /** The texts have a byte in each char, and lack the byte order mark, which stays. */
    private record OfFile(Path file, String before, String after) {
        static OfFile of(List<TextEdit> changes) {
            ScriptSnapshot snapshot = changes.get(0).place().snapshot();
            return new OfFile(requireNonNull(snapshot.file()), snapshot.source().code(), TextEdit.codeAfter(changes));
        }

        OfFile inverse() {
            return new OfFile(file, after, before);
        }

        /** Answers with the file's name and the reason if it fails. */
        Optional<String> make() {
            try {
                String found = ByteStrings.fromBytes(Files.readAllBytes(file));
                String mark = found.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
                if (!found.equals(mark + before)) {
                    throw new IOException("It has changed meanwhile.");
                }
                SafeWrite.replace(file, ByteStrings.toBytes(mark + after));
                return Optional.empty();
            } catch (IOException e) {
                return Optional.of(file.getFileName() + ": " + IoErrorMessages.of(e));
            }
        }
    }

    record Outcome(FileChanges made, List<String> failures) {}

    private final List<OfFile> files;

    private FileChanges(List<OfFile> files) {
        this.files = files;
    }

    /** Takes the changes of each script. */
    static FileChanges of(List<List<TextEdit>> scripts) {
        return new FileChanges(scripts.stream().map(OfFile::of).toList());
    }

    int count() {
        return files.size();
    }

    FileChanges inverse() {
        return new FileChanges(files.stream().map(OfFile::inverse).toList());
    }

    /** Makes all that it can, until it is cancelled. */
    Outcome make(Progress progress) throws InterruptedException, ExecutionException {
        var made = new ConcurrentLinkedQueue<OfFile>();
        var failures = new ConcurrentSkipListSet<String>();
        var writers = new ForkJoinPool(WRITERS);
        try {
            writers.submit(() -> files.parallelStream()
                            .filter(each -> !progress.isCancelled())
                            .forEach(each -> {
                                each.make().ifPresentOrElse(failures::add, () -> made.add(each));
                                progress.advance();
                            }))
                    .get();
        } finally {
            writers.shutdown();
        }
        return new Outcome(new FileChanges(List.copyOf(made)), List.copyOf(failures));
    }
}
