package nuthatch.debugger.session;

import java.nio.charset.Charset;
import java.nio.file.Path;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Source;
import org.jspecify.annotations.Nullable;

/**
 * A text that the target has compiled.
 *
 * @param path the file's {@linkplain SourceId#identity identity}; null for a source that is no file on this machine
 * @param loadedAs the absolute path by which it was found, links unresolved
 * @param remote whether it is a file that only the target has
 * @param outdated whether the file has changed since the target compiled it, so that the text here is not the one that runs
 */
public record LoadedSource(
        Source source, @Nullable Path path, @Nullable Path loadedAs, boolean remote, boolean outdated) {
    public static LoadedSource ofFile(Source source, Path identity, Path loadedAs) {
        return new LoadedSource(source, identity, loadedAs, false, false);
    }

    public static LoadedSource compiledFromString(Source source) {
        return new LoadedSource(source, null, null, false, false);
    }

    public static LoadedSource ofRemoteFile(Source source) {
        return new LoadedSource(source, null, null, true, false);
    }

    public LoadedSource asOutdated() {
        return new LoadedSource(source, path, loadedAs, remote, true);
    }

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
