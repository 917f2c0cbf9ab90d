package nuthatch.vm.runtime;

/**
 * Counts ticks: one at every backward jump and frame entry, and while a native works. A script cannot run for long
 * without ticking, and a run ticks the same way every time, so ticks are both the VM's time and its way to be
 * interrupted. An <em>alarm</em> is a tick at which the {@link Budget} is checked and the {@link DebugListener} is called.
 */
public final class Ticker {
    /** It has no stack trace, nor any other state. */
    private static final class Due extends RuntimeException {
        private static final long serialVersionUID = 1;

        Due() {
            super(null, null, false, false);
        }
    }

    @SuppressWarnings("StaticAssignmentOfThrowable")
    private static final Due DUE = new Due();

    private final Vm vm;
    long now;
    private volatile long alarm = Long.MAX_VALUE;

    /**
     * The same for compiled code, since a volatile read keeps HotSpot from moving any other read out of a loop. Every
     * loop there calls {@link #synchronize} now and then.
     */
    private long plainAlarm = Long.MAX_VALUE;

    Ticker(Vm vm) {
        this.vm = vm;
    }

    public long now() {
        return now;
    }

    /** Has the {@link DebugListener} called at the next tick. Any thread may call this. */
    public void interrupt() {
        interruptAt(0);
    }

    /** Has the {@link DebugListener} called at the given tick or earlier. Each call of it clears all alarms. */
    public synchronized void interruptAt(long tick) {
        plainAlarm = Math.min(alarm, tick);
        alarm = plainAlarm;
    }

    /** Makes sure that this thread sees the {@link #plainAlarm} that another has set. It is the volatile read that counts. */
    void synchronize() {
        long unused = alarm;
    }

    /** For natives to call in loops whose length a script controls, so that they can be stopped. */
    public void heartbeat() {
        if (++now >= alarm) {
            vm.budget().check();
            vm.debugging().busy();
        }
    }

    /** Ticks on the way to an instruction of the current frame. */
    Op loop(Fiber fiber, Op next) {
        return ++now < alarm ? next : ring(fiber, next, false);
    }

    /** Ticks, unless that would ring an alarm. Says whether it has. */
    boolean tickUnlessAlarm() {
        long next = now + 1;
        if (next >= plainAlarm) {
            return false;
        }
        now = next;
        return true;
    }

    /**
     * The same, but throws if it has not. A test at each place in compiled code would seldom have failed while HotSpot
     * watched, and it would compile the method again for each that then did.
     */
    void tickOrThrow() {
        if (!tickUnlessAlarm()) {
            throw DUE;
        }
    }

    /** Undoes that, when nothing has happened since. */
    void takeBack() {
        now--;
    }

    /** Ticks on the way into a frame that has just been pushed. */
    Op enter(Fiber fiber, Op first) {
        fiber.frame().entered = ++now;
        return now < alarm ? first : ring(fiber, first, true);
    }

    private Op ring(Fiber fiber, Op next, boolean entering) {
        synchronized (this) {
            plainAlarm = Long.MAX_VALUE;
            alarm = Long.MAX_VALUE;
        }
        fiber.at(next);
        vm.collector().keepUp();
        vm.budget().memory.betweenInstructions();
        vm.budget().check();
        vm.debugging().interrupted(fiber, entering);
        return fiber.frame().op();
    }
}
