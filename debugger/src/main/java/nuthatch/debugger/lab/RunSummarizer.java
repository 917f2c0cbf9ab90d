package nuthatch.debugger.lab;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import nuthatch.debugger.lab.event.HostEvent;
import nuthatch.debugger.lab.explain.RunExplainer;
import nuthatch.vm.runtime.Halt;

/** Runs a program to its end in the background, to find its {@link RunSummary}. */
final class RunSummarizer {
    private final List<Integer> mistakeSteps = new ArrayList<>();
    private final CompletableFuture<RunSummary> summary;
    private final RunExplainer explainer;
    private volatile boolean cancelled;

    RunSummarizer(HostProgram program, ReplayedEffects effects, Set<Integer> failingSteps) {
        explainer = program.newExplainer();
        summary = program.start(effects, failingSteps, explainer, this::noteMistakes, this::poll)
                .thenApply(outcome -> new RunSummary(explainer.step() + 1, List.copyOf(mistakeSteps), outcome));
    }

    CompletableFuture<RunSummary> summary() {
        return summary.copy();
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
