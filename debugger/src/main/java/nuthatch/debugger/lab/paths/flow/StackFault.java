package nuthatch.debugger.lab.paths.flow;

import java.util.Locale;
import nuthatch.debugger.lab.paths.code.Extent;
import nuthatch.debugger.lab.paths.state.PathState;

/** A mistake, with a state whose steps lead to it. The message has code between backquotes. */
public record StackFault(Kind kind, Extent at, String message, PathState state) {
    public enum Kind {
        LEAK("Pop on this path what the others pop, or save `sq_gettop` at the start and give it to `sq_settop` here."),
        GROWS(
                "Pop what a round pushes before the next one begins. The stack does not grow by itself, and will overflow."),
        UNDERFLOW(
                "A call that fails often leaves less than one that works. Pop by its result, or restore a saved top."),
        WRONG_SLOT("A negative index counts from the top at the time of the call, so each push moves it."),
        LOST_ERROR("An error is thrown only if the native returns `SQ_ERROR`, as in `return sq_throwerror(...)`."),
        MISSING_ADDREF("Call `sq_addref` on the handle, and `sq_release` when it is no longer needed.");

        private final String help;

        Kind(String help) {
            this.help = help;
        }

        public String id() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }

        public String help() {
            return help;
        }
    }
}
