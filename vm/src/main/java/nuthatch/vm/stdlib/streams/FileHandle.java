package nuthatch.vm.stdlib.streams;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import nuthatch.vm.syntax.ByteStrings;

/**
 * An open file. It is part of the world outside: the VM only keeps it, and uses it inside effects. Each use says where
 * in the file, so a rewind leaves nothing here to undo, and one that is used after closing, by a script that was rewound
 * and has taken another course, opens its file again.
 */
final class FileHandle {
    private final Path path;
    private final FileMode mode;
    private FileChannel channel;

    /** Where the channel stands. It is only moved if it must be, since a pipe cannot. */
    private long position;

    FileHandle(Path path, FileMode mode) throws IOException {
        this.path = path;
        this.mode = mode;
        channel = FileChannel.open(path, mode.options(true));
    }

    /** Up to the given count of bytes; none at the end, or on failure. */
    String read(long from, int count) {
        try {
            ByteBuffer buffer = ByteBuffer.allocate(count);
            channelAt(from).read(buffer);
            position += buffer.position();
            return new String(buffer.array(), 0, buffer.position(), ISO_8859_1);
        } catch (IOException failure) {
            return "";
        }
    }

    /** Gives the position after the bytes, or {@link Stream#UNKNOWN} on failure. */
    long write(long at, String bytes) {
        try {
            ByteBuffer buffer = ByteBuffer.wrap(ByteStrings.toBytes(bytes));
            FileChannel target = mode.appendsOnly()
                    ? channel()
                    : channelAt(mode.appends() ? channel().size() : at);
            while (buffer.hasRemaining()) {
                position += target.write(buffer);
            }
            return mode.appendsOnly() ? target.size() : position;
        } catch (IOException failure) {
            return Stream.UNKNOWN;
        }
    }

    long size() {
        try {
            return channel().size();
        } catch (IOException failure) {
            return Stream.UNKNOWN;
        }
    }

    void close() {
        try {
            channel.close();
        } catch (IOException ignored) {
            // Every write has been made and answered for, and Quirrel's close has no result.
        }
    }

    private FileChannel channelAt(long target) throws IOException {
        FileChannel open = channel();
        if (target != position) {
            open.position(target);
            position = target;
        }
        return open;
    }

    private FileChannel channel() throws IOException {
        if (!channel.isOpen()) {
            channel = FileChannel.open(path, mode.options(false));
            position = 0;
        }
        return channel;
    }
}
