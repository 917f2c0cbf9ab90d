package nuthatch.vm.runtime;

/**
 * Bits that say how a frame was called. A script function called by a script has none, and returns the fast way.
 *
 * <p>An <em>entry frame</em> is one that a native or the host has called. Its <em>run</em> is itself and the script
 * frames above it, up to the next native.
 */
final class CallFlags {
    static final int PLAIN = 0;

    /** Java code is waiting for the result further up the Java stack. */
    static final int NESTED = 1;

    /** A native is waiting for the result with a continuation, in the frame below or in the parent fiber. */
    static final int RESUMABLE = 1 << 1;

    /** Either of the above: it is an entry frame, and counts as a level of native nesting. */
    static final int ENTRY = NESTED | RESUMABLE;

    /** On an entry frame: errors that nothing catches in its run go to the error handler. */
    static final int REPORTS = 1 << 2;

    /** On an entry frame: the caller deals with any error, so none is uncaught. */
    static final int CATCHES = 1 << 3;

    /** On an entry frame: a thrown null means "no such slot" and is not an error at all. */
    static final int NULL_IS_ABSENCE = 1 << 4;

    /** The result is the instance already in the callee's slot. */
    static final int CONSTRUCTOR = 1 << 5;

    static final int GENERATOR = 1 << 6;

    /** The caller ignores the result, which a {@code nodiscard} native does not allow. */
    static final int DISCARDED = 1 << 7;

    /** {@link DebugInterface} is told when the frame goes. */
    static final int WATCHED = 1 << 8;

    /** A handler or hook was called in place of the frame's instruction, not by it. */
    static final int INTERRUPTED = 1 << 9;

    /** The frame's {@link CallFrame#latestOrigin} is that of this call. */
    static final int HAS_ORIGIN = 1 << 10;

    private CallFlags() {}
}
