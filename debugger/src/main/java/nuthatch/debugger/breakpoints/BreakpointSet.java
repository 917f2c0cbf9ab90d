package nuthatch.debugger.breakpoints;

import java.util.List;
import nuthatch.debugger.session.BreakpointStatus;
import nuthatch.debugger.session.LoadedSource;
import org.jspecify.annotations.Nullable;

/** The breakpoints that are to be bound to a VM's code and data. */
public interface BreakpointSet {
    /** The edit is null unless their lines are those of an edited version of the running text. */
    record InSource(
            List<ActiveBreakpoint> breakpoints, @Nullable EditedLines edit) {}

    List<InSource> linesIn(LoadedSource source);

    List<ActiveBreakpoint> functions();

    List<ActiveBreakpoint> data();

    /** Takes the statuses that have changed since they were last reported. */
    List<BreakpointStatus> takeChanges();
}
