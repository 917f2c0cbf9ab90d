package nuthatch.debugger.lab.explain;

import java.util.function.Consumer;
import nuthatch.debugger.lab.event.HostEvent;
import nuthatch.debugger.lab.event.ProgramSnapshot;
import nuthatch.debugger.lab.ledger.Ledger;
import nuthatch.debugger.lab.ledger.Narrator;
import nuthatch.debugger.lab.mistakes.Mistakes;
import nuthatch.debugger.lab.picture.Painter;
import nuthatch.debugger.lab.picture.Picture;

/** Takes the events of one run, in order, and explains the run as far as it has got. */
public final class RunExplainer implements Consumer<HostEvent> {
    private final Ledger ledger = new Ledger();
    private final Narrator narrator = new Narrator(ledger);
    private final Mistakes mistakes;
    private final Painter painter;
    private int steps;
    private boolean atStep;

    /** A snippet is code that has no {@code main}, and so may well end with values on its stack. */
    public RunExplainer(boolean isSnippet) {
        mistakes = new Mistakes(ledger, narrator, isSnippet);
        painter = new Painter(ledger, narrator, mistakes);
    }

    @Override
    public void accept(HostEvent event) {
        // A step shows only the sentences since the step before.
        if (atStep) {
            narrator.forget();
        }
        event.sendTo(ledger);
        event.sendTo(narrator);
        mistakes.check(event);
        event.sendTo(painter);
        atStep = event instanceof HostEvent.Stoppable;
        steps += atStep ? 1 : 0;
    }

    /** The number of the latest step, counted from 0. Every run of a program passes the same steps. */
    public int step() {
        return Math.max(0, steps - 1);
    }

    public Picture.Moment moment() {
        return painter.moment();
    }

    public Mistakes mistakes() {
        return mistakes;
    }

    /** What a view shows, given the state of the program at the latest event. */
    public Picture picture(ProgramSnapshot program) {
        return painter.paint(step(), program);
    }
}
