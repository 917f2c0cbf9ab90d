package nuthatch.vm.dagor.text;

import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Ticker;

/**
 * The subject of a regular expression, which counts the matcher's reads in order to end runaway backtracking. Java's
 * engine has no limit of its own, and a clock would not give the same answer in a replay.
 */
final class MeteredText implements CharSequence {
    /**
     * A pattern that matches the empty text, yet counts as a read. A lookahead asks for the text's length if the
     * matcher's bounds are transparent.
     */
    static final String STEP = "(?=)";

    private static final int STEPS_PER_HEARTBEAT = 4096;

    /**
     * About how many steps PCRE takes before it gives up. It starts that count again at each position, so the limit
     * here also grows with the square of the length.
     */
    private static final long BASIC_STEPS = 50_000_000;

    private static final long STEPS_PER_SQUARED_LENGTH = 8;

    /** The upper limit: some seconds of work, on top of the steps that reading the text takes. */
    private static final long MAX_STEPS = 1_000_000_000;

    private static final long MAX_STEPS_PER_CHARACTER = 200;

    /** Java tries the members of a class one by one. So many take as long as a step. */
    private static final int CLASS_MEMBERS_PER_STEP = 4;

    /** Thrown where PCRE would have given up too, which to scripts is no match. */
    static final class GaveUp extends RuntimeException {
        private static final long serialVersionUID = 1;

        private GaveUp() {
            super(null, null, false, false);
        }
    }

    private final String text;
    private final Ticker ticker;
    private final double stepsToGiveUp;
    private final long stepsToFail;
    private long steps;

    MeteredText(String text, int largestClass, Ticker ticker) {
        this.text = text;
        this.ticker = ticker;
        stepsToGiveUp = BASIC_STEPS + STEPS_PER_SQUARED_LENGTH * Math.pow(text.length(), 2);
        stepsToFail =
                (MAX_STEPS + MAX_STEPS_PER_CHARACTER * text.length()) / (1 + largestClass / CLASS_MEMBERS_PER_STEP);
    }

    static ScriptError tooComplex() {
        return new ScriptError("regexp2 match aborted: pattern too complex for this input");
    }

    private void step() {
        if (++steps % STEPS_PER_HEARTBEAT == 0) {
            ticker.heartbeat();
            if (steps > stepsToGiveUp) {
                throw new GaveUp();
            } else if (steps > stepsToFail) {
                throw tooComplex();
            }
        }
    }

    @Override
    public char charAt(int index) {
        step();
        return text.charAt(index);
    }

    @Override
    public int length() {
        step();
        return text.length();
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return text.subSequence(start, end);
    }

    @Override
    public String toString() {
        return text;
    }
}
