package nuthatch.vm.embed;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentLinkedQueue;
import nuthatch.vm.dagor.binding.Host;
import nuthatch.vm.dagor.binding.Job;
import nuthatch.vm.dagor.frames.MainLoop;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.stdlib.async.AsyncLibrary;
import org.jspecify.annotations.Nullable;

/** Runs what scripts have left for later, and joins their futures with Java's. */
final class Pump {
    /** A script's future for which the host waits. */
    private record Awaited(ScriptObject future, JavaType type, CompletableFuture<@Nullable Object> result) {}

    /** How a Java future that a script has been given has ended. */
    private record Completion(
            ScriptObject future,
            @Nullable Object value,
            @Nullable Throwable failure) {}

    private final Boundary boundary;
    private final Host host;
    private final Set<Awaited> awaited = new LinkedHashSet<>();

    /** Any thread adds to it. */
    private final Queue<Completion> completions = new ConcurrentLinkedQueue<>();

    private int outstanding;
    private OptionalLong lastPump = OptionalLong.empty();

    Pump(Boundary boundary, Host host) {
        this.host = host;
        this.boundary = boundary;
    }

    Object toScript(CompletionStage<?> stage) {
        Object instance = AsyncLibrary.newFuture(boundary.vm.runningFiber());
        ScriptObject future = new ScriptObject(boundary, instance);
        outstanding++;
        var unused = stage.whenComplete((value, failure) -> completions.add(new Completion(future, value, failure)));
        return instance;
    }

    /** A value that is no future gives one that is complete, as {@code await} has it. */
    CompletableFuture<@Nullable Object> toJava(Object value, JavaType type) {
        CompletableFuture<@Nullable Object> result = new CompletableFuture<>();
        if (!AsyncLibrary.isFuture(value)) {
            result.complete(boundary.toJava(value, type));
            return result;
        }
        Awaited waiting = new Awaited(new ScriptObject(boundary, value), type, result);
        awaited.add(waiting);
        deliver(waiting);
        return result;
    }

    /** The real time since this was last asked. */
    long elapsed() {
        long now = System.nanoTime();
        long elapsed = now - lastPump.orElse(now);
        lastPump = OptionalLong.of(now);
        return elapsed;
    }

    /** Runs one frame, inside {@link Boundary#enter}. */
    void run(long nanoseconds) {
        Fiber main = boundary.vm.mainFiber();
        if (main.depth() > 0 || !main.equals(boundary.vm.runningFiber())) {
            throw new IllegalStateException("A VM cannot be pumped by a function that it is running.");
        }
        for (int left = completions.size(); left > 0; left--) {
            settle(main, completions.remove());
        }
        // A fault is reported in the round after its own.
        Job frame = MainLoop.of(boundary.vm, host).runFrameAfter(nanoseconds, round().then(round()));
        boundary.drive(call -> frame.run(call, done -> 0));
        List.copyOf(awaited).forEach(this::deliver);
    }

    /** Gives the tasks that can go on a round, with no frame. */
    void runTasks() {
        boundary.drive(call -> round().run(call, done -> 0));
    }

    private static Job round() {
        return Job.step(fiber -> AsyncLibrary.hasWork(fiber.vm()) ? Job.resumable(AsyncLibrary::runRound) : Job.done());
    }

    boolean isIdle() {
        return outstanding == 0 && MainLoop.of(boundary.vm, host).isIdle(boundary.vm);
    }

    private void settle(Fiber main, Completion completion) {
        outstanding--;
        Throwable failure = completion.failure instanceof CompletionException wrapper && wrapper.getCause() != null
                ? wrapper.getCause()
                : completion.failure;
        if (failure == null) {
            try {
                AsyncLibrary.resolve(main, completion.future.value, boundary.toScript(completion.value));
                return;
            } catch (ConversionException unfit) {
                failure = unfit;
            }
        }
        AsyncLibrary.reject(main, completion.future.value, Failures.errorOf(failure));
    }

    private void deliver(Awaited waiting) {
        try {
            Object value = AsyncLibrary.poll(waiting.future.value);
            if (value == null) {
                return;
            }
            waiting.result.complete(boundary.toJava(value, waiting.type));
        } catch (ScriptError fault) {
            waiting.result.completeExceptionally(boundary.failures.describe(fault));
        } catch (ConversionException unfit) {
            waiting.result.completeExceptionally(unfit);
        }
        awaited.remove(waiting);
    }
}
