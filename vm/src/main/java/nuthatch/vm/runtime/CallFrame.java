package nuthatch.vm.runtime;

import nuthatch.vm.heap.Tracer;
import org.jspecify.annotations.Nullable;

/**
 * One call in progress. The callee lies in the slot below the base, where its result will go; {@code this} is at the
 * base. Frames are reused, and the nullable fields are null whenever one is not in use.
 */
final class CallFrame {
    Callable function;
    int base;

    /** The instruction in progress. It is kept up to date only where someone could look. */
    int position;

    int flags;

    /** The tick at which a script's frame was entered, for a debugger to go back to. */
    long entered;

    /** How many calls this frame has replaced by tail calls, counted only for a debug hook. */
    int tailCalls;

    /** The line at which a debug hook has last seen this frame's run; see {@link HookEvents}. */
    int hookedLine;

    @Nullable
    CatchClause catches;

    @Nullable
    Generator generator;

    /** What a native goes on with when the call it has made returns. */
    @Nullable
    NativeFunction continuation;

    /** What it goes on with if that call fails. */
    @Nullable
    ErrorContinuation recovery;

    /** Stale unless the flags say otherwise, so that no call has to clear it. */
    private Closure.@Nullable Origin latestOrigin;

    CallFrame(Callable function) {
        this.function = function;
    }

    boolean has(int wanted) {
        return (flags & wanted) != 0;
    }

    /** Only for the frame of a script function. */
    Closure closure() {
        return (Closure) function;
    }

    /** Only for the frame of a script function. */
    Op op() {
        return closure().prototype.ops[position];
    }

    /** That of the last closure that this call has made under a debugger. */
    Closure.@Nullable Origin latestOrigin() {
        return has(CallFlags.HAS_ORIGIN) ? latestOrigin : null;
    }

    void setLatestOrigin(Closure.Origin origin) {
        latestOrigin = origin;
        flags |= CallFlags.HAS_ORIGIN;
    }

    CallFrame copy() {
        CallFrame copy = new CallFrame(function);
        copy.base = base;
        copy.position = position;
        copy.flags = flags;
        copy.entered = entered;
        copy.tailCalls = tailCalls;
        copy.hookedLine = hookedLine;
        copy.catches = catches;
        copy.generator = generator;
        copy.continuation = continuation;
        copy.recovery = recovery;
        copy.latestOrigin = latestOrigin;
        return copy;
    }

    void trace(Tracer tracer) {
        tracer.visit(function);
        tracer.visit(generator);
        CatchClause.trace(catches, tracer);
    }
}
