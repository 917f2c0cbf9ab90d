package nuthatch.ide.text;

/** Where the words of a line begin and end. A run of signs counts as a word, and so does a run of spaces for the mouse. */
public final class WordBounds {
    private enum Kind {
        SPACE,
        LETTER,
        SIGN
    }

    private WordBounds() {}

    /** The start of the word before a column. */
    public static int before(String line, int column) {
        int end = startOfRun(line, column, Kind.SPACE);
        return end == 0 ? 0 : startOfRun(line, end, kindOf(line.codePointBefore(end)));
    }

    /** The end of the word after a column. */
    public static int after(String line, int column) {
        int start = endOfRun(line, column, Kind.SPACE);
        return start == line.length() ? start : endOfRun(line, start, kindOf(line.codePointAt(start)));
    }

    /** The word of the character at a position or, at the end of the line, of the last one. */
    public static Selection around(String line, Position position) {
        if (line.isEmpty()) {
            return Selection.at(position);
        }
        int column = position.column();
        Kind kind = kindOf(column < line.length() ? line.codePointAt(column) : line.codePointBefore(column));
        return new Selection(
                new Position(position.line(), startOfRun(line, column, kind)),
                new Position(position.line(), endOfRun(line, column, kind)));
    }

    /** The letters and digits on both sides of a column. */
    public static String nameAt(String line, int column) {
        return line.substring(startOfRun(line, column, Kind.LETTER), endOfRun(line, column, Kind.LETTER));
    }

    private static int startOfRun(String line, int from, Kind kind) {
        int at = from;
        while (at > 0 && kindOf(line.codePointBefore(at)) == kind) {
            at = line.offsetByCodePoints(at, -1);
        }
        return at;
    }

    private static int endOfRun(String line, int from, Kind kind) {
        int at = from;
        while (at < line.length() && kindOf(line.codePointAt(at)) == kind) {
            at = line.offsetByCodePoints(at, 1);
        }
        return at;
    }

    private static Kind kindOf(int character) {
        if (Character.isWhitespace(character)) {
            return Kind.SPACE;
        }
        return Character.isUnicodeIdentifierPart(character) ? Kind.LETTER : Kind.SIGN;
    }
}
