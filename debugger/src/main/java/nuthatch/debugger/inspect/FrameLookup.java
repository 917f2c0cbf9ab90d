package nuthatch.debugger.inspect;

import java.util.Objects;
import nuthatch.vm.runtime.Cell;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Prototype;
import org.jspecify.annotations.Nullable;

/** Finds frames on the stacks. */
public final class FrameLookup {
    private FrameLookup() {}

    /**
     * The innermost frame of a script function, from a level outwards. It passes over natives, and goes on into the
     * fibers that are running this one.
     */
    public static FrameView.@Nullable Active nearestScript(Fiber innermost, int firstLevel) {
        int level = firstLevel;
        for (Fiber fiber = innermost; fiber != null; fiber = fiber.parent(), level = 0) {
            for (; level < fiber.depth(); level++) {
                if (fiber.frame(level).function() instanceof Closure) {
                    return fiber.frame(level);
                }
            }
        }
        return null;
    }

    /** The VM's own frame behind one that a stop shows. The two differ for a {@code FrameView.After}. */
    public static FrameView live(FrameView shown) {
        return shown instanceof FrameView.After after ? after.frame() : shown;
    }

    /** The function of a frame, which must be a script's. */
    public static Prototype functionOf(FrameView frame) {
        return ((Closure) frame.function()).prototype();
    }

    /** The frame in which an open cell's variable lives. */
    public static FrameView.Active ownerOf(Cell cell) {
        Fiber fiber = Objects.requireNonNull(cell.owner());
        int low = 0;
        for (int high = fiber.depth(); low < high; ) {
            int middle = (low + high + 1) / 2;
            if (new FrameView.Active(fiber, middle).base() <= cell.slot()) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return new FrameView.Active(fiber, low);
    }

    static boolean isHost(FrameView frame) {
        return frame instanceof FrameView.Active active && active.index() == 0;
    }
}
