package nuthatch.ide.editor;

import java.util.stream.Collectors;
import javafx.geometry.Point2D;
import javafx.scene.input.InputMethodEvent;
import javafx.scene.input.InputMethodRequests;
import javafx.scene.input.InputMethodTextRun;
import nuthatch.ide.text.Position;
import nuthatch.ide.text.Selection;
import org.jspecify.annotations.Nullable;

/** Takes text from an input method, as for Chinese or after a dead key. What is still being composed stands in the text. */
final class Composing implements InputMethodRequests {
    private final Editor editor;
    private @Nullable Selection composed;

    Composing(Editor editor) {
        this.editor = editor;
    }

    void listen() {
        editor.area().setInputMethodRequests(this);
        editor.area().setOnInputMethodTextChanged(event -> editor.area().change(() -> take(event)));
        editor.onEdit(edit -> composed = null);
    }

    private void take(InputMethodEvent event) {
        String unfinished =
                event.getComposed().stream().map(InputMethodTextRun::getText).collect(Collectors.joining());
        if (composed == null && unfinished.isEmpty() && event.getCommitted().isEmpty()) {
            return;
        }
        Selection old = composed == null ? editor.selection() : composed;
        Position start = editor.document().replace(old.start(), old.end(), event.getCommitted());
        Position end = editor.document().replace(start, start, unfinished);
        composed = unfinished.isEmpty() ? null : new Selection(start, end);
        editor.select(Selection.at(end));
    }

    @Override
    public Point2D getTextLocation(int offset) {
        return editor.area()
                .boundsOnScreen(composed == null ? editor.selection().caret() : composed.start())
                .map(bounds -> new Point2D(bounds.getMinX(), bounds.getMaxY()))
                .orElse(Point2D.ZERO);
    }

    @Override
    public int getLocationOffset(int x, int y) {
        return 0;
    }

    @Override
    public void cancelLatestCommittedText() {
        // JavaFX's own controls do nothing here either.
    }

    @Override
    public String getSelectedText() {
        return editor.area().getSelectedText();
    }
}
