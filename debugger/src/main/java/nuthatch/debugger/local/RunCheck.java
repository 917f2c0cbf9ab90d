package nuthatch.debugger.local;

import java.util.Optional;
import nuthatch.debugger.session.ThrowFilter;

/**
 * What one run is held to, as a test is to its expected output. It hears each event once, and nothing of replays. Once
 * the user has changed the past, what it has heard is no longer true, so it hears no more.
 */
public interface RunCheck {
    RunCheck NONE = new RunCheck() {};

    /** Whether to stop at a kind of throw even if the user has not asked for that. */
    default boolean stopsAt(ThrowFilter kind) {
        return false;
    }

    /** Hears a byte string that is about to be printed. An answer stops the script before it is, and says why. */
    default Optional<String> objectionTo(String bytes, boolean asError) {
        return Optional.empty();
    }

    /** Hears the text of a value that has been thrown and that nothing catches. */
    default void threw(String value) {}

    default void logged(String message) {}

    /** A line for the console, once the script has ended. */
    default Optional<String> verdict(int status) {
        return Optional.empty();
    }
}
