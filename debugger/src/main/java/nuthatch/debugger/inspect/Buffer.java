package nuthatch.debugger.inspect;

import java.io.IOException;

/** An editor's text, which runs in place of its file. */
@FunctionalInterface
public interface Buffer {
    /** What saving it would write. Where saving would fail, so does this. */
    byte[] bytes() throws IOException;
}
