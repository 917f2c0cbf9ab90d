package nuthatch.ide.debugging.breakpoints;

import java.util.Comparator;

/** The line and column of a {@link Breakpoint}. A text has at most one in each place. That of the whole line sorts first. */
record LinePlace(int line, int column) implements Comparable<LinePlace> {
    private static final Comparator<LinePlace> ORDER =
            Comparator.comparingInt(LinePlace::line).thenComparingInt(LinePlace::column);

    @Override
    public int compareTo(LinePlace other) {
        return ORDER.compare(this, other);
    }
}
