package nuthatch.vm.api;

import nuthatch.vm.runtime.DebugHook;
import nuthatch.vm.runtime.Fiber;

/** A host's debug hook as the VM wants it. */
record HookAdapter(Embedding embedding, DebugFunctions.NativeDebugHook hook) implements DebugHook {
    @Override
    public void event(Fiber fiber, Event event, String source, int line, String function) {
        hook.event(
                embedding.slotsOf(fiber).face(),
                event.letter(),
                embedding.decode(source),
                line,
                embedding.decode(function));
    }
}
