package nuthatch.debugger.lab.interpreter;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.event.PersistentStack;
import nuthatch.debugger.lab.memory.MemoryBlock;
import nuthatch.debugger.lab.typing.CppVariable;
import nuthatch.debugger.lab.typing.Routine;
import nuthatch.debugger.lab.typing.TypedStatement;
import org.jspecify.annotations.Nullable;

/** A call of one of the program's functions that is in progress. */
public final class ActivationRecord {
    private final Routine routine;
    private final @Nullable VmCallback callback;
    private final int vmFrames;
    final PersistentStack<HostPosition> callers;

    /** The variables in scope, in order, whether or not their declarations have been reached. */
    final Map<CppVariable, MemoryBlock> variables = new LinkedHashMap<>();

    /** The arguments that came for {@code ...}. */
    final List<Object> furtherArguments;

    /** The variables whose destructors have yet to run, the latest first. */
    final Deque<TypedStatement.Destroy> constructed = new ArrayDeque<>();

    HostPosition place;

    @Nullable
    Object result;

    ActivationRecord(
            Routine routine,
            PersistentStack<HostPosition> callers,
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

    /** The VM's call of this function, or null if the program has called it itself. */
    public @Nullable VmCallback callback() {
        return callback;
    }

    /** How many calls the VM had in progress, in all its running threads, when this began. */
    public int vmFrames() {
        return vmFrames;
    }

    public HostPosition place() {
        return place;
    }

    public Map<CppVariable, MemoryBlock> variables() {
        return Collections.unmodifiableMap(variables);
    }
}
