package nuthatch.vm.api;

import nuthatch.vm.runtime.DebugHook;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.HeapObject;
import nuthatch.vm.runtime.Interpreter;
import nuthatch.vm.runtime.Interpreter.OnError;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Tracer;

/** A host's debug hook, written in Java or in Quirrel, as the VM wants it. */
final class HookAdapter extends HeapObject implements DebugHook {
    private static final char ENDING = 'x';

    private final Embedding embedding;

    /** A {@link DebugFunctions.NativeDebugHook}, or a function. */
    private final Object hook;

    HookAdapter(Embedding embedding, Object hook) {
        super(embedding.vm.heap());
        this.embedding = embedding;
        this.hook = hook;
    }

    @Override
    public void event(Fiber fiber, Event event, String source, int line, String function) {
        tell(fiber, event.letter(), source, line, function);
    }

    /** The fiber is being freed. */
    void ending(Fiber fiber) {
        tell(fiber, ENDING, "", -1, "");
    }

    private void tell(Fiber fiber, char type, String source, long line, String function) {
        if (hook instanceof DebugFunctions.NativeDebugHook written) {
            written.event(
                    embedding.slotsOf(fiber).face(), type, embedding.decode(source), line, embedding.decode(function));
            return;
        }
        try {
            Interpreter.invoke(fiber, OnError.HANDLE, hook, Nil.NULL, (long) type, source, line, function);
        } catch (ScriptError error) {
            // A hook's failure does not reach the script that it watches.
            fiber.setLastError(error.value());
        }
    }

    @Override
    protected Runnable snapshot() {
        throw new AssertionError("a hook never changes");
    }

    @Override
    protected void trace(Tracer tracer) {
        tracer.visit(hook);
    }
}
