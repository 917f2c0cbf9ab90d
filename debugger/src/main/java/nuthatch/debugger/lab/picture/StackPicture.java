package nuthatch.debugger.lab.picture;

import java.util.List;
import nuthatch.debugger.lab.event.CodeOwner;
import nuthatch.debugger.lab.event.ThreadState;

/**
 * The stack of one thread.
 *
 * @param active whether it is the one that the next call works on or, if there is none, the one that is running
 * @param frames from the bottom up, each inside the one before; the first is the host's own
 * @param hiddenFrames how many were left out above the first, since there are too many
 */
public record StackPicture(
        ShownValue thread,
        ThreadState state,
        boolean active,
        List<Frame> frames,
        int hiddenFrames,
        ShownValue lastError) {
    /**
     * The slots that one call can reach.
     *
     * @param cards from the bottom up
     * @param hiddenCards how many were left out below them, since there are too many
     */
    public record Frame(CodeOwner owner, String name, List<StackCard> cards, int hiddenCards) {}
}
