package nuthatch.debugger.inspect;

import nuthatch.debugger.session.RequestRefused;
import nuthatch.vm.bytecode.Capture;
import nuthatch.vm.bytecode.LocalVariable;
import nuthatch.vm.runtime.Cell;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.syntax.TypeMask;

/** Where a value is kept that the user may replace or watch. Access is raw: no metamethod runs, and nothing is frozen. */
public sealed interface Lvalue permits Member, Lvalue.Named {
    Object get();

    /** Throws a {@link RequestRefused} if the place cannot take the value. */
    void set(Object value);

    /** A variable. Compiled code relies on its declared type, so it takes no value of another. */
    sealed interface Named extends Lvalue {
        String name();

        TypeMask type();
    }

    /** A variable that closures share. */
    record Captured(String name, TypeMask type, Cell cell) implements Named {
        @Override
        public Object get() {
            return cell.get();
        }

        @Override
        public void set(Object value) {
            cell.set(checked(this, value));
        }
    }

    /** A variable that only its own frame can reach. */
    record Local(String name, TypeMask type, FrameView frame, int register) implements Named {
        @Override
        public Object get() {
            return frame.get(register);
        }

        @Override
        public void set(Object value) {
            frame.set(register, checked(this, value));
        }
    }

    static Named of(FrameView frame, LocalVariable local) {
        Cell cell = frame.cell(local.register());
        return cell == null
                ? new Local(local.name(), local.type(), frame, local.register())
                : new Captured(local.name(), local.type(), cell);
    }

    static Captured of(Closure closure, int freeVariable) {
        Capture capture = closure.prototype().code().captures().get(freeVariable);
        return new Captured(capture.name(), capture.type(), closure.cells().get(freeVariable));
    }

    private static Object checked(Named variable, Object value) {
        if (!variable.type().allows(Values.typeOf(value))) {
            throw new RequestRefused(variable.name() + " is declared as '" + variable.type()
                    + "', so it cannot hold a value of type '" + Values.typeName(Values.plain(value)) + "'");
        }
        return value;
    }
}
