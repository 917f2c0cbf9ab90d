package nuthatch.debugger.inspect;

import nuthatch.debugger.session.RequestRefused;
import nuthatch.vm.runtime.Callable;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Generator;

/** A frame that has been handed out. An evaluation can resume its thread or generator, which ends it. */
public final class HeldFrame {
    private final FrameView view;
    private final Callable function;
    private final int position;

    public HeldFrame(FrameView view) {
        this.view = view;
        function = view.function();
        position = view.position();
    }

    /** Throws a {@link RequestRefused} if it is no longer where it was. */
    public FrameView view() {
        boolean isThere = view instanceof FrameView.Parked parked
                ? parked.generator().state() == Generator.State.SUSPENDED
                        && parked.generator().frame().equals(parked)
                : !(view instanceof FrameView.Active active)
                        || active.index() <= active.fiber().depth();
        if (!isThere || !view.function().equals(function) || view.position() != position) {
            throw new RequestRefused("that frame has moved on");
        }
        return view;
    }
}
