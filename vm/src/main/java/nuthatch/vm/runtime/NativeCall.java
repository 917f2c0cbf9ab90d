package nuthatch.vm.runtime;

import java.util.Objects;
import nuthatch.vm.bytecode.FunctionHeader;
import nuthatch.vm.heap.Heap;
import nuthatch.vm.syntax.Type;
import org.jspecify.annotations.Nullable;

/**
 * The current frame as a native sees it: {@code this} at index 1, then the arguments, the free variables and whatever
 * it has pushed. Negative indices count from the top. The typed getters rely on the declaration having been checked.
 *
 * <p>A native that calls back into scripts does not wait for the result. It returns what one of the {@code ...Then}
 * methods gives it, at once, and the VM later runs its continuation in the same frame with the result pushed. A
 * continuation may run twice if the VM is rewound, so it keeps nothing that changes in Java fields or captures, only on
 * the stack or in heap objects.
 */
public final class NativeCall {
    // What a native returns to suspend its thread, and after it has handed over to another frame.

    static final int SUSPENDS = -666;
    static final int TRANSFERRED = -777;

    private final Fiber fiber;
    private @Nullable Op transfer;

    NativeCall(Fiber fiber) {
        this.fiber = fiber;
    }

    public Fiber fiber() {
        return fiber;
    }

    public Vm vm() {
        return fiber.vm;
    }

    public Heap heap() {
        return fiber.heap();
    }

    /** The highest index, which is the count of values in the frame. */
    public int top() {
        return fiber.top - fiber.base;
    }

    /** Pops values, or pushes nulls, until there are this many. */
    public void setTop(int count) {
        if (top() < count) {
            pushNulls(count - top());
        }
        fiber.top = fiber.base + Objects.checkIndex(count, top() + 1);
    }

    private void pushNulls(int count) {
        for (int pushed = 0; pushed < count; pushed++) {
            fiber.push(Nil.NULL);
        }
    }

    /** The value with its frozen bit, for storing or passing on. */
    public Object get(int index) {
        return fiber.get(slot(index));
    }

    /** The value without its frozen bit, for looking at. */
    public Object plain(int index) {
        return fiber.plain(slot(index));
    }

    public Type type(int index) {
        return fiber.typeAt(slot(index));
    }

    public boolean isFrozen(int index) {
        return fiber.frozenBit(slot(index)) != 0;
    }

    public boolean isTrue(int index) {
        return fiber.isTrue(slot(index));
    }

    /** A number as an integer; a float is truncated. */
    public long integer(int index) {
        int slot = slot(index);
        return fiber.kind(slot) == Tag.FLOAT ? (long) fiber.number(slot) : fiber.payloads[slot];
    }

    /** A number as a float. */
    public float number(int index) {
        return fiber.number(slot(index));
    }

    public String string(int index) {
        return (String) plain(index);
    }

    /** The length of a string, without copying one that is being built. */
    public int stringLength(int index) {
        return Rope.lengthOf(fiber.references[slot(index)]);
    }

    /** Whether a value is a string so long that a result which starts with it is best made by {@link #returnsAfter}. */
    public boolean isLongString(int index) {
        return Rope.suits(fiber, slot(index));
    }

    public Table table(int index) {
        return (Table) plain(index);
    }

    public Array array(int index) {
        return (Array) plain(index);
    }

    /** Quirrel's {@code <=>} on two values of the frame, without boxing numbers. */
    public long compare(int left, int right) {
        int first = slot(left);
        int second = slot(right);
        return fiber.areNumbers(first, second)
                ? fiber.compareNumbers(first, second)
                : Operators.compare(fiber, fiber.get(first), fiber.get(second));
    }

    public void set(int index, Object value) {
        fiber.set(slot(index), value);
    }

    public void setInteger(int index, long value) {
        fiber.setInteger(slot(index), value);
    }

    public void push(Object value) {
        fiber.push(value);
    }

