package nuthatch.ide.editing.brackets;

import java.util.List;
import java.util.Optional;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.util.Subscription;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.editing.editor.EditorFeature;

/** Sends typed characters and Backspace to {@link AutoClosingPairs}. */
public final class PairKeys implements EditorFeature {
    @Override
    public Subscription install(Editor editor) {
        var pairs = new AutoClosingPairs(editor.document());
        editor.onKey(event -> {
            if (event.getEventType() == KeyEvent.KEY_TYPED || isBackspace(event)) {
                pairs.forgetThoseNotAround(editor.selections());
            }
            return false;
        });
        editor.onKeyAtCaret((event, selection) -> {
            if (event.getEventType() == KeyEvent.KEY_TYPED
                    && event.getCharacter().length() == 1) {
                return pairs.type(selection, event.getCharacter().charAt(0));
            }
            return isBackspace(event) ? pairs.backspace(selection) : Optional.empty();
        });
        return () -> pairs.forgetThoseNotAround(List.of());
    }

    private static boolean isBackspace(KeyEvent event) {
        return event.getEventType() == KeyEvent.KEY_PRESSED && event.getCode() == KeyCode.BACK_SPACE;
    }
}
