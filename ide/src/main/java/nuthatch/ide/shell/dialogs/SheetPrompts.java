package nuthatch.ide.shell.dialogs;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.collections.FXCollections;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ListView;
import nuthatch.icons.Icon;
import nuthatch.ide.model.workspace.Prompts;
import nuthatch.ide.model.workspace.Prompts.Conflict;
import nuthatch.ide.model.workspace.Prompts.Unsaved;
import nuthatch.ide.shell.dialogs.Sheets.Choice;
import nuthatch.ide.shell.layout.Phrases;

/** Asks the workspace's questions in {@code Sheets}. The button that has the focus at first never destroys anything. */
public final class SheetPrompts implements Prompts {
    private static final int MOST_PATHS_NAMED = 5;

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
    public boolean offerOtherEncoding(String what, String why) {
        return sheets.ask(
                Icon.ERROR,
                what,
                why + " If it is text and you know its encoding, it can be opened and saved in that.",
                false,
                List.of(
                        new Choice<>("Pick Encoding…", ButtonData.LEFT, true),
                        new Choice<>("OK", ButtonData.OK_DONE, false)));
    }

    @Override
    public Optional<Charset> askForEncoding(String name) {
        var list = new ListView<>(FXCollections.observableList(NamedCharset.offered()));
        list.setAccessibleText("Encodings");
        list.getSelectionModel().selectFirst();
        boolean chosen = sheets.ask(
                Icon.FILE,
                "Which encoding is " + name + " in?",
                "If the text then looks wrong, use Reopen in Encoding. The file is not changed.",
                false,
                List.of(
                        new Choice<>("Cancel", ButtonData.CANCEL_CLOSE, false),
                        new Choice<>("Open", ButtonData.OK_DONE, true)),
                list);
        return Optional.ofNullable(list.getSelectionModel().getSelectedItem())
                .filter(item -> chosen)
                .map(NamedCharset::charset);
    }

    @Override
    public boolean confirm(String question, String detail, String verb) {
        return sheets.ask(
                Icon.WARNING,
                question,
                detail,
                false,
                List.of(
                        new Choice<>(verb, ButtonData.LEFT, true),
                        new Choice<>("Cancel", ButtonData.CANCEL_CLOSE, false)));
    }

    @Override
    public Reach askAboutOutside(String question, String detail, List<String> paths) {
        String named = paths.stream().limit(MOST_PATHS_NAMED).collect(Collectors.joining("\n"));
        return sheets.ask(
                Icon.WARNING,
                question,
                "Through a link or an open tab, that takes in %s outside the project:\n%s%s\n\n%s"
                        .formatted(
                                Phrases.count(paths.size(), "file"),
                                named,
                                paths.size() > MOST_PATHS_NAMED ? "\n…" : "",
                                detail),
                Reach.CANCEL,
                List.of(
                        new Choice<>("Everywhere", ButtonData.LEFT, Reach.EVERYWHERE),
                        new Choice<>("Only in Project", ButtonData.LEFT, Reach.IN_PROJECT),
                        new Choice<>("Cancel", ButtonData.CANCEL_CLOSE, Reach.CANCEL)));
    }

    @Override
    public void tellFailure(String what, String why) {
        sheets.ask(Icon.ERROR, what, why, true, List.of(new Choice<>("OK", ButtonData.OK_DONE, true)));
    }
}
