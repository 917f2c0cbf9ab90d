package nuthatch.vm.runtime;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.math.BigDecimal;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import nuthatch.vm.runtime.BudgetExceeded.Limit;
import org.jspecify.annotations.Nullable;

/**
 * What a host's call may use, from {@link #begin} to {@link #end}. The limits cost a running script nothing, since they
 * ride on the alarm of the {@link Ticker}. Once one is exceeded, every later tick of the call throws too, so a native
 * that swallows the {@link BudgetExceeded} cannot save the script.
 */
public final class Budget {
    public static final long UNLIMITED = Long.MAX_VALUE;

    private enum State {
        IDLE,
        RUNNING,
        STOPPING
    }

    final MemoryLimit memory;

    private final Ticker ticker;
    private final AtomicReference<State> state = new AtomicReference<>(State.IDLE);
    private long tickLimit = UNLIMITED;
    private long timeLimit = UNLIMITED;

    // The call in progress. Its start moves on by what is exempt.
    private boolean enforced;
    private long firstTick;
    private long startTime;
    private @Nullable BudgetExceeded exceeded;

    /** Sets off the alarm no later than the time is up. It outlasts its call, so that most calls need no new one. */
    private @Nullable CompletableFuture<Boolean> timer;

    Budget(Vm vm) {
        ticker = vm.ticker();
        memory = new MemoryLimit(vm, this);
    }

    public MemoryLimit memory() {
        return memory;
    }

    /** Holds from now on, for the call in progress too. */
    public void limitTicks(long ticks) {
        tickLimit = ticks;
        ticker.interrupt();
    }

    /** Holds from now on; a call in progress has that much time left. */
    public void limitTime(long nanoseconds) {
        timeLimit = nanoseconds;
        startTime = System.nanoTime();
        cancelTimer();
        ticker.interrupt();
    }

    public void begin() {
        state.setRelease(State.RUNNING);
        enforced = true;
        firstTick = ticker.now;
        if (timeLimit != UNLIMITED) {
            startTime = System.nanoTime();
        }
        check();
    }

    public void end() {
        state.setRelease(State.IDLE);
        enforced = false;
        exceeded = null;
    }

    /** Ends the call in progress at its next tick, and says whether there is one. Any thread may call this. */
    public boolean stop() {
        boolean running = state.compareAndExchange(State.RUNNING, State.STOPPING) != State.IDLE;
        ticker.interrupt();
        return running;
    }

    /** Does work that is not the script's, such as a debugger's pause. It is not limited, and uses up nothing. */
    public <T> T exempt(Supplier<T> work) {
        if (!enforced) {
            return work.get();
        }
        long ticks = ticker.now;
        long time = System.nanoTime();
        enforced = false;
        try {
            return work.get();
        } finally {
            enforced = true;
            firstTick += ticker.now - ticks;
            startTime += System.nanoTime() - time;
            ticker.interrupt();
        }
    }

    /** Throws if a limit has been exceeded in this call. */
    public void requireNotExceeded() {
        if (enforced && exceeded != null) {
            throw exceeded;
        }
    }

    boolean isEnforced() {
        return enforced;
    }

    /** Throws if the call must end, and otherwise sets the alarm for when it may have to. */
    void check() {
        if (!enforced) {
            return;
        } else if (exceeded != null) {
            ticker.interrupt();
            throw exceeded;
        } else if (state.get() == State.STOPPING) {
            throw exceed(Limit.STOP, "the script has been stopped");
        }
        if (tickLimit != UNLIMITED) {
            checkTicks();
        }
        if (timeLimit != UNLIMITED && (timer == null || timer.isDone())) {
            checkTime();
        }
    }

    private void checkTicks() {
        long left = tickLimit - (ticker.now - firstTick);
        if (left < 0) {
            throw exceed(Limit.TICKS, "the script has run for more than its limit of " + tickLimit + " ticks");
        } else if (left < UNLIMITED - ticker.now) {
            ticker.interruptAt(ticker.now + left + 1);
        }
    }

    private void checkTime() {
        long left = timeLimit - (System.nanoTime() - startTime);
        if (left <= 0) {
            String milliseconds =
                    BigDecimal.valueOf(timeLimit, 6).stripTrailingZeros().toPlainString();
            throw exceed(Limit.TIME, "the script has run for longer than its limit of " + milliseconds + " ms");
        }
        timer = new CompletableFuture<Boolean>().completeOnTimeout(true, left, NANOSECONDS);
        var unused = timer.thenRun(ticker::interrupt);
    }

    /** Gives what the caller must throw. */
    BudgetExceeded exceed(Limit limit, String reason) {
        if (exceeded == null) {
            exceeded = new BudgetExceeded(limit, reason);
        }
        ticker.interrupt();
        return exceeded;
    }

    /** A timer that is waiting keeps the VM in memory. */
    void cancelTimer() {
        if (timer != null) {
            timer.complete(false);
        }
    }
}
