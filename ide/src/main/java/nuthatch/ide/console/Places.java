package nuthatch.ide.console;

import java.util.Collection;

/** The files that output can name. */
public interface Places {
    /** What messages call the files that are known. */
    Collection<String> names();

    /** Goes to a place that a message has named. The line and column count from 0. */
    void show(String name, int line, int column);
}
