package nuthatch.debugger.reverse;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import nuthatch.debugger.breakpoints.ActiveBreakpoint;
import nuthatch.debugger.breakpoints.CodeBreakpoints;
import nuthatch.debugger.history.Moments;
import nuthatch.debugger.inspect.DebuggedVm;
import nuthatch.debugger.inspect.FrameLookup;
import nuthatch.debugger.session.Moment;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.debugger.session.SessionListener;
import nuthatch.debugger.session.SessionListener.Channel;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Prototype;

/**
 * Writes what some log points would have written in the past. The first lines come as they are found, and the last at
 * the end. It counts hits for itself, from the start of the history.
 */
final class LogScan implements Scan {
    private static final int LINES_AT_EACH_END = 500;
    private static final int LONGEST_LINE = 2000;
    private static final String MARK = "[past] ";

    private record Line(String text, Moment moment) {}

    private final DebuggedVm debugged;
    private final CodeBreakpoints code;
    private final Set<Integer> ids;
    private final SessionListener listener;
    private final boolean truncated;
    private final Map<Integer, Long> hits = new HashMap<>();
    private final Deque<Line> last = new ArrayDeque<>();
    private long lines;

    /** {@code truncated} says that the history has lost its oldest part. */
    LogScan(DebuggedVm debugged, CodeBreakpoints code, Set<Integer> ids, SessionListener listener, boolean truncated) {
        this.debugged = debugged;
        this.code = code;
        this.ids = ids;
        this.listener = listener;
        this.truncated = truncated;
    }

    @Override
    public void begin() {}

    @Override
    public boolean wantsProbe(Prototype function, int position) {
        return code.wantsProbe(function, position);
    }

    @Override
    public void afterInstruction(FrameView.Active frame) {}

    @Override
    public void beforeInstruction(FrameView.Active frame) {
        arrive(frame, code.arriveAt(FrameLookup.functionOf(frame), frame.position()));
    }

    private void arrive(FrameView.Active frame, List<ActiveBreakpoint> breakpoints) {
        for (ActiveBreakpoint point : breakpoints) {
            if (ids.contains(point.id())) {
                try {
                    point.shouldStop(
                            frame,
                            () -> hits.merge(point.id(), 1L, Long::sum),
                            debugged.evaluator(),
                            (message, values) -> add(message.with(values), frame));
                } catch (RequestRefused failure) {
                    add(String.valueOf(failure.getMessage()), frame);
                }
            }
        }
    }

    @Override
    public void onChange(Moment moment) {}

    /** A script that has paused before an instruction has met the breakpoints there already. */
    @Override
    public void atPresent(Moment present) {
        if (present.phase() == Moment.Phase.BEFORE) {
            beforeInstruction(debugged.vm().runningFiber().frame(0));
        }
    }

    private void add(String text, FrameView.Active frame) {
        String shown = text.length() > LONGEST_LINE ? text.substring(0, LONGEST_LINE) + "…" : text;
        Line line = new Line(shown, Moments.of(Moment.Phase.BEFORE, frame));
        if (++lines == 1) {
            say(subject() + " would have printed:");
        }
        if (lines <= LINES_AT_EACH_END) {
            write(line);
        } else if (last.add(line) && last.size() > LINES_AT_EACH_END) {
            last.remove();
        }
    }

    @Override
    public void end(boolean whole) {
        long leftOut = lines - LINES_AT_EACH_END - last.size();
        if (leftOut > 0) {
            say(String.format(Locale.ROOT, "… %,d more. A condition or a hit count picks among them.", leftOut));
        }
        last.forEach(this::write);
        if (!whole) {
            say("Cancelled before the present.");
        } else if (lines == 0) {
            say(subject() + " would have printed nothing.");
        }
    }

    private String subject() {
        return (truncated ? "In the part of the run that is still recorded, " : "So far, ")
                + (ids.size() == 1 ? "this log point" : "these log points");
    }

    private void write(Line line) {
        listener.output(Channel.DEBUGGER, MARK + line.text.replace("\n", "\n" + MARK) + "\n", line.moment);
    }

    private void say(String remark) {
        listener.output(Channel.DEBUGGER, remark + "\n");
    }
}
