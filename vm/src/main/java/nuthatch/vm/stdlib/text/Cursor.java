package nuthatch.vm.stdlib.text;

/** A reading position in a byte string. Past the end it sees NUL, as C does. */
final class Cursor {
    static final char END = 0;

    private final String text;
    private int position;

    Cursor(String text) {
        this.text = text;
    }

    int position() {
        return position;
    }

    void moveTo(int newPosition) {
        position = newPosition;
    }

    char peek() {
        return peek(0);
    }

    char peek(int ahead) {
        return ahead < text.length() - position ? text.charAt(position + ahead) : END;
    }

    /** Reads one byte. It does not move past a NUL. */
    char take() {
        char next = peek();
        if (next != END) {
            position++;
        }
        return next;
    }

    /** Reads the longest run of {@code members}, which may be empty. */
    String takeAll(ByteSet members) {
        int start = position;
        position += members.span(text, start, Integer.MAX_VALUE);
        return since(start);
    }

    boolean accept(char expected) {
        boolean found = peek() == expected;
        if (found) {
            take();
        }
        return found;
    }

    boolean acceptIgnoringCase(String expected) {
        boolean found = text.regionMatches(true, position, expected, 0, expected.length());
        if (found) {
            position += expected.length();
        }
        return found;
    }

    String since(int start) {
        return text.substring(start, position);
    }
}
