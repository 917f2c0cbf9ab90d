package nuthatch.debugger.session;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.Charset;

/** An editor's text, which runs in place of its file. */
@FunctionalInterface
public interface EditorBuffer {
    /** What saving it would write. Where saving would fail, so does this. */
    byte[] bytes() throws IOException;

    default Charset charset() {
        return UTF_8;
    }
}
