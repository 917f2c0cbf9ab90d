package nuthatch.debugger.lab;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import nuthatch.debugger.lab.event.HostEvent;
import nuthatch.debugger.lab.explain.RunExplainer;
import nuthatch.vm.runtime.Halt;

/** Runs a program to its end, unseen, to find its {@link Outline}. */
final class Survey {
    private final List<Integer> mistakeSteps = new ArrayList<>();
    private final CompletableFuture<Outline> outline;
    private final RunExplainer explainer;
    private volatile boolean cancelled;

    Survey(HostProgram program, Recording recording) {
        explainer = program.newExplainer();
        outline = program.start(recording, explainer, this::noteMistakes, this::poll)
                .thenApply(outcome -> new Outline(explainer.step() + 1, List.copyOf(mistakeSteps), outcome));
    }

    CompletableFuture<Outline> outline() {
        return outline.copy();
    }

    void cancel() {
        cancelled = true;
    }

    private void noteMistakes(HostEvent event) {
        while (event instanceof HostEvent.Stoppable
                && mistakeSteps.size() < explainer.mistakes().count()) {
            mistakeSteps.add(explainer.step());
        }
    }

    private void poll() {
        if (cancelled) {
            throw new Halt("nobody wants the outline any more");
        }
    }
}
