package nuthatch.debugger.edit;

import java.util.Objects;
import nuthatch.debugger.inspect.FrameLookup;
import nuthatch.debugger.session.Moment;
import nuthatch.vm.runtime.CallStart;
import nuthatch.vm.runtime.FrameView;

/** Where a run must go back to, so that a changed call can take its new code. */
public sealed interface RestartPoint {
    /** The point lies in this tick or before it. */
    long tick();

    /** The first instruction of a call. */
    record Call(Moment moment) implements RestartPoint {
        /** The frame must have begun. */
        public static Call of(FrameView frame) {
            CallStart start = Objects.requireNonNull(frame.start());
            int function = FrameLookup.functionOf(frame).serialNumber();
            return new Call(new Moment(start.tick(), Moment.Phase.BEFORE, start.thread(), start.depth(), function, 0));
        }

        @Override
        public long tick() {
            return moment.tick();
        }
    }

    /**
     * The last time that a script's top level began a statement at or before an instruction. A search must find it.
     *
     * @param latest that instruction, in the last tick in which the frame has run
     */
    record Statement(Moment latest) implements RestartPoint {
        @Override
        public long tick() {
            return latest.tick();
        }
    }
}
