package nuthatch.ide.editing.indent;

import java.util.Optional;
import javafx.scene.input.KeyEvent;
import javafx.util.Subscription;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.editing.editor.EditorFeature;
import nuthatch.ide.editing.tabs.EditorTabs;
import nuthatch.ide.model.text.Selection;
import nuthatch.ide.shell.action.Actions;
import nuthatch.ide.shell.action.MainMenu;
import nuthatch.vm.analysis.text.Brackets;
import org.jspecify.annotations.Nullable;

/** Binds the keys that have to do with indentation. */
public final class IndentKeys implements EditorFeature {
    @Override
    public Subscription install(Editor editor) {
        editor.onKey(event -> Optional.ofNullable(handle(editor, event)));
        return Subscription.EMPTY;
    }

    public static void addActions(Actions actions, EditorTabs tabs) {
        actions.add(
                MainMenu.LINES,
                tabs.action(
                                "Indent Lines",
                                editor -> editor.select(indenter(editor).indent()))
                        .shortcut("Shortcut+Close Bracket"),
                tabs.action(
                                "Outdent Lines",
                                editor -> editor.select(indenter(editor).outdent()))
                        .shortcut("Shortcut+Open Bracket"));
    }

    private static Indenter indenter(Editor editor) {
        return new Indenter(editor.document(), editor.selection(), editor.selectedLines());
    }

    /** Answers null for a key that is left to the editor. */
    private static @Nullable Selection handle(Editor editor, KeyEvent event) {
        Selection selection = editor.selection();
        Indenter indenter = indenter(editor);
        if (event.getEventType() == KeyEvent.KEY_TYPED) {
            String typed = event.getCharacter();

            boolean closes = typed.length() == 1 && Brackets.CLOSERS.contains(typed) && indenter.isInIndentation();
            return closes ? indenter.close(typed.charAt(0)) : null;
        }
        if (event.getEventType() != KeyEvent.KEY_PRESSED || event.isAltDown() || event.isControlDown()) {
            return null;
        }
        return switch (event.getCode()) {
            case TAB -> event.isShiftDown() ? indenter.outdent() : indenter.tab();
            case ENTER -> {
                indenter.alignBrace();
                yield indenter(editor).enter();
            }
            case BACK_SPACE -> indenter.isInIndentation() ? indenter.backspace() : null;
            case HOME -> new Selection(event.isShiftDown() ? selection.anchor() : indenter.home(), indenter.home());
            default -> null;
        };
    }
}
