package nuthatch.ide;

import static javafx.scene.AccessibleAttribute.BOUNDS_FOR_RANGE;
import static javafx.scene.AccessibleAttribute.CARET_OFFSET;
import static javafx.scene.AccessibleAttribute.EDITABLE;
import static javafx.scene.AccessibleAttribute.FONT;
import static javafx.scene.AccessibleAttribute.LABELED_BY;
import static javafx.scene.AccessibleAttribute.LINE_END;
import static javafx.scene.AccessibleAttribute.LINE_FOR_OFFSET;
import static javafx.scene.AccessibleAttribute.LINE_START;
import static javafx.scene.AccessibleAttribute.OFFSET_AT_POINT;
import static javafx.scene.AccessibleAttribute.ROLE;
import static javafx.scene.AccessibleAttribute.SELECTION_END;
import static javafx.scene.AccessibleAttribute.SELECTION_START;
import static javafx.scene.AccessibleAttribute.TEXT;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.glass.ui.Accessible;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleAction;
import javafx.scene.AccessibleAttribute;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Font;
import nuthatch.ide.model.text.Selection;
import nuthatch.vm.analysis.text.Position;
import nuthatch.vm.analysis.text.Text;
import org.junit.jupiter.api.Test;

/** Asks what JavaFX's bridges to Windows and macOS ask. No bridge exists for Linux or for a headless window. */
class ScreenReaderTest extends WindowFixture {
    private final List<AccessibleAttribute> heard = new ArrayList<>();

    @Test
    void theTextTheCaretAndTheSelectionCanBeReadAndSet() throws Exception {
        open("a.nut", "one\r\n\r\nthree");
        listen();
        run(() -> {
            assertThat(ask(ROLE)).isEqualTo(AccessibleRole.TEXT_AREA);
            assertThat(((Node) ask(LABELED_BY)).queryAccessibleAttribute(TEXT)).isEqualTo("a.nut");
            assertThat(ask(TEXT)).isEqualTo("one\n\nthree");
            assertThat(ask(EDITABLE)).isEqualTo(true);
            assertThat(((Font) ask(FONT)).getFamily()).isEqualTo("JetBrains Mono");
            assertThat(Stream.of(3, 4, 10).map(offset -> ask(LINE_FOR_OFFSET, offset)))
                    .containsExactly(0, 1, 2);
            assertThat(Stream.of(-1, 0, 2, 3).map(line -> ask(LINE_START, line)))
                    .containsExactly(null, 0, 5, null);
            assertThat(Stream.of(0, 1, 2, null).map(line -> ask(LINE_END, line)))
                    .containsExactly(4, 5, 10, null);
            Bounds[] bounds = (Bounds[]) ask(BOUNDS_FOR_RANGE, 1, 6);
            assertThat(bounds).hasSize(3);
            assertThat(ask(OFFSET_AT_POINT, new Point2D(bounds[2].getMaxX(), bounds[2].getCenterY())))
                    .isEqualTo(7);

            editor().area().executeAccessibleAction(AccessibleAction.SET_TEXT_SELECTION, 5, 7);
            assertThat(editor().selection()).isEqualTo(new Selection(new Position(2, 0), new Position(2, 2)));
            assertThat(Stream.of(SELECTION_START, SELECTION_END, CARET_OFFSET).map(this::ask))
                    .containsExactly(5, 7, 7);
            editor().area().executeAccessibleAction(AccessibleAction.SET_TEXT, "one\ntwo\nthree");
            assertThat(editor().document().text()).hasToString("one\r\ntwo\r\nthree");
        });

        run(() -> {
            editor().document().rewrite(Text.of("line\n".repeat(40_000)));
            editor().reveal(new Position(20_000, 2));
            editor().area().layout();
            heard.clear();
        });
        type("x");
        eventually(() -> assertThat(heard).containsExactly(TEXT, CARET_OFFSET, SELECTION_START, SELECTION_END));
        run(() -> {
            String text = (String) ask(TEXT);
            Object line = ask(LINE_FOR_OFFSET, ask(CARET_OFFSET));
            assertThat(text.lines()).hasSize(1_500);
            assertThat(text.substring((Integer) ask(LINE_START, line), (Integer) ask(LINE_END, line)))
                    .isEqualTo("lixne\n");
            heard.clear();
        });
        press(KeyCode.SHIFT, KeyCode.RIGHT);
        eventually(() -> assertThat(heard).containsExactly(CARET_OFFSET, SELECTION_END));
    }

    private Object ask(AccessibleAttribute attribute, Object... parameters) {
        return editor().area().queryAccessibleAttribute(attribute, parameters);
    }

    /** Stands where the platform's bridge would, which JavaFX makes only when the platform asks for it. */
    private void listen() throws ReflectiveOperationException {
        Field bridge = Node.class.getDeclaredField("accessible");
        bridge.setAccessible(true);
        bridge.set(get(() -> editor().area()), new Accessible() {
            @Override
            public void sendNotification(AccessibleAttribute attribute) {
                heard.add(attribute);
            }

            @Override
            protected long getNativeAccessible() {
                return 0;
            }
        });
    }
}
