package nuthatch.debugger.lab.mistakes;

import java.util.Objects;
import nuthatch.debugger.lab.ledger.Move;
import nuthatch.debugger.lab.ledger.Touch;
import nuthatch.debugger.lab.ledger.Wording;
import nuthatch.debugger.lab.mistakes.Mistake.Kind;
import nuthatch.vm.runtime.Callable;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.NativeClosure;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.ScriptClass;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.TypeMask;

/** Works out what is wrong with the count of a call that has failed, or could not be made. */
final class Counts {
    private final Mistakes mistakes;
    private final Wording wording;
    private final Move move;
    private final Fiber fiber;
    private final long count;

    /** Where the count says that the closure is. */
    private final long callee;

    Counts(Mistakes mistakes, Wording wording, Move move) {
        this.mistakes = mistakes;
        this.wording = wording;
        this.move = move;
        fiber = Objects.requireNonNull(move.call().vm()).fiber();
        count = move.call().number("params");
        callee = move.topBefore() - count;
    }

    /** Says whether it has found the mistake. */
    boolean explain() {
        if (count < 0) {
            return false;
        } else if (isCallable(at(callee))) {
            return missesAnArgument();
        } else if (isCallable(at(callee - 1))) {
            return accuse(
                    Kind.FORGOT_THIS,
                    "The count is " + count + ", so the VM takes " + wording.of(at(callee)) + " for the function. That"
                            + " is the `this` of " + wording.of(at(callee - 1)) + ", one below. `this` counts: pass "
                            + (count + 1) + ".");
        }
        for (Touch touch : move.touched()) {
            if (touch.value() instanceof NativeClosure closure
                    && closure.freeVariableCount() == touch.index() - callee
                    && isReceiver(at(touch.index() + 1L))) {
                return accuse(
                        Kind.FREE_VARIABLE_AS_ARGUMENT,
                        "The count includes the free variables of " + wording.of(closure)
                                + ". The VM adds those by itself: pass " + (count - closure.freeVariableCount()) + ".");
            }
        }
        return isCallable(at(callee + 1))
                && accuse(
                        Kind.FORGOT_THIS,
                        "The count is " + count + ", but only " + (count - 1) + " values lie above "
                                + wording.of(at(callee + 1))
                                + ". Push `this` first, before the arguments, and count it;"
                                + " the closure does not count.");
    }

    /** One value too few, of which the first does not look like a {@code this}. */
    private boolean missesAnArgument() {
        Object function = Values.plain(at(callee));
        if (function instanceof ScriptClass type) {
            function = Values.plain(Objects.requireNonNullElse(type.constructor(), Nil.NULL));
        }
        if (count + 1 != fewestValues(function) || (count > 0 && isReceiver(at(callee + 1)))) {
            return false;
        }
        return accuse(
                Kind.FORGOT_THIS,
                (count == 0
                                ? "No `this` is passed"
                                : "No `this` was pushed, so " + wording.of(at(callee + 1)) + " is taken for it")
                        + ", and " + wording.of(at(callee)) + " is one value short. Push `this`, such as the root"
                        + " table, before the arguments, and pass " + (count + 1) + ".");
    }

    private static int fewestValues(Object function) {
        if (function instanceof Closure closure) {
            return 1
                    + closure.prototype().header().parameters().size()
                    - closure.defaults().size();
        }
        return function instanceof NativeClosure closure
                ? Math.abs(closure.signature().count())
                : 0;
    }

    /** The value that was at an index before the call; false, which is no function, if there was none. */
    private Object at(long index) {
        for (Touch touch : move.touched()) {
            if (touch.index() == index) {
                return touch.value();
            }
        }
        return index >= 1 && index <= Math.min(callee, fiber.stack().top())
                ? fiber.stack().get((int) index)
                : false;
    }

    private static boolean isCallable(Object value) {
        return Values.plain(value) instanceof Callable || Values.plain(value) instanceof ScriptClass;
    }

    private static boolean isReceiver(Object value) {
        return TypeMask.of(Type.NULL, Type.TABLE, Type.CLASS, Type.INSTANCE, Type.USERDATA)
                .allows(Values.typeOf(value));
    }

    private boolean accuse(Kind kind, String explanation) {
        mistakes.add(kind, move.call().place(), () -> explanation);
        return true;
    }
}
