package nuthatch.vm.runtime;

import java.util.function.DoubleUnaryOperator;

/**
 * The body of a native that is so small that compiled code does its work itself, without a frame. It does so only for
 * arguments with which the native cannot fail.
 */
public sealed interface Intrinsic extends NativeFunction {
    /** Takes a number, and gives a float. */
    record OfNumber(DoubleUnaryOperator function) implements Intrinsic {
        @Override
        public int call(NativeCall call) {
            return call.returnsFloat((float) function.applyAsDouble(call.number(2)));
        }
    }

    /** One that the {@link IntrinsicEmitter} knows by name, for the most common types. The body does all of them. */
    record Known(Operation operation, NativeFunction body) implements Intrinsic {
        @Override
        public int call(NativeCall call) {
            return body.call(call);
        }
    }

    enum Operation {
        LEN,
        APPEND,
        TOINTEGER,
        TOFLOAT,
        TOSTRING,
        ABS,
        MIN,
        MAX
    }
}
