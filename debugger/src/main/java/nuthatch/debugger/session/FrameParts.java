package nuthatch.debugger.session;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How far a frame has come within its statement.
 *
 * @param current the part to be evaluated next or, in a frame that has thrown or is waiting, the one in progress; null
 *     if the statement has no more
 * @param values those that the statement has computed and still holds, oldest first
 */
public record FrameParts(@Nullable CodeRange current, List<Value> values) {
    public static final FrameParts NONE = new FrameParts(null, List.of());

    /**
     * What a part has evaluated to.
     *
     * @param variable is named by the part's text
     * @param slot its {@linkplain FrameSlots.Slot#index index} in the frame; 0 if no live slot holds it
     * @param latest whether the script has stopped just after this part
     */
    public record Value(CodeRange part, DebugVariable variable, int slot, boolean latest) {}
}
