package nuthatch.debugger.reverse;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import nuthatch.debugger.breakpoints.Breakpoints;
import nuthatch.debugger.breakpoints.CodeBreakpoints;
import nuthatch.debugger.history.History;
import nuthatch.debugger.inspect.Display;
import nuthatch.debugger.inspect.Inspector;
import nuthatch.debugger.inspect.Member;
import nuthatch.debugger.inspect.Place;
import nuthatch.debugger.inspect.Stage;
import nuthatch.debugger.session.Back;
import nuthatch.debugger.session.Moment;
import nuthatch.debugger.session.Refusal;
import nuthatch.debugger.session.Session;
import nuthatch.debugger.session.SessionListener;
import nuthatch.debugger.session.Stop;
import nuthatch.debugger.session.ThrowFilter;
import nuthatch.debugger.watchpoints.DataWatch;
import nuthatch.debugger.watchpoints.Watchpoints;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.NativeSlot;
import nuthatch.vm.runtime.Values;
import org.jspecify.annotations.Nullable;

/** Turns the requests to go to another time into plans for {@link Travel}, and ends the pause for them. */
public final class Journeys {
    private final Stage stage;
    private final History history;
    private final Travel travel;
    private final Breakpoints breakpoints;
    private final CodeBreakpoints code;
    private final Watchpoints data;
    private final SessionListener listener;
    private final Runnable resume;

    /** A stop just after a call or a write is shown on that line whenever it is come back to. */
    private final Map<Moment, Showing> shownAt = new HashMap<>();

    private @Nullable Landing here;
    private int stoppedThread;
    private @Nullable Moment firstUncaught;

    public Journeys(
            Stage stage,
            History history,
            Travel travel,
            Breakpoints breakpoints,
            CodeBreakpoints code,
            Watchpoints data,
            SessionListener listener,
            Runnable resume) {
        this.stage = stage;
        this.history = history;
        this.travel = travel;
        this.breakpoints = breakpoints;
        this.code = code;
        this.data = data;
        this.listener = listener;
        this.resume = resume;
    }

    public void stopAt(int threadId, Landing landing) {
        here = landing;
        if (landing.showing().isAfterInstruction()) {
            shownAt.putIfAbsent(landing.moment(), landing.showing());
        }
        stoppedThread = threadId;
    }

    public Landing here() {
        return Objects.requireNonNull(here);
    }

    public void noteUncaught(Moment moment) {
        firstUncaught = firstUncaught == null ? moment : firstUncaught;
    }

    public void back(Back how, int threadId) {
        requirePast();
        if (how == Back.CONTINUE && nothingStops()) {
            goTo(history.start());
            return;
        }
        StopSearch search = new StopSearch(stage, history, here().moment(), breakpoints, code, data);
        if (how != Back.CONTINUE) {
            int thread = threadId == Session.CURRENT_THREAD ? stoppedThread : threadId;
            FrameView frame = stage.inspector().innermost(thread);
            if (frame == null) {
                search.stepAnywhere();
            } else {
                search.stepFrom(how, frame, thread != stoppedThread || isInsideInstruction());
            }
        }
        travel.planSearch(here(), search);
        resume.run();
    }

    private boolean isInsideInstruction() {
        return here().moment().phase() == Moment.Phase.EVENT || here().showing().isAfterInstruction();
    }

    private boolean nothingStops() {
        return breakpoints.isEmpty()
                && !breakpoints.stopsAt(ThrowFilter.CAUGHT)
                && !breakpoints.stopsAt(ThrowFilter.LOGERR)
                && (firstUncaught == null || firstUncaught.equals(here().moment()));
    }

    public void whoSet(int variableId) {
        requirePast();
        Inspector inspector = stage.inspector();
        String name = inspector.nameOf(variableId);
        Place place = inspector.placeToWatch(variableId);
        NativeSlot.Cause cause =
                place instanceof Member member && member.owner() instanceof NativeSlot slot ? slot.cause() : null;
        if (cause == null) {
            searchWrite(name, place);
        } else if (cause.moment() instanceof Moment moment) {
            land(new Landing(moment, Stop.Reason.WRITE, Showing.AS_IT_IS, describe(name, cause), List.of()));
        } else {
            // The user has set it, and such a change is found as any other is.
            searchWrite("the source of " + name, new Member(cause.slot(), NativeSlot.KEY));
        }
    }

    private static String describe(String name, NativeSlot.Cause cause) {
        String change = Values.equal(cause.before(), cause.after())
                ? "Changed in place"
                : Display.of(cause.before()) + " → " + Display.of(cause.after());
        return change + "; " + name + " is computed from this";
    }

    private void searchWrite(String name, Place place) {
        DataWatch watch = DataWatch.of(stage.vm(), name, place);
        travel.planSearch(
                here(), new WriteSearch(data, watch, here(), stage.vm().runningFiber()));
        resume.run();
    }

    public void goTo(Moment moment) {
        requirePast();
        Showing showing = shownAt.getOrDefault(moment, Showing.AS_IT_IS);
        land(new Landing(moment, Stop.Reason.HISTORY, showing, "", List.of()));
    }

    private void land(Landing there) {
        if (there.moment().tick() < history.start()) {
            throw new Refusal("that moment is older than the history reaches");
        } else if (!history.holds(there.moment())) {
            throw new Refusal("that moment belongs to a future that has been discarded");
        }
        travel.planLanding(here(), there);
        resume.run();
    }

    public void goTo(long tick) {
        requirePast();
        travel.planTick(here(), tick);
        resume.run();
    }

    private void requirePast() {
        if (history.isEmpty()) {
            throw new Refusal("nothing has been recorded before this point");
        }
    }

    public void discardFuture() {
        if (history.isInPast()) {
            history.discardFuture(here().moment().phase());
            stage.vm().heap().giveUp(stage.vm().heap().unborn());
            listener.futureDiscarded(history.timeline(here().moment()));
        }
    }

    public long historyBytes() {
        return history.bytes();
    }

    /** Called as a pause ends. It does not return if the way leads back. */
    public void setOut() {
        if (travel.isUnderWay()) {
            data.depart();
            stage.clock().leavePresent();
            travel.setOut();
        } else if (!history.isInPast()) {
            stage.clock().rejoinPresent();
        }
    }
}
