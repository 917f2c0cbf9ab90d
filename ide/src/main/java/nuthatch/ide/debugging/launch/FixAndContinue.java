package nuthatch.ide.debugging.launch;

import java.util.ArrayList;
import java.util.List;
import nuthatch.debugger.session.Capability;
import nuthatch.debugger.session.CodeEditing.Applied;
import nuthatch.debugger.session.CodeEditing.Outcome;
import nuthatch.debugger.session.CodeEditing.Rejected;
import nuthatch.debugger.session.CodeEditing.WouldRepeat;
import nuthatch.ide.debugging.session.DebugModel;
import nuthatch.ide.debugging.session.FrameFocus;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.action.Actions;
import nuthatch.ide.shell.action.MainMenu;
import nuthatch.ide.shell.dialogs.Sheets;
import org.jspecify.annotations.Nullable;

/** Gives a paused run what has been edited since, before it goes on, and asks the user where that has a price. */
public final class FixAndContinue {
    private static final String NOT_APPLIED = "The edit cannot be applied";
    private static final String WITHOUT = "Go On Without It";
    private static final String RUN_AGAIN = "Run Again";

    public final Action applyEdits;

    private final DebugModel debugger;
    private final Sheets sheets;

    public FixAndContinue(DebugModel debugger, Sheets sheets) {
        this.debugger = debugger;
        this.sheets = sheets;
        applyEdits = new Action("Apply Edits", () -> apply(null, false))
                .explainedBy(debugger.whyMissing(Capability.CODE_EDITING))
                .enabledWhen(debugger.is(DebugModel.State.PAUSED)
                        .flatMap(paused -> debugger.has(Capability.CODE_EDITING).map(has -> paused && has)));
        debugger.onGoingOnAfterEdit(goOn -> apply(goOn, false));
    }

    public void addActions(Actions actions) {
        actions.add(
                MainMenu.RUN,
                applyEdits,
                new Action("Restart Frame", this::restartFrame)
                        .shortcut("Alt+F7")
                        .explainedBy(debugger.whyMissing(Capability.HISTORY))
                        .enabledWhen(debugger.focus()
                                .map(focus -> focus.stop().timeline() != null
                                        && focus.frame().function() != 0)
                                .orElse(false)));
    }

    private void restartFrame() {
        FrameFocus focus = debugger.focus().getValue();
        if (focus != null) {
            debugger.seek(history -> history.restartFrame(focus.frame().id()));
        }
    }

    /** {@code goOn} is the command that the user has given, if any. It is dropped if the run has to go back. */
    private void apply(@Nullable Runnable goOn, boolean repeatsEffects) {
        debugger.applyEdits(repeatsEffects, outcome -> act(outcome, goOn));
    }

    private void act(Outcome outcome, @Nullable Runnable goOn) {
        if (outcome instanceof Applied applied) {
            if (goOn != null && !applied.restarted()) {
                goOn.run();
            }
        } else if (outcome instanceof WouldRepeat repeat) {
            String detail = "The edit takes the run back in time. " + repeat.effects();
            if (sheets.confirm("Repeat what the script has done?", detail, "Apply the Edit")) {
                apply(goOn, true);
            }
        } else if (outcome instanceof Rejected rejected) {
            offerWaysOut(rejected, goOn);
        }
    }

    private void offerWaysOut(Rejected rejected, @Nullable Runnable goOn) {
        List<String> choices = new ArrayList<>(goOn == null ? List.of() : List.of(WITHOUT));
        String detail = rejected.inText() ? rejected.reason() + "\nNothing has changed." : sentence(rejected.reason());
        if (!rejected.inText()) {
            choices.add(RUN_AGAIN);
            detail += " The script can run again from its start, with the same input, clock and random numbers.";
        }
        String chosen =
                sheets.choose(NOT_APPLIED, detail, choices, !rejected.inText()).orElse("");
        if (chosen.equals(RUN_AGAIN)) {
            debugger.runAgain();
        } else if (chosen.equals(WITHOUT) && goOn != null) {
            debugger.files().passOverEdits();
            goOn.run();
        }
    }

    private static String sentence(String reason) {
        return "This is because " + reason + ".";
    }
}
