package nuthatch.ide.editing.editor;

import java.time.Duration;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Scene;
import javafx.stage.Window;
import javafx.util.Subscription;
import nuthatch.ide.model.task.Tasks;
import org.fxmisc.richtext.CaretNode;

/** Blinks the caret with a timer. RichTextFX uses an animation, which wakes the window sixty times a second. */
public final class CaretBlink implements EditorFeature {
    private static final Duration HALF_PERIOD = Duration.ofMillis(500);

    private final Tasks tasks;

    public CaretBlink(Tasks tasks) {
        this.tasks = tasks;
    }

    @Override
    public Subscription install(Editor editor) {
        // JavaFX may still call a node focused when its window has closed.
        ObservableValue<Boolean> hasKeyboard = editor.area()
                .sceneProperty()
                .flatMap(Scene::windowProperty)
                .flatMap(Window::showingProperty)
                .flatMap(showing -> showing ? editor.area().focusedProperty() : null)
                .orElse(false);
        var blinker = new Blinker(editor.area().getCaretSelectionBind().getUnderlyingCaret(), hasKeyboard);
        return hasKeyboard
                .subscribe((had, has) -> blinker.wake())
                .and(editor.caretProperty().subscribe((before, now) -> blinker.wake()));
    }

    private final class Blinker {
        private final CaretNode caret;
        private final ObservableValue<Boolean> hasKeyboard;
        private boolean ticking;
        private boolean moved;

        Blinker(CaretNode caret, ObservableValue<Boolean> hasKeyboard) {
            this.hasKeyboard = hasKeyboard;
            this.caret = caret;
            // Bound, or else the stylesheet would start the animation again whenever the line is redrawn.
            caret.blinkRateProperty().bind(new SimpleObjectProperty<>(javafx.util.Duration.ZERO));
        }

        void wake() {
            moved = true;
            caret.setOpacity(1);
            if (!ticking) {
                tick();
            }
        }

        private void tick() {
            ticking = hasKeyboard.getValue();
            caret.setOpacity(moved ? 1 : 1 - caret.getOpacity());
            moved = false;
            if (ticking) {
                tasks.after(HALF_PERIOD, this::tick);
            }
        }
    }
}
