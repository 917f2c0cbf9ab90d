package nuthatch.ide.disk;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import nuthatch.ide.text.Text;

/**
 * A UTF-8 file, as it was read or as it is to be written.
 *
 * @param text without the byte order mark
 */
public record TextFile(Path path, boolean hasByteOrderMark, Text text) {
    private static final int LIMIT_MEGABYTES = 20;
    private static final int LIMIT_BYTES = LIMIT_MEGABYTES << 20;
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    /** Reads a file, and names it by its real path. What could not be saved again unchanged is refused. */
    public static TextFile read(Path path) throws IOException {
        Path real = path.toRealPath();
        if (!Files.isRegularFile(real)) {
            throw new IOException("It is not a regular file.");
        }
        byte[] bytes = readAtMost(real, LIMIT_BYTES + 1);
        if (bytes.length > LIMIT_BYTES) {
            throw new IOException("It is larger than " + LIMIT_MEGABYTES + " MB, the most that Nuthatch opens.");
        }
        String string = decode(bytes);
        boolean marked = string.startsWith(BYTE_ORDER_MARK);
        return new TextFile(real, marked, Text.of(marked ? string.substring(1) : string));
    }

    /** Replaces the file in one step, and answers with it under its real path. A failure leaves the old file whole. */
    public TextFile write() throws IOException {
        return new TextFile(AtomicWrite.replace(path, encode()), hasByteOrderMark, text);
    }

    /** Whether writing would destroy bytes other than these. A file that has been deleted has none to lose. */
    public boolean differsOnDisk() throws IOException {
        if (!Files.isRegularFile(path)) {
            return false;
        }
        byte[] expected = encode();
        return !Arrays.equals(expected, readAtMost(path, expected.length + 1));
    }

    private static byte[] readAtMost(Path path, int count) throws IOException {
        try (InputStream in = Files.newInputStream(path)) {
            return in.readNBytes(count);
        }
    }

    private static String decode(byte[] bytes) throws IOException {
        for (byte each : bytes) {
            if (each == 0) {
                throw new IOException("It holds NUL bytes, so it is binary or UTF-16. Nuthatch opens UTF-8 text.");
            }
        }
        ByteBuffer input = ByteBuffer.wrap(bytes);
        try {
            return UTF_8.newDecoder().decode(input).toString();
        } catch (CharacterCodingException e) {
            int at = input.position();
            long line = 1 + IntStream.range(0, at).filter(i -> bytes[i] == '\n').count();
            throw new IOException(
                    "It is not UTF-8: line %d has the byte 0x%02X. Convert it to UTF-8, then open it again."
                            .formatted(line, bytes[at]),
                    e);
        }
    }

    private byte[] encode() throws IOException {
        try {
            ByteBuffer encoded =
                    UTF_8.newEncoder().encode(CharBuffer.wrap((hasByteOrderMark ? BYTE_ORDER_MARK : "") + text));
            var bytes = new byte[encoded.remaining()];
            encoded.get(bytes);
            return bytes;
        } catch (CharacterCodingException e) {
            throw new IOException("The text holds half of a surrogate pair, which UTF-8 cannot store.", e);
        }
    }
}
