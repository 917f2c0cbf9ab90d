package nuthatch.debugger.lab.explain;

import java.util.List;
import java.util.function.Consumer;
import nuthatch.debugger.lab.event.HostEvent;
import nuthatch.debugger.lab.event.ProgramSnapshot;
import nuthatch.debugger.lab.mistakes.Mistake;
import nuthatch.debugger.lab.mistakes.MistakeFinder;
import nuthatch.debugger.lab.picture.Picture;
import nuthatch.debugger.lab.picture.PictureBuilder;
import nuthatch.debugger.lab.tracking.Narrator;
import nuthatch.debugger.lab.tracking.SlotTracker;

/** Takes the events of one run, in order, and explains the run as far as it has got. */
public final class RunExplainer implements Consumer<HostEvent> {
    private final SlotTracker tracker;
    private final Narrator narrator;
    private final MistakeFinder mistakes;
    private final PictureBuilder pictures;
    private int steps;
    private boolean atStep;

    /** A snippet is code that has no {@code main}, and so may well end with values on its stack. */
    public RunExplainer(boolean isSnippet) {
        tracker = new SlotTracker();
        narrator = new Narrator(tracker);
        mistakes = new MistakeFinder(tracker, isSnippet);
        pictures = new PictureBuilder(tracker, narrator);
    }

    private RunExplainer(RunExplainer original) {
        tracker = original.tracker.copy();
        narrator = new Narrator(tracker);
        mistakes = MistakeFinder.none();
        pictures = new PictureBuilder(tracker, narrator);
        pictures.continueFrom(original.pictures);
        steps = original.steps;
        atStep = original.atStep;
        if (!atStep) {
            original.narrator.news().forEach(sentence -> narrator.tell(() -> sentence));
        }
    }

    /** One that goes on from here by itself, and makes the same pictures from the next step on. It finds no mistakes. */
    public RunExplainer fork() {
        return new RunExplainer(this);
    }

    @Override
    public void accept(HostEvent event) {
        // A step shows only the sentences since the step before.
        if (atStep) {
            narrator.forget();
        }
        event.sendTo(tracker);
        event.sendTo(narrator);
        mistakes.check(event);
        event.sendTo(pictures);
        atStep = event instanceof HostEvent.Stoppable;
        steps += atStep ? 1 : 0;
    }

    /** The number of the latest step, counted from 0. Every run of a program passes the same steps. */
    public int step() {
        return Math.max(0, steps - 1);
    }

    public Picture.Moment moment() {
        return pictures.moment();
    }

    public MistakeFinder mistakes() {
        return mistakes;
    }

    /** What a view shows, given the state of the program at the latest event. */
    public Picture picture(ProgramSnapshot program) {
        return picture(program, step(), mistakes.all());
    }

    /** The same, for a caller that counts the steps and gathers the mistakes of several explainers. */
    public Picture picture(ProgramSnapshot program, int step, List<Mistake> found) {
        return pictures.build(step, program, found);
    }
}
