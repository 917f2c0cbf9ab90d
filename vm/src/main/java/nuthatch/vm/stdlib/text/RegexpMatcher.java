package nuthatch.vm.stdlib.text;

import static nuthatch.vm.stdlib.text.RegexpState.FAIL;
import static nuthatch.vm.stdlib.text.RegexpState.SUCCEED;

import java.util.Arrays;

/**
 * One match or search: a backtracking machine that does not recurse. Its <em>trail</em> is a stack of the ways not yet
 * tried and the register values since overwritten. A failure pops it, restoring registers, down to the latest way.
 */
final class RegexpMatcher {
    /** 128 MB, which is sixteen pairs for each round of the longest loop allowed. */
    private static final int MAX_TRAIL_LENGTH = 1 << 25;

    final RegexpSubject subject;
    final RegexpBudget budget;
    int position;

    private final RegexpProgram program;
    private final RegexpMeter meter;
    private final int[] registers;
    private boolean mustReachEnd;

    /** Pairs: a state and its position, or the complement of a register and its former value. */
    private int[] trail = new int[32];

    private int trailLength;

    RegexpMatcher(RegexpProgram program, RegexpSubject subject, RegexpMeter meter) {
        this.program = program;
        this.subject = subject;
        this.budget = new RegexpBudget(subject, meter::heartbeat);
        this.meter = meter;
        this.registers = new int[program.registerCount()];
    }

    boolean matchWhole() throws TextException {
        mustReachEnd = true;
        return matchFrom(subject.start());
    }

    boolean find() throws TextException {
        for (int start = hopefulStart(subject.start()); !matchFrom(start); start = hopefulStart(start + 1)) {
            if (subject.at(start) == Cursor.END) {
                return false;
            }
        }
        return true;
    }

    private int hopefulStart(int from) {
        int skipped = program.hopelessStarts().span(subject.text(), from, Integer.MAX_VALUE);
        budget.spendFreely(skipped);
        return from + skipped;
    }

    private boolean matchFrom(int start) throws TextException {
        position = start;
        int state = program.entry();
        do {
            state = program.state(state).step(this);
            if (state == FAIL) {
                state = backtrack();
            }
        } while (state >= 0);
        return state == SUCCEED;
    }

    private int backtrack() throws TextException {
        while (trailLength > 0) {
            int value = trail[--trailLength];
            int key = trail[--trailLength];
            if (key >= 0) {
                budget.spend(1);
                position = value;
                return key;
            }
            registers[~key] = value;
        }
        return FAIL;
    }

    boolean mayFinish() {
        return !mustReachEnd || subject.at(position) == Cursor.END;
    }

    /** Leaves a way to go on, should all that follows fail. */
    void offer(int state, int resumePosition) throws TextException {
        push(state, resumePosition);
    }

    int get(int register) {
        return registers[register];
    }

    /** Writes a register until the matcher backtracks past this point. */
    void set(int register, int value) throws TextException {
        push(~register, registers[register]);
        registers[register] = value;
    }

    /** Adds one to a register and returns it. Backtracking undoes this only along with the last {@link #set}. */
    int tally(int register) {
        return ++registers[register];
    }

    private void push(int key, int value) throws TextException {
        if (trailLength == trail.length) {
            if (trailLength >= MAX_TRAIL_LENGTH) {
                throw RegexpBudget.exhausted();
            }
            meter.requireMemory(2L * Integer.BYTES * trailLength);
            trail = Arrays.copyOf(trail, 2 * trailLength);
        }
        trail[trailLength++] = key;
        trail[trailLength++] = value;
    }
}