    public void pushInteger(long value) {
        fiber.reserve(fiber.top + 1);
        fiber.setInteger(fiber.top++, value);
    }

    /** Pushes the value at an index again. */
    public void pushCopy(int index) {
        int source = slot(index);
        fiber.reserve(fiber.top + 1);
        fiber.copy(source, fiber.top++);
    }

    /** Starts a call of the function at an index: pushes it, and a null for its {@code this}. */
    public void pushCallee(int index) {
        int source = slot(index);
        int target = fiber.top;
        fiber.reserve(target + 2);
        fiber.copy(source, target);
        fiber.tags[target + 1] = Tag.NULL;
        fiber.top = target + 2;
    }

    /** Copies a value within the frame. */
    public void copy(int from, int to) {
        fiber.copy(slot(from), slot(to));
    }

    /** Pushes what {@link Array#get} gives, without boxing it. */
    public void pushElement(Array array, int index) {
        fiber.reserve(fiber.top + 1);
        loadElement(array, index, fiber.top);
        fiber.top++;
    }

    /** The same into an index of the frame. */
    public void setToElement(int target, Array array, int index) {
        loadElement(array, index, slot(target));
    }

    private void loadElement(Array array, int index, int slot) {
        if (!array.load(Objects.checkIndex(index, array.size()), fiber, slot, 0)) {
            fiber.set(slot, array.get(index));
        }
    }

    /** Pushes what {@link Array#getRaw} gives, without boxing it. */
    public void pushRawElement(Array array, int index) {
        fiber.reserve(fiber.top + 1);
        array.loadRaw(Objects.checkIndex(index, array.size()), fiber, fiber.top);
        fiber.top++;
    }

    /** Pops a value into an element of an array, without boxing it. The index after the last appends. */
    public void popElement(Array array, int index) {
        int source = slot(-1);
        array.store(index == array.size() ? array.extend(1) : Objects.checkIndex(index, array.size()), fiber, source);
        fiber.top--;
    }

    /** Pops a value into an index of the frame, without boxing it. */
    public void popInto(int index) {
        copy(-1, index);
        fiber.top--;
    }

    public Object pop() {
        Object value = get(-1);
        fiber.top--;
        return value;
    }

    /** Pushes the native's result, and gives the count that it must return. */
    public int returns(Object value) {
        fiber.push(value);
        return 1;
    }

    public int returnsInteger(long value) {
        pushInteger(value);
        return 1;
    }

    /** Returns the long string at an index with more at its end, in time that does not grow with the former. */
    public int returnsAfter(int index, String more) {
        Rope rope = Rope.append(heap(), fiber.references[slot(index)], more);
        fiber.reserve(fiber.top + 1);
        fiber.setRope(fiber.top++, rope);
        return 1;
    }

    public int returnsFloat(float value) {
        fiber.reserve(fiber.top + 1);
        fiber.setFloat(fiber.top++, value);
        return 1;
    }

    /** Calls the value below the given count of arguments, {@code this} included; the result replaces them all. */
    public int callThen(int count, NativeFunction continuation) {
        return callThen(count, true, continuation, null);
    }

    /**
     * As above.
     *
     * @param reports whether the error handler hears of an uncaught error before it unwinds to here
     * @param recovery what runs if the call fails; without one, the error goes on to this native's caller
     */
    public int callThen(int count, boolean reports, NativeFunction continuation, @Nullable ErrorContinuation recovery) {
        waitFor(continuation, recovery, slot(-count - 1));
        int base = fiber.top - count;
        int flags = CallFlags.RESUMABLE | (reports ? CallFlags.REPORTS : 0);
        return transferTo(
                fiber.object(base - 1) instanceof Closure closure && closure.plainCount == count
                        ? CallProtocol.enter(fiber, closure, base, flags)
                        : CallProtocol.call(fiber, base, count, flags));
    }

