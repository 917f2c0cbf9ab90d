package nuthatch.ide.lab.model;

import java.util.List;
import java.util.Set;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.picture.Picture;
import nuthatch.debugger.session.Step;

/**
 * What {@link Playback} moves through: a live run, a recording, or a path to a finding. Each command returns at once, and
 * is answered through the listener. The first is always to go to step 0.
 */
public interface RunDriver {
    /** Any thread may call it. */
    interface Listener {
        void arrived(Picture picture);

        /** The latest command will bring no picture. */
        void stayed();

        void measured(Extent extent);

        /** The run is over, and no step of it can be shown any more. */
        void ended();
    }

    /**
     * What the slider shows.
     *
     * @param mistakeSteps those at which a mistake first shows
     */
    record Extent(int steps, List<Integer> mistakeSteps) {}

    /**
     * Where a resumed run stops.
     *
     * @param file empty unless the run is in several
     * @param line from 1
     */
    record Breakpoint(String file, int line) {
        static Breakpoint at(HostPosition place) {
            return new Breakpoint(place.file(), place.line());
        }
    }

    /** A step beyond either end means that end. It overtakes a {@link #resume} that is under way. */
    void goTo(int step);

    /** Goes to the very next step. */
    void forward();

    void step(Step step);

    /** Goes back a little, when there are no steps of the user's to retrace. */
    void back();

    /** Goes on to a breakpoint, a throw or the end. */
    void resume();

    /** Cuts a {@link #resume} short. */
    default void pause() {}

    void setBreakpoints(Set<Breakpoint> breakpoints);

    default void close() {}
}
