package nuthatch.ide.shell.dialogs;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.event.Event;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import nuthatch.icons.Icon;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.ide.shell.layout.Scrollers;

/**
 * Shows modal dialogs, called <em>sheets</em>, inside the window, whose content is disabled meanwhile. A sheet is not a
 * window of its own, because a modal window takes its owner out of the maximised state on Linux.
 *
 * <p>Each method returns only when the user has answered, and keeps JavaFX's events running until then.
 */
public final class Sheets extends StackPane {
    /** A button of a sheet, and the answer that it gives. */
    record Choice<T>(String label, ButtonBar.ButtonData role, T answer) {}

    public boolean isAsking() {
        return getChildren().size() > 1;
    }

    public void setContent(Node content) {
        getChildren().setAll(content);
    }

    /**
     * Asks a question with several choices. The focus is on the first control, or else on the last choice. Escape gives
     * the answer {@code escape}.
     */
    <T> T ask(Icon icon, String headline, String detail, T escape, List<Choice<T>> choices, Node... controls) {
        var answer = new CompletableFuture<T>();
        List<Button> buttons =
                choices.stream().map(choice -> button(choice, answer)).toList();
        Button usual = buttons.get(buttons.size() - 1);
        var body = new VBox(10, Labels.styled(detail, "detail"));
        body.getChildren().addAll(controls);
        body.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER) {
                usual.fire();
            }
        });
        Node sheet = sheet(icon, headline, body, buttons);
        sheet.setAccessibleText(headline + " " + detail);
        return await(answer, escape, sheet, controls.length > 0 ? controls[0] : usual);
    }

    /** Asks the user to accept something, and returns false if they cancel. */
    public boolean confirm(String headline, String detail, String acceptance) {
        return ask(
                Icon.WARNING,
                headline,
                detail,
                false,
                List.of(
                        new Choice<>("Cancel", ButtonBar.ButtonData.CANCEL_CLOSE, false),
                        new Choice<>(acceptance, ButtonBar.ButtonData.OK_DONE, true)));
    }

    /**
     * Offers some ways on besides Cancel, and returns the label of the one that is chosen.
     *
     * @param recommendsLast whether Enter takes the last of them; otherwise it cancels
     */
    public Optional<String> choose(String headline, String detail, List<String> labels, boolean recommendsLast) {
        List<Choice<Optional<String>>> choices = new ArrayList<>();
        labels.forEach(label -> choices.add(new Choice<>(label, ButtonBar.ButtonData.OK_DONE, Optional.of(label))));
        choices.add(
                recommendsLast ? 0 : choices.size(),
                new Choice<>("Cancel", ButtonBar.ButtonData.CANCEL_CLOSE, Optional.empty()));
        return ask(Icon.WARNING, headline, detail, Optional.empty(), choices);
    }

    /** Shows something to read. */
    public void tell(Icon icon, String headline, String detail, Node more) {
        var answer = new CompletableFuture<Boolean>();
        Button close = button(new Choice<>("Close", ButtonBar.ButtonData.OK_DONE, true), answer);
        Node sheet = sheet(icon, headline, new VBox(10, Labels.styled(detail, "detail"), more), List.of(close));
        sheet.getStyleClass().add("wide");
        await(answer, true, sheet, close);
    }

    /**
     * Shows a large proposal, and returns whether the user accepts it. The focus starts inside the proposal, so that a
     * key that was meant for an editor does not accept it.
     */
    public boolean propose(Icon icon, String headline, String detail, Pane proposal, String acceptance) {
        var answer = new CompletableFuture<Boolean>();
        Button cancel = button(new Choice<>("Cancel", ButtonBar.ButtonData.CANCEL_CLOSE, false), answer);
        Button accept = button(new Choice<>(acceptance, ButtonBar.ButtonData.OK_DONE, true), answer);
        Node sheet =
                sheet(icon, headline, new VBox(10, Labels.styled(detail, "detail"), proposal), List.of(cancel, accept));
        sheet.getStyleClass().add("widest");
        return await(answer, false, sheet, proposal.getChildren().get(0));
    }

    /** Has the user fill in a form, and returns whether they have accepted it. */
    public boolean fill(Form form) {
        var answer = new CompletableFuture<Boolean>();
        Button cancel = button(new Choice<>("Cancel", ButtonBar.ButtonData.CANCEL_CLOSE, false), answer);
        Button accept = button(new Choice<>("OK", ButtonBar.ButtonData.OK_DONE, true), answer);
        accept.setOnAction(event -> {
            if (form.check()) {
                answer.complete(true);
            }
        });
        Node fields = form.view();
        fields.addEventHandler(ActionEvent.ACTION, event -> accept.fire());
        return await(
                answer, false, sheet(form.icon, form.headline, fields, List.of(cancel, accept)), form.firstInput());
    }

    /** Shows controls that do their own work, until they complete {@code closed} or the user presses Escape. */
    public void show(
            Icon icon,
            String headline,
            Node body,
            Node first,
            List<Button> buttons,
            CompletableFuture<Boolean> closed) {
        Node sheet = sheet(icon, headline, body, buttons);
        sheet.getStyleClass().add("wide");
        await(closed, true, sheet, first);
    }

    private <T> T await(CompletableFuture<T> answer, T escape, Node sheet, Node first) {
        // A zoomed window may be lower than the sheet.
        var scrim = new StackPane(Scrollers.filledBy(new StackPane(sheet)));
        scrim.getStyleClass().add("scrim");
        scrim.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                answer.complete(escape);
            } else if (event.getCode() == KeyCode.ENTER && event.getTarget() instanceof Button focused) {
                focused.fire();
            }
        });
        // No key goes on to the menus' accelerators.
        scrim.addEventHandler(KeyEvent.ANY, Event::consume);

        Node focusBefore = getScene().getFocusOwner();
        Node beneath = getChildren().get(getChildren().size() - 1);
        beneath.setDisable(true);
        getChildren().add(scrim);
        applyCss();
        first.requestFocus();

        Tasks.forget(answer.thenRun(() -> Platform.exitNestedEventLoop(answer, null)));
        Platform.enterNestedEventLoop(answer);

        getChildren().remove(scrim);
        beneath.setDisable(false);
        if (focusBefore != null) {
            focusBefore.requestFocus();
        }
        return answer.join();
    }

    private static <T> Button button(Choice<T> choice, CompletableFuture<T> answer) {
        var button = new Button(choice.label());
        button.setOnAction(event -> answer.complete(choice.answer()));
        ButtonBar.setButtonData(button, choice.role());
        return button;
    }

    private static Node sheet(Icon icon, String headline, Node body, List<Button> buttons) {
        var words = new VBox(Labels.styled(headline, "headline"), body);
        buttons.get(buttons.size() - 1).getStyleClass().add(Styles.ACCENT);
        var bar = new ButtonBar();
        bar.getButtons().setAll(buttons);
        var sheet = new VBox(new HBox(icon.node(32), words), bar);
        sheet.getStyleClass().add("prompt");
        sheet.setAccessibleRole(AccessibleRole.DIALOG);
        sheet.setAccessibleText(headline);
        sheet.setMinHeight(USE_PREF_SIZE);
        sheet.setMaxHeight(USE_PREF_SIZE);
        return sheet;
    }
}