    /**
     * Resumes a generator, whose {@code await} evaluates to the value sent, or throws it if it is a {@link
     * ScriptError}. The error handler does not hear of its errors.
     */
    public int resumeThen(
            Generator generator, Object sent, NativeFunction continuation, @Nullable ErrorContinuation recovery) {
        waitFor(continuation, recovery, fiber.top);
        fiber.push(generator);
        if (sent instanceof ScriptError error) {
            generator.resume(fiber, fiber.top, CallFlags.RESUMABLE, Nil.NULL);
            throw error;
        }
        return transferTo(CallProtocol.resume(fiber, generator, fiber.top, CallFlags.RESUMABLE, sent));
    }

    /**
     * Makes an idle thread call the value below the given count of arguments on its own stack. The continuation gets
     * what it returns or suspends with.
     */
    public int startThen(Fiber thread, int count, NativeFunction continuation) {
        waitFor(continuation, null, fiber.top);
        thread.activate(true);
        thread.frame().position = thread.top - count - 1;
        return switchTo(CallProtocol.call(thread, thread.top - count, count, CallFlags.RESUMABLE | CallFlags.REPORTS));
    }

    /** Wakes a suspended thread, whose {@code suspend} then evaluates to the value or throws it. */
    public int wakeThen(
            Fiber thread,
            Object value,
            boolean thrown,
            NativeFunction continuation,
            @Nullable ErrorContinuation recovery) {
        waitFor(continuation, recovery, fiber.top);
        thread.activate(true);
        thread.frames[0].position = thread.frames[1].base - 1;
        return switchTo(CallProtocol.wake(thread, value, thrown, CallFlags.REPORTS));
    }

    /** Replaces this native's frame by a call of the closure below the given count of arguments. */
    public int tailCall(int count) {
        return transferTo(CallProtocol.tailCall(fiber, tailCallee(count), fiber.top - count, count));
    }

    /** Throws what {@link #tailCall} would throw, and changes nothing. */
    public void checkTailCall(int count) {
        Closure closure = tailCallee(count);
        int copies = fiber.top;
        try {
            for (int copied = 0; copied < count; copied++) {
                pushCopy(-count);
            }
            Arguments.prepare(fiber, closure, copies, count);
        } finally {
            fiber.top = copies;
        }
    }

    private Closure tailCallee(int count) {
        if (!(plain(-count - 1) instanceof Closure closure)) {
            throw new ScriptError("only closure can be tail called");
        } else if (closure.prototype.header().has(FunctionHeader.Trait.GENERATOR)) {
            throw new ScriptError("generators cannot be tail called");
        }
        return closure;
    }

    /** Suspends the thread with the value on top, when the native returns what this gives. */
    public int suspend() {
        if (fiber.equals(fiber.vm.mainFiber())) {
            throw new ScriptError("cannot suspend the root vm");
        } else if (fiber.nativeLevels != 2 || fiber.frame().has(CallFlags.ENTRY)) {
            throw new ScriptError("cannot suspend through native calls/metamethods");
        }
        return SUSPENDS;
    }

    /** Here and below, not storing what is there already saves the JVM's write barrier. */
    private void waitFor(NativeFunction continuation, @Nullable ErrorContinuation recovery, int topAfterFailure) {
        CallFrame frame = fiber.frame();
        if (frame.continuation != continuation) {
            frame.continuation = continuation;
        }
        if (frame.recovery != recovery) {
            frame.recovery = recovery;
        }
        frame.position = topAfterFailure;
    }

    private int switchTo(@Nullable Op first) {
        if (first != null) {
            fiber.vm.switchTarget = first;
        }
        return transferTo(null);
    }

    private int transferTo(@Nullable Op next) {
        if (transfer != next) {
            transfer = next;
        }
        return TRANSFERRED;
    }

    @Nullable
    Op takeTransfer() {
        return transfer;
    }

    private int slot(int index) {
        return fiber.base + Objects.checkIndex(index < 0 ? top() + index : index - 1, top());
    }
}
