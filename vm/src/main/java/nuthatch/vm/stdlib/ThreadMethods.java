package nuthatch.vm.stdlib;

import static nuthatch.vm.stdlib.Builtin.masked;

import java.util.List;
import java.util.Locale;
import nuthatch.vm.runtime.ErrorContinuation;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Generator;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.syntax.Type;

/** The methods of the two kinds of coroutine: threads and generators. */
final class ThreadMethods {
    static final List<Builtin> GENERATOR = List.of(
            masked(
                    "generator.getstatus(): string",
                    "\"suspended\", \"running\" or \"dead\".",
                    call -> call.returns(status(((Generator) call.plain(1)).state()))),
            CommonMethods.WEAKREF,
            CommonMethods.TOSTRING,
            CommonMethods.CLONE);

    static final List<Builtin> THREAD = List.of(
            masked(
                    "thread.call(...): any",
                    "Starts the thread's function with the arguments, and gives what it returns or suspends with.",
                    ThreadMethods::start),
            masked(
                    "thread.wakeup([value]): any",
                    "Lets a suspended thread go on, with the value as the result of its suspend. Gives what it returns or next suspends with.",
                    ThreadMethods::wake),
            masked(
                    "thread.wakeupthrow(error: any, [rethrow: bool]): any",
                    "Makes the suspend of a suspended thread throw the error. If the thread fails, so does this call, unless rethrow is false.",
                    ThreadMethods::wakeThrowing),
            masked(
                    "thread.getstatus(): string",
                    "\"idle\", \"running\" or \"suspended\".",
                    call -> call.returns(status(thread(call).state()))),
            CommonMethods.WEAKREF,
            masked(
                    "thread.getstackinfos(level: number): table|null",
                    "The function, source, line and locals of one of the thread's calls, counted from 0 for the innermost; null beyond the last.",
                    call -> call.returns(CallStacks.infos(thread(call), call.integer(2)))),
            CommonMethods.TOSTRING,
            CommonMethods.CLONE);

    /** Ends a failure in the native that has met it, which then gives null. */
    private static final class Ignoring implements ErrorContinuation {
        @Override
        public int recover(NativeCall call, ScriptError error) {
            return 0;
        }

        @Override
        public boolean catches(FrameView frame, ScriptError error) {
            return true;
        }
    }

    private ThreadMethods() {}

    /** The function stays on top of the idle thread's stack, where the C API has it too. */
    static int newThread(NativeCall call) {
        if (call.type(2) != Type.CLOSURE) {
            throw new ScriptError("newthread expects a non-native closure");
        }
        Fiber thread = call.fiber().spawn();
        thread.stack().push(call.get(2));
        return call.returns(thread);
    }

    private static Fiber thread(NativeCall call) {
        return (Fiber) call.plain(1);
    }

    private static String status(Enum<?> state) {
        return state.name().toLowerCase(Locale.ROOT);
    }

    private static int start(NativeCall call) {
        Fiber thread = thread(call);
        require(thread, Fiber.State.IDLE, "call");
        NativeCall stack = thread.stack();
        stack.push(stack.top() == 0 ? Nil.NULL : stack.get(-1));
        stack.push(thread.rootTable());
        for (int index = 2; index <= call.top(); index++) {
            stack.push(call.get(index));
        }
        return call.startThen(thread, call.top(), FunctionMethods.RETURN_RESULT);
    }

    private static int wake(NativeCall call) {
        require(thread(call), Fiber.State.SUSPENDED, "wakeup");
        return call.wakeThen(
                thread(call), call.top() > 1 ? call.get(2) : Nil.NULL, false, FunctionMethods.RETURN_RESULT, null);
    }

    private static int wakeThrowing(NativeCall call) {
        require(thread(call), Fiber.State.SUSPENDED, "wakeup");
        ErrorContinuation recovery = call.top() > 2 && !call.isTrue(3) ? new Ignoring() : null;
        return call.wakeThen(thread(call), call.get(2), true, FunctionMethods.RETURN_RESULT, recovery);
    }

    private static void require(Fiber thread, Fiber.State wanted, String action) {
        if (thread.state() != wanted) {
            throw new ScriptError("cannot " + action + " a " + status(thread.state()) + " thread");
        }
    }
}
