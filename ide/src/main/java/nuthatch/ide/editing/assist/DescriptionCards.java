package nuthatch.ide.editing.assist;

import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import javafx.scene.text.TextFlow;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.ide.shell.layout.Stylesheets;
import nuthatch.vm.analysis.editor.Description;
import nuthatch.vm.analysis.editor.SignatureHelp;

/** Draws descriptions. */
final class DescriptionCards {
    private static final int MOST_LINES = 12;
    private static final int LONGEST_TEXT = 1200;

    private DescriptionCards() {}

    static Node of(Description description) {
        return card(description, 0, 0, MOST_LINES, description.remark());
    }

    /** The card of a call's parameters. It is shorter than others, since it covers the code above the call. */
    static Node of(SignatureHelp help) {
        return card(help.function(), help.start(), help.end(), 3, "");
    }

    private static Node card(Description description, int start, int end, int lines, String remark) {
        String declaration = description.declaration();
        var code = new TextFlow(
                piece(declaration.substring(0, start), "other"),
                piece(declaration.substring(start, end), "current"),
                piece(declaration.substring(end), "other"));
        // An empty piece would lend its style to the next letter.
        code.getChildren()
                .removeIf(piece -> ((javafx.scene.text.Text) piece).getText().isEmpty());
        code.getStyleClass().add("declaration");
        var card = new VBox(code);
        card.getStyleClass().add("description");
        card.getStylesheets().add(Stylesheets.of(DescriptionCards.class, "assist.css"));
        card.setAccessibleText(declaration + " " + description.documentation());
        if (!description.documentation().isEmpty()) {
            card.getChildren().add(Labels.styled(shortened(description.documentation(), lines), "documentation"));
        }
        if (!remark.isEmpty()) {
            card.getChildren().add(Labels.styled(remark, "remark"));
        }
        return card;
    }

    private static Node piece(String code, String styleClass) {
        var text = new javafx.scene.text.Text(code);
        text.getStyleClass().addAll("text", styleClass);
        return text;
    }

    private static String shortened(String text, int lines) {
        String head = text.lines().limit(lines).collect(Collectors.joining("\n"));
        return head.length() > LONGEST_TEXT
                ? head.substring(0, LONGEST_TEXT) + "…"
                : text.lines().count() > lines ? head + " …" : head;
    }
}
