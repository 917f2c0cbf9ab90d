package nuthatch.ide.model.disk;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import nuthatch.ide.model.text.Encoding;
import nuthatch.vm.analysis.text.Text;

/**
 * A file, as it was read or as it is to be written.
 *
 * @param text without the byte order mark
 */
public record TextFile(Path path, Encoding encoding, Text text) {
    private static final int LIMIT_MEGABYTES = 20;
    private static final int LIMIT_BYTES = LIMIT_MEGABYTES << 20;
    private static final int SAMPLE_BYTES = 4096;
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    /** The bytes are not text in the encoding that was asked for, though they may be in another. */
    public static final class Undecodable extends IOException {
        private static final long serialVersionUID = 1;

        private Undecodable(String reason) {
            super(reason);
        }
    }

    public static TextFile read(Path path) throws IOException {
        return read(path, UTF_8);
    }

    /** Reads a file, and names it by its real path. What could not be saved again unchanged is refused. */
    public static TextFile read(Path path, Charset charset) throws IOException {
        Path real = path.toRealPath();
        if (!Files.isRegularFile(real)) {
            throw new IOException("It is not a regular file.");
        }
        // A search goes through folders full of large pictures and sounds.
        refuseBinary(new String(readAtMost(real, SAMPLE_BYTES), charset));
        byte[] bytes = readAtMost(real, LIMIT_BYTES + 1);
        if (bytes.length > LIMIT_BYTES) {
            throw new IOException("It is larger than " + LIMIT_MEGABYTES
                    + " MB, the most that Nuthatch opens. Split it, or use another editor.");
        }
        String string = decode(bytes, charset);
        refuseBinary(string);
        boolean marked = string.startsWith(BYTE_ORDER_MARK);
        return new TextFile(real, new Encoding(charset, marked), Text.of(marked ? string.substring(1) : string));
    }

    /** Replaces the file, and answers with it under its real path. A failure leaves the old file whole. */
    public TextFile write() throws IOException {
        return new TextFile(SafeWrite.replace(path, encode()), encoding, text);
    }

    /** Names the bytes, so that they can be compared with a file's without being kept. */
    public String digest() throws IOException {
        return digest(encode());
    }

    /** Empty if there is no such file. */
    public static Optional<String> digestOnDisk(Path path) throws IOException {
        if (!Files.isRegularFile(path)) {
            return Optional.empty();
        }
        MessageDigest digest = sha256();
        try (InputStream in = new DigestInputStream(Files.newInputStream(path), digest)) {
            in.transferTo(OutputStream.nullOutputStream());
        }
        return Optional.of(HexFormat.of().formatHex(digest.digest()));
    }

    private static String digest(byte[] bytes) {
        return HexFormat.of().formatHex(sha256().digest(bytes));
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("Every Java has it", e);
        }
    }

    private static byte[] readAtMost(Path path, int count) throws IOException {
        try (InputStream in = Files.newInputStream(path)) {
            return in.readNBytes(count);
        }
    }

    private static void refuseBinary(String string) throws Undecodable {
        if (string.indexOf('\0') >= 0) {
            throw new Undecodable("It holds NUL bytes, so it is binary or UTF-16.");
        }
    }

    private static String decode(byte[] bytes, Charset charset) throws Undecodable {
        String string = new String(bytes, charset);
        int at = Arrays.mismatch(bytes, string.getBytes(charset));
        if (at < 0) {
            return string;
        }
        at = Math.min(at, bytes.length - 1);
        throw new Undecodable("It is not %s: line %d has the byte 0x%02X."
                .formatted(charset, lastLine(new String(bytes, 0, at, charset)), bytes[at]));
    }

    /** Refuses a character that the encoding lacks. */
    public byte[] encode() throws IOException {
        String string = (encoding.hasByteOrderMark() ? BYTE_ORDER_MARK : "") + text;
        byte[] bytes = string.getBytes(encoding.charset());
        String readBack = new String(bytes, encoding.charset());
        if (readBack.equals(string)) {
            return bytes;
        }
        int at = Arrays.mismatch(string.toCharArray(), readBack.toCharArray());
        String character = Character.getType(string.codePointAt(at)) == Character.SURROGATE
                ? "half of a surrogate pair"
                : "“" + Character.toString(string.codePointAt(at)) + "”";
        throw new IOException("Line %d holds %s, which %s cannot store.%s"
                .formatted(
                        lastLine(string.substring(0, at)),
                        character,
                        encoding.charset(),
                        encoding.charset().equals(UTF_8) ? "" : " Remove it, or use Save as UTF-8."));
    }

    /** Counted from 1. */
    private static long lastLine(String start) {
        return 1 + start.chars().filter(each -> each == '\n').count();
    }
}
