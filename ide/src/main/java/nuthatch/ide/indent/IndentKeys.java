package nuthatch.ide.indent;

import javafx.scene.input.KeyEvent;
import javafx.util.Subscription;
import nuthatch.ide.editor.Editor;
import nuthatch.ide.editor.EditorFeature;
import nuthatch.ide.text.Selection;
import org.jspecify.annotations.Nullable;

/** Binds the keys that have to do with indentation. */
public final class IndentKeys implements EditorFeature {
    @Override
    public Subscription install(Editor editor) {
        editor.area().addEventFilter(KeyEvent.ANY, event -> {
            Selection after = event.isShortcutDown() && !event.isAltDown() ? null : handle(editor, event);
            if (after != null) {
                editor.select(after);
                event.consume();
            }
        });
        return Subscription.EMPTY;
    }

    /** Answers null for a key that is left to the editor. */
    private static @Nullable Selection handle(Editor editor, KeyEvent event) {
        Selection selection = editor.selection();
        var indenter = new Indenter(editor.document(), selection);
        if (event.getEventType() == KeyEvent.KEY_TYPED) {
            String typed = event.getCharacter();
            boolean closes = typed.length() == 1 && Indenter.CLOSERS.contains(typed) && indenter.isInIndentation();
            return closes ? indenter.close(typed.charAt(0)) : null;
        }
        if (event.getEventType() != KeyEvent.KEY_PRESSED || event.isAltDown() || event.isControlDown()) {
            return null;
        }
        return switch (event.getCode()) {
            case TAB -> event.isShiftDown() ? indenter.outdent() : indenter.tab();
            case ENTER -> indenter.enter();
            case BACK_SPACE -> indenter.isInIndentation() ? indenter.backspace() : null;
            case HOME -> new Selection(event.isShiftDown() ? selection.anchor() : indenter.home(), indenter.home());
            default -> null;
        };
    }
}
