package nuthatch.ide.model.rewrite;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.IntStream;
import nuthatch.ide.model.disk.IoErrorMessages;
import nuthatch.ide.model.disk.SafeWrite;
import nuthatch.vm.syntax.ByteStrings;

/**
 * A change of a file that is in no tab. The texts have a byte in each char, so no encoding need be known, and lack the
 * byte order mark, which stays. The methods wait for the disk.
 */
public record FileChange(Path file, String before, String after) {
    private static final String BYTE_ORDER_MARK = ByteStrings.fromText("\uFEFF");

    FileChange inverse() {
        return new FileChange(file, after, before);
    }

    /** Answers with the file's name and the reason if it fails. */
    Optional<String> make() {
        try {
            String found = read();
            String mark = markOf(found);
            if (!found.equals(mark + after)) {
                if (!found.equals(mark + before)) {
                    throw new IOException("It has changed since.");
                }
                SafeWrite.replace(file, ByteStrings.toBytes(mark + after));
            }
            return Optional.empty();
        } catch (IOException e) {
            return Optional.of(file.getFileName() + ": " + IoErrorMessages.of(e));
        }
    }

    /** What is left to do if a write in place has stopped half way. Empty if the file holds anything else. */
    Optional<FileChange> restOfWrite() {
        try {
            String found = read();
            String text = found.substring(markOf(found).length());
            return isTorn(text) ? Optional.of(new FileChange(file, text, after)) : Optional.empty();
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    /** Each byte is the old one or the new one of its place, so there is nothing in it of anyone else's. */
    private boolean isTorn(String text) {
        return !text.equals(before)
                && !text.equals(after)
                && text.length() >= Math.min(before.length(), after.length())
                && IntStream.range(0, text.length())
                        .allMatch(at -> text.regionMatches(at, before, at, 1) || text.regionMatches(at, after, at, 1));
    }

    private String read() throws IOException {
        return ByteStrings.fromBytes(Files.readAllBytes(file));
    }

    private static String markOf(String bytes) {
        return bytes.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
    }
}
