package nuthatch.vm.stdlib;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.function.Supplier;
import nuthatch.vm.runtime.Halt;

/**
 * Everything outside a VM that its libraries can touch, printing aside. All that can differ from one run to the next
 * goes through {@link #effect}, so that it can be forbidden, or recorded and replayed.
 */
public interface World {
    /** What relative paths count from. */
    Path workingFolder();

    /** The script's standard input. Read it only inside an effect. */
    InputStream input();

    /** How long the script has been running, pauses not counted. Ask only inside an effect. */
    long runningNanoseconds();

    /** Where the random numbers start, unless the script says. Ask only inside an effect. */
    default long randomSeed() {
        return runningNanoseconds();
    }

    /** The date, in milliseconds since 1970. Ask only inside an effect. */
    default long unixMilliseconds() {
        return System.currentTimeMillis();
    }

    /** Whether scripts may name files. */
    default boolean hasFiles() {
        return true;
    }

    /** Whether a host runs the frames of a game at its own pace, so that nothing in the VM ever waits. */
    default boolean runsFrames() {
        return false;
    }

    /** The variables that the script starts with. Ask only inside an effect. */
    default Environment environment() {
        return Environment.INHERITED;
    }

    /**
     * Reads or changes something outside the VM. The action changes nothing inside it, and its result, or the {@code
     * ScriptError} that it throws, is never changed afterwards.
     */
    <T> T effect(Supplier<T> action);

    /** An effect that only reads, so that nothing outside would notice if it were repeated. */
    default <T> T query(Supplier<T> action) {
        return effect(action);
    }

    /** A world in which any effect halts the script. */
    static World forbidden() {
        return new World() {
            @Override
            public Path workingFolder() {
                return Path.of("");
            }

            @Override
            public InputStream input() {
                return InputStream.nullInputStream();
            }

            @Override
            public long runningNanoseconds() {
                return 0;
            }

            @Override
            public <T> T effect(Supplier<T> action) {
                throw new Halt("this would reach outside the VM");
            }
        };
    }

    /** The real world, with a clock that starts now. */
    static World real(Path workingFolder, InputStream input) {
        long start = System.nanoTime();
        return new World() {
            @Override
            public Path workingFolder() {
                return workingFolder;
            }

            @Override
            public InputStream input() {
                return input;
            }

            @Override
            public long runningNanoseconds() {
                return System.nanoTime() - start;
            }

            @Override
            public <T> T effect(Supplier<T> action) {
                return action.get();
            }
        };
    }
}
