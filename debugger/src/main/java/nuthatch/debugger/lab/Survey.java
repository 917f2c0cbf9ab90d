package nuthatch.debugger.lab;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import nuthatch.debugger.lab.machine.Observer;
import nuthatch.debugger.lab.picture.Picture;
import nuthatch.debugger.lab.syntax.Place;
import nuthatch.vm.runtime.Halt;

/** Runs a program to its end, unseen, to find its {@link Outline}. */
final class Survey {
    private final List<Integer> mistakeSteps = new ArrayList<>();
    private final CompletableFuture<Outline> outline;
    private int steps;
    private volatile boolean cancelled;

    Survey(HostProgram program, Recording recording) {
        outline = program.start(recording, account -> account.machine.observedBy(counter(account)))
                .thenApply(outcome -> new Outline(steps, List.copyOf(mistakeSteps), outcome));
    }

    CompletableFuture<Outline> outline() {
        return outline.copy();
    }

    void cancel() {
        cancelled = true;
    }

    private Observer counter(Account account) {
        return new Steps(account.narrator) {
            @Override
            void reach(int step, Picture.Moment moment, Place place) {
                steps = step + 1;
                while (mistakeSteps.size() < account.mistakes.count()) {
                    mistakeSteps.add(step);
                }
            }

            @Override
            public void pulse() {
                if (cancelled) {
                    throw new Halt("nobody wants the outline any more");
                }
            }
        };
    }
}
