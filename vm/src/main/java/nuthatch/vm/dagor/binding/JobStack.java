package nuthatch.vm.dagor.binding;

import nuthatch.vm.runtime.Callable;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.NativeFunction;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.Values;
import org.jspecify.annotations.Nullable;

/** The {@link Job}s that a native has yet to do, the next on top. It is immutable, so a continuation can hold it. */
record JobStack(Job top, @Nullable JobStack rest) {
    int run(NativeCall call, NativeFunction then) {
        for (JobStack stack = this; stack != null; ) {
            JobStack below = stack.rest;
            if (stack.top instanceof Job.Sequence sequence) {
                stack = new JobStack(sequence.first(), new JobStack(sequence.second(), below));
            } else if (stack.top instanceof Job.Step step) {
                call.vm().ticker().heartbeat();
                stack = new JobStack(step.body().apply(call.fiber()), below);
            } else if (stack.top instanceof Job.Call script) {
                return start(call, script, below, then);
            } else if (stack.top instanceof Job.Resumable resumable) {
                return resumable
                        .start()
                        .applyAsInt(call, resumed -> new JobStack(Job.done(), below).run(resumed, then));
            } else {
                stack = below;
            }
        }
        return then.call(call);
    }

    private static int start(NativeCall call, Job.Call script, @Nullable JobStack below, NativeFunction then) {
        call.push(script.function());
        call.push(Nil.NULL);
        script.arguments().forEach(call::push);
        return call.callThen(
                1 + script.arguments().size(),
                true,
                resumed -> new JobStack(script.returned().apply(resumed.pop()), below).run(resumed, then),
                (resumed, error) -> {
                    reportFailure(resumed, script.function());
                    return new JobStack(script.failed().apply(error), below).run(resumed, then);
                });
    }

    /** Under a {@code try} the error handler stays silent, so this line may be the only sign of the failure. */
    private static void reportFailure(NativeCall call, Object function) {
        if (Values.plain(function) instanceof Callable callable
                && !callable.name().isEmpty()) {
            call.vm().output().error("Failed to call squirrel function " + callable.name() + "\n");
        }
    }
}
