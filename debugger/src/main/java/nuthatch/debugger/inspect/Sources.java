package nuthatch.debugger.inspect;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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
    private final IdentityHashMap<Source, LoadedSource> files = new IdentityHashMap<>();
    private final IdentityHashMap<Source, Charset> otherCharsets = new IdentityHashMap<>();
    private Charset otherCharset = UTF_8;

    /** Each text that a file has had in this run, the latest last. */
    private final Map<Path, List<LoadedSource>> versions = new LinkedHashMap<>();

    private Map<Path, EditorBuffer> buffers;

    public Sources(Map<Path, EditorBuffer> buffers) {
        this.buffers = byIdentity(buffers);
    }

    /** These hold for the files that are read from now on. */
    public void setBuffers(Map<Path, EditorBuffer> newBuffers) {
        buffers = byIdentity(newBuffers);
    }

    private static Map<Path, EditorBuffer> byIdentity(Map<Path, EditorBuffer> buffers) {
        Map<Path, EditorBuffer> found = new HashMap<>();
        buffers.forEach((path, buffer) -> found.put(SourceId.identity(path), buffer));
        return found;
    }

    /**
     * Reads the run's files again, and gives those that differ from a text that they have had in it. A file that is gone
     * keeps its text.
     */
    public Map<Path, Source> changedTexts(Map<Path, EditorBuffer> newBuffers) throws IOException {
        Map<Path, EditorBuffer> given = byIdentity(newBuffers);
        Map<Path, Source> changed = new LinkedHashMap<>();
        for (Path path : List.copyOf(versions.keySet())) {
            List<LoadedSource> known = Objects.requireNonNull(versions.get(path));
            LoadedSource latest = known.get(known.size() - 1);
            if (given.containsKey(path) || Files.exists(path)) {
                Source text = read(path, latest.name(), given.get(path));
                if (known.stream().anyMatch(version -> !version.source().code().equals(text.code()))) {
                    files.put(text, LoadedSource.ofFile(text, path, Objects.requireNonNull(latest.loadedAs())));
                    changed.put(path, text);
                }
            }
        }
        return changed;
    }

    /** Notes that the run has been given one of the {@link #changedTexts}. */
    public void noteApplied(Source text) {
        note(of(text));
    }

    private void note(LoadedSource loaded) {
        List<LoadedSource> known = versions.computeIfAbsent(loaded.path(), first -> new ArrayList<>());
        known.remove(loaded);
        known.add(loaded);
    }

    @Override
    public Source read(Path file, String name) throws IOException {
        Path path = SourceId.identity(file);
        Source source = read(file, name, buffers.get(path));
        files.put(source, LoadedSource.ofFile(source, path, file.toAbsolutePath()));
        note(of(source));
        return source;
    }

    private Source read(Path file, String name, @Nullable EditorBuffer buffer) throws IOException {
        return buffer == null ? SourceReader.FILES.read(file, name) : read(buffer, name);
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
        return of(function.header().source());
    }

    public LoadedSource of(Source source) {
        LoadedSource file = files.get(source);
        return file == null ? LoadedSource.compiledFromString(source) : file;
    }
}
