package nuthatch.ide.debugging.session;

import java.util.Optional;
import nuthatch.debugger.session.Moment;
import nuthatch.debugger.session.SessionListener;
import nuthatch.ide.debugging.console.Channel;
import nuthatch.ide.debugging.console.Console;
import org.jspecify.annotations.Nullable;

/** Writes what a session prints to the console, on the session's thread, which waits while the console is behind. */
final class ConsoleWriter {
    private static final int PIECE = 16 * 1024;

    private final Console console;
    private volatile boolean muted;
    private volatile boolean hasErrors;
    private volatile String script = "";
    private volatile @Nullable String verdict;

    ConsoleWriter(Console console) {
        this.console = console;
    }

    /** Drops what is printed from now on, so that a run that is to end is not held up by the rest of a huge text. */
    void mute() {
        muted = true;
    }

    void unmute() {
        muted = false;
    }

    /** Sets what the line at the end of a run calls it. Empty for a target that has no name. */
    void setScript(String name) {
        script = name;
    }

    /** It is written after the line on the end, so that it is the last. */
    void judged(String line) {
        verdict = line;
    }

    void write(SessionListener.Channel from, String text, @Nullable Moment moment) {
        Channel channel = switch (from) {
            case OUTPUT -> Channel.OUTPUT;
            case ERROR -> Channel.ERROR;
            case DEBUGGER -> Channel.LOG;
        };
        if (channel == Channel.ERROR) {
            hasErrors = true;
        }
        for (int start = 0; start < text.length() && !muted; start += PIECE) {
            console.append(channel, text.substring(start, Math.min(text.length(), start + PIECE)), moment);
        }
    }

    void timersPending(int count, long frames) {
        String waiting = count == 1 ? "A timer or deferred call is" : count + " timers or deferred calls are";
        console.appendLine(
                Channel.NOTICE,
                frames == 0
                        ? waiting + " still waiting, since only frames run them. Use Run > Run with Frames."
                        : waiting + " still waiting after " + frames
                                + " frames. Set their number under Run > Arguments and Working Folder.");
    }

    void end(int status, SessionListener.Ending ending, boolean canRun) {
        // A session says why it has detached, but that is muted with the rest if the user has asked for it.
        if (ending == SessionListener.Ending.DETACHED && muted) {
            console.appendLine(Channel.NOTICE, canRun ? "Detached. The game runs on." : "Closed the snapshot.");
        } else if (ending == SessionListener.Ending.STOPPED) {
            console.appendLine(Channel.NOTICE, "Stopped.");
        } else if (ending == SessionListener.Ending.FINISHED) {
            // An error report is taller than the console, so its cause has scrolled out of sight.
            String advice = hasErrors ? " The cause is above; click a file:line there to go to it." : "";
            String finished = script.isEmpty() ? "Finished" : script + " has finished";
            console.appendLine(
                    Channel.NOTICE, finished + (status == 0 ? "." : " with status " + status + "." + advice));
            Optional.ofNullable(verdict).ifPresent(line -> console.appendLine(Channel.NOTICE, line));
        }
        verdict = null;
        hasErrors = false;
    }
}
