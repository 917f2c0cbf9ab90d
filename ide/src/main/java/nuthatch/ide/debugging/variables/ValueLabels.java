package nuthatch.ide.debugging.variables;

import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import nuthatch.debugger.session.DebugVariable;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.ide.shell.layout.Phrases;
import nuthatch.ide.shell.layout.Stylesheets;

/** Values as every pane shows them. */
public final class ValueLabels {
    public static final String STYLESHEET = Stylesheets.of(ValueLabels.class, "variables.css");

    /** No pane is wide enough for more, and laying out text costs by the character. */
    private static final int LONGEST = 300;

    private static final double SWATCH_HALF = 9;
    private static final double SWATCH_HEIGHT = 11;

    private ValueLabels() {}

    /** Coloured as a literal of its type is in the editor. */
    static Label value(DebugVariable variable, IntegerFormat format) {
        String text = format.textOf(variable);
        Label label = Labels.styled(Phrases.shortened(text, LONGEST), "value");
        format.colourOf(variable).ifPresent(colour -> label.setGraphic(swatch(colour)));
        label.getStyleClass().add("type-" + variable.plainType());
        return explained(label, variable.type() + "\n" + text);
    }

    /** One half leaves out the alpha, which is 0 in a colour that is written with six digits. */
    private static Node swatch(Color colour) {
        Color opaque = Color.color(colour.getRed(), colour.getGreen(), colour.getBlue());
        var swatch = new HBox(
                new Rectangle(SWATCH_HALF, SWATCH_HEIGHT, opaque), new Rectangle(SWATCH_HALF, SWATCH_HEIGHT, colour));
        swatch.getStyleClass().add("swatch");
        return swatch;
    }

    /** As {@link #value}, for a narrow place: it leaves out the word "function". */
    public static Label briefValue(DebugVariable variable) {
        Label label = value(variable, IntegerFormat.DECIMAL);
        label.setText(label.getText().replaceFirst("^(native )?function ", ""));
        return label;
    }

    /** Gives a label a tooltip. That is made only if the pointer comes, since rows are made at every step. */
    public static Label explained(Label label, String text) {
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
