package nuthatch.ide.debugging.breakpoints;

import static java.util.Objects.requireNonNull;

import nuthatch.debugger.session.Watchable;

/** A breakpoint of any kind. */
public sealed interface StopPoint permits Breakpoint, StopPoint.OnCall, StopPoint.OnWrite {
    BreakpointRule rule();

    /** The same place under another rule. */
    StopPoint with(BreakpointRule rule);

    String title();

    default boolean isInPlaceOf(StopPoint other) {
        return with(other.rule()).equals(other);
    }

    /** The start of every function of a name. This is also the stored form. */
    record OnCall(String function, BreakpointRule rule) implements StopPoint {
        public OnCall {
            function = function.strip();
            requireNonNull(rule);
        }

        @Override
        public OnCall with(BreakpointRule rule) {
            return new OnCall(function, rule);
        }

        @Override
        public String title() {
            return function + "()";
        }
    }

    /** Every write of a variable, for as long as the run that it belongs to. */
    record OnWrite(Watchable variable, BreakpointRule rule) implements StopPoint {
        @Override
        public OnWrite with(BreakpointRule rule) {
            return new OnWrite(variable, rule);
        }

        @Override
        public String title() {
            return "Writes to " + variable.name();
        }
    }
}
