package nuthatch.debugger.local;

import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import nuthatch.debugger.breakpoints.BreakpointTable;
import nuthatch.debugger.history.Moments;
import nuthatch.debugger.history.RunHistory;
import nuthatch.debugger.inspect.DebuggedVm;
import nuthatch.debugger.inspect.FrameLookup;
import nuthatch.debugger.inspect.ValueFormatter;
import nuthatch.debugger.reverse.RecordedStop;
import nuthatch.debugger.reverse.ReplaySeeker;
import nuthatch.debugger.reverse.ReverseCommands;
import nuthatch.debugger.session.Moment;
import nuthatch.debugger.session.Moment.Phase;
import nuthatch.debugger.session.SessionListener.Channel;
import nuthatch.debugger.session.Stop.Reason;
import nuthatch.debugger.session.ThrowFilter;
import nuthatch.debugger.session.Timeline;
import nuthatch.debugger.stopping.PendingStop;
import nuthatch.debugger.stopping.StopChecker;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.ScriptError;
import org.jspecify.annotations.Nullable;

/**
 * Acts at each {@link Moment} that the script is seen to pass: a probe, a throw, a print or another effect. During a
 * seek, the moment is either its destination, where the script pauses, or is reported to its search. At other times
 * the {@link StopChecker} or a throw filter may pause the script.
 */
final class RunEvents {
    private final DebuggedVm debugged;
    private final BreakpointTable breakpoints;
    private final StopChecker checker;
    private final RunHistory history;
    private final ReplaySeeker seeker;
    private final ReverseCommands reverse;
    private final PauseLoop pauseLoop;
    private final EditCommands edits;
    private final CheckedRun checked;

    /**
     * The values of uncaught throws. If one is later reported as an async fault, the script does not stop for it again.
     */
    private final Set<Object> uncaught = new HashSet<>();

    RunEvents(
            DebuggedVm debugged,
            BreakpointTable breakpoints,
            StopChecker checker,
            RunHistory history,
            ReplaySeeker seeker,
            ReverseCommands reverse,
            PauseLoop pauseLoop,
            EditCommands edits,
            CheckedRun checked) {
        this.checked = checked;
        this.edits = edits;
        this.debugged = debugged;
        this.breakpoints = breakpoints;
        this.checker = checker;
        this.history = history;
        this.seeker = seeker;
        this.reverse = reverse;
        this.pauseLoop = pauseLoop;
    }

    /** A probe is two moments: the end of the frame's last instruction, and the start of its next. Either may stop. */
    void atProbe(FrameView.Active frame) {
        seeker.tellSearch(search -> search.afterInstruction(frame));
        if (!arrivesAt(Phase.AFTER, frame) && !seeker.isUnderWay()) {
            stopIf(checker.afterInstruction(frame), Phase.AFTER, frame);
        }
        if (arrivesAt(Phase.BEFORE, frame)) {
            checker.code.arriveAt(FrameLookup.functionOf(frame), frame.position());
        } else if (seeker.isUnderWay()) {
            seeker.tellSearch(search -> search.beforeInstruction(frame));
        } else {
            stopIf(checker.beforeInstruction(frame), Phase.BEFORE, frame);
        }
        if (!seeker.isUnderWay()) {
            checker.data.beforeInstruction(frame);
            checker.dropStaleWatches();
        }
    }

    private void stopIf(@Nullable PendingStop pending, Phase phase, FrameView.Active frame) {
        if (pending != null) {
            StopDetails details = new StopDetails(() -> Moments.of(phase, frame));
            details.hit.addAll(pending.hit());
            pending.notes().forEach(details.notes::add);
            details.returned = pending.returned();
            pauseLoop.pause(frame.fiber(), pending.shown(), pending.reason(), details);
        }
    }

    private boolean arrivesAt(Phase phase, FrameView.Active frame) {
        RecordedStop destination = null;
        // An edit that is replayed here may move the frame to another position, and so to another moment.
        for (int visited = -1; destination == null && seeker.isExpecting() && visited != frame.position(); ) {
            visited = frame.position();
            destination = visit(Moments.of(phase, frame));
        }
        if (destination != null) {
            pauseLoop.pauseAt(destination, frame);
        }
        return destination != null;
    }

    private @Nullable RecordedStop visit(Moment moment) {
        RecordedStop destination = seeker.visit(moment, () -> {
            edits.followTexts();
            seeker.tellSearch(search -> search.onChange(moment));
            if (!seeker.isUnderWay()) {
                checker.data.accept();
            }
        });
        if (!history.isInPast()) {
            debugged.clock().rejoinPresent();
        }
        return destination;
    }

