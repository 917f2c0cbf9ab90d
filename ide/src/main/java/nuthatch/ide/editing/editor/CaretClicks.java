package nuthatch.ide.editing.editor;

import java.util.ArrayList;
import java.util.List;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import nuthatch.ide.model.text.Selection;
import org.fxmisc.richtext.CodeArea;

/**
 * With Alt, a click adds a caret or removes the one that is there, and a drag adds a selection. The control makes the new
 * one as it would any other, while those from before are held.
 */
final class CaretClicks {
    private final Editor editor;
    private final OtherCarets others;
    private boolean adding;

    CaretClicks(Editor editor, OtherCarets others) {
        this.editor = editor;
        this.others = others;
    }

    void install() {
        CodeArea area = editor.area();
        // Not a filter, since the gutter keeps its own clicks.
        area.addEventHandler(MouseEvent.MOUSE_RELEASED, this::release);
        EventHandler<MouseEvent> usual = area.getOnOutsideSelectionMousePressed();
        area.setOnOutsideSelectionMousePressed(event -> {
            press(event);
            usual.handle(event);
        });
        // A second click, or one in the main selection, adds nothing but changes that one.
        area.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> others.setHeld(event.isAltDown()));
    }

    private void press(MouseEvent event) {
        adding = event.isAltDown();
        others.set(adding ? editor.selections() : List.of());
    }

    /**
     * The menu bar takes the keyboard when Alt is released with no other key pressed. It listens on the scene, so the
     * window, which hears of the release first, reports one.
     */
    private static void keepAltFromMenus(Scene scene) {
        scene.getWindow().addEventFilter(KeyEvent.KEY_RELEASED, new EventHandler<>() {
            @Override
            public void handle(KeyEvent released) {
                scene.getWindow().removeEventFilter(KeyEvent.KEY_RELEASED, this);
                Event.fireEvent(
                        scene,
                        new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.UNDEFINED, false, false, false, false));
            }
        });
    }

    private void release(MouseEvent event) {
        if (adding || (event.isAltDown() && !others.all().isEmpty())) {
            Selection added = editor.selection();
            var before = new ArrayList<>(others.all());
            boolean removed = adding && before.remove(added) && !before.isEmpty();
            editor.select(removed || before.size() >= Editor.MOST_CARETS ? before : editor.selections());
        }
        if (event.isAltDown()) {
            keepAltFromMenus(editor.area().getScene());
        }
        adding = false;
        others.setHeld(false);
    }
}
