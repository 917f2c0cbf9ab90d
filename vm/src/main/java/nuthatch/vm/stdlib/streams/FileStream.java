package nuthatch.vm.stdlib.streams;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.function.Supplier;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.stdlib.World;
import org.jspecify.annotations.Nullable;

/** A file as a script sees it. Reads are buffered, as in C. Writes are not, since a file may die long after its last use. */
final class FileStream extends Stream {
    static final String CANNOT_OPEN = "cannot open file";
    private static final int LEAST_READ = 4096;
    private static final int MOST_READ = 1 << 20;

    private final Vm vm;
    private final World world;
    private final FileMode mode;
    private final FileHandle handle;
    private boolean open = true;
    private long position;

    /** Bytes that have been read ahead; the one at {@link #taken} is at the position. */
    private String buffer = "";

    private int taken;

    private FileStream(Vm vm, World world, FileMode mode, FileHandle handle) {
        super(vm.heap());
        this.vm = vm;
        this.world = world;
        this.mode = mode;
        this.handle = handle;
        position = mode.appendsOnly() ? Math.max(0, world.query(handle::size)) : 0;
    }

    /** Opens a file, which is closed at the latest when it dies or the VM closes. */
    static FileStream open(Vm vm, World world, Path path, FileMode mode) {
        FileHandle handle = access(world, mode, () -> tryOpen(path, mode));
        if (handle == null) {
            // Files that Quirrel would have closed by now may be using up what the system allows.
            vm.collector().releaseDead();
            handle = access(world, mode, () -> tryOpen(path, mode));
        }
        if (handle == null) {
            throw new ScriptError(CANNOT_OPEN);
        }
        FileStream file = new FileStream(vm, world, mode, handle);
        // No script can tell when this happens, so it is no effect, and it holds whatever the world is doing by then.
        vm.collector().setCleanup(file, handle::close);
        return file;
    }

    private static <T> T access(World world, FileMode mode, Supplier<T> action) {
        return mode.writes() ? world.effect(action) : world.query(action);
    }

    /** Gives null for a failure that closing other files might cure. */
    private static @Nullable FileHandle tryOpen(Path path, FileMode mode) {
        try {
            return new FileHandle(path, mode);
        } catch (NoSuchFileException | AccessDeniedException failure) {
            throw new ScriptError(CANNOT_OPEN);
        } catch (IOException failure) {
            return null;
        }
    }

    void close() {
        if (open) {
            access(world, mode, () -> {
                handle.close();
                return true;
            });
            reset(position);
            open = false;
            vm.collector().setCleanup(this, null);
        }
    }

    @Override
    boolean isOpen() {
        return open;
    }

    @Override
    String read(int count) {
        StringBuilder read = new StringBuilder();
        while (read.length() < count && fill(count - read.length())) {
            int size = Math.min(count - read.length(), buffer.length() - taken);
            read.append(buffer, taken, taken + size);
            willChange();
            taken += size;
            position += size;
        }
        return read.toString();
    }

    /** Gives whether the buffer has a byte to take. */
    private boolean fill(int wanted) {
        if (taken == buffer.length() && open && mode.reads()) {
            vm.ticker().heartbeat();
            String next = world.query(() -> handle.read(position, Math.max(LEAST_READ, Math.min(wanted, MOST_READ))));
            reset(position);
            buffer = next;
        }
        return taken < buffer.length();
    }

    @Override
    boolean write(String bytes) {
        if (bytes.isEmpty()) {
            return true;
        }
        long end = open && mode.writes() ? world.effect(() -> handle.write(position, bytes)) : UNKNOWN;
        if (end != UNKNOWN) {
            reset(end);
        }
        return end != UNKNOWN;
    }

    @Override
    long position() {
        return position;
    }

    @Override
    long length() {
        return world.query(handle::size);
    }

    @Override
    boolean isAtEnd() {
        return taken == buffer.length() && super.isAtEnd();
    }

    @Override
    boolean moveTo(long target) {
        reset(target);
        return true;
    }

    private void reset(long newPosition) {
        willChange();
        position = newPosition;
        buffer = "";
        taken = 0;
    }

    @Override
    protected Runnable snapshot() {
        boolean wasOpen = open;
        long oldPosition = position;
        String oldBuffer = buffer;
        int oldTaken = taken;
        return () -> {
            open = wasOpen;
            position = oldPosition;
            buffer = oldBuffer;
            taken = oldTaken;
        };
    }
}
