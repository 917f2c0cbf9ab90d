package nuthatch.debugger.lab.paths.parse;

/**
 * A word, a number or one character of punctuation. Every string literal has the text {@link #STRING}.
 *
 * @param spaced whether there is space before it
 * @param startsLine whether it is the first of a line that does not continue another
 */
record HostToken(String text, int start, int end, boolean spaced, boolean startsLine) {
    static final String STRING = "\"\"";

    boolean is(String other) {
        return text.equals(other);
    }

    boolean isWord() {
        return Character.isLetter(text.charAt(0)) || text.charAt(0) == '_';
    }
}
