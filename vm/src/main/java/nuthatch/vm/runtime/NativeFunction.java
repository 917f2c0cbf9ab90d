package nuthatch.vm.runtime;

/** The body of a function written in Java. */
@FunctionalInterface
public interface NativeFunction {
    /**
     * Finds {@code this} at index 1, then the arguments, then its free variables. It fails by throwing a {@link
     * ScriptError}.
     *
     * @return 1 if it has pushed its result, 0 for null, or what one of the call's methods has told it to return
     */
    int call(NativeCall call);
}
