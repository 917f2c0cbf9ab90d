package nuthatch.vm.runtime;

import java.util.ArrayList;
import java.util.List;
import nuthatch.vm.syntax.ByteStrings;
import org.jspecify.annotations.Nullable;

/**
 * Keeps, for a host that asks, the calls that were in progress when something failed. They are gone by the time that
 * the failure reaches Java. It also keeps the errors that an error handler would have been told of, had there been one.
 */
public final class Backtraces {
    private static final int MOST_FRAMES = 256;
    private static final int MOST_UNHANDLED = 100;

    /** What {@link StackTraceElement} takes for the line of a native. */
    private static final int NATIVE = -2;

    private final List<ScriptError> unhandled = new ArrayList<>();
    private boolean recording;
    private @Nullable Throwable abandonedBy;
    private List<StackTraceElement> abandoned = List.of();

    Backtraces() {}

    /** The element for a place in a script. The names are byte strings. */
    public static StackTraceElement element(String function, String source, int line) {
        return new StackTraceElement("quirrel", ByteStrings.toText(function), ByteStrings.toText(source), line);
    }

    public void setRecording(boolean recording) {
        this.recording = recording;
        abandonedBy = null;
    }

    public boolean isRecording() {
        return recording;
    }

    /** The calls that an exception other than a {@link ScriptError} has just ended, innermost first. */
    public List<StackTraceElement> endedBy(Throwable exception) {
        return exception.equals(abandonedBy) ? abandoned : List.of();
    }

    /** Notes an error that no handler has heard of. It may yet be thrown to the host, or a native may drop it. */
    public void addUnhandled(ScriptError error) {
        if (recording && unhandled.size() < MOST_UNHANDLED && unhandled.stream().noneMatch(error::isSameFailure)) {
            unhandled.add(error);
        }
    }

    /** Notes that the host has got this error. */
    public void markHandled(ScriptError error) {
        unhandled.removeIf(error::isSameFailure);
    }

    public List<ScriptError> takeUnhandled() {
        if (unhandled.isEmpty()) {
            return List.of();
        }
        List<ScriptError> taken = List.copyOf(unhandled);
        unhandled.clear();
        return taken;
    }

    /** Called before an error unwinds anything. */
    void unwinding(Fiber fiber, ScriptError error) {
        if (recording && error.backtrace().isEmpty() && mayReachHost(fiber, error.value())) {
            error.setBacktrace(capture(fiber));
        }
    }

    /** Called before frames are dropped for an exception that scripts cannot catch. */
    void abandoning(Fiber fiber, Throwable exception) {
        if (recording && !(exception instanceof ScriptError) && !exception.equals(abandonedBy)) {
            abandonedBy = exception;
            abandoned = capture(fiber);
        }
    }

    /** Scripts throw often, so a throw that is caught nearby, or that is a signal to a native, records nothing. */
    private static boolean mayReachHost(Fiber fiber, Object thrown) {
        for (int index = fiber.depth; index > 0; index--) {
            CallFrame frame = fiber.frames[index];
            if (CatchClause.find(frame.catches, thrown) != null) {
                return false;
            } else if (frame.has(CallFlags.ENTRY)) {
                boolean signals = frame.has(CallFlags.NULL_IS_ABSENCE) || (index > 1 && frame.has(CallFlags.RESUMABLE));
                return !(signals && Values.isNull(thrown));
            }
        }
        return true;
    }

    private static List<StackTraceElement> capture(Fiber innermost) {
        List<StackTraceElement> elements = new ArrayList<>();
        for (Fiber fiber = innermost; fiber != null; fiber = fiber.parent) {
            for (int level = 0; level < fiber.depth && elements.size() < MOST_FRAMES; level++) {
                FrameView frame = fiber.frame(level);
                int line = frame.function() instanceof Closure ? frame.line() : NATIVE;
                elements.add(element(frame.functionName(), frame.sourceName(), line));
            }
        }
        return List.copyOf(elements);
    }
}
