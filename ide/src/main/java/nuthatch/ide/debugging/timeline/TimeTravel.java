package nuthatch.ide.debugging.timeline;

import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import nuthatch.debugger.session.Capability;
import nuthatch.debugger.session.DebugVariable;
import nuthatch.debugger.session.ReverseStep;
import nuthatch.debugger.session.Timeline;
import nuthatch.icons.Icon;
import nuthatch.ide.debugging.session.DebugModel;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.action.Actions;
import nuthatch.ide.shell.action.MainMenu;
import nuthatch.ide.shell.dialogs.Sheets;

/** The actions that go back in time, and the question that is asked before a change of the past. */
public final class TimeTravel {
    private final DebugModel debugger;
    private final ObservableValue<Boolean> possible;
    private final ObservableValue<Boolean> pausedOrFinished;
    private final Action toPresent;

    public TimeTravel(DebugModel debugger, Sheets sheets) {
        this.debugger = debugger;
        possible =
                debugger.focus().map(focus -> focus.stop().timeline() != null).orElse(false);
        pausedOrFinished = debugger.state()
                .flatMap(state ->
                        state == DebugModel.State.IDLE ? debugger.timeline().map(kept -> true) : possible)
                .orElse(false);
        debugger.keepFinishedRuns();
        toPresent = new Action("Return to the Present", () -> debugger.seek(history -> history.goTo(Long.MAX_VALUE)))
                .shortcut("Shortcut+Shift+F7")
                .explainedBy(debugger.whyMissing(Capability.HISTORY))
                .enabledWhen(debugger.focus()
                        .flatMap(focus -> debugger.timeline())
                        .map(Timeline::inPast)
                        .orElse(false));
        debugger.askBeforeNewFuture(() -> sheets.confirm(
                "Start a new future from here?",
                "You are in the past. This change discards all that the script did after this point, and it will run"
                        + " on from here. What it has printed, written to files or executed is not undone.",
                "Start New Future"));
    }

    public Node timeline(Action nextFrame) {
        return new TimelineBar(debugger, toPresent, nextFrame, pausedOrFinished).view();
    }

    public void addActions(Actions actions) {
        actions.add(
                MainMenu.STEP,
                back("Step Back", ReverseStep.STEP)
                        .icon(Icon.STEP_BACK)
                        .shortcut("F7")
                        .onToolbar(),
                back("Step Back Out", ReverseStep.OUT).shortcut("Shift+F7"),
                back("Step Back One Part", ReverseStep.PART).shortcut("Shift+Alt+F7"),
                back("Step Back One Instruction", ReverseStep.INSTRUCTION),
                back("Reverse Continue", ReverseStep.CONTINUE)
                        .icon(Icon.REVERSE)
                        .shortcut("Shortcut+F7")
                        .onToolbar(),
                toPresent);
    }

    public Action whoSet(DebugVariable variable) {
        return new Action("Who Set This?", () -> debugger.seek(history -> history.whoSet(variable.id())))
                .icon(Icon.STEP_BACK)
                .shortcutOfControls("W")
                .enabledWhen(possible);
    }

    private Action back(String title, ReverseStep how) {
        return new Action(title, () -> debugger.seek(history -> history.back(how)))
                .enabledWhen(pausedOrFinished)
                .explainedBy(debugger.whyMissing(Capability.HISTORY));
    }
}
