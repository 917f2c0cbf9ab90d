package nuthatch.debugger.local;

import java.util.HashSet;
import java.util.Set;
import nuthatch.debugger.history.History;
import nuthatch.debugger.history.Moments;
import nuthatch.debugger.inspect.Calls;
import nuthatch.debugger.inspect.Display;
import nuthatch.debugger.inspect.Stage;
import nuthatch.debugger.reverse.Journeys;
import nuthatch.debugger.reverse.Landing;
import nuthatch.debugger.reverse.Travel;
import nuthatch.debugger.session.Moment;
import nuthatch.debugger.session.Moment.Phase;
import nuthatch.debugger.session.StackFrame;
import nuthatch.debugger.session.Stop.Reason;
import nuthatch.debugger.session.ThrowFilter;
import nuthatch.debugger.session.Timeline;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.ScriptError;
import org.jspecify.annotations.Nullable;

/**
 * Acts at each {@link Moment} that the script is seen to pass: a probe, a throw, a print, an effect or the like. A journey may end
 * there. Otherwise its search is told or, if there is no journey, a trap may stop the script.
 */
final class RunEvents {
    private final Stage stage;
    private final Traps traps;
    private final History history;
    private final Travel travel;
    private final Journeys journeys;
    private final Pauses pauses;

    /** What has been thrown for good, and needs no second stop when it is reported as an async fault. */
    private final Set<Object> uncaught = new HashSet<>();

    RunEvents(Stage stage, Traps traps, History history, Travel travel, Journeys journeys, Pauses pauses) {
        this.stage = stage;
        this.traps = traps;
        this.history = history;
        this.travel = travel;
        this.journeys = journeys;
        this.pauses = pauses;
    }

    /** A probe is two moments: the end of the frame's last instruction, and the start of its next. Either may stop. */
    void atProbe(FrameView.Active frame) {
        travel.tellSearch(search -> search.afterInstruction(frame));
        if (!landsAt(Phase.AFTER, frame) && !travel.isUnderWay()) {
            stopIf(traps.afterInstruction(frame), frame);
        }
        if (landsAt(Phase.BEFORE, frame)) {
            traps.code.arriveAt(Calls.functionOf(frame), frame.position());
        } else if (travel.isUnderWay()) {
            travel.tellSearch(search -> search.beforeInstruction(frame));
        } else {
            stopIf(traps.beforeInstruction(frame), frame);
        }
        if (!travel.isUnderWay()) {
            traps.data.beforeInstruction(frame);
            traps.dropStaleWatches();
        }
    }

    private void stopIf(Traps.@Nullable Sprung sprung, FrameView.Active frame) {
        if (sprung != null) {
            pauses.pause(frame.fiber(), sprung.shown(), sprung.reason(), sprung.verdict());
        }
    }

    private boolean landsAt(Phase phase, FrameView.Active frame) {
        Landing landing = travel.isExpecting() ? visit(Moments.of(phase, frame)) : null;
        if (landing != null) {
            pauses.land(landing, frame);
        }
        return landing != null;
    }

    private @Nullable Landing visit(Moment moment) {
        Landing landing = travel.visit(moment, () -> {
            travel.tellSearch(search -> search.onChange(moment));
            if (!travel.isUnderWay()) {
                traps.data.accept();
            }
        });
        if (!history.isInPast()) {
            stage.clock().rejoinPresent();
        }
        return landing;
    }

    /** The script is about to print, or to have an effect. */
    void atEffect(Moment moment) {
        Landing landing = visit(moment);
        FrameView.Active frame =
                landing == null ? null : Calls.nearestScript(stage.vm().runningFiber(), 0);
        if (landing != null && frame != null) {
            pauses.land(landing, frame);
        } else if (landing != null) {
            traps.stepper.stopAnywhere(landing.reason());
        }
    }

    void atGameFrame(long number) {
        Moment moment = history.nextEvent();
        history.mark(new Timeline.Mark(Timeline.Kind.FRAME, moment, number));
        if (!travel.isUnderWay()) {
            traps.stepper.onGameFrame();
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
        Landing landing = visit(moment);
        if (stopsAtThrow(moment, landing != null, ThrowFilter.LOGERR)) {
            FrameView.Active frame = Calls.nearestScript(fiber, 0);
            Verdict verdict = verdictOn(message, moment, landing);
            if (frame == null) {
                // The main loop has logged it, between two callbacks.
                pauses.pause(fiber, fiber.frame(0), Reason.LOGGED_ERROR, verdict);
            } else {
                pauses.pause(frame.fiber(), frame, Reason.LOGGED_ERROR, verdict);
            }
        }
    }

    Moment atEnd() {
        Moment end = history.nextEvent();
        var unused = visit(end);
        travel.endOfRun();
        return end;
    }

    void atThrow(Fiber fiber, ScriptError error, boolean caught) {
        Moment moment = history.nextEvent();
        Landing landing = visit(moment);
        boolean lands = landing != null;
        traps.data.onThrow();
        traps.stepper.onThrow();
        if (!caught) {
            uncaught.add(error.value());
            journeys.noteUncaught(moment);
        }
        FrameView.Active frame = Calls.nearestScript(fiber, 0);
        if (frame != null && stopsAtThrow(moment, lands, caught ? ThrowFilter.CAUGHT : ThrowFilter.UNCAUGHT)) {
            Verdict verdict = verdictOn(error.value(), moment, landing);
            if (error.help() != null) {
                verdict.notes.add(error.help());
            }
            pauses.pause(frame.fiber(), frame, caught ? Reason.CAUGHT_THROW : Reason.UNCAUGHT_THROW, verdict);
        }
    }

    void atUnhandledFault(Object value, Array trace) {
        Moment moment = history.nextEvent();
        Landing landing = visit(moment);
        boolean lands = landing != null;
        if (lands || (!uncaught.contains(value) && stopsAtThrow(moment, false, ThrowFilter.UNCAUGHT))) {
            StackFrame frame = stage.inspector().stopAt(trace);
            if (frame != null) {
                pauses.pause(stage.vm().mainFiber(), frame, Reason.UNCAUGHT_THROW, verdictOn(value, moment, landing));
            }
        }
    }

    private boolean stopsAtThrow(Moment moment, boolean lands, ThrowFilter kind) {
        if (!lands) {
            history.mark(kind == ThrowFilter.LOGERR ? Timeline.Kind.LOGGED_ERROR : Timeline.Kind.THROW, moment);
        }
        travel.tellSearch(search -> search.onThrow(moment, kind));
        return lands || (!travel.isUnderWay() && traps.breakpoints.stopsAt(kind));
    }

    /** A search that has set out from a throw and found nothing comes back to it, and says so. */
    private static Verdict verdictOn(Object thrown, Moment moment, @Nullable Landing landing) {
        Verdict verdict = new Verdict(() -> moment);
        verdict.thrown = thrown;
        verdict.notes.add(Display.inMessage(thrown));
        if (landing != null
                && landing.reason() == Reason.HISTORY
                && !landing.description().isEmpty()) {
            verdict.notes.add(landing.description());
        }
        return verdict;
    }
}
