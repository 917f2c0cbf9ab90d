package nuthatch.debugger.session;

/**
 * Hears what happens in a {@link Session}, in order, on the session's thread. The script waits while a method runs, so
 * blocking in {@link #output} slows down a script that prints too fast. Never wait here for one of the session's
 * futures: that is a deadlock.
 */
public interface SessionListener {
    enum Channel {
        OUTPUT,
        ERROR,
        /** The debugger's own lines, log points among them. */
        DEBUGGER
    }

    /** Why a run is over. */
    enum Ending {
        /** By itself, whether well or with an error. */
        FINISHED,
        /** It had finished before, and a replay has come to that end again. */
        REPLAYED,
        STOPPED,
        /** Another run follows at once. */
        RESTARTED,
        /** The link to a target that runs on its own has ended. Its status is unknown, and the session has said why. */
        DETACHED
    }

    /** A run has begun, or the session has attached to one. Each such run is followed by one {@link #exited}. */
    default void started(Mode mode) {}

    default void stopped(Stop stop) {}

    default void continued() {}

    /** The status is 1 after a failure or a stop, else the integer that the script has returned, else 0. */
    default void exited(int status, Ending ending) {}

    /** The script has come to its end with timers or deferred calls still waiting, after so many frames. */
    default void timersPending(int count, long frames) {}

    /** The script has come to its end as a test, with a result that this line gives. */
    default void judged(String verdict) {}

    /** The run is about to exit, and its history is {@linkplain ReverseExecution#keepFinishedRuns kept}. */
    default void kept(Timeline timeline) {}

    /** A seek into the history of a finished run has begun. The run stops, and exits again, like any other. */
    default void reopened() {}

    default void output(Channel channel, String text) {}

    /** Output of a run that can go back, with the moment for {@link ReverseExecution#goTo(Moment)}. */
    default void output(Channel channel, String text, Moment moment) {
        output(channel, text);
    }

    /** A seek in the history is taking a while, and has done this share of its work. {@link Session#pause} cancels it. */
    default void seeking(double progress) {}

    /** A change in the past has made the stop the present. */
    default void futureDiscarded(Timeline timeline) {}

    /** The script is waiting for {@link ScriptInput#input}. */
    default void inputWanted() {}

    /** A source has been compiled, or an edit has given the present another text of it. An editor whose text is not this one's differs from what runs. */
    default void loaded(LoadedSource source) {}

    /** A breakpoint has been bound, perhaps to another line, or is bound no longer. */
    default void breakpointChanged(BreakpointStatus status) {}
}
