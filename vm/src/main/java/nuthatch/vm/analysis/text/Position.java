package nuthatch.vm.analysis.text;

/**
 * A place between two chars. Both parts count from 0, as in the Language Server Protocol.
 *
 * @param column in UTF-16 chars
 */
public record Position(int line, int column) implements Comparable<Position> {
    public static final Position START = new Position(0, 0);

    @Override
    public int compareTo(Position other) {
        return line != other.line ? Integer.compare(line, other.line) : Integer.compare(column, other.column);
    }

    public boolean isBefore(Position other) {
        return compareTo(other) < 0;
    }
}
