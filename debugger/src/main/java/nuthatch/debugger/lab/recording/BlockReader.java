package nuthatch.debugger.lab.recording;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** Reads the blocks of a recording, from any offset. The file may grow meanwhile; what was there at first is read. */
final class BlockReader implements Closeable {
    /** A block's records, and where they and the next block begin in the file. */
    record Block(ByteBuffer records, long start, long next) {}

    private static final int VERSION = 1;
    private static final Pattern FIRST_LINE = Pattern.compile("nuthatch recording (\\d{1,9})(\r?)\n");
    private static final int MOST_BYTES = 4 << 20;
    private static final int READ_AHEAD = 64 << 10;

    // A FileChannel would close itself for good when a thread that uses it is interrupted.
    private final RandomAccessFile file;
    private final long size;
    private ByteBuffer window = ByteBuffer.allocate(0);
    private long windowStart;
    private long damagedAt;
    private @Nullable DamagedRecord damage;

    BlockReader(Path path) throws IOException {
        if (!Files.readAttributes(path, BasicFileAttributes.class).isRegularFile()) {
            throw new IOException("it is not a plain file");
        }
        file = new RandomAccessFile(path.toFile(), "r");
        size = file.length();
    }

    /** Checks the first line, and gives the offset of the first block. */
    long firstBlock() throws IOException {
        Matcher line = FIRST_LINE.matcher(ISO_8859_1.decode(read(0, 32)));
        if (!line.lookingAt()) {
            throw new IOException("it is not a recording");
        } else if (!line.group(2).isEmpty()) {
            throw new IOException("its line ends have been changed, as if it were text");
        } else if (Integer.parseInt(line.group(1)) != VERSION) {
            throw new IOException("it is of version " + line.group(1) + ", and this Nuthatch reads version " + VERSION);
        }
        return line.end();
    }

    long size() {
        return size;
    }

    /** Makes a block fail for every reader, also for those that would not notice what is wrong in it. */
    void markDamaged(long offset, DamagedRecord why) {
        damagedAt = offset;
        damage = why;
    }

    /** Null if the file ends before the block does. */
    @Nullable
    Block blockAt(long offset) throws IOException {
        if (damage != null && offset == damagedAt) {
            throw damage;
        }
        ByteBuffer head = read(offset, Integer.BYTES + 1);
        if (head.remaining() <= Integer.BYTES) {
            return null;
        }
        long length = FieldReader.number(head);
        if (length < 1 || length > MOST_BYTES) {
            throw new DamagedRecord("a block has an impossible length");
        }
        long start = offset + head.position();
        ByteBuffer whole = read(start, (int) length + Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        if (whole.remaining() < length + Integer.BYTES) {
            return null;
        }
        ByteBuffer records = whole.slice(0, (int) length);
        CRC32 checksum = new CRC32();
        checksum.update(records);
        if ((int) checksum.getValue() != whole.getInt((int) length)) {
            throw new DamagedRecord("a checksum is wrong");
        }
        return new Block(records.rewind(), start, start + whole.remaining());
    }

    /** Fewer bytes at the end of the file. They stay as they are, whatever is read later. */
    ByteBuffer read(long offset, int length) throws IOException {
        int there = (int) Math.min(length, size - offset);
        if (offset < windowStart || offset + there > windowStart + window.limit()) {
            byte[] bytes = new byte[(int) Math.min(Math.max(there, READ_AHEAD), size - offset)];
            file.seek(offset);
            try {
                file.readFully(bytes);
            } catch (EOFException shorter) {
                throw new IOException("The recording has been changed since it was opened.", shorter);
            }
            window = ByteBuffer.wrap(bytes);
            windowStart = offset;
        }
        return window.slice((int) (offset - windowStart), there);
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
