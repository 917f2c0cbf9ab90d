package nuthatch.debugger.local;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import nuthatch.debugger.breakpoints.BreakpointTable;
import nuthatch.debugger.edit.CodeEdit;
import nuthatch.debugger.edit.RestartPoint;
import nuthatch.debugger.edit.RunningTexts;
import nuthatch.debugger.edit.Verdict;
import nuthatch.debugger.history.RunHistory;
import nuthatch.debugger.inspect.DebuggedVm;
import nuthatch.debugger.inspect.FrameLookup;
import nuthatch.debugger.reverse.InputRecorder;
import nuthatch.debugger.reverse.RecordedStop;
import nuthatch.debugger.reverse.ReverseCommands;
import nuthatch.debugger.session.CodeEditing.Applied;
import nuthatch.debugger.session.CodeEditing.Outcome;
import nuthatch.debugger.session.CodeEditing.Rejected;
import nuthatch.debugger.session.CodeEditing.WouldRepeat;
import nuthatch.debugger.session.EditorBuffer;
import nuthatch.debugger.session.Moment;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.debugger.session.SessionListener;
import nuthatch.debugger.session.SessionListener.Channel;
import nuthatch.debugger.session.SourceId;
import nuthatch.debugger.session.Stop.Reason;
import nuthatch.debugger.stopping.StopChecker;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.syntax.Source;
import org.jspecify.annotations.Nullable;

/**
 * Takes an edit through its steps. It is tried where the run has paused. If that is too late, the run goes back, and it
 * is tried again there, at a pause of which the listener is not told. If it then fails, the run returns to where it was.
 */
final class EditCommands {
    /** What becomes of a pause. */
    enum Next {
        STOP,
        /** The pause ends unseen, since the run must go back further, or on to the first line of a call. */
        GO_ON
    }

    private static final int MOST_NAMES = 5;

    private record Texts(Source announced, Source running) {}

    private static final class Request {
        final CompletableFuture<Outcome> answer = new CompletableFuture<>();
        final Map<Path, EditorBuffer> buffers;
        final Map<Path, Source> texts;
        final boolean repeatsEffects;
        final RecordedStop origin;

        /** Where the last attempt was made. */
        Moment tried;

        /** Null until it is known. It is given once the listener has heard of the stop. */
        @Nullable
        Outcome outcome;

        Request(Map<Path, EditorBuffer> buffers, Map<Path, Source> texts, boolean repeatsEffects, RecordedStop origin) {
            this.buffers = buffers;
            this.texts = texts;
            this.repeatsEffects = repeatsEffects;
            this.origin = origin;
            tried = origin.moment();
        }
    }

    private final DebuggedVm debugged;
    private final RunHistory history;
    private final ReverseCommands reverse;
    private final BreakpointTable breakpoints;
    private final StopChecker checker;
    private final SessionListener listener;
    private final RunningTexts running;

    /** The files whose running text may be another than the listener has last heard of. */
    private final Map<SourceId, Texts> texts = new LinkedHashMap<>();

    private @Nullable InputRecorder recorder;
    private @Nullable Request request;

    EditCommands(
            DebuggedVm debugged,
            RunHistory history,
            ReverseCommands reverse,
            BreakpointTable breakpoints,
            StopChecker checker,
            SessionListener listener) {
        this.debugged = debugged;
        this.history = history;
        this.reverse = reverse;
        this.breakpoints = breakpoints;
        this.checker = checker;
        this.listener = listener;
        running = new RunningTexts(debugged.vm());
    }

    void setRecorder(InputRecorder recorder) {
        this.recorder = recorder;
    }

    /** Call it in a pause. Unless the answer is known at once, the pause must end; see {@link #isUnderWay}. */
    CompletableFuture<Outcome> begin(Map<Path, EditorBuffer> buffers, boolean repeatsEffects) {
        if (recorder == null) {
            throw new RequestRefused("this run cannot be edited");
        }
        Request asked;
        try {
            asked = new Request(buffers, debugged.sources().changedTexts(buffers), repeatsEffects, reverse.here());
        } catch (IOException unreadable) {
            return completedFuture(new Rejected(String.valueOf(unreadable.getMessage()), true));
        }
        attempt(asked, false);
        if (asked.outcome == null || asked.outcome instanceof Applied) {
            request = asked;
        } else {
            asked.answer.complete(asked.outcome);
        }
        return asked.answer;
    }

    /** Whether the next pause belongs to an edit. */
    boolean isUnderWay() {
        return request != null;
    }

    /** The run has paused, and the listener has not been told. */
    Next beforeStop(Fiber fiber) {
        Request asked = request;
        if (asked == null || asked.outcome != null) {
            return Next.STOP;
        }
        RecordedStop here = reverse.here();
        if (here.reason() == Reason.PAUSE && !here.moment().equals(asked.tried)) {
            asked.outcome = new Rejected("going back has been cancelled", true);
            return Next.STOP;
        } else if (here.reason() != Reason.RESTART || here.moment().equals(asked.tried)) {
            asked.outcome = new Rejected("the start of the changed code is not in the history", false);
        } else {
            attempt(asked, true);
        }
        if (asked.outcome instanceof Applied) {
            return goOnToFirstLine(fiber);
        } else if (asked.outcome != null && !here.moment().equals(asked.origin.moment())) {
            reverse.planReturnTo(asked.origin);
            return Next.GO_ON;
        }
        return asked.outcome == null ? Next.GO_ON : Next.STOP;
    }

