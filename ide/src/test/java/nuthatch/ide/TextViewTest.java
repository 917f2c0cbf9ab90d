package nuthatch.ide;

import static javafx.scene.input.KeyCode.BACK_SPACE;
import static javafx.scene.input.KeyCode.DELETE;
import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.END;
import static javafx.scene.input.KeyCode.HOME;
import static javafx.scene.input.KeyCode.LEFT;
import static javafx.scene.input.KeyCode.PAGE_DOWN;
import static javafx.scene.input.KeyCode.PAGE_UP;
import static javafx.scene.input.KeyCode.RIGHT;
import static javafx.scene.input.KeyCode.S;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static javafx.scene.input.KeyCode.UP;
import static javafx.scene.input.KeyCode.Z;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.InputMethodEvent;
import javafx.scene.input.InputMethodHighlight;
import javafx.scene.input.InputMethodTextRun;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import nuthatch.ide.text.Position;
import nuthatch.ide.text.Selection;
import org.junit.jupiter.api.Test;

/** What any text control does. */
class TextViewTest extends WindowFixture {
    @Test
    void keysMoveSelectAndDeleteByCharactersWordsAndPages() throws IOException {
        open("a.txt", "one.two  😀é\n\nthe third line\n" + "more\n".repeat(200));

        press(SHORTCUT, RIGHT);
        press(SHORTCUT, SHIFT, RIGHT);
        press(SHORTCUT, SHIFT, RIGHT);
        expectSelected(".two");
        press(RIGHT);
        press(DOWN);
        press(DOWN);
        expectShown("Ln 3, Col 8");
        press(SHORTCUT, BACK_SPACE);
        press(SHORTCUT, DELETE);
        press(UP);
        press(LEFT);
        press(LEFT);
        press(BACK_SPACE);
        eventually(() -> assertThat(editor().area().getText()).startsWith("one.two  é\n\nthe  line\n"));

        press(PAGE_DOWN);
        eventually(() -> {
            assertThat(editor().area().boundsOnScreen(Position.START)).isEmpty();
            assertCaretInSight();
        });
        press(PAGE_UP);
        expectShown("Ln 1, Col 10");
    }

    @Test
    void theMouseSelectsScrollsAndMovesText() throws IOException {
        open("a.txt", "alpha beta gamma\n" + "more\n".repeat(200));

        robot.drag(at(0, 1)).dropTo(at(1, 2));
        expectSelected("lpha beta gamma\nmo");
        eventually(() -> assertThat(shown(".editor .selection"))
                .filteredOn(shape -> shape.getLayoutBounds().getWidth() > 0)
                .hasSize(2));
        clickTimes(3, at(0, 0));
        expectSelected("alpha beta gamma\n");
        clickTimes(2, at(0, 7));
        expectSelected("beta");

        robot.drag(at(0, 8)).dropTo(at(2, 0));
        eventually(() -> assertThat(editor().area().getText()).startsWith("alpha  gamma\nmore\nbetamore\n"));
        press(SHORTCUT, Z);
        eventually(() -> assertThat(editor().area().getText()).startsWith("alpha beta gamma\nmore\nmore\n"));

        run(() -> editor().area()
                .fireEvent(new ScrollEvent(
                        ScrollEvent.SCROLL,
                        0,
                        0,
                        0,
                        0,
                        false,
                        false,
                        false,
                        false,
                        false,
                        false,
                        0,
                        -60,
                        0,
                        -60,
                        null,
                        0,
                        null,
                        0,
                        0,
                        null)));
        eventually(
                () -> assertThat(editor().area().boundsOnScreen(Position.START)).isEmpty());
        robot.moveTo(at(4, 0));
        robot.press(MouseButton.PRIMARY).moveTo(get(() -> shown(".status-bar").get(0)));
        eventually(() -> assertThat(editor().selection().caret().line()).isEqualTo(201));
        robot.release(MouseButton.PRIMARY);
    }

    @Test
    void anInputMethodReplacesWhatItHasComposed() throws IOException {
        open("a.txt", "");

        compose("ni", "");
        expectText("ni");
        compose("h", "你");
        compose("", "好");

        expectText("你好");
    }

    @Test
    void ofAVeryLongLineOnlyWhatIsInSightIsDrawn() throws IOException {
        String half = "01234\t😀89".repeat(50_000);
        Path file = open("a.txt", "first" + half + half + "last\nnext");

        press(END);
        eventually(() -> {
            assertThat(Drawn.textOf(gutterRow(1).getParent()))
                    .endsWith("89last")
                    .hasSizeLessThan(1_000);
            assertCaretInSight();
        });
        press(BACK_SPACE);
        run(() -> editor().select(Selection.at(new Position(0, 5 + half.length()))));
        type("a");
        eventually(() -> {
            assertThat(Drawn.textOf(gutterRow(1).getParent())).contains("89a01");
            assertCaretInSight();
        });
        type("\nb");
        press(HOME);
        eventually(this::assertCaretInSight);
        press(SHORTCUT, S);

        eventually(() -> assertThat(Files.readString(file).replace(half, "#")).isEqualTo("first#a\nb#las\nnext"));
    }

    private void compose(String unfinished, String committed) {
        List<InputMethodTextRun> runs =
                List.of(new InputMethodTextRun(unfinished, InputMethodHighlight.UNSELECTED_RAW));
        run(() -> editor().area()
                .fireEvent(new InputMethodEvent(InputMethodEvent.INPUT_METHOD_TEXT_CHANGED, runs, committed, 0)));
    }

    /** The robot's clicks would count as one gesture or as several, depending on how busy the machine is. */
    private void clickTimes(int count, Point2D onScreen) {
        run(() -> {
            Node row = gutterRow(1).getParent();
            Point2D point = row.localToScene(row.screenToLocal(onScreen));
            List.of(MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_RELEASED)
                    .forEach(type -> row.fireEvent(new MouseEvent(
                            type,
                            point.getX(),
                            point.getY(),
                            0,
                            0,
                            MouseButton.PRIMARY,
                            count,
                            false,
                            false,
                            false,
                            false,
                            true,
                            false,
                            false,
                            false,
                            false,
                            true,
                            null)));
        });
    }

    /** Just inside the left edge of a character. */
    private Point2D at(int line, int column) {
        Bounds bounds = get(
                () -> editor().area().boundsOnScreen(new Position(line, column)).orElseThrow());
        return new Point2D(bounds.getMinX() + 2, bounds.getCenterY());
    }

    private void assertCaretInSight() {
        Node caret = shown(".editor .caret").get(0);
        assertThat(caret.getParent()
                        .getLayoutBounds()
                        .contains(
                                caret.getBoundsInParent().getCenterX(),
                                caret.getBoundsInParent().getCenterY()))
                .isTrue();
    }

    private void expectSelected(String text) {
        eventually(() -> assertThat(editor().area().getSelectedText()).isEqualTo(text));
    }
}
