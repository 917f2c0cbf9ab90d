package nuthatch.vm.stdlib.text;

import static nuthatch.vm.stdlib.text.RegexpState.FAIL;

import nuthatch.vm.stdlib.text.RegexpNode.Bounds;

/**
 * The greedy repetition of anything longer than a single byte, and its three states.
 *
 * <p>A round that matches nothing ends the loop. If rounds are still owed to the minimum, they are <em>padding</em>:
 * each counts as having matched in the very way that the empty round did. So when matching comes back to a padding
 * round, it tries only the ways that come after that one. This is {@code sq}'s rule and not Perl's: here {@code
 * (?:a|^b?){2}} does not match {@code a}.
 *
 * @param body the state that begins a round
 * @param retryPadding this loop's {@link RetryPadding} state
 * @param exit the state after the loop
 * @param registers the first of the {@link #REGISTER_COUNT} registers that the loop owns
 */
record RegexpLoop(Bounds bounds, int body, int retryPadding, int exit, int registers) {
    static final int REGISTER_COUNT = 6;

    private static final int ROUNDS_DONE = 0;
    private static final int LOOP_START = 1;
    private static final int ROUND_START = 2;
    private static final int WAYS_FOUND = 3;
    private static final int WAYS_TO_SKIP = 4;
    private static final int LAST_PADDING_ROUND = 5;

    private static final int MAX_ROUNDS = 1 << 20;

    record Enter(RegexpLoop loop) implements RegexpState {
        @Override
        public int step(RegexpMatcher matcher) throws TextException {
            loop.set(matcher, LOOP_START, matcher.position);
            return loop.repeatOrLeave(matcher, 0);
        }
    }

    record EndRound(RegexpLoop loop) implements RegexpState {
        @Override
        public int step(RegexpMatcher matcher) throws TextException {
            return loop.endRound(matcher);
        }
    }

    record RetryPadding(RegexpLoop loop) implements RegexpState {
        @Override
        public int step(RegexpMatcher matcher) throws TextException {
            return loop.retryLastPaddingRound(matcher);
        }
    }

    private int repeatOrLeave(RegexpMatcher matcher, int roundsDone) throws TextException {
        boolean mayLeave = roundsDone >= bounds.min();
        if (!mayRepeat(matcher, roundsDone)) {
            return mayLeave ? exit : FAIL;
        }
        if (mayLeave) {
            matcher.offer(exit, matcher.position);
        }
        return beginRound(matcher, roundsDone, 0);
    }

    private boolean mayRepeat(RegexpMatcher matcher, int roundsDone) {
        if (bounds.max() != Bounds.UNLIMITED) {
            return roundsDone < bounds.max();
        }
        // "Unlimited" is one round more than there were bytes left, which only padding can use up.
        return !mayPad() || matcher.subject.reaches(get(matcher, LOOP_START) + roundsDone);
    }

    private int beginRound(RegexpMatcher matcher, int roundsDone, int waysToSkip) throws TextException {
        matcher.budget.spend(1);
        set(matcher, ROUNDS_DONE, roundsDone);
        set(matcher, ROUND_START, matcher.position);
        if (mayPad()) {
            set(matcher, WAYS_FOUND, 0);
            set(matcher, WAYS_TO_SKIP, waysToSkip);
        }
        return body;
    }

    private int endRound(RegexpMatcher matcher) throws TextException {
        if (mayPad() && matcher.tally(registers + WAYS_FOUND) <= get(matcher, WAYS_TO_SKIP)) {
            return FAIL;
        }
        int round = get(matcher, ROUNDS_DONE) + 1;
        if (round > MAX_ROUNDS) {
            throw RegexpBudget.exhausted();
        }
        if (matcher.position != get(matcher, ROUND_START)) {
            return repeatOrLeave(matcher, round);
        }
        offerPadding(matcher, bounds.min());
        return exit;
    }

    private int retryLastPaddingRound(RegexpMatcher matcher) throws TextException {
        int roundsDone = get(matcher, LAST_PADDING_ROUND) - 1;
        offerPadding(matcher, roundsDone);
        return beginRound(matcher, roundsDone, get(matcher, WAYS_FOUND));
    }

    /** Offers the rounds after the current, empty one up to {@code lastRound}, if there are any. */
    private void offerPadding(RegexpMatcher matcher, int lastRound) throws TextException {
        if (lastRound > get(matcher, ROUNDS_DONE) + 1) {
            set(matcher, LAST_PADDING_ROUND, lastRound);
            matcher.offer(retryPadding, matcher.position);
        }
    }

    private boolean mayPad() {
        return bounds.min() > 1;
    }

    private int get(RegexpMatcher matcher, int register) {
        return matcher.get(registers + register);
    }

    private void set(RegexpMatcher matcher, int register, int value) throws TextException {
        matcher.set(registers + register, value);
    }
}
