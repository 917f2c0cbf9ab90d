package nuthatch.debugger.reverse;

import nuthatch.vm.runtime.FrameView;

/**
 * The instruction at which a stop shows its frame. Usually that is where the frame is. A stop just after a call or a
 * write is shown at the instruction that has just finished instead, as a {@link FrameView.After}.
 */
public record ShownPosition(int position, int declarationLine) {
    public static final ShownPosition AS_IT_IS = new ShownPosition(-1, 0);

    public static ShownPosition of(FrameView shown) {
        return shown instanceof FrameView.After after
                ? new ShownPosition(after.position(), after.declarationLine())
                : AS_IT_IS;
    }

    boolean isAfterInstruction() {
        return position >= 0;
    }

    public FrameView show(FrameView.Active frame) {
        return isAfterInstruction() ? new FrameView.After(frame, position, declarationLine) : frame;
    }
}
