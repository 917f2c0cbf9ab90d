package nuthatch.ide.model.disk;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Gives a file new bytes without making another file. */
final class Overwrite {
    private Overwrite() {}

    /** After a failure the old bytes are put back. */
    static void inPlace(Path path, byte[] bytes) throws IOException {
        byte[] old = Files.readAllBytes(path);
        try (FileChannel file = FileChannel.open(path, StandardOpenOption.WRITE)) {
            try {
                fill(file, bytes);
            } catch (IOException failure) {
                try {
                    fill(file, old);
                } catch (IOException again) {
                    throw new IOException(IoErrorMessages.of(failure) + " The file may be only partly written.", again);
                }
                throw failure;
            }
        }
    }

    /** The part that needs more room goes first, so that a full disk refuses before an old byte has been touched. */
    private static void fill(FileChannel file, byte[] bytes) throws IOException {
        int overlap = (int) Math.min(file.size(), bytes.length);
        write(file, bytes, overlap, bytes.length);
        write(file, bytes, 0, overlap);
        file.truncate(bytes.length);
        file.force(true);
    }

    private static void write(FileChannel file, byte[] bytes, int from, int to) throws IOException {
        ByteBuffer part = ByteBuffer.wrap(bytes, from, to - from);
        while (part.hasRemaining()) {
            file.write(part, part.position());
        }
    }
}
