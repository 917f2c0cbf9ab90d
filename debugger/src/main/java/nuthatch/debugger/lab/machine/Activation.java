package nuthatch.debugger.lab.machine;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import nuthatch.debugger.lab.event.PersistentStack;
import nuthatch.debugger.lab.event.Place;
import nuthatch.debugger.lab.memory.Block;
import nuthatch.debugger.lab.typing.Routine;
import nuthatch.debugger.lab.typing.Variable;
import org.jspecify.annotations.Nullable;

/** A call of one of the program's functions that is in progress. */
public final class Activation {
    private final Routine routine;
    private final @Nullable VmCallback callback;
    private final int vmFrames;
    final PersistentStack<Place> callers;

    /** Those in scope, in order, whether or not their declarations have been reached. */
    final Map<Variable, Block> variables = new LinkedHashMap<>();

    /** The arguments that came for {@code ...}. */
    final List<Object> furtherArguments;

    Place place;

    @Nullable
    Object result;

    Activation(
            Routine routine,
            PersistentStack<Place> callers,
            @Nullable VmCallback callback,
            int vmFrames,
            List<Object> furtherArguments) {
        this.routine = routine;
        this.callers = callers;
        this.callback = callback;
        this.vmFrames = vmFrames;
        this.furtherArguments = furtherArguments;
        place = routine.body().start();
    }

    public Routine routine() {
        return routine;
    }

    /** Null if the program has called it itself. */
    public @Nullable VmCallback callback() {
        return callback;
    }

    /** How many calls the VM had in progress, in all its running threads, when this began. */
    public int vmFrames() {
        return vmFrames;
    }

    public Place place() {
        return place;
    }

    public Map<Variable, Block> variables() {
        return Collections.unmodifiableMap(variables);
    }
}
