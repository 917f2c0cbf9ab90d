package nuthatch.vm.stdlib.text;

/**
 * Counts the work of one match or search, to end runaway backtracking and to call the heartbeat. The allowance is
 * {@code sq}'s, and only what costs {@code sq} a step costs one here, so it never runs out sooner than there.
 */
final class RegexpBudget {
    private static final int WORK_PER_HEARTBEAT = 4096;
    private static final long BASIC_ALLOWANCE = 1_000_000;
    private static final long MAX_SQUARED_LENGTH = 8192;

    private final RegexpSubject subject;
    private final Runnable heartbeat;
    private long stepsLeft = BASIC_ALLOWANCE;
    private boolean extended;
    private int workUntilHeartbeat = WORK_PER_HEARTBEAT;

    RegexpBudget(RegexpSubject subject, Runnable heartbeat) {
        this.subject = subject;
        this.heartbeat = heartbeat;
    }

    static TextException exhausted() {
        return new TextException("regexp match aborted: pattern too complex for this input");
    }

    void spend(int steps) throws TextException {
        spendFreely(steps);
        stepsLeft -= steps;
        if (stepsLeft < 0) {
            extend();
        }
    }

    /** Work that takes time but none of the allowance. */
    void spendFreely(int work) {
        workUntilHeartbeat -= work;
        if (workUntilHeartbeat <= 0) {
            workUntilHeartbeat = WORK_PER_HEARTBEAT;
            heartbeat.run();
        }
    }

    /** The part of the allowance that grows with the subject is added late, since few matches need it measured. */
    private void extend() throws TextException {
        if (!extended) {
            extended = true;
            long length = subject.measure();
            long side = Math.min(length, MAX_SQUARED_LENGTH);
            stepsLeft += 64 * length + 4 * side * side;
        }
        if (stepsLeft < 0) {
            throw exhausted();
        }
    }
}
