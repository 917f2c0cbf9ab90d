package nuthatch.ide.shell.dialogs;

import java.util.List;
import java.util.function.Predicate;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import nuthatch.icons.Icon;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.ide.shell.layout.Stylesheets;

/** A few texts to ask for at once, with {@link Sheets#fill}. */
public final class Form {
    /** One line of text, with a hint beneath it. */
    public static final class Field {
        private final String label;
        private final String hint;
        private final TextField input;
        private final Label beneath;
        private Predicate<String> test = any -> true;
        private String objection = "";

        public Field(String label, String initial, String hint) {
            this.label = label;
            this.hint = hint;
            input = new TextField(initial);
            input.setAccessibleText(label);
            input.setAccessibleHelp(hint);
            beneath = Labels.styled(hint, "hint");
            input.textProperty().subscribe((before, now) -> object(false));
        }

        /** Keeps the form open while the text fails a test, and says why in place of the hint. */
        public void require(Predicate<String> test, String objection) {
            this.test = test;
            this.objection = objection;
        }

        public String text() {
            return input.getText();
        }

        private void object(boolean objecting) {
            beneath.setText(objecting ? objection : hint);
            beneath.setGraphic(objecting ? Icon.ERROR.node(14) : null);
        }
    }

    final Icon icon;
    final String headline;
    private final List<Field> fields;

    public Form(Icon icon, String headline, Field... fields) {
        this.icon = icon;
        this.headline = headline;
        this.fields = List.of(fields);
    }

    Node view() {
        var view = new VBox();
        view.getStyleClass().add("form");
        view.getStylesheets().add(Stylesheets.of(Form.class, "form.css"));
        fields.forEach(field -> view.getChildren().add(new VBox(new Label(field.label), field.input, field.beneath)));
        return view;
    }

    Node firstInput() {
        return fields.get(0).input;
    }

    /** Takes the user to the first text that will not do, if there is one. */
    boolean check() {
        for (Field field : fields) {
            if (!field.test.test(field.text())) {
                field.object(true);
                field.input.requestFocus();
                return false;
            }
        }
        return true;
    }
}