    /** The script is about to print, or to have an effect. */
    void atEffect(Moment moment) {
        RecordedStop destination = visit(moment);
        FrameView.Active frame = destination == null
                ? null
                : FrameLookup.nearestScript(debugged.vm().runningFiber(), 0);
        if (destination != null && frame != null) {
            pauseLoop.pauseAt(destination, frame);
        } else if (destination != null) {
            checker.stepper.stopAnywhere(destination.reason());
        }
    }

    void beforePrint(Moment moment, String bytes, Channel channel) {
        if (channel == Channel.DEBUGGER) {
            return;
        }
        checked.objectionTo(moment, bytes, channel == Channel.ERROR).ifPresent(objection -> {
            FrameView.Active frame = FrameLookup.nearestScript(debugged.vm().runningFiber(), 0);
            if (frame != null) {
                StopDetails details = new StopDetails(() -> moment);
                details.notes.add(objection);
                pauseLoop.pause(frame.fiber(), frame, Reason.UNEXPECTED_OUTPUT, details);
            }
        });
    }

    void atGameFrame(long number) {
        Moment moment = history.nextEvent();
        history.mark(new Timeline.Mark(Timeline.Kind.FRAME, moment, number));
        if (!seeker.isUnderWay()) {
            checker.stepper.onGameFrame();
        }
        atEffect(moment);
    }

    Moment atSourceSet() {
        Moment moment = history.nextEvent();
        atEffect(moment);
        return moment;
    }

    void atLoggedError(Fiber fiber, String message) {
        Moment moment = history.nextEvent();
        RecordedStop destination = visit(moment);
        checked.logged(moment, message);
        if (stopsAtThrow(moment, destination != null, ThrowFilter.LOGERR)) {
            FrameView.Active frame = FrameLookup.nearestScript(fiber, 0);
            StopDetails details = detailsOf(message, moment, destination);
            if (frame == null) {
                // The main loop has logged it, between two callbacks.
                pauseLoop.pause(fiber, fiber.frame(0), Reason.LOGGED_ERROR, details);
            } else {
                pauseLoop.pause(frame.fiber(), frame, Reason.LOGGED_ERROR, details);
            }
        }
    }

    Moment atEnd() {
        Moment end = history.nextEvent();
        var unused = visit(end);
        seeker.endOfRun();
        return end;
    }

    void atThrow(Fiber fiber, ScriptError error, boolean caught) {
        Moment moment = history.nextEvent();
        RecordedStop destination = visit(moment);
        boolean arrived = destination != null;
        checker.data.onThrow();
        checker.stepper.onThrow();
        if (!caught) {
            uncaught.add(error.value());
            reverse.noteUncaught(moment);
            checked.threw(moment, error.value());
        }
        FrameView.Active frame = FrameLookup.nearestScript(fiber, 0);
        if (frame != null && stopsAtThrow(moment, arrived, caught ? ThrowFilter.CAUGHT : ThrowFilter.UNCAUGHT)) {
            StopDetails details = detailsOf(error.value(), moment, destination);
            if (error.help() != null) {
                details.notes.add(error.help());
            }
            pauseLoop.pause(frame.fiber(), frame, caught ? Reason.CAUGHT_THROW : Reason.UNCAUGHT_THROW, details);
        }
    }

    void atUnhandledFault(Object value, Array trace) {
        Moment moment = history.nextEvent();
        RecordedStop destination = visit(moment);
        boolean arrived = destination != null;
        checked.threw(moment, value);
        if (arrived || (!uncaught.contains(value) && stopsAtThrow(moment, false, ThrowFilter.UNCAUGHT))) {
            if (debugged.inspector().stopAt(trace) != null) {
                pauseLoop.pause(
                        debugged.vm().mainFiber(),
                        () -> Objects.requireNonNull(debugged.inspector().stopAt(trace)),
                        Reason.UNCAUGHT_THROW,
                        detailsOf(value, moment, destination));
            }
        }
    }

    private boolean stopsAtThrow(Moment moment, boolean arrived, ThrowFilter kind) {
        if (!arrived) {
            history.mark(kind == ThrowFilter.LOGERR ? Timeline.Kind.LOGGED_ERROR : Timeline.Kind.THROW, moment);
        }
        seeker.tellSearch(search -> search.onThrow(moment, kind));
        return arrived || (!seeker.isUnderWay() && (breakpoints.stopsAt(kind) || checked.stopsAt(kind)));
    }

    /**
     * The details of a stop at a throw. If a search has found nothing and has come back here, they include its note.
     */
    private static StopDetails detailsOf(Object thrown, Moment moment, @Nullable RecordedStop destination) {
        StopDetails details = new StopDetails(() -> moment);
        details.thrown = thrown;
        details.notes.add(ValueFormatter.inMessage(thrown));
        if (destination != null
                && destination.reason() == Reason.HISTORY
                && !destination.description().isEmpty()) {
            details.notes.add(destination.description());
        }
        return details;
    }
}
