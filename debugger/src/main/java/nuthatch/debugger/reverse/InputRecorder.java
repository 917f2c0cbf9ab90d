package nuthatch.debugger.reverse;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import nuthatch.debugger.history.EffectLog;
import nuthatch.debugger.history.RunHistory;
import nuthatch.debugger.inspect.DebuggedVm;
import nuthatch.debugger.inspect.SnippetEvaluator;
import nuthatch.debugger.session.Moment;
import nuthatch.debugger.session.PastIsProtected;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.debugger.session.Timeline;
import nuthatch.vm.heap.Heap;
import nuthatch.vm.heap.TrackedObject;
import org.jspecify.annotations.Nullable;

/** Puts all that comes into a run from outside into its history: the results of effects, and the user's changes. */
public final class InputRecorder {
    private final RunHistory history;
    private final Heap heap;
    private final SnippetEvaluator evaluator;
    private final Consumer<Moment> onEvent;

    /** The effects of the change that is being made. */
    private EffectLog ofChange = new EffectLog();

    private boolean lineIsOpen;
    private boolean repeating;
    private boolean forbidden;
    private boolean refused;

    public InputRecorder(DebuggedVm debugged, RunHistory history, Consumer<Moment> onEvent) {
        this.history = history;
        this.onEvent = onEvent;
        heap = debugged.vm().heap();
        evaluator = debugged.evaluator();
    }

    public <T> T effect(boolean lasting, Supplier<T> action) {
        if (!evaluator.isBusy()) {
            onEvent.accept(history.nextEvent());
            return history.effect(lasting, action);
        } else if (forbidden) {
            refused = true;
            evaluator.abandon("the past cannot reach outside the VM");
        }
        return ofChange.play(0, null, action);
    }

    /**
     * Passes on what is printed, unless this is a replay of it. The script's own output comes with its moment, and that
     * of the user's code with null.
     *
     * @param beforeNew comes before the script prints in the present, and may pause it
     */
    public void print(String bytes, Consumer<Moment> beforeNew, Consumer<@Nullable Moment> print) {
        if (!evaluator.isBusy()) {
            Moment moment = history.nextEvent();
            onEvent.accept(moment);
            if (!history.isInPast()) {
                beforeNew.accept(moment);
                history.printed(moment);
                if (!lineIsOpen) {
                    history.mark(Timeline.Kind.OUTPUT, moment);
                }
                lineIsOpen = !bytes.endsWith("\n");
                print.accept(moment);
            }
        } else if (!repeating) {
            print.accept(null);
        }
    }

    /**
     * Runs the user's code, or an edit, in the evaluator. If that changes anything, the change is recorded, so that replays repeat it. A change in
     * the past also discards the future.
     */
    public Object make(Supplier<Object> change, Moment moment, boolean protectsFuture, Runnable onNewFuture) {
        EffectLog effects = new EffectLog();
        List<TrackedObject> unborn = heap.unborn();
        ofChange = effects;
        forbidden = protectsFuture && history.isInPast();
        refused = false;
        evaluator.setRetention(forbidden ? SnippetEvaluator.Retention.TRIAL : SnippetEvaluator.Retention.RECORDED);
        try {
            Object result = change.get();
            requirePastUnchanged();
            return result;
        } catch (RequestRefused failure) {
            requirePastUnchanged();
            throw failure;
        } finally {
            if (evaluator.hasChanged() && !forbidden) {
                if (history.isInPast()) {
                    heap.giveUp(unborn);
                    onNewFuture.run();
                }
                history.changed(moment, () -> repeat(change, effects));
            }
            forbidden = false;
        }
    }

    private void requirePastUnchanged() {
        if (forbidden && (refused || evaluator.hasChanged())) {
            throw new PastIsProtected();
        }
    }

    private void repeat(Supplier<Object> change, EffectLog effects) {
        effects.seek(0);
        ofChange = effects;
        repeating = true;
        evaluator.setRetention(SnippetEvaluator.Retention.REPEATED);
        try {
            var unused = change.get();
        } catch (RequestRefused failure) {
            // It failed the first time too, after it had changed something.
        } finally {
            repeating = false;
        }
    }
}
