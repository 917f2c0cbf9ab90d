package nuthatch.debugger.session;

import java.nio.charset.Charset;
import java.nio.file.Path;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Source;
import org.jspecify.annotations.Nullable;

/**
 * A text that is running.
 *
 * @param path the file's {@linkplain SourceId#identity identity}; null for a source that is no file on this machine
 * @param loadedAs the absolute path by which it was found, links unresolved
 */
public record SourceFile(
        Source source, @Nullable Path path, @Nullable Path loadedAs) {
    /** What to call it in a request. */
    public SourceId id() {
        return path == null ? new SourceId.Text(source) : new SourceId.File(path);
    }

    /** What error messages call it. */
    public String name() {
        return ByteStrings.toText(source.name());
    }

    /** As it was compiled, whatever has become of the file since. */
    public String text() {
        return ByteStrings.toText(source.code());
    }

    /** The same, for one who knows the file's encoding. */
    public String text(Charset charset) {
        return new String(ByteStrings.toBytes(source.code()), charset);
    }
}
