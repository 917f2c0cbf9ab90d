package nuthatch.debugger.inspect;

import nuthatch.vm.runtime.Cell;
import nuthatch.vm.runtime.FrameView;

/** Where a value is kept that the user may replace or watch. Access is raw: no metamethod runs, and nothing is frozen. */
public sealed interface Place permits Member, Place.Captured, Place.Local {
    Object get();

    void set(Object value);

    /** A variable that closures share. */
    record Captured(String name, Cell cell) implements Place {
        @Override
        public Object get() {
            return cell.get();
        }

        @Override
        public void set(Object value) {
            cell.set(value);
        }
    }

    /** A variable that only its own frame can reach. */
    record Local(String name, FrameView frame, int register) implements Place {
        @Override
        public Object get() {
            return frame.get(register);
        }

        @Override
        public void set(Object value) {
            frame.set(register, value);
        }
    }

    static Place of(String name, FrameView frame, int register) {
        Cell cell = frame.cell(register);
        return cell == null ? new Local(name, frame, register) : new Captured(name, cell);
    }
}
