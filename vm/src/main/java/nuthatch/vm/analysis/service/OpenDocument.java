package nuthatch.vm.analysis.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import nuthatch.vm.analysis.text.Text;
import org.jspecify.annotations.Nullable;

/** A document that is open in an editor. The service uses it as a key, and calls it only on the client's thread. */
public interface OpenDocument {
    /** Encodes one version of a text, on any thread. */
    @FunctionalInterface
    interface Encoder {
        byte[] encode() throws IOException;
    }

    /** Its real path, or null if it has never been saved. */
    @Nullable
    Path file();

    /** What to call it while it has no file. */
    String name();

    Text text();

    /** Whether its text may differ from that of its file. */
    boolean isModified();

    /** The encoding in which it will be saved. */
    default Charset charset() {
        return UTF_8;
    }

    /** Gives the bytes that saving it now would write. It is asked only of a document that has a file. */
    default Encoder encoder() {
        Text text = text();
        Charset charset = charset();
        return () -> text.toString().getBytes(charset);
    }
}
