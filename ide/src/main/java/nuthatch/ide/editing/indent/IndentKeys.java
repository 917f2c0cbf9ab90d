package nuthatch.ide.editing.indent;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.util.Subscription;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.editing.editor.EditorFeature;
import nuthatch.ide.editing.tabs.EditorTabs;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.text.Selection;
import nuthatch.ide.shell.action.Actions;
import nuthatch.ide.shell.action.MainMenu;
import nuthatch.vm.analysis.text.Brackets;
import org.jspecify.annotations.Nullable;

/** Binds the keys that have to do with indentation. */
public final class IndentKeys implements EditorFeature {
    @Override
    public Subscription install(Editor editor) {
        editor.onKey(event -> reindents(editor, event));
        editor.onKeyAtCaret((event, selection) -> Optional.ofNullable(handle(editor.document(), selection, event)));
        return Subscription.EMPTY;
    }

    public static void addActions(Actions actions, EditorTabs tabs) {
        actions.add(
                MainMenu.LINES,
                tabs.action("Indent Lines", editor -> reindent(editor, Reindenting::indent))
                        .shortcut("Shortcut+Close Bracket"),
                tabs.action("Outdent Lines", editor -> reindent(editor, Reindenting::outdent))
                        .shortcut("Shortcut+Open Bracket"));
    }

    /** Takes Shift+Tab, and Tab while lines are selected. */
    private static boolean reindents(Editor editor, KeyEvent event) {
        boolean tab =
                event.getEventType() == KeyEvent.KEY_PRESSED && event.getCode() == KeyCode.TAB && !event.isAltDown();
        boolean takes = tab
                && (event.isShiftDown()
                        || editor.selections().stream()
                                .anyMatch(each -> new Indenter(editor.document(), each).selectsLines()));
        if (takes) {
            reindent(editor, event.isShiftDown() ? Reindenting::outdent : Reindenting::indent);
        }
        return takes;
    }

    private static void reindent(Editor editor, Function<Reindenting, UnaryOperator<Selection>> change) {
        editor.onLines(lines -> change.apply(new Reindenting(editor.document(), lines)));
    }

    /** Answers null for a key that is left to the editor. */
    private static @Nullable Selection handle(Document document, Selection selection, KeyEvent event) {
        var indenter = new Indenter(document, selection);
        if (event.getEventType() == KeyEvent.KEY_TYPED) {
            String typed = event.getCharacter();

            if (typed.length() != 1) {
                return null;
            }
            return Brackets.CLOSERS.contains(typed) && indenter.isInIndentation()
                    ? indenter.close(typed.charAt(0))
                    : indenter.reindentFor(typed.charAt(0)).orElse(null);
        }
        return switch (event.getCode()) {
            case TAB -> indenter.tab();
            case ENTER -> new Indenter(document, indenter.alignBrace()).enter();
            case BACK_SPACE -> indenter.isInIndentation() ? indenter.backspace() : null;
            case HOME -> new Selection(event.isShiftDown() ? selection.anchor() : indenter.home(), indenter.home());
            default -> null;
        };
    }
}
