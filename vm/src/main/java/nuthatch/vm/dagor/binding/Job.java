package nuthatch.vm.dagor.binding;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToIntBiFunction;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.NativeFunction;
import nuthatch.vm.runtime.ScriptError;

/**
 * Native work that calls scripts along the way, written as a sequence of steps. Running it leaves nothing on Java's
 * stack during a call, so a debugger can go back into the middle of it.
 *
 * <p>A job is immutable and may run twice from any point, so its steps keep whatever changes in heap objects. The
 * collector does not see what they capture.
 */
public sealed interface Job {
    /** Nothing to do. */
    static Job done() {
        return new Done();
    }

    /** A job that does something when its turn comes, and returns the job to do next. */
    static Job step(Function<Fiber, Job> step) {
        return new Step(step);
    }

    /** Does something when its turn comes. */
    static Job action(Consumer<Fiber> action) {
        return step(fiber -> {
            action.accept(fiber);
            return done();
        });
    }

    /** Calls a function with null as its {@code this}. The error handler hears of a failure first, and then the
     * function is named on the error output. */
    static Job call(
            Object function,
            List<Object> arguments,
            Function<Object, Job> returned,
            Function<ScriptError, Job> failed) {
        return new Call(function, arguments, returned, failed);
    }

    /** A job that runs a resumable native, which is given the continuation to call when it is done. */
    static Job resumable(ToIntBiFunction<NativeCall, NativeFunction> start) {
        return new Resumable(start);
    }

    /** The jobs of the items, in order. Each is made when its turn comes. */
    static <T> Job each(List<T> items, Function<T, Job> job) {
        return eachFrom(0, items, job);
    }

    private static <T> Job eachFrom(int index, List<T> items, Function<T, Job> job) {
        return index == items.size()
                ? done()
                : step(fiber -> job.apply(items.get(index)).then(eachFrom(index + 1, items, job)));
    }

    default Job then(Job next) {
        return new Sequence(this, next);
    }

    /**
     * Runs the job in a native's frame, and then continues with {@code then}. The native must return the result of this
     * method.
     */
    default int run(NativeCall call, NativeFunction then) {
        return new JobStack(this, null).run(call, then);
    }

    record Done() implements Job {}

    record Step(Function<Fiber, Job> body) implements Job {}

    record Sequence(Job first, Job second) implements Job {}

    record Call(
            Object function, List<Object> arguments, Function<Object, Job> returned, Function<ScriptError, Job> failed)
            implements Job {}

    record Resumable(ToIntBiFunction<NativeCall, NativeFunction> start) implements Job {}
}
