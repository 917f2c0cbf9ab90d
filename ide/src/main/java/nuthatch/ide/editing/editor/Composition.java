package nuthatch.ide.editing.editor;

import javafx.scene.control.Label;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.ide.shell.layout.Lazy;

/**
 * Shows at the caret what an input method is composing. That is no part of the document, so it is never saved, checked or
 * undone.
 */
final class Composition {
    private final ForwardingArea area;
    private final Lazy<Label> label = new Lazy<>(this::makeLabel);

    Composition(ForwardingArea area) {
        this.area = area;
    }

    /** An empty text ends the composition. */
    void show(String text) {
        Label shown = label.get();
        shown.setText(text);
        shown.setVisible(!text.isEmpty());
        shown.applyCss();
        shown.autosize();
        area.layout();
        area.getCaretBoundsOnScreen(area.getCaretSelectionBind().getUnderlyingCaret())
                .map(area::screenToLocal)
                .ifPresent(caret -> shown.relocate(
                        Math.max(0, Math.min(caret.getMinX(), area.getWidth() - shown.getWidth())),
                        caret.getCenterY() - shown.getHeight() / 2));
    }

    private Label makeLabel() {
        Label made = Labels.styled("", "composition");
        made.setMouseTransparent(true);
        area.addOverlay(made);
        area.focusedProperty().subscribe((was, focused) -> made.setVisible(false));
        return made;
    }
}
