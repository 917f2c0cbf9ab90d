package nuthatch.vm.runtime;

import nuthatch.vm.heap.Heap;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.heap.Tracer;

/** A script's function as a debug hook. It is a heap object so that the fibers that use it keep the function alive. */
public final class ScriptDebugHook extends HeapObject implements DebugHook {
    private final Object function;

    public ScriptDebugHook(Heap heap, Object function) {
        super(heap);
        this.function = function;
    }

    @Override
    public void event(Fiber fiber, Event event, String source, int line, String name) {
        // Quirrel tells only native hooks of errors.
        if (event == Event.ERROR) {
            return;
        }
        try {
            Interpreter.invoke(
                    fiber,
                    Interpreter.OnError.HANDLE,
                    function,
                    Nil.NULL,
                    (long) event.letter(),
                    source,
                    (long) line,
                    name);
        } catch (ScriptError ignored) {
            // A hook's failure is not that of the script it watches.
        }
    }

    @Override
    protected Runnable snapshot() {
        throw new AssertionError("a hook never changes");
    }

    @Override
    protected void trace(Tracer tracer) {
        tracer.visit(function);
    }
}
