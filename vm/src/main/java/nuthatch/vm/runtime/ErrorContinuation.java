package nuthatch.vm.runtime;

/** How a native goes on when a call that it has made fails. Like a continuation, it keeps its state on the stack. */
@FunctionalInterface
public interface ErrorContinuation {
    /** Runs in the native's frame, with the callee and its arguments popped. Returns as a {@link NativeFunction}. */
    int recover(NativeCall call, ScriptError error);

    /**
     * Asked at the throw, for the debugger: will the error end here, rather than be thrown on?
     *
     * @param frame the native's own
     */
    default boolean catches(FrameView frame, ScriptError error) {
        return false;
    }
}
