package nuthatch.vm.api;

/** A function that scripts can call. */
@FunctionalInterface
@CType("typedef SQInteger (*SQFUNCTION)(HSQUIRRELVM v);")
public interface HostFunction {
    /** {@code SQ_ERROR}: throws the last error. */
    int ERROR = -1;

    /**
     * Finds {@code this} at index 1, then the arguments, then its free variables, the last pushed first.
     *
     * @return 1 if the value on top is the result, 0 for null, or what {@code throwError}, {@code tailCall} or {@code
     *     suspend} has returned
     */
    int call(HostVm v);
}
