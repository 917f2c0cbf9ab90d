package nuthatch.debugger.lab.event;

import java.util.List;
import java.util.Map;

/**
 * The whole of a paused program, as far as a view shows it.
 *
 * @param threads those that the host has used or that are running; a VM's main thread comes before its others
 * @param objects what is in the objects that the visible slots lead to, by their identity
 * @param calls the functions of the host, of scripts and of the library that are in progress, the innermost first
 * @param globals the host's static variables
 * @param references by identity, for the objects of which they are known
 * @param unreachable objects that only cycles keep alive, as far as they are known
 */
public record ProgramSnapshot(
        List<ThreadStack> threads,
        Map<Long, Members> objects,
        List<Call> calls,
        List<Member> globals,
        Map<Long, References> references,
        List<ValueSnapshot> unreachable) {
    /** With nothing known of references. */
    public ProgramSnapshot(
            List<ThreadStack> threads, Map<Long, Members> objects, List<Call> calls, List<Member> globals) {
        this(threads, objects, calls, globals, Map.of(), List.of());
    }

    /** How many slots at the top of each frame are shown. */
    public static final int VISIBLE_SLOTS = 200;

    /**
     * The stack of one thread.
     *
     * @param thread the thread as a value
     * @param running whether it is the one that its VM is executing
     * @param frames from the bottom up; the first is the host's own, and the last is the current one
     * @param hiddenFrames how many were left out above the first, since there are too many
     */
    public record ThreadStack(
            ValueSnapshot thread, ThreadState state, boolean running, List<Frame> frames, int hiddenFrames) {}

    /**
     * A frame, with what is known of its function.
     *
     * @param parameters how many slots, {@code this} included, hold what a script or the library was passed
     * @param variables the names of a script's variables, by the index of their slot
     * @param callee the index of the slot that holds the function that this frame is calling; 0 if none does
     */
    public record Frame(FrameSnapshot slots, String name, int parameters, Map<Integer, String> variables, int callee) {}

    /** A variable, a field, a slot or an element. What is not an object's own slot has its name in parentheses. */
    public record Member(String name, ValueSnapshot value) {}

    /**
     * What is in an object.
     *
     * @param hidden how many were left out, since there are too many
     */
    public record Members(List<Member> shown, int hidden) {}

    /**
     * A call in progress.
     *
     * @param source the name of a script; empty for the host's functions and the library's natives
     * @param line in that script or in the host program; 0 for a native of the library
     * @param variables those of a function of the host
     */
    public record Call(CodeOwner owner, String name, String source, int line, List<Member> variables) {}
}
