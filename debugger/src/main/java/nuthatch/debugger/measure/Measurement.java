package nuthatch.debugger.measure;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import nuthatch.debugger.local.Debuggee;
import nuthatch.debugger.session.LoadedSource;
import nuthatch.debugger.session.SourceId;
import nuthatch.vm.modules.SourceReader;
import nuthatch.vm.runtime.Instrument;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.syntax.Source;
import org.jspecify.annotations.Nullable;

/**
 * Gathers a result from one run. Have the run read its scripts through {@link #noting}, add this to its VM as an instrument,
 * and {@link #finish} it.
 */
public abstract sealed class Measurement<R> implements Instrument permits Profiler, CoverageCounter {
    /** Hears a result on the session's thread, however the run has ended. */
    public interface Listener<R> {
        void measured(R result, boolean scriptFailed);
    }

    /** One text of one file, by whatever name and however often it is loaded. */
    private record Version(Path path, String code) {}

    private final Map<Version, LoadedSource> versions = new HashMap<>();
    private final IdentityHashMap<Source, LoadedSource> files = new IdentityHashMap<>();

    public static Measurement<Profile> ofTime() {
        return new Profiler(new TimedSampleTrigger());
    }

    public static Measurement<Coverage> ofCoverage() {
        return new CoverageCounter();
    }

    /** A reader through which this learns which sources are files. */
    public final SourceReader noting(SourceReader reader) {
        return (path, name) -> {
            Source source = reader.read(path, name);
            LoadedSource file = versions.computeIfAbsent(
                    new Version(SourceId.identity(path), source.code()),
                    first -> LoadedSource.ofFile(source, first.path, path.toAbsolutePath()));
            files.put(source, file);
            loading(file);
            return source;
        };
    }

    /** Any thread may call this, also while the script is running. */
    public abstract R finish();

    /** The same debuggee, measured. */
    public final Debuggee around(Debuggee debuggee, Listener<R> listener) {
        return new MeasuredDebuggee<>(debuggee, this, listener);
    }

    /** A file has been read, perhaps not for the first time, and is compiled next. */
    abstract void loading(LoadedSource file);

    /** Null for code that was compiled from a string. */
    final @Nullable LoadedSource fileOf(Prototype function) {
        return files.get(function.header().source());
    }
}
