package nuthatch.ide.debugging.console;

import java.util.Collection;
import nuthatch.debugger.session.Moment;

/** The places that a click in the console can go to. */
public interface LinkTargets {
    /** What messages call the files that are known. */
    Collection<String> names();

    /** Goes to a place that a message has named. The line and column count from 0. */
    void show(String name, int line, int column);

    /** Goes to the moment at which a line was printed, if the script is paused or has finished. */
    void show(Moment moment);
}
