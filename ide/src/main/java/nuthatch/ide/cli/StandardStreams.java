package nuthatch.ide.cli;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import nuthatch.vm.runtime.Halt;
import nuthatch.vm.runtime.Output;
import nuthatch.vm.syntax.ByteStrings;

/** A script's output on the process's own streams, byte for byte and in order across the two. */
final class StandardStreams implements Output {
    private final OutputStream output = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16);
    private final OutputStream errors = new FileOutputStream(FileDescriptor.err);

    /** Whether the reader has gone, as {@code head} does. Printing then ends the script, like SIGPIPE. */
    private boolean closed;

    @Override
    public synchronized void print(String bytes) {
        write(output, bytes);
    }

    @Override
    public synchronized void error(String bytes) {
        flush();
        write(errors, bytes);
    }

    /**
     * Prints a warning, but only on a terminal. A program that reads the streams gets just what Gaijin's interpreters
     * write.
     */
    @Override
    @SuppressWarnings("SystemConsoleNull") // Java 17 has no other way to ask.
    public void warn(String bytes) {
        if (System.console() != null) {
            error(bytes);
        }
    }

    synchronized void flush() {
        try {
            output.flush();
        } catch (IOException failure) {
            closed = true;
        }
    }

    private void write(OutputStream stream, String bytes) {
        try {
            stream.write(ByteStrings.toBytes(bytes));
        } catch (IOException failure) {
            closed = true;
        }
        if (closed) {
            throw new Halt("the output is closed");
        }
    }
}
