package nuthatch.vm.syntax;

/** A position that moves forward through a text, and the classes of space and digits, which are all ASCII. */
final class Characters {
    static final int END = -1;

    private final String text;
    private final int limit;
    private int position;

    /** Reads the text up to the limit. */
    Characters(String text, int limit) {
        this.text = text;
        this.limit = limit;
    }

    int position() {
        return position;
    }

    int limit() {
        return limit;
    }

    int peek() {
        return position < limit ? text.charAt(position) : END;
    }

    /** Passes one character and returns it; at the end it stays there. */
    int next() {
        return position < limit ? text.charAt(position++) : END;
    }

    boolean accept(int expected) {
        if (peek() != expected) {
            return false;
        }
        position++;
        return true;
    }

    boolean isAt(String expected) {
        return text.startsWith(expected, position);
    }

    void skip(int count) {
        position += count;
    }

    /** Gives a hash of what it has passed. */
    int skipWord() {
        int hash = 0;
        int end = position;
        for (; end < limit && Words.continuesWord(text.charAt(end)); end++) {
            hash = 31 * hash + text.charAt(end);
        }
        position = end;
        return hash;
    }

    /** Whether this is all that has been passed since an earlier position. */
    boolean hasPassed(String expected, int start) {
        return position - start == expected.length() && text.startsWith(expected, start);
    }

    /** What has been passed since an earlier position. */
    String textFrom(int start) {
        return text.substring(start, position);
    }

    static boolean isSpace(int c) {
        return c == ' ' || (c >= '\t' && c <= '\r');
    }

    static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    static boolean isHexDigit(int c) {
        return isDigit(c) || (c >= 'a' && c <= 'f') || (c >= 'A' && c <= 'F');
    }
}
