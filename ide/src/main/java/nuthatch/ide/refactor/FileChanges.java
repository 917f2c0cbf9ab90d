package nuthatch.ide.refactor;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nuthatch.ide.disk.Reasons;
import nuthatch.ide.disk.SafeWrite;
import nuthatch.ide.task.Progress;
import nuthatch.vm.analysis.editor.Change;
import nuthatch.vm.analysis.editor.Draft;
import nuthatch.vm.syntax.ByteStrings;

/** Changes of scripts that are in no tab. They work on bytes, so no encoding need be known, and they wait for the disk. */
final class FileChanges {
    static final FileChanges NONE = new FileChanges(List.of());
    private static final String BYTE_ORDER_MARK = ByteStrings.fromText("\uFEFF");

    /** The texts have a byte in each char, and lack the byte order mark, which stays. */
    private record OfFile(Path file, String before, String after) {
        static OfFile of(List<Change> changes) {
            Draft draft = changes.get(0).place().draft();
            return new OfFile(requireNonNull(draft.file()), draft.source().code(), Change.codeAfter(changes));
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
                return Optional.of(file.getFileName() + ": " + Reasons.of(e));
            }
        }
    }

    /** Those that were made, and why the next was not, unless the user has cancelled or there is none. */
    record Outcome(FileChanges made, Optional<String> failure) {}

    private final List<OfFile> files;

    private FileChanges(List<OfFile> files) {
        this.files = files;
    }

    /** Takes the changes of each script. */
    static FileChanges of(List<List<Change>> scripts) {
        return new FileChanges(scripts.stream().map(OfFile::of).toList());
    }

    int count() {
        return files.size();
    }

    FileChanges inverse() {
        return new FileChanges(files.stream().map(OfFile::inverse).toList());
    }

    /** Stops at the first failure, or when cancelled. */
    Outcome makeInOrder(Progress progress) {
        int made = 0;
        Optional<String> failure = Optional.empty();
        while (made < files.size() && !progress.isCancelled()) {
            failure = files.get(made).make();
            if (failure.isPresent()) {
                break;
            }
            made++;
            progress.advance();
        }
        return new Outcome(new FileChanges(files.subList(0, made)), failure);
    }

    /** Makes all that it can, and answers with the failures. */
    List<String> makeEach(Progress progress) {
        progress.expect(files.size());
        var failures = new ArrayList<String>();
        for (OfFile each : files) {
            each.make().ifPresent(failures::add);
            progress.advance();
        }
        return failures;
    }
}
