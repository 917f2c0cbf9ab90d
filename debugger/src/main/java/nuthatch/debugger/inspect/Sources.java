package nuthatch.debugger.inspect;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import nuthatch.debugger.session.EditorBuffer;
import nuthatch.debugger.session.LoadedSource;
import nuthatch.debugger.session.SourceId;
import nuthatch.vm.modules.SourceReader;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Source;
import org.jspecify.annotations.Nullable;

/** Reads the scripts of one run, an editor's buffers before the disk, and remembers the file of each. */
public final class Sources implements SourceReader {
    private final Map<Path, EditorBuffer> buffers = new HashMap<>();
    private final IdentityHashMap<Source, LoadedSource> files = new IdentityHashMap<>();
    private final IdentityHashMap<Source, Charset> otherCharsets = new IdentityHashMap<>();
    private Charset otherCharset = UTF_8;

    public Sources(Map<Path, EditorBuffer> buffers) {
        buffers.forEach((path, buffer) -> this.buffers.put(SourceId.identity(path), buffer));
    }

    @Override
    public Source read(Path file, String name) throws IOException {
        Path path = SourceId.identity(file);
        EditorBuffer buffer = buffers.get(path);
        Source source = buffer == null ? SourceReader.FILES.read(file, name) : read(buffer, name);
        files.put(source, LoadedSource.ofFile(source, path, file.toAbsolutePath()));
        return source;
    }

    /**
     * The best guess at the encoding of a string that is not UTF-8. It is that of the last buffer that was read in
     * another encoding.
     */
    public Charset otherCharset() {
        return otherCharset;
    }

    /** The encoding of the buffer that a frame's function was read from, or else UTF-8. */
    Charset charsetOf(@Nullable FrameView frame) {
        return frame != null && frame.function() instanceof Closure closure
                ? otherCharsets.getOrDefault(closure.prototype().header().source(), UTF_8)
                : UTF_8;
    }

    private Source read(EditorBuffer buffer, String name) throws IOException {
        try {
            Source source = Source.ofFile(ByteStrings.fromText(name), buffer.bytes());
            // Only an encoding that extends ASCII can be that of a run's output, so UTF-16 is left out.
            if (!buffer.charset().equals(UTF_8) && "a".getBytes(buffer.charset()).length == 1) {
                otherCharset = buffer.charset();
                otherCharsets.put(source, otherCharset);
            }
            return source;
        } catch (IOException unsavable) {
            throw new IOException("cannot run " + name + ": " + unsavable.getMessage(), unsavable);
        }
    }

    /** The file that call stacks give this name, which is a byte string. */
    @Nullable
    LoadedSource named(String name) {
        return files.values().stream()
                .filter(file -> file.source().name().equals(name))
                .findFirst()
                .orElse(null);
    }

    public LoadedSource of(Prototype function) {
        Source source = function.header().source();
        LoadedSource file = files.get(source);
        return file == null ? LoadedSource.compiledFromString(source) : file;
    }
}