    /** A function may take its parameters apart before its first statement. */
    Next goOnToFirstLine(Fiber fiber) {
        FrameView frame = fiber.frame(0);
        if (FrameLookup.functionOf(frame).code().info(frame.position()).startsStatement()) {
            return Next.STOP;
        }
        checker.stepper.stopAnywhere(Reason.RESTART);
        return Next.GO_ON;
    }

    /** Sets the outcome, or plans the way back. */
    private void attempt(Request asked, boolean hasGoneBack) {
        Moment here = reverse.here().moment();
        asked.tried = here;
        List<String> effects = history.effectsAhead();
        String repeated = describe(effects, history.printsAhead());
        boolean mayChange = asked.repeatsEffects || effects.isEmpty();
        Verdict verdict = asked.texts.isEmpty() ? new Verdict.Same() : apply(asked, here, mayChange);
        if (verdict instanceof Verdict.Impossible impossible) {
            asked.outcome = new Rejected(impossible.reason(), impossible.inText());
        } else if (verdict instanceof Verdict.TooLate late) {
            goBack(asked, late.point());
        } else if (verdict instanceof Verdict.Swapped && !mayChange) {
            asked.outcome = new WouldRepeat(describe(effects, false));
        } else {
            debugged.sources().setBuffers(asked.buffers);
            asked.outcome = new Applied(hasGoneBack, verdict instanceof Verdict.Swapped ? repeated : "");
            if (verdict instanceof Verdict.Swapped swapped) {
                listener.output(Channel.DEBUGGER, report(swapped.functions(), repeated));
            }
        }
    }

    private Verdict apply(Request asked, Moment here, boolean keeps) {
        CodeEdit edit = new CodeEdit(debugged, running, asked.texts, here.phase() != Moment.Phase.EVENT);
        Verdict verdict = (Verdict)
                Objects.requireNonNull(recorder).make(() -> edit.apply(keeps), here, false, reverse::discardFuture);
        followTexts();
        return verdict;
    }

    private void goBack(Request asked, RestartPoint point) {
        List<String> effects = history.effectsSince(point.tick());
        if (history.isEmpty() || point.tick() < history.start()) {
            asked.outcome = new Rejected("the history no longer reaches the start of the changed call", false);
        } else if (!asked.repeatsEffects && !effects.isEmpty()) {
            asked.outcome = new WouldRepeat(describe(effects, false));
        } else {
            history.expectNewFutureFrom(point.tick());
            reverse.planRestart(point);
        }
    }

    private static String describe(List<String> effects, boolean prints) {
        List<String> all =
                prints ? Stream.concat(effects.stream(), Stream.of("printing")).toList() : effects;
        return all.isEmpty()
                ? ""
                : "Going on from there repeats what the run has done outside the VM: " + listed(all) + ".";
    }

    private static String report(List<String> functions, String repeated) {
        String applied = functions.isEmpty()
                ? "Applied the edit, which changes no code."
                : "Applied the edit to " + listed(functions) + ".";
        return (applied + " " + repeated).strip() + "\n";
    }

    private static String listed(List<String> names) {
        String first = String.join(", ", names.subList(0, Math.min(MOST_NAMES, names.size())));
        return names.size() > MOST_NAMES ? first + " and " + (names.size() - MOST_NAMES) + " more" : first;
    }

    /** Call it whenever the run may have crossed an edit, so that breakpoints follow their lines. */
    void followTexts() {
        boolean changed = running.report((before, after) -> {
            SourceId file = debugged.sources().of(after).id();
            breakpoints.textChanged(before, after, file);
            texts.merge(file, new Texts(before, after), (known, now) -> new Texts(known.announced, after));
        });
        if (changed) {
            checker.bind();
        }
    }

    /** A client counts lines in the text of the present. Call this when it has set some, before they are bound. */
    void mapBreakpointsFromThePresent() {
        texts.forEach((file, both) -> breakpoints.textChanged(both.announced, both.running, file));
    }

    /** Tells the listener of the texts of the present that are new to it. In the past, only frames give theirs. */
    void announceTexts() {
        if (!texts.isEmpty() && !history.isInPast()) {
            texts.values().stream()
                    .filter(both -> !both.running.equals(both.announced))
                    .forEach(both -> listener.loaded(debugged.sources().of(both.running)));
            texts.clear();
            checker.announceChanges();
        }
    }

    /** The listener has heard of a stop. */
    void afterStop() {
        if (request != null && request.outcome != null) {
            request.answer.complete(request.outcome);
            request = null;
        }
    }

    void endOfRun() {
        if (request != null) {
            request.answer.completeExceptionally(new RequestRefused("the run has ended"));
            request = null;
        }
    }
}
