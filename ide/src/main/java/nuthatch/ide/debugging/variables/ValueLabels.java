package nuthatch.ide.debugging.variables;

import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import nuthatch.debugger.session.DebugVariable;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.ide.shell.layout.Phrases;
import nuthatch.ide.shell.layout.Stylesheets;

/** Values as every pane shows them. */
public final class ValueLabels {
    public static final String STYLESHEET = Stylesheets.of(ValueLabels.class, "variables.css");

    /** No pane is wide enough for more, and laying out text costs by the character. */
    private static final int LONGEST = 300;

    private ValueLabels() {}

    /** Coloured as a literal of its type is in the editor. */
    static Label value(DebugVariable variable) {
        Label label = Labels.styled(Phrases.shortened(variable.value(), LONGEST), "value");
        label.getStyleClass().add("type-" + variable.type().replace("frozen ", ""));
        return explained(label, variable.type() + "\n" + variable.value());
    }

    /** As {@link #value}, for a narrow place: it leaves out the word "function". */
    public static Label briefValue(DebugVariable variable) {
        Label label = value(variable);
        label.setText(label.getText().replaceFirst("^(native )?function ", ""));
        return label;
    }

    /** Gives a label a tooltip. That is made only if the pointer comes, since rows are made at every step. */
    static Label explained(Label label, String text) {
        label.setOnMouseEntered(event -> {
            if (label.getTooltip() == null) {
                var tooltip = new Tooltip(Phrases.shortened(text, 2_000));
                tooltip.setWrapText(true);
                tooltip.setMaxWidth(560);
                label.setTooltip(tooltip);
            }
        });
        return label;
    }
}
