package nuthatch.debugger.lab.explain;

import java.util.function.Consumer;
import nuthatch.debugger.lab.event.HostEvent;
import nuthatch.debugger.lab.event.ProgramSnapshot;
import nuthatch.debugger.lab.mistakes.MistakeFinder;
import nuthatch.debugger.lab.picture.Picture;
import nuthatch.debugger.lab.picture.PictureBuilder;
import nuthatch.debugger.lab.tracking.Narrator;
import nuthatch.debugger.lab.tracking.SlotTracker;

/** Takes the events of one run, in order, and explains the run as far as it has got. */
public final class RunExplainer implements Consumer<HostEvent> {
    private final SlotTracker tracker = new SlotTracker();
    private final Narrator narrator = new Narrator(tracker);
    private final MistakeFinder mistakes;
    private final PictureBuilder pictures;
    private int steps;
    private boolean atStep;

    /** A snippet is code that has no {@code main}, and so may well end with values on its stack. */
    public RunExplainer(boolean isSnippet) {
        mistakes = new MistakeFinder(tracker, narrator, isSnippet);
        pictures = new PictureBuilder(tracker, narrator, mistakes);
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
        return pictures.build(step(), program);
    }
}
