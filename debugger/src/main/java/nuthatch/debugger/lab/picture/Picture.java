package nuthatch.debugger.lab.picture;

import java.util.List;
import java.util.Map;
import nuthatch.debugger.lab.catalogue.ApiFunction;
import nuthatch.debugger.lab.catalogue.Catalogue;
import nuthatch.debugger.lab.event.CodeOwner;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.event.OutputChannel;
import nuthatch.debugger.lab.event.References;
import nuthatch.debugger.lab.mistakes.Mistake;

/**
 * A run as it stands at one pause.
 *
 * @param step counted from 0; inside a script, the step of the host that came last
 * @param place where the innermost function of the host is
 * @param news what has happened since the step before, a sentence each, with code between backquotes
 * @param next the name of the API function that is about to be called, or empty
 * @param stacks one for each thread that the program has used or that is running; that of the VM itself comes first
 * @param objects what is in the objects that the cards lead to, by {@link ShownValue#identity}
 * @param calls the host's functions, the scripts' and the library's natives as one call stack, innermost first
 * @param globals the host's static variables
 * @param releases the release hooks that have run, in order
 * @param output the latest of what has been printed, in order
 * @param mistakes all so far, in order
 * @param fault why the run cannot go on, or empty
 * @param references what keeps each object alive, by {@link ShownValue#identity}; there is no entry where that is not known
 * @param unreachable objects that only cycles keep alive, as far as they are known
 */
public record Picture(
        int step,
        Moment moment,
        HostPosition place,
        List<String> news,
        String next,
        List<StackPicture> stacks,
        Map<Long, ObjectContents> objects,
        List<Call> calls,
        List<ShownEntry> globals,
        List<Release> releases,
        List<Printed> output,
        List<Mistake> mistakes,
        String fault,
        Map<Long, References> references,
        List<ShownValue> unreachable) {
    /** With nothing known of references. */
    public Picture(
            int step,
            Moment moment,
            HostPosition place,
            List<String> news,
            String next,
            List<StackPicture> stacks,
            Map<Long, ObjectContents> objects,
            List<Call> calls,
            List<ShownEntry> globals,
            List<Release> releases,
            List<Printed> output,
            List<Mistake> mistakes,
            String fault) {
        this(
                step, moment, place, news, next, stacks, objects, calls, globals, releases, output, mistakes, fault,
                Map.of(), List.of());
    }

    /** Whether a call is about to be made that can fail, and that a live run can therefore be asked to make fail. */
    public boolean canFail() {
        ApiFunction function = Catalogue.standard().function(next);
        return moment == Moment.CALL && function != null && function.canFail();
    }

    /** What the run is about to do. */
    public enum Moment {
        STATEMENT,
        /** An API call, whose arguments are ready and whose slots are marked. */
        CALL,
        /** A native, a hook or a handler has its result, and goes back to the VM. */
        RETURN,

        /** The debugger has paused in a script. This and the next are no steps of the host. */
        SCRIPT,
        /** It has paused at a throw, before any frame has unwound or any handler has run. */
        THROW,
        END,
        FAULT;

        public boolean isInScript() {
            return this == SCRIPT || this == THROW;
        }

        /** Whether there is no going forward from it. */
        public boolean isLast() {
            return this == END || this == FAULT;
        }
    }

    /**
     * A call in progress.
     *
     * @param source the name of a script; empty for the host's functions and the library's natives
     * @param line in that script or in the host program; 0 for a native of the library
     * @param variables those of a function of the host; the debugger's session has those of scripts
     */
    public record Call(CodeOwner owner, String name, String source, int line, List<ShownEntry> variables) {}

    /** A release hook that has run, for what is behind a pointer, during the call at a line. */
    public record Release(String hook, String pointer, int line) {}

    /** Text that was printed in one go, or in several to one channel. */
    public record Printed(OutputChannel channel, String text) {}
}
