package nuthatch.debugger.lab.tracking;

import nuthatch.debugger.lab.event.HostPosition;
import org.jspecify.annotations.Nullable;

/** A value on the stack, from its push to its pop. It keeps its id when it moves down, and when it becomes an argument. */
public final class TrackedSlot {
    public static final String CLOSURE = "closure";
    public static final String THIS = "this";
    public static final String ARGUMENT = "argument";
    public static final String FREE_VARIABLE = "free variable";
    public static final String RESULT = "result";

    private final long id;
    private final String name;
    private final @Nullable HostPosition pushedAt;

    boolean read;
    boolean spent;

    @Nullable
    HostPosition calledAt;

    TrackedSlot(long id, String name, @Nullable HostPosition pushedAt) {
        this.id = id;
        this.name = name;
        this.pushedAt = pushedAt;
    }

    TrackedSlot copy() {
        TrackedSlot copy = new TrackedSlot(id, name, pushedAt);
        copy.read = read;
        copy.spent = spent;
        copy.calledAt = calledAt;
        return copy;
    }

    public long id() {
        return id;
    }

    /** Its name in the stack effect of the call that pushed it, or its role in a native's new frame; else empty. */
    public String name() {
        return name;
    }

    /** The call that pushed it; null if the VM put it there. */
    public @Nullable HostPosition pushedAt() {
        return pushedAt;
    }

    /** Whether a later call has looked at it. */
    public boolean wasRead() {
        return read;
    }

    /** Whether it has done its job: it has been called, copied out to the host, or has been an iterator. */
    public boolean isSpent() {
        return spent || calledAt != null;
    }

    public boolean isUsedRoot() {
        return read && name.equals("root");
    }

    /** Where it was last called, if it has been. */
    public @Nullable HostPosition calledAt() {
        return calledAt;
    }
}
