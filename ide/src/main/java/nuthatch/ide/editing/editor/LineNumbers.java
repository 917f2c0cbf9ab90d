package nuthatch.ide.editing.editor;

import javafx.beans.property.SimpleIntegerProperty;
import javafx.util.Subscription;

/** Numbers the lines, from 1. */
public final class LineNumbers implements EditorFeature {
    private static final int FEWEST_DIGITS = 3;

    @Override
    public Subscription install(Editor editor) {
        var digits = new SimpleIntegerProperty(digits(editor));
        editor.onEdit(edit -> digits.set(digits(editor)));
        editor.gutter().add(line -> {
            String number = Integer.toString(line + 1);
            var text = new javafx.scene.text.Text(" ".repeat(Math.max(0, digits.get() - number.length())) + number);
            text.getStyleClass().add("line-number");
            return text;
        });
        return digits.subscribe((before, now) -> editor.gutter().refresh());
    }

    private static int digits(Editor editor) {
        return Math.max(
                FEWEST_DIGITS, Integer.toString(editor.document().lineCount()).length());
    }
}
