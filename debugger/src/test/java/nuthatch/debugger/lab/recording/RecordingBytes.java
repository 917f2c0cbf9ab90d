package nuthatch.debugger.lab.recording;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;

/** Writes a recording as docs/recording.md describes it. A field is a number, or a string for a text. */
final class RecordingBytes {
    static final Path SAMPLE = Path.of("src/test/resources/nuthatch/debugger/lab/recording/sqrat_host.nutrec");

    private static final byte[] FIRST_LINE = "nuthatch recording 1\n".getBytes(ISO_8859_1);

    private final ByteArrayOutputStream file = new ByteArrayOutputStream();
    private final ByteArrayOutputStream block = new ByteArrayOutputStream();

    RecordingBytes() {
        file.writeBytes(FIRST_LINE);
    }

    /** The records of each block of a file. */
    static List<byte[]> blocksOf(Path recording) throws IOException {
        List<byte[]> blocks = new ArrayList<>();
        ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(recording)).position(FIRST_LINE.length);
        while (bytes.hasRemaining()) {
            byte[] records = new byte[(int) FieldReader.number(bytes)];
            bytes.get(records).getInt();
            blocks.add(records);
        }
        return blocks;
    }

    /** Adds fields to the block. A list stands for its elements. */
    RecordingBytes add(Object... fields) {
        for (Object field : fields) {
            if (field instanceof List<?> several) {
                add(several.toArray());
            } else if (field instanceof String text) {
                number(block, text.length());
                block.writeBytes(text.getBytes(ISO_8859_1));
            } else {
                number(block, ((Number) field).longValue());
            }
        }
        return this;
    }

    RecordingBytes endBlock() {
        byte[] records = block.toByteArray();
        block.reset();
        return addBlock(records);
    }

    RecordingBytes addBlock(byte[] records) {
        CRC32 checksum = new CRC32();
        checksum.update(records);
        number(file, records.length);
        file.writeBytes(records);
        file.writeBytes(ByteBuffer.allocate(Integer.BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt((int) checksum.getValue())
                .array());
        return this;
    }

    byte[] toBytes() {
        return file.toByteArray();
    }

    private static void number(ByteArrayOutputStream out, long number) {
        long rest = number;
        for (; rest >= 0x80; rest >>>= 7) {
            out.write((int) (rest | 0x80));
        }
        out.write((int) rest);
    }
}
