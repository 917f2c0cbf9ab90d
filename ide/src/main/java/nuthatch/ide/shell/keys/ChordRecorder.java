package nuthatch.ide.shell.keys;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import nuthatch.icons.Icon;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.action.Chord;
import nuthatch.ide.shell.action.KeyBindings;
import nuthatch.ide.shell.dialogs.Sheets;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.ide.shell.layout.Stylesheets;
import org.jspecify.annotations.Nullable;

/** Has the user press a key for a command, and names the commands that have it already. Enter, Tab and Escape work the sheet. */
final class ChordRecorder {
    /** @param shared whether the commands that have the key are to keep it too */
    record Recorded(Chord chord, boolean shared) {}

    private final Action action;
    private final KeyBindings bindings;
    private final TextField field = new TextField();
    private final Label verdict = Labels.styled("Then Enter assigns them, and Escape cancels.", "detail");
    private final Button share = new Button("Keep Both");
    private final Button assign = new Button("Assign");
    private final CompletableFuture<Boolean> closed = new CompletableFuture<>();
    private @Nullable Chord chord;
    private @Nullable Recorded answer;

    ChordRecorder(Action action, KeyBindings bindings) {
        this.action = action;
        this.bindings = bindings;
        field.setEditable(false);
        field.setPromptText("Press the keys");
        field.setAccessibleText("Press the keys for " + action.title());
        field.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        share.setDisable(true);
        share.setOnAction(event -> accept(true));
        assign.setDisable(true);
        assign.setOnAction(event -> accept(false));
    }

    /** Empty if the user cancels. */
    Optional<Recorded> ask(Sheets sheets) {
        var body = new VBox(field, verdict);
        body.setId("chord-recorder");
        body.getStylesheets().add(Stylesheets.of(ChordRecorder.class, "keys.css"));
        Button cancel = new Action("Cancel", () -> closed.complete(true)).button();
        sheets.show(
                Icon.EDIT, "Keys for “" + action.title() + "”", body, field, List.of(cancel, share, assign), closed);
        return Optional.ofNullable(answer);
    }

    static String names(List<Action> actions) {
        return actions.stream().map(each -> "“" + each.title() + "”").collect(Collectors.joining(" and "));
    }

    private void press(KeyEvent event) {
        Chord.of(event).ifPresent(pressed -> {
            if (pressed.isPlain() && pressed.key() == KeyCode.TAB) {
                return;
            }
            event.consume();
            if (pressed.isPlain() && !pressed.shift() && pressed.key() == KeyCode.ENTER) {
                assign.fire();
            } else {
                show(pressed);
            }
        });
    }

    private void show(Chord pressed) {
        chord = pressed;
        Optional<String> objection = bindings.objection(action, pressed);
        List<Action> others = action.chords().contains(pressed) ? List.of() : bindings.conflicts(action, pressed);
        field.setText(pressed.text());
        verdict.setText(objection.orElse(
                others.isEmpty()
                        ? "Enter assigns it."
                        : "%s is a key of %s. Enter takes it away. If both keep it, it runs the first that can run."
                                .formatted(pressed.text(), names(others))));
        verdict.setGraphic(
                objection.isPresent() ? Icon.ERROR.node(14) : others.isEmpty() ? null : Icon.WARNING.node(14));
        field.setAccessibleHelp(verdict.getText());
        assign.setDisable(objection.isPresent());
        share.setDisable(objection.isPresent() || others.isEmpty());
    }

    private void accept(boolean shared) {
        answer = chord == null ? null : new Recorded(chord, shared);
        closed.complete(true);
    }
}
