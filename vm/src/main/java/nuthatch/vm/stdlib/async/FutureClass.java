package nuthatch.vm.stdlib.async;

import java.util.List;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Instance;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.ScriptClass;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Unwinder;
import nuthatch.vm.stdlib.Builtin;
import nuthatch.vm.stdlib.NativeClass;

/** The class {@code Future}. */
final class FutureClass {
    private static final List<Builtin> METHODS = List.of(
            new Builtin(
                    "instance.constructor()",
                    "Makes a future that stays pending until resolve or reject is called.",
                    FutureClass::construct),
            new Builtin(
                    "instance.getState(): string",
                    "Gives \"pending\", \"fulfilled\" or \"faulted\".",
                    FutureClass::state),
            new Builtin(
                    "instance.resolve([value])",
                    "Fulfils the future, and lets those who await it go on. Only the first settling counts.",
                    FutureClass::resolve),
            new Builtin(
                    "instance.reject([value])",
                    "Faults the future, so that awaiting it throws the value. Only the first settling counts.",
                    FutureClass::reject),
            new Builtin(
                    "instance.getValue(): any",
                    "Gives what the future was fulfilled or faulted with, and throws if it is pending. A fault that is"
                            + " read this way still counts as unhandled.",
                    FutureClass::value),
            new Builtin(
                    "instance.markHandled()",
                    "Keeps a fault of this future, present or to come, from being reported as unhandled.",
                    call -> {
                        self(call, "Future.markHandled").acknowledge();
                        return 0;
                    }),
            new Builtin(
                    "all([arr]): instance",
                    "Gives a future of the values of all the futures in an array, in order. It faults as soon as one"
                            + " of them does.",
                    Combination::all),
            new Builtin(
                    "race([arr]): instance",
                    "Gives a future that settles like whichever future in an array settles first.",
                    Combination::race));

    private static final NativeClass<Future> FUTURE = new NativeClass<>("Future", Future.class);

    private FutureClass() {}

    static ScriptClass create(Fiber fiber) {
        return FUTURE.create(fiber, null, METHODS);
    }

    private static int construct(NativeCall call) {
        Instance instance = FUTURE.instance(call.get(1));
        if (Future.of(instance) != null) {
            throw new ScriptError("Future: constructor called more than once");
        }
        Future.attach(call.heap(), instance, List.of());
        return 0;
    }

    private static int state(NativeCall call) {
        return call.returns(self(call, "Future.getState").state());
    }

    private static int value(NativeCall call) {
        FutureResult outcome = self(call, "Future.getValue").outcome();
        if (outcome == null) {
            throw new ScriptError("Future.getValue: future is still pending");
        }
        return call.returns(outcome.value());
    }

    private static int resolve(NativeCall call) {
        Future future = self(call, "Future");
        Object value = argument(call);
        if (canSettle(future, value, "resolve")) {
            AsyncLibrary.loop(call.fiber()).settle(future, new FutureResult.Fulfilled(value));
        }
        return 0;
    }

    private static int reject(NativeCall call) {
        Future future = self(call, "Future.reject");
        Object value = argument(call);
        if (!canSettle(future, value, "reject")) {
            return 0;
        }
        ScriptError error = new ScriptError(value);
        error.setTrace(Trace.capture(call.fiber()));
        // With nobody waiting yet, nothing is known of its fate; then a debugger hears of it where an await throws it.
        if (!future.audience().isEmpty()) {
            Unwinder.announce(call.fiber(), error, () -> CatchPrediction.isHandled(future, value));
        }
        // The user of a debugger that has stopped above may have settled it.
        if (future.outcome() == null) {
            AsyncLibrary.loop(call.fiber()).settle(future, FutureResult.Fault.of(error));
        }
        return 0;
    }

    private static boolean canSettle(Future future, Object value, String verb) {
        if (future.belongsToTask()) {
            throw new ScriptError("cannot " + verb + " the future returned by an async function");
        } else if (future.outcome() == null && future.is(value)) {
            throw new ScriptError("cannot " + verb + " a future with itself");
        }
        return future.outcome() == null;
    }

    private static Object argument(NativeCall call) {
        return call.top() > 1 ? call.get(2) : Nil.NULL;
    }

    private static Future self(NativeCall call, String method) {
        Future future = Future.of(call.get(1));
        if (future == null) {
            throw new ScriptError(method + ": invalid 'this'");
        }
        return future;
    }
}
