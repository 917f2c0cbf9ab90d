package nuthatch.vm.embed;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;
import nuthatch.vm.api.HostVm;
import nuthatch.vm.dagor.NativeModules;
import nuthatch.vm.dagor.binding.Host;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.runtime.Budget;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Interpreter;
import nuthatch.vm.runtime.NativeFunction;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.stdlib.async.AsyncLibrary;
import nuthatch.vm.syntax.ByteStrings;
import org.jspecify.annotations.Nullable;

/**
 * The way from Java into a VM, and all that its calls share. A native may call back in; only the outermost call has a
 * budget of its own, and cleans up.
 */
final class Boundary {
    final Vm vm;
    final Pins pins;
    final Failures failures = new Failures(this);
    final ClassBinder classes = new ClassBinder(this);
    final Scripts scripts;
    final Pump pump;

    private final HostVm stack;
    private final AtomicReference<@Nullable Thread> user = new AtomicReference<>();
    private Consumer<? super QuirrelException> errorListener;
    private Runnable afterCall = () -> {};

    Boundary(HostVm stack, Host host, Consumer<? super QuirrelException> errorListener) {
        this.stack = stack;
        this.errorListener = errorListener;
        vm = stack.fiber().vm();
        pins = new Pins(vm);
        scripts = new Scripts(vm);
        pump = new Pump(this, host);
    }

    void setErrorListener(Consumer<? super QuirrelException> listener) {
        errorListener = listener;
    }

    /** Has something done at the end of each outermost call, also of one that fails. */
    void setAfterCall(Runnable action) {
        afterCall = action;
    }

    /** Does work that may run scripts. */
    <T extends @Nullable Object> T enter(Supplier<T> work) {
        return cross(work, true);
    }

    /** Does work that runs no script. It has no budget, so a VM that is over its limit can still be tidied. */
    void edit(Runnable work) {
        cross(
                () -> {
                    work.run();
                    return true;
                },
                false);
    }

    private <T extends @Nullable Object> T cross(Supplier<T> work, boolean limited) {
        Thread other = user.compareAndExchange(null, Thread.currentThread());
        if (other == null) {
            return outermost(work, limited);
        } else if (!other.equals(Thread.currentThread())) {
            throw new IllegalStateException("The VM is in use by the thread " + other.getName() + ".");
        }
        try {
            return work.get();
        } catch (RuntimeException | StackOverflowError failure) {
            throw failures.toHost(failure);
        }
    }

    private <T extends @Nullable Object> T outermost(Supplier<T> work, boolean limited) {
        List<QuirrelException> unhandled = List.of();
        try {
            if (stack.isClosed()) {
                throw new IllegalStateException("The VM has been closed.");
            }
            try {
                return attempt(work, limited);
            } finally {
                unhandled = failures.takeUnhandled();
                vm.backtraces().setRecording(false);
                afterCall.run();
            }
        } finally {
            user.setRelease(null);
            unhandled.forEach(errorListener);
        }
    }

    private <T extends @Nullable Object> T attempt(Supplier<T> work, boolean limited) {
        pins.dropCollected();
        vm.backtraces().setRecording(true);
        try {
            return limited ? withinBudget(work) : work.get();
        } catch (ScriptError error) {
            throw failures.toHost(error);
        } catch (RuntimeException | StackOverflowError failure) {
            RuntimeException exception = failures.toHost(failure);
            recover(failure);
            throw exception;
        } catch (Error error) {
            recover(error);
            throw error;
        }
    }

    private <T extends @Nullable Object> T withinBudget(Supplier<T> work) {
        Budget budget = vm.budget();
        try {
            budget.begin();
            T result = work.get();
            budget.requireNotExceeded();
            return result;
        } finally {
            budget.end();
        }
    }

    /** Frames have been dropped without a word to the natives that were waiting in them. */
    private void recover(Throwable failure) {
        if (vm.mainFiber().depth() == 0) {
            scripts.modules.abandonLoading();
            NativeModules.recover(vm);
            AsyncLibrary.recover(vm, ByteStrings.fromText("the task has been ended: " + failure.getMessage()));
        }
    }

    void close() {
        if (user.get() != null) {
            throw new IllegalStateException("A VM cannot be closed while a call is in progress.");
        }
        try {
            enter(() -> {
                drive(call -> scripts.modules.unload(call, unloaded -> 0));
                return true;
            });
        } finally {
            stack.close();
        }
    }

    /** Runs resumable work in the host's own frame, inside {@link #enter}. */
    void drive(NativeFunction work) {
        Fiber main = vm.mainFiber();
        int top = main.stack().top();
        try {
            Interpreter.drive(main, work);
        } finally {
            main.stack().setTop(top);
        }
    }

    /** Calls a function, inside {@link #enter}. */
    @Nullable
    Object call(Object function, Object self, @Nullable Object[] arguments, JavaType result) {
        Object[] values = new Object[arguments.length + 1];
        values[0] = self;
        JavaToScript converter = new JavaToScript(this);
        for (int index = 0; index < arguments.length; index++) {
            values[index + 1] = converter.convert(arguments[index]);
        }
        return toJava(Interpreter.invoke(vm.runningFiber(), Interpreter.OnError.REPORT, function, values), result);
    }

    Object toScript(@Nullable Object value) {
        return new JavaToScript(this).convert(value);
    }

    @Nullable
    Object toJava(Object value, JavaType type) {
        if (!(Values.plain(value) instanceof HeapObject)) {
            return new ScriptToJava(this).convert(value, type);
        }
        // Nothing in the VM may refer to the value, and reading a weak reference in it would find it dead.
        return vm.collector()
                .withoutCollecting(() -> Optional.ofNullable(new ScriptToJava(this).convert(value, type)))
                .orElse(null);
    }
}
