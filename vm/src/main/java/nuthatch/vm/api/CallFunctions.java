package nuthatch.vm.api;

import java.util.ArrayList;
import java.util.List;
import nuthatch.vm.api.ApiMisuse.Kind;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Generator;
import nuthatch.vm.runtime.Interpreter;
import nuthatch.vm.runtime.NativeClosure;
import nuthatch.vm.runtime.Nil;

/** Runs functions and generators. */
public interface CallFunctions extends ApiChapter {
    @CFunction(
            c = "SQRESULT sq_call(HSQUIRRELVM v, SQInteger params, SQBool retval, SQBool invoke_err_handler)",
            stack = "closure:function|class this,argument*params -- closure result?retval",
            onFailure = "this,argument*params --",
            kind = CFunction.Kind.CALL,
            fails = CFunction.Fails.BY_SCRIPT,
            about = """
                Calls the closure or class below the top `params` values. The first of those is `this`, so it counts. \
                They are popped, but the closure stays, after failure too. The result is pushed only if `retval` is \
                true. With `invoke_err_handler`, an error that no script catches goes to the error handler first; \
                pass false if you report it yourself.""",
            done = "Called {closure}[ with {this} as `this`][, then {argument}], and popped all but the"
                    + " closure.[ Pushed the result, {result}.]",
            failed = "The call of {closure} failed with {error}.")
    default boolean call(int count, boolean pushResult, boolean invokeErrorHandler) {
        Slots slots = requireCall(count);
        Fiber fiber = slots.fiber;
        if (fiber.state() == Fiber.State.SUSPENDED) {
            throw new ApiMisuse(Kind.NOT_ALLOWED, "This thread is suspended in a call; wake it with sq_wakeupvm.");
        }
        slots.reserveForCall();
        return HostCall.run(slots, List.of(slots.at(-count - 1)), slots.top() - count - 1, pushResult, () -> {
            Interpreter.call(fiber, count, HostCall.onError(invokeErrorHandler));
            slots.setSuspendedArguments(count);
        });
    }

    @CFunction(
            c = "SQRESULT sq_tailcall(HSQUIRRELVM v, SQInteger params)",
            stack = "closure:function this,argument*params -- closure this,argument*params",
            kind = CFunction.Kind.CALL,
            about = """
                In a native that a script has called: replaces the native's frame by a call of the script closure \
                below the top `params` values, so the stack does not grow. Return its result at once and unchanged; \
                it is negative even on success. Natives and generators cannot be tail called.""",
            done = "Copied `this` and the arguments to the bottom of the frame. When the native returns, {closure}"
                    + " takes the frame over.")
    default int tailCall(int count) {
        Slots slots = requireCall(count);
        Object callee = slots.plain(-count - 1);
        FrameView.Active frame = slots.fiber.frame(0);
        if (frame.index() == 0 || !(frame.function() instanceof NativeClosure)) {
            throw new ApiMisuse(Kind.NOT_ALLOWED, "A tail call replaces the frame of a native, and none is running.");
        } else if (!slots.attempt(() -> slots.fiber.stack().checkTailCall(count))) {
            return HostFunction.ERROR;
        } else if (frame.isEntry()) {
            throw new ApiMisuse(
                    Kind.NOT_ALLOWED,
                    "Only a native that a script has called can make a tail call. No script is waiting to run this"
                            + " one, so use sq_call.");
        }
        List<Object> call = new ArrayList<>(List.of(callee));
        for (int index = 1; index <= count; index++) {
            call.add(slots.at(index - count - 1));
            slots.set(index, call.get(index));
        }
        slots.tailCall = call;
        return HostNative.TAIL_CALLS;
    }

    private Slots requireCall(int count) {
        Slots slots = slots();
        if (count >= slots.top()) {
            throw new ApiMisuse(
                    Kind.OUT_OF_RANGE,
                    "A count of " + count + " puts the closure at index " + (-count - 1L) + ", but the frame's top is "
                            + slots.top() + ". Count `this` and the arguments, not the closure.");
        }
        slots.require(count);
        return slots;
    }

    @CFunction(
            c = "SQRESULT sq_resume(HSQUIRRELVM v, SQBool retval, SQBool invoke_err_handler)",
            stack = "generator:generator -- generator result?retval",
            onFailure = "-- filler",
            onWrongType = "--",
            fails = CFunction.Fails.BY_SCRIPT,
            about = """
                Runs the generator on top until it yields or returns, and pushes that value if `retval` is true. The \
                generator stays. If it throws or is already dead, a null is left above it.""",
            done = "Resumed {generator}.[ Pushed what it gave, {result}.]")
    default boolean resume(boolean pushResult, boolean invokeErrorHandler) {
        Slots slots = slots();
        if (!(slots.plain(-1) instanceof Generator generator)) {
            return slots.fail("only generators can be resumed");
        }
        boolean resumed = HostCall.run(
                slots,
                List.of(),
                slots.top(),
                pushResult,
                () -> Interpreter.resume(slots.fiber, generator, HostCall.onError(invokeErrorHandler)));
        if (!resumed) {
            slots.push(Nil.NULL);
        }
        return resumed;
    }

    @CFunction(
            c = "SQRESULT sq_getcallee(HSQUIRRELVM v)",
            stack = "-- caller",
            about = "Despite its name, pushes the function that has called the running one. It fails if the host did.",
            done = "Pushed {caller}, which called the running function.")
    default boolean getCallee() {
        if (slots().fiber.depth() < 2) {
            return slots().fail("no closure in the calls stack");
        }
        slots().push(slots().fiber.frame(1).function());
        return true;
    }
}
