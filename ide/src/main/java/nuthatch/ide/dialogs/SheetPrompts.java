package nuthatch.ide.dialogs;

import java.util.List;
import javafx.scene.control.ButtonBar.ButtonData;
import nuthatch.icons.Icon;
import nuthatch.ide.dialogs.Sheets.Choice;
import nuthatch.ide.workspace.Prompts;

/** The words of the workspace's questions. The answer that has the focus never destroys anything. */
public final class SheetPrompts implements Prompts {
    private final Sheets sheets;

    public SheetPrompts(Sheets sheets) {
        this.sheets = sheets;
    }

    @Override
    public Unsaved askAboutUnsaved(String name) {
        return sheets.ask(
                Icon.WARNING,
                "Save the changes to " + name + "?",
                "They will be lost if you don't.",
                Unsaved.CANCEL,
                List.of(
                        new Choice<>("Don't Save", ButtonData.LEFT, Unsaved.DISCARD),
                        new Choice<>("Cancel", ButtonData.CANCEL_CLOSE, Unsaved.CANCEL),
                        new Choice<>("Save", ButtonData.OK_DONE, Unsaved.SAVE)));
    }

    @Override
    public Conflict askAboutConflict(String name) {
        return sheets.ask(
                Icon.WARNING,
                name + " has been changed by another program",
                "Overwriting it loses those changes. Save As keeps both versions.",
                Conflict.CANCEL,
                List.of(
                        new Choice<>("Overwrite", ButtonData.LEFT, Conflict.OVERWRITE),
                        new Choice<>("Cancel", ButtonData.CANCEL_CLOSE, Conflict.CANCEL),
                        new Choice<>("Save As…", ButtonData.OK_DONE, Conflict.SAVE_AS)));
    }

    @Override
    public void tellFailure(String what, String why) {
        sheets.ask(Icon.ERROR, what, why, true, List.of(new Choice<>("OK", ButtonData.OK_DONE, true)));
    }
}
