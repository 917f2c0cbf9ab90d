package nuthatch.debugger.lab.recording;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import nuthatch.debugger.lab.event.HostEvent;
import nuthatch.debugger.lab.event.HostEvent.CallReturned;
import nuthatch.debugger.lab.event.HostEvent.CallStarted;
import nuthatch.debugger.lab.event.HostEvent.StatementReached;
import nuthatch.debugger.lab.explain.RunExplainer;
import nuthatch.debugger.lab.mistakes.Mistake;
import nuthatch.debugger.lab.picture.Picture;
import nuthatch.debugger.lab.recording.EventReader.Pause;

/**
 * Reads a recording and has the Lab explain it. Each VM that is in use has an explainer to itself, since only its own events
 * nest. That of a VM that has been closed serves the next, so the output and the last sentences stay.
 */
final class ExplainedReader {
    private final EventReader events;
    private final Map<Integer, RunExplainer> explainers = new HashMap<>();
    private final Deque<RunExplainer> spare = new ArrayDeque<>();

    ExplainedReader(EventReader events) {
        this.events = events;
    }

    /** One that goes on by itself, and has pictures from its next step on. It finds no mistakes. */
    ExplainedReader fork() {
        ExplainedReader fork = new ExplainedReader(events.copy());
        explainers.forEach((vm, explainer) -> fork.explainers.put(vm, explainer.fork()));
        spare.forEach(explainer -> fork.spare.add(explainer.fork()));
        return fork;
    }

    EventReader events() {
        return events;
    }

    /** Goes to the next step. The observer hears of each event, with the explainer that has taken it. */
    Pause advance(BiConsumer<HostEvent, RunExplainer> observer) throws IOException {
        return events.advance((vm, event) -> {
            RunExplainer explainer = explainerOf(vm);
            explain(event, explainer);
            observer.accept(event, explainer);
            if (!events.isInUse(vm)) {
                explainers.remove(vm);
                spare.push(explainer);
            }
        });
    }

    private RunExplainer explainerOf(int vm) {
        return explainers.computeIfAbsent(vm, first -> spare.isEmpty() ? new RunExplainer(false) : spare.pop());
    }

    /** A function that the Lab has no description of is a step like any statement. */
    private static void explain(HostEvent event, RunExplainer explainer) {
        try {
            if (event instanceof CallStarted started && !CallDecoder.isDescribed(started.call())) {
                explainer.accept(new StatementReached(started.place()));
            } else if (!(event instanceof CallReturned returned) || CallDecoder.isDescribed(returned.call())) {
                explainer.accept(event);
            }
        } catch (RuntimeException inconsistent) {
            // The explainer trusts its events, and these come from a file.
            throw new DamagedRecord("an event does not fit the stack", inconsistent);
        }
    }

    Picture picture(RecordedDefinitions definitions, List<Mistake> mistakes) {
        Pause pause = events.pause();
        RunExplainer explainer = explainers.containsKey(pause.vm()) ? explainerOf(pause.vm()) : spare.element();
        return explainer.picture(PauseSnapshots.of(pause, events.stacks(), definitions), pause.step(), mistakes);
    }
}
