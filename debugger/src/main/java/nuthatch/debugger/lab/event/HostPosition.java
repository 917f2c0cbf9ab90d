package nuthatch.debugger.lab.event;

/**
 * Where something begins in a host program. The line and the column count from 1, and the column counts characters.
 *
 * @param file empty in a program that is a single text
 */
public record HostPosition(int line, int column, String file) {
    public HostPosition(int line, int column) {
        this(line, column, "");
    }

    @Override
    public String toString() {
        return line + ":" + column;
    }
}
