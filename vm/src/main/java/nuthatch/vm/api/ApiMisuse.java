package nuthatch.vm.api;

/**
 * A use of the API that C leaves undefined: there it would crash, or corrupt memory. No script can catch it, and the
 * calls that it passes through are discarded.
 */
public final class ApiMisuse extends RuntimeException {
    private static final long serialVersionUID = 1;

    public enum Kind {
        /** An index or a count that reaches outside the frame. */
        OUT_OF_RANGE,
        WRONG_TYPE,
        /** A VM, thread or object that no longer exists. */
        RELEASED,
        /** A call that is not allowed at this time, or with these arguments. */
        NOT_ALLOWED
    }

    private final Kind kind;

    public ApiMisuse(Kind kind, String explanation) {
        super(explanation);
        this.kind = kind;
    }

    public Kind kind() {
        return kind;
    }
}
