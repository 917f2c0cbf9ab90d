package nuthatch.ide.editing.search;

import java.util.function.BooleanSupplier;

/**
 * A text that counts the reads of a regex matcher, and stops it if they are far too many or its answer is no longer
 * wanted. Java's matcher backtracks without a limit, but a safer engine would lack lookaround and backreferences.
 */
final class MeteredCharSequence implements CharSequence {
    private static final long READS_FOR_ANY_TEXT = 50_000_000;
    private static final long READS_FOR_EACH_CHAR = 400;
    private static final int READS_BETWEEN_CHECKS = 1 << 12;

    /** Thrown through the matcher. */
    static final class Stopped extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private final String text;
    private final BooleanSupplier abandoned;
    private long readsLeft;

    MeteredCharSequence(String text, BooleanSupplier abandoned) {
        this.text = text;
        this.abandoned = abandoned;
        readsLeft = READS_FOR_ANY_TEXT + READS_FOR_EACH_CHAR * text.length();
    }

    @Override
    public char charAt(int index) {
        if (--readsLeft % READS_BETWEEN_CHECKS == 0 && (readsLeft <= 0 || abandoned.getAsBoolean())) {
            throw new Stopped();
        }
        return text.charAt(index);
    }

    @Override
    public int length() {
        return text.length();
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return text.substring(start, end);
    }

    @Override
    public String toString() {
        return text;
    }
}
