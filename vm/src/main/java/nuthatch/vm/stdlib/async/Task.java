package nuthatch.vm.stdlib.async;

import nuthatch.vm.bytecode.FunctionHeader;
import nuthatch.vm.heap.Tracer;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Generator;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Values;

/** A call of an async function. Its generator yields what the function awaits. */
record Task(Generator generator, Future future) implements Waiter {
    /**
     * Whether an error that is unwinding a fiber could fault a task. A null that a callback throws could not: that is
     * how {@code _get}, {@code map} and their like are told to skip.
     */
    static boolean isFailing(Fiber fiber, ScriptError error) {
        for (int level = 0; level < fiber.depth(); level++) {
            Closure entry = Trace.entryAt(fiber, level);
            if (entry != null) {
                if (entry.prototype().header().has(FunctionHeader.Trait.ASYNC)) {
                    return true;
                } else if (Values.isNull(error.value())) {
                    return false;
                }
            }
        }
        return false;
    }

    @Override
    public boolean passesOn(Object thrown) {
        return !generator.wouldCatch(thrown);
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.visit(generator);
        future.traceWithInstance(tracer);
    }
}
