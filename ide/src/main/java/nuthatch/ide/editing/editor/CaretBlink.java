package nuthatch.ide.editing.editor;

import java.time.Duration;
import javafx.beans.property.SimpleObjectProperty;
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
        var blinker = new Blinker(editor.area().getCaretSelectionBind().getUnderlyingCaret());
        return editor.area()
                .focusedProperty()
                .subscribe(blinker::wake)
                .and(editor.caretProperty().subscribe((before, now) -> blinker.wake()));
    }

    private final class Blinker {
        private final CaretNode caret;
        private boolean ticking;
        private boolean moved;

        Blinker(CaretNode caret) {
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
            ticking = caret.getArea().isFocused();
            caret.setOpacity(moved ? 1 : 1 - caret.getOpacity());
            moved = false;
            if (ticking) {
                tasks.after(HALF_PERIOD, this::tick);
            }
        }
    }
}
