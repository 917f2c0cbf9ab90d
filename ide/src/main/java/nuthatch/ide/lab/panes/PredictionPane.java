package nuthatch.ide.lab.panes;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import nuthatch.icons.Icon;
import nuthatch.ide.editing.cards.Views;
import nuthatch.ide.lab.lesson.Lesson;
import nuthatch.ide.lab.model.Notebook;
import nuthatch.ide.lab.model.Playback;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.layout.Labels;

/** A lesson's question: which of these is the stack after a call? */
final class PredictionPane {
    private final Lesson lesson;
    private final Notebook notebook;
    private final Playback playback;
    private final VBox answer = Views.styled(new VBox(), "answer");

    PredictionPane(Lesson lesson, Notebook notebook, Playback playback) {
        this.lesson = lesson;
        this.notebook = notebook;
        this.playback = playback;
    }

    Node view() {
        Lesson.Question question = lesson.question();
        String code = lesson.program().lines().toList().get(question.line());
        Matcher call = Pattern.compile("\\bsq(std)?_\\w+").matcher(code);
        var view = Views.styled(
                new VBox(
                        Labels.styled("Predict the stack", "exhibit-title"),
                        Views.prose("What is in the current frame once "
                                + (call.find() ? "`" + call.group() + "`" : "the call") + " on line "
                                + (question.line() + 1) + " has run? The top is on the right.")),
                "exhibit");
        for (int index = 0; index < question.choices().size(); index++) {
            view.getChildren().add(choice(index));
        }
        view.getChildren().add(answer);
        Views.show(answer, false);
        return view;
    }

    private Node choice(int index) {
        List<String> slots = lesson.question().choices().get(index);
        var chips = Views.styled(new HBox(), "chips");
        slots.forEach(slot -> chips.getChildren().add(chip(slot)));
        if (slots.isEmpty()) {
            chips.getChildren().add(Labels.styled("nothing", "remark"));
        }
        var button = Views.styled(new Button("", chips), "choice");
        button.setAccessibleText(slots.isEmpty() ? "nothing" : String.join(", ", slots));
        button.setMaxWidth(Double.MAX_VALUE);
        button.setMinWidth(0);
        button.setOnAction(event -> judge(index, button, chips));
        if (index == lesson.question().answer() && notebook.progressIn(lesson).predicted()) {
            Platform.runLater(button::fire);
        }
        return button;
    }

    /** A trace writes a slot as its type and then, if it has one to show, its value. */
    private static Node chip(String slot) {
        String[] parts = slot.replace("nativeclosure", "native").split(" ", 2);
        String text = parts.length == 1 ? parts[0] : parts[0].equals("string") ? '"' + parts[1] + '"' : parts[1];
        return Views.styled(Labels.styled(text, "chip"), "of-" + parts[0].replaceAll("true|false", "bool"));
    }

    private void judge(int index, Button button, HBox chips) {
        boolean right = index == lesson.question().answer();
        String grade = right ? "right" : "wrong";
        if (!button.getStyleClass().contains(grade)) {
            button.getStyleClass().add(grade);
            chips.getChildren().add(0, (right ? Icon.CHECK : Icon.CLOSE).node(14));
        }
        if (right) {
            notebook.markPredicted(lesson);
        }
        answer.getChildren()
                .setAll(
                        Views.prose(
                                right
                                        ? "Right. " + lesson.question().explanation()
                                        : "Not quite. Try another, or go to the line and step over it.",
                                "verdict"),
                        new Action(
                                        "Go to Line " + (lesson.question().line() + 1),
                                        () -> playback.seek(lesson.question().line()))
                                .icon(Icon.CURRENT_LINE)
                                .button());
        Views.show(answer, true);
    }
}
