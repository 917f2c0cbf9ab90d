package nuthatch.debugger.stopping;

import java.util.List;
import nuthatch.debugger.session.Stop.Reason;
import nuthatch.vm.runtime.FrameView;
import org.jspecify.annotations.Nullable;

/**
 * A stop that is to be made.
 *
 * @param hit the ids of the breakpoints that ask for it
 * @param notes the writes that were watched, and why conditions have failed
 * @param returned the value of the call that a step has left, if any
 */
public record PendingStop(
        FrameView shown,
        Reason reason,
        List<Integer> hit,
        List<String> notes,
        @Nullable Object returned) {}
