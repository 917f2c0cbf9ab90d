package nuthatch.vm.api;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import nuthatch.vm.api.ApiMisuse.Kind;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.heap.Tracer;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.ValueText;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.syntax.LanguageVersion;
import nuthatch.vm.syntax.Type;
import org.jspecify.annotations.Nullable;

/** The current frame of a fiber with every access checked, and what else the API keeps for each fiber. */
final class Slots extends HeapObject {
    /** The C library keeps this many slots more than it was asked for, and never grows the stack for a push. */
    private static final int SPARE_SLOTS = 512;

    /** What it makes sure of when it enters a function. */
    private static final int SLOTS_FOR_A_CALL = 1024;

    final Fiber fiber;
    final Embedding embedding;

    /** The foreign pointer and the release hook. */
    final Attachment attachment;

    /** How many arguments the call that is suspended was given. */
    private int suspendedArguments;

    /** What the native in progress has asked to be replaced by: the closure, then its arguments. */
    @Nullable
    List<Object> tailCall;

    private final HostVm face = new HostVm(this);
    private int capacity;
    private boolean released;

    Slots(Embedding embedding, Fiber fiber, int stackSize) {
        super(fiber.vm().heap());
        this.embedding = embedding;
        this.fiber = fiber;
        attachment = new Attachment(fiber.vm().heap());
        capacity = Math.min(stackSize, Fiber.MAX_SLOTS) + SPARE_SLOTS;
    }

    HostVm face() {
        return face;
    }

    boolean exists() {
        return !embedding.isClosed() && !released;
    }

    Slots alive() {
        if (embedding.isClosed()) {
            throw new ApiMisuse(Kind.RELEASED, "The VM has been closed.");
        } else if (released) {
            throw new ApiMisuse(
                    Kind.RELEASED,
                    "This thread has been freed: a thread lives only while a slot, a table or sq_addref holds it.");
        }
        return this;
    }

    LanguageVersion version() {
        return fiber.vm().version();
    }

    /** Refuses a C function that only the other version has. With that library, the host would not compile. */
    void requireFunction(String name) {
        if (version().lacks(name)) {
            throw new ApiMisuse(Kind.NOT_ALLOWED, "Quirrel " + version().number() + " has no " + name + ".");
        }
    }

    void markReleased() {
        willChange();
        released = true;
    }

    int suspendedArguments() {
        return suspendedArguments;
    }

    void setSuspendedArguments(int count) {
        willChange();
        suspendedArguments = count;
    }

    int top() {
        return fiber.stack().top();
    }

    /** The value with its frozen bit. */
    Object at(int index) {
        return fiber.stack().get(checked(index));
    }

    Object plain(int index) {
        return Values.plain(at(index));
    }

    /** The value at an index, which must be of a type; if not, this throws the library's error. */
    <T> T typed(int index, Type type, Class<T> form) {
        Object value = plain(index);
        if (Values.typeOf(value) != type) {
            throw new ScriptError(
                    "wrong argument type, expected '" + type.scriptName() + "' got '" + ValueText.quoted(value) + "'");
        }
        return form.cast(value);
    }

    /** The value at an index, which must have a form; if not, this throws the given error. */
    <T> T expect(int index, Class<T> form, String error) {
        Object value = plain(index);
        if (!form.isInstance(value)) {
            throw new ScriptError(error);
        }
        return form.cast(value);
    }

    void set(int index, Object value) {
        fiber.stack().set(checked(index), value);
    }

    /** The positive form of an index. */
    int checked(int index) {
        int top = top();
        if (index == 0) {
            throw new ApiMisuse(
                    Kind.OUT_OF_RANGE, "There is no index 0: the bottom of the frame is 1, and its top is -1.");
        } else if (index > top || index < -top) {
            throw new ApiMisuse(
                    Kind.OUT_OF_RANGE,
                    "Index " + index + " is out of range: " + contents()
                            + (top > 1 ? ", at 1 to " + top + " or -" + top + " to -1." : "."));
        }
        return index > 0 ? index : top + 1 + index;
    }

    /** Makes sure that the frame holds the values that a function is about to take from its top. */
    void require(long count) {
        if (count < 0) {
            throw new ApiMisuse(Kind.OUT_OF_RANGE, "A count of values cannot be negative, and this is " + count + ".");
        } else if (count > top()) {
            throw new ApiMisuse(
                    Kind.OUT_OF_RANGE, "This takes " + values(count) + " from the stack, but " + contents() + ".");
        }
    }

    /** As {@link #require}, for the few functions in which the library makes the check itself. */
    void requireOrFail(int count) {
        if (top() < count) {
            throw new ScriptError("not enough params in the stack");
        }
    }

    private String contents() {
        return top() == 0 ? "the frame is empty" : "the frame holds only " + values(top());
    }

    private static String values(long count) {
        return count + (count == 1 ? " value" : " values");
    }

    void push(Object value) {
        if (used() >= Math.min(capacity, Fiber.MAX_SLOTS)) {
            throw new ApiMisuse(
                    Kind.NOT_ALLOWED,
                    "The stack is full at " + values(used())
                            + ", and a push does not make it grow. Pop what is no longer needed, or call"
                            + " sq_reservestack first.");
        }
        fiber.stack().push(value);
    }

    /** Pops one value at a time, so that release hooks run from the top down. */
    void pop(int count) {
        require(count);
        for (int left = count; left > 0; left--) {
            if (Values.plain(fiber.stack().pop()) instanceof HeapObject) {
                embedding.settle();
            }
        }
    }

    /** Takes values that are about to be stored elsewhere off the stack, the top one first. */
    List<Object> take(int count) {
        require(count);
        List<Object> taken = new ArrayList<>();
        while (taken.size() < count) {
            taken.add(fiber.stack().pop());
        }
        return taken;
    }

    /** How many slots this frame and those below it use. */
    int used() {
        return fiber.frame(0).base() + top();
    }

    void reserve(int slots) {
        if (used() + slots > capacity) {
            willChange();
            capacity = used() + slots;
        }
    }

    void reserveForCall() {
        reserve(SLOTS_FOR_A_CALL);
    }

    /** Does work that can fail with an error, which becomes the last one, or drop references. */
    boolean attempt(Runnable work) {
        try {
            work.run();
        } catch (ScriptError error) {
            return fail(error.value());
        }
        embedding.settle();
        return true;
    }

    /** Does work that can fail with an error, and that changes nothing. */
    <T> Optional<T> ask(Supplier<T> question) {
        try {
            return Optional.of(question.get());
        } catch (ScriptError error) {
            fail(error.value());
            return Optional.empty();
        }
    }

    /** Pushes an answer, unless finding it fails with an error. */
    boolean pushAnswer(Supplier<Object> question) {
        Optional<Object> answer = ask(question);
        answer.ifPresent(this::push);
        return answer.isPresent();
    }

    /** Sets the last error, and gives false. */
    boolean fail(Object error) {
        fiber.setLastError(error);
        embedding.settle();
        return false;
    }

    static ScriptError unexpectedType(Object value) {
        return new ScriptError("unexpected type " + Values.typeName(value));
    }

    @Override
    protected Runnable snapshot() {
        int oldCapacity = capacity;
        int oldArguments = suspendedArguments;
        boolean wasReleased = released;
        return () -> {
            capacity = oldCapacity;
            suspendedArguments = oldArguments;
            released = wasReleased;
        };
    }

    @Override
    protected void trace(Tracer tracer) {
        if (tailCall != null) {
            tailCall.forEach(tracer::visit);
        }
    }
}
