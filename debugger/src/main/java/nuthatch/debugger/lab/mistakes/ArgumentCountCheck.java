package nuthatch.debugger.lab.mistakes;

import java.util.Objects;
import nuthatch.debugger.lab.event.FrameSnapshot;
import nuthatch.debugger.lab.event.ValueSnapshot;
import nuthatch.debugger.lab.mistakes.Mistake.Kind;
import nuthatch.debugger.lab.tracking.StackOperand;
import nuthatch.debugger.lab.tracking.TrackedCall;
import nuthatch.debugger.lab.tracking.Wording;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.TypeMask;

/** Works out what is wrong with the argument count of an {@code sq_call} that has failed, or could not be made. */
final class ArgumentCountCheck {
    private final MistakeFinder mistakes;
    private final TrackedCall tracked;
    private final FrameSnapshot frame;
    private final long count;

    /** The index at which the closure must be, if the count is right. */
    private final long callee;

    ArgumentCountCheck(MistakeFinder mistakes, TrackedCall tracked) {
        this.mistakes = mistakes;
        this.tracked = tracked;
        frame = Objects.requireNonNull(tracked.call().frame());
        count = tracked.call().number("params");
        callee = tracked.topBefore() - count;
    }

    /** Reports the mistake, and returns whether it has found one. */
    boolean explain() {
        if (count < 0) {
            return false;
        } else if (isCallable(at(callee))) {
            return missesAnArgument();
        } else if (isCallable(at(callee - 1))) {
            return report(
                    Kind.FORGOT_THIS,
                    "The count is " + count + ", so the VM takes " + Wording.of(at(callee)) + " for the function. That"
                            + " is the `this` of " + Wording.of(at(callee - 1)) + ", one below. `this` counts: pass "
                            + (count + 1) + ".");
        }
        for (StackOperand operand : tracked.operands()) {
            if (operand.value() instanceof ValueSnapshot.ObjectRef closure
                    && closure.type() == Type.NATIVE_CLOSURE
                    && closure.arity().freeVariables() == operand.index() - callee
                    && isReceiver(at(operand.index() + 1L))) {
                return report(
                        Kind.FREE_VARIABLE_AS_ARGUMENT,
                        "The count includes the free variables of " + Wording.of(closure)
                                + ". The VM adds those by itself: pass "
                                + (count - closure.arity().freeVariables()) + ".");
            }
        }
        return isCallable(at(callee + 1))
                && report(
                        Kind.FORGOT_THIS,
                        "The count is " + count + ", but only " + (count - 1) + " values lie above "
                                + Wording.of(at(callee + 1))
                                + ". Push `this` first, before the arguments, and count it;"
                                + " the closure does not count.");
    }

    /** Reports a call that passes one value too few, if the first does not look like a {@code this}. */
    private boolean missesAnArgument() {
        int required = ((ValueSnapshot.ObjectRef) at(callee)).arity().required();
        if (count + 1 != required || (count > 0 && isReceiver(at(callee + 1)))) {
            return false;
        }
        return report(
                Kind.FORGOT_THIS,
                (count == 0
                                ? "No `this` is passed"
                                : "No `this` was pushed, so " + Wording.of(at(callee + 1)) + " is taken for it")
                        + ", and " + Wording.of(at(callee)) + " is one value short. Push `this`, such as the root"
                        + " table, before the arguments, and pass " + (count + 1) + ".");
    }

    /** The value that was at an index before the call. Outside the frame it is false, which is neither a function nor a receiver. */
    private ValueSnapshot at(long index) {
        return index >= 1 && index <= frame.top() ? frame.get((int) index) : new ValueSnapshot.Scalar(Type.BOOL, false);
    }

    private static boolean isCallable(ValueSnapshot value) {
        return TypeMask.of(Type.CLOSURE, Type.NATIVE_CLOSURE, Type.CLASS).allows(value.type());
    }

    private static boolean isReceiver(ValueSnapshot value) {
        return TypeMask.of(Type.NULL, Type.TABLE, Type.CLASS, Type.INSTANCE, Type.USERDATA)
                .allows(value.type());
    }

    private boolean report(Kind kind, String explanation) {
        mistakes.add(kind, tracked.call().place(), () -> explanation);
        return true;
    }
}
