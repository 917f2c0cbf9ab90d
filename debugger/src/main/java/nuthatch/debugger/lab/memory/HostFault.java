package nuthatch.debugger.lab.memory;

import org.jspecify.annotations.Nullable;

/** Something that C leaves undefined, or a limit of the Lab. It ends the run. */
public final class HostFault extends RuntimeException {
    private static final long serialVersionUID = 1;

    public enum Kind {
        NULL_POINTER,
        UNINITIALISED,
        /** A variable or a string that no longer exists. */
        DANGLING,
        /** Memory that the VM, {@code free} or {@code delete} has freed. */
        RELEASED,
        /** Outside a block, in a constant one, or with another type than was stored. */
        BAD_ACCESS,
        /** Any other undefined behaviour. */
        UNDEFINED,
        /** What the API has refused; its own exception is the cause. */
        MISUSE,
        /** Too many steps, calls or bytes. */
        LIMIT
    }

    private final Kind kind;

    public HostFault(Kind kind, String explanation) {
        this(kind, explanation, null);
    }

    public HostFault(Kind kind, String explanation, @Nullable Throwable cause) {
        super(explanation, cause, false, false);
        this.kind = kind;
    }

    public Kind kind() {
        return kind;
    }
}
