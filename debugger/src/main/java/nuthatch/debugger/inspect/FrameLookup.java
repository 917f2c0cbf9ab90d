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

    /** The first script frame from a level of a fiber outwards, through natives and the fibers that are running it. */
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

    /** The frame as the VM has it, where a stop shows it as it was just after an instruction. */
    public static FrameView live(FrameView shown) {
        return shown instanceof FrameView.After after ? after.frame() : shown;
    }

    /** Only for the frame of a script function. */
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
