package nuthatch.vm.api;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Interpreter;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.syntax.Type;

/** Works with threads: further stacks in the same VM, whose calls can be suspended. */
public interface ThreadFunctions extends ApiChapter {
    @CFunction(
            c = "HSQUIRRELVM sq_newthread(HSQUIRRELVM v, SQInteger stacksize)",
            stack = "-- thread:thread",
            about = """
                Makes a thread, pushes it and gives its handle. It has a stack of its own, shares the root table and \
                starts with the same error handler. Like any object, it is freed when nothing refers to it.""",
            done = "Made {thread}, with a stack of its own, and pushed it.")
    default HostVm newThread(int stackSize) {
        Slots slots = slots();
        Slots thread = slots.embedding.adopt(slots.fiber.spawn(), stackSize);
        slots.push(thread.fiber);
        slots.embedding.watch(thread);
        return thread.face();
    }

    @CFunction(
            c = "void sq_pushthread(HSQUIRRELVM v, HSQUIRRELVM thread)",
            stack = "-- value:thread",
            about = "Pushes a thread as a value.",
            done = "Pushed {value}.")
    default void pushThread(HostVm thread) {
        slots().push(sibling(thread).fiber);
    }

    @CFunction(
            c = "SQRESULT sq_getthread(HSQUIRRELVM v, SQInteger idx, [out] HSQUIRRELVM *thread)",
            stack = "value@idx:thread;",
            fails = CFunction.Fails.BY_TYPE,
            about = "Gives the handle of the thread at `idx`.",
            done = "Took the handle of {value}.")
    default Optional<HostVm> getThread(int index) {
        Slots slots = slots();
        return slots.ask(() -> {
            Slots thread = slots.embedding.slotsOf(slots.typed(index, Type.THREAD, Fiber.class));
            slots.embedding.watch(thread);
            return thread.face();
        });
    }

    @CFunction(
            c = "void sq_move(HSQUIRRELVM dest, HSQUIRRELVM src, SQInteger idx)",
            stack = "value@idx; -- copy",
            about =
                    "Pushes the value at `idx` of one thread onto the stack of another. Despite the name, it stays too.",
            done = "Copied {value} from {src} to {dest}.")
    default void move(HostVm source, int index) {
        slots().push(sibling(source).at(index));
    }

    private Slots sibling(HostVm other) {
        if (!other.slots().embedding.equals(slots().embedding)) {
            throw new ApiMisuse(
                    ApiMisuse.Kind.NOT_ALLOWED, "These were opened apart; only threads of one VM can share values.");
        }
        return other.slots();
    }

    @CFunction(
            c = "SQInteger sq_getvmstate(HSQUIRRELVM v)",
            about = "Gives `SQ_VMSTATE_IDLE`, `SQ_VMSTATE_RUNNING` or `SQ_VMSTATE_SUSPENDED`.",
            done = "The state of {v} is {return}.")
    default Fiber.State getState() {
        return slots().fiber.state();
    }

    @CFunction(
            c = "SQRESULT sq_suspendvm(HSQUIRRELVM v)",
            about = """
                In a native that a thread's script has called: suspends the thread when the native returns this \
                result, which is negative even on success. The call that started the thread then returns, with the \
                value on top as its result. The root VM cannot be suspended.""",
            done = "When the native returns, {v} will be suspended.")
    default int suspend() {
        Slots slots = slots();
        if (slots.fiber.state() == Fiber.State.SUSPENDED) {
            slots.fail("cannot suspend an already suspended vm");
            return HostFunction.ERROR;
        }
        return slots.attempt(() -> slots.fiber.stack().suspend()) ? HostNative.SUSPENDS : HostFunction.ERROR;
    }

    @CFunction(
            c = "SQRESULT sq_wakeupvm(HSQUIRRELVM v, SQBool resumedret, SQBool retval, SQBool invoke_err_handler,"
                    + " SQBool throwerror)",
            stack = "value?resumedret -- result?retval",
            onFailure = "value?resumedret --",
            fails = CFunction.Fails.BY_SCRIPT,
            about = """
                Goes on with a suspended thread. With `resumedret` it pops the value that the suspending call \
                evaluates to; with `throwerror` that call throws the thread's last error instead. When the function \
                ends, its closure and arguments are still on the thread's stack, below any result.""",
            done = "Woke {v}[ with {value}].[ Pushed what it gave, {result}.]")
    default boolean wakeUp(boolean withValue, boolean pushResult, boolean invokeErrorHandler, boolean throwError) {
        Slots slots = slots();
        Fiber fiber = slots.fiber;
        if (fiber.state() != Fiber.State.SUSPENDED) {
            return slots.fail("cannot resume a vm that is not running any code");
        }
        Object value = withValue ? slots.take(1).get(0) : Nil.NULL;
        FrameView host = fiber.frame(fiber.depth());
        FrameView called = fiber.frame(fiber.depth() - 1);
        List<Object> kept = new ArrayList<>(List.of(host.get(host.size() - 1)));
        for (int register = 0; register < slots.suspendedArguments(); register++) {
            kept.add(register < called.size() ? called.get(register) : Nil.NULL);
        }
        return HostCall.run(
                slots,
                kept,
                host.size() - 1,
                pushResult,
                () -> Interpreter.wake(
                        fiber,
                        throwError ? fiber.lastError() : value,
                        throwError,
                        HostCall.onError(invokeErrorHandler)));
    }
}
