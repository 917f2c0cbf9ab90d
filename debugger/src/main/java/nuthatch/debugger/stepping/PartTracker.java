package nuthatch.debugger.stepping;

import java.util.HashMap;
import java.util.Map;
import nuthatch.debugger.inspect.FrameLookup;
import nuthatch.vm.runtime.FrameView;
import org.jspecify.annotations.Nullable;

/** Notices when a frame has finished a part. It needs a probe at every instruction of that frame's function. */
public final class PartTracker {
    private final PartCache parts;
    private final Map<FrameId, Integer> positions = new HashMap<>();

    public PartTracker(PartCache parts) {
        this.parts = parts;
    }

    public void clear() {
        positions.clear();
    }

    /** A frame is about to run its instruction, or is in the middle of it. */
    public void running(FrameView frame) {
        positions.put(FrameId.of(frame), frame.position());
    }

    /** If the frame has come to this probe by finishing a part, returns it as it is to be shown. Otherwise null. */
    public FrameView.@Nullable After finishedPart(FrameView.Active frame) {
        // Only a call reaches the first instruction, so what is noted then is of an earlier call.
        Integer last = frame.position() == 0 ? null : positions.get(FrameId.of(frame));
        return last == null || parts.of(FrameLookup.functionOf(frame)).finishedBetween(last, frame.position()) == null
                ? null
                : new FrameView.After(frame, last);
    }
}
