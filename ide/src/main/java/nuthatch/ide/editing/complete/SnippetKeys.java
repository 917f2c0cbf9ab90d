package nuthatch.ide.editing.complete;

import java.util.List;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.editing.editor.Styling;
import nuthatch.ide.model.text.Selection;
import nuthatch.vm.analysis.text.Brackets;

/** Outlines a snippet's placeholders in an editor, and goes through them with Tab and Shift+Tab. Escape leaves them. */
final class SnippetKeys {
    private static final String OPENERS = Brackets.OPENERS + "\"'";

    private final Editor editor;
    private final TabStops stops = new TabStops();

    SnippetKeys(Editor editor) {
        this.editor = editor;
        editor.onEdit(stops::move);
        editor.onKey(this::take);
        editor.styling().add(line -> stops.isActive() ? outlinesOn(line) : List.of());
    }

    boolean isActive() {
        return stops.isActive();
    }

    /** Selects the first of some stops. If it is the only one, any snippet that is being filled in goes on. */
    void visit(List<List<Selection>> all) {
        editor.select(all.size() == 1 ? all.get(0) : stops.begin(all));
        editor.styling().refresh();
    }

    /** Call it once the caret has settled. */
    void endIfLeft() {
        if (stops.isActive() && !stops.isNear(editor.selection().caret())) {
            end();
        }
    }

    private boolean take(KeyEvent event) {
        if (stops.isActive() && event.getEventType() == KeyEvent.KEY_TYPED) {
            makeRoomFor(event.getCharacter());
        }
        if (!stops.isActive() || event.getEventType() != KeyEvent.KEY_PRESSED || event.isAltDown()) {
            return false;
        }
        if (event.getCode() == KeyCode.ESCAPE) {
            end();
        } else if (event.getCode() == KeyCode.TAB) {
            editor.select(stops.step(event.isShiftDown() ? -1 : 1));
            editor.styling().refresh();
            return true;
        }
        return false;
    }

    /** A bracket or a quote would surround the selected placeholder, where the user means to replace it. */
    private void makeRoomFor(String typed) {
        if (typed.length() == 1 && OPENERS.contains(typed) && stops.isCurrent(editor.selection())) {
            editor.atEach(each -> Selection.at(editor.document().replace(each.start(), each.end(), "")));
        }
    }

    private void end() {
        stops.end();
        editor.styling().refresh();
    }

    private List<Styling.Span> outlinesOn(int line) {
        return stops.on(line).stream()
                .map(range ->
                        new Styling.Span(range.start().column(), range.end().column(), "tab-stop"))
                .toList();
    }
}
