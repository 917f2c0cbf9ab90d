package nuthatch.debugger.lab;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.stdlib.EffectResult;
import nuthatch.vm.stdlib.World;

/** Records what the first run of a program reads from outside the VM, such as a random seed, and gives later runs the same. A run begins in the background as soon as it is shown, so it must change nothing outside. */
final class ReplayedEffects {
    private final List<EffectResult> results = new ArrayList<>();

    /** A world that starts at the first of the recorded effects. */
    World newWorld() {
        World real = World.real(Path.of("").toAbsolutePath(), InputStream.nullInputStream());
        return new World() {
            private int next;

            @Override
            public Path workingFolder() {
                // Every name of a file and every command is looked up from here first.
                throw new ScriptError("scripts in the Lab have no files and no processes");
            }

            @Override
            public InputStream input() {
                return real.input();
            }

            @Override
            public long runningNanoseconds() {
                return real.runningNanoseconds();
            }

            @Override
            public <T> T effect(Supplier<T> action) {
                return replay(next++, action);
            }
        };
    }

    private synchronized <T> T replay(int index, Supplier<T> action) {
        if (index == results.size()) {
            results.add(EffectResult.of(action));
        }
        return results.get(index).give();
    }
}
