package nuthatch.ide.model.task;

import java.util.OptionalDouble;
import java.util.concurrent.atomic.AtomicInteger;

/** How far a long job has got, and whether the user still wants it. Any thread may use it. */
public final class Progress {
    private final AtomicInteger done = new AtomicInteger();
    private volatile int total;
    private volatile boolean cancelled;
    private volatile boolean finished;

    public void expect(int steps) {
        total = steps;
    }

    public void advance() {
        done.incrementAndGet();
    }

    /** From 0 to 1; empty until the number of steps is known. */
    public OptionalDouble share() {
        int steps = total;
        return steps == 0 ? OptionalDouble.empty() : OptionalDouble.of((double) done.get() / steps);
    }

    public void cancel() {
        cancelled = true;
    }

    public boolean isCancelled() {
        return cancelled;
    }

    public void finish() {
        finished = true;
    }

    public boolean isFinished() {
        return finished;
    }
}
