package nuthatch.ide.debugging.prompt;

import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import nuthatch.debugger.session.Capability;
import nuthatch.ide.debugging.session.DebugModel;
import nuthatch.ide.debugging.session.FrameFocus;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.ide.shell.layout.Stylesheets;

/** The prompt's field. Tab completes, Enter submits, Shift+Enter adds a line, Up and Down recall, and Ctrl+D ends a script's input. */
public final class PromptLine {
    private static final int MOST_ROWS = 5;
    private static final double LINE_HEIGHT = 18;
    private static final double PADDING = 10;

    private final Prompt prompt;
    private final PromptCompletion completion;
    private final TextArea field = new TextArea();
    private final Label target = Labels.styled("", "target");
    private final HBox view = new HBox(target, field);

    public PromptLine(Prompt prompt) {
        this.prompt = prompt;
        completion = new PromptCompletion(prompt, field);
        view.getChildren().add(completion.view());
        view.setId("prompt");
        view.getStylesheets().add(Stylesheets.of(PromptLine.class, "prompt.css"));
        target.setMinWidth(Region.USE_PREF_SIZE);
        HBox.setHgrow(field, Priority.ALWAYS);
        field.setWrapText(true);
        field.setMinHeight(0);
        field.textProperty()
                .subscribe(text ->
                        field.setPrefHeight(PADDING + LINE_HEIGHT * Math.min(MOST_ROWS, text.split("\n", -1).length)));
        field.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        DebugModel debugger = prompt.debugger;
        debugger.state().subscribe(state -> describe());
        debugger.focus().subscribe(focus -> describe());
        debugger.wantsInput().subscribe(wanted -> describe());
    }

    public Node view() {
        return view;
    }

    private void describe() {
        FrameFocus focus = prompt.debugger.focus().getValue();
        boolean waiting = prompt.feedsScript() && prompt.debugger.wantsInput().getValue();
        String purpose;
        if (prompt.feedsScript() && !prompt.debugger.has(Capability.INPUT).getValue()) {
            target.setText("›");
            purpose = "Pause to evaluate";
        } else if (prompt.feedsScript()) {
            target.setText("input ›");
            purpose = waiting
                    ? "The script is waiting for input. Enter sends a line; Ctrl+D ends the input"
                    : "Input for the script";
        } else if (focus != null) {
            target.setText(focus.frame().name() + " ›");
            purpose = prompt.debugger.isFrozen().getValue()
                    ? "Evaluate in this frame"
                    : "Evaluate or assign in this frame";
        } else {
            target.setText("›");
            purpose = "Try some Quirrel, such as [1, 2, 3].map(@(n) n * n)";
        }
        field.setPromptText(purpose);
        field.setAccessibleText("Prompt. " + purpose);
        view.pseudoClassStateChanged(PseudoClass.getPseudoClass("waiting"), waiting);
    }

    private void press(KeyEvent event) {
        String text = field.getText();
        int caret = field.getCaretPosition();
        KeyCode key = event.getCode();
        if (completion.press(event)) {
            event.consume();
            return;
        }
        if (key == KeyCode.ENTER && event.isShiftDown()) {
            field.replaceSelection("\n");
        } else if (key == KeyCode.ENTER) {
            field.clear();
            prompt.submit(text);
        } else if (key == KeyCode.UP && text.lastIndexOf('\n', caret - 1) < 0) {
            recall(1);
        } else if (key == KeyCode.DOWN && text.indexOf('\n', caret) < 0) {
            recall(-1);
        } else if (key == KeyCode.D && event.isControlDown() && prompt.feedsScript()) {
            prompt.debugger.endInput();
        } else {
            return;
        }
        event.consume();
    }

    private void recall(int steps) {
        field.setText(prompt.history.move(steps, field.getText()));
        field.end();
    }
}
