package nuthatch.vm.embed;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.function.Supplier;
import nuthatch.vm.stdlib.World;
import org.jspecify.annotations.Nullable;

/** What the libraries of a {@link ScriptVm} can reach: the clock, and files once the host has allowed them. */
final class HostWorld implements World {
    private final long start = System.nanoTime();
    private @Nullable Path workingFolder;

    void allowFiles(Path folder) {
        workingFolder = folder.toAbsolutePath().normalize();
    }

    @Override
    public boolean hasFiles() {
        return workingFolder != null;
    }

    @Override
    public boolean runsFrames() {
        return true;
    }

    @Override
    public Path workingFolder() {
        return workingFolder == null ? Path.of("").toAbsolutePath() : workingFolder;
    }

    @Override
    public InputStream input() {
        return InputStream.nullInputStream();
    }

    @Override
    public long runningNanoseconds() {
        return System.nanoTime() - start;
    }

    @Override
    public <T> T effect(Supplier<T> action) {
        return action.get();
    }
}
