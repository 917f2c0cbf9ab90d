package nuthatch.debugger.reverse;

import nuthatch.vm.runtime.FrameView;

/** How a stop shows its frame, in a form that outlasts rewinds: as it is, or as a {@link FrameView.After}. */
public record Showing(int position, int declarationLine) {
    public static final Showing AS_IT_IS = new Showing(-1, 0);

    public static Showing of(FrameView shown) {
        return shown instanceof FrameView.After after
                ? new Showing(after.position(), after.declarationLine())
                : AS_IT_IS;
    }

    boolean isAfterInstruction() {
        return position >= 0;
    }

    public FrameView show(FrameView.Active frame) {
        return isAfterInstruction() ? new FrameView.After(frame, position, declarationLine) : frame;
    }
}
