package nuthatch.vm.stdlib.text;

import nuthatch.vm.stdlib.text.RegexpNode.Anchor;

/**
 * The part of a string that a pattern sees: from an offset to the next NUL or the end. Positions are indices into the
 * whole string. The end is never looked for in advance, so that walking a long text match by match takes linear time.
 */
final class RegexpSubject {
    private final String text;
    private final int start;

    /** There is no NUL from {@code start} up to here. */
    private int explored;

    RegexpSubject(String text, int start) {
        this.text = text;
        this.start = start;
        this.explored = start;
    }

    String text() {
        return text;
    }

    int start() {
        return start;
    }

    /** The byte at a position, which is {@link Cursor#END} at the end. */
    char at(int position) {
        return position < text.length() ? text.charAt(position) : Cursor.END;
    }

    /** Whether the end lies at {@code position} or beyond. */
    boolean reaches(int position) {
        if (position > explored) {
            explored += ByteSet.ALL.span(text, explored, position - explored);
        }
        return position <= explored;
    }

    /** Reads the subject to its end. */
    int measure() {
        return ByteSet.ALL.span(text, start, Integer.MAX_VALUE);
    }

    boolean satisfies(Anchor anchor, int position) {
        return switch (anchor) {
            case START -> position == start;
            case END -> at(position) == Cursor.END;
            case WORD_BOUNDARY -> isWordBoundary(position);
            case NOT_WORD_BOUNDARY -> !isWordBoundary(position);
        };
    }

    private boolean isWordBoundary(int position) {
        boolean afterWord = position > start && ByteSet.WORD.contains(at(position - 1));
        return afterWord != ByteSet.WORD.contains(at(position));
    }
}
