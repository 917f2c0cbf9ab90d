package nuthatch.ide;

import static javafx.scene.input.KeyCode.A;
import static javafx.scene.input.KeyCode.ALT;
import static javafx.scene.input.KeyCode.BACK_SPACE;
import static javafx.scene.input.KeyCode.C;
import static javafx.scene.input.KeyCode.D;
import static javafx.scene.input.KeyCode.DELETE;
import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.END;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.HOME;
import static javafx.scene.input.KeyCode.LEFT;
import static javafx.scene.input.KeyCode.RIGHT;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static javafx.scene.input.KeyCode.SLASH;
import static javafx.scene.input.KeyCode.TAB;
import static javafx.scene.input.KeyCode.U;
import static javafx.scene.input.KeyCode.UP;
import static javafx.scene.input.KeyCode.V;
import static javafx.scene.input.KeyCode.X;
import static javafx.scene.input.KeyCode.Z;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Picture;
import nuthatch.ide.model.text.Selection;
import nuthatch.ide.shell.action.Keyboard;
import nuthatch.vm.analysis.text.Position;
import nuthatch.vm.analysis.text.Text;
import org.junit.jupiter.api.Test;

class SeveralCaretsTest extends WindowFixture {
    @Test
    void occurrencesAreSelectedEditedAndUndoneTogether() throws IOException {
        open("a.txt", "hp + hp2\r\nhp\r\nhp");
        press(SHORTCUT, D);
        press(SHORTCUT, D);
        expect("^hp| + hp2\r¶^hp|\r¶hp");
        eventually(() -> assertThat(shown(".editor .caret")).hasSize(2));
        press(SHORTCUT, U);
        press(SHORTCUT, SHIFT, A);
        type("life");
        expect("life| + hp2\r¶life|\r¶life|");
        press(SHORTCUT, Z);
        expect("^hp| + hp2\r¶^hp|\r¶^hp|");
        press(ESCAPE);
        press(SHORTCUT, HOME);
        press(SHIFT, RIGHT);
        press(SHORTCUT, D);
        expect("^h|p + ^h|p2\r¶hp\r¶hp");
        press(ESCAPE);
        expect("^h|p + hp2\r¶hp\r¶hp");

        run(() -> editor().document().rewrite(Text.of("a ".repeat(Editor.MOST_CARETS + 1))));
        press(SHORTCUT, HOME);
        press(SHORTCUT, SHIFT, A);
        expectShown("That would be more than 1,000 carets. Use Replace All instead.");
        assertThat(get(() -> editor().selections())).hasSize(1);
    }

    @Test
    void keysActAtEveryCaret() throws IOException {
        open("a.nut", "one\n\n  three");
        press(END);
        press(SHORTCUT, ALT, DOWN);
        press(SHORTCUT, ALT, DOWN);
        expect("one|¶|¶  t|hree");
        press(UP);
        press(END);
        expect("one|¶|¶  three");

        draw("a|¶  b|");
        type("([");
        press(BACK_SPACE);
        type(") {\n");
        expect("a() {¶  |¶}¶  b() {¶    |¶  }");
        press(SHIFT, TAB);
        press(TAB);
        press(SHORTCUT, SLASH);
        expect("a() {¶  // |¶}¶  b() {¶    // |¶  }");

        draw("x |a_|b.c¶  😀|d");
        press(SHORTCUT, DELETE);
        press(BACK_SPACE);
        expect("x|.c¶  |");
        press(SHORTCUT, SHIFT, LEFT);
        press(SHORTCUT, X);
        press(SHORTCUT, V);
        press(SHORTCUT, V);
        expect("xx|.c¶    |");

        draw("a|¶b¶c|");
        press(SHORTCUT, C);
        press(SHORTCUT, V);
        expect("a¶a|¶b¶c¶c|");
        run(() -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, "1\r\n2\r\n")));
        press(SHORTCUT, V);
        expect("a¶a1|¶b¶c¶c2|");
    }

    @Test
    void aClickWithAltAddsOrRemovesACaret() throws IOException {
        open("a.nut", "a\nb\nc\n");
        robot.press(ALT);
        clickAfter(2);
        clickAfter(3);
        expect("|a¶b|¶c|¶");
        clickAfter(2);
        robot.release(ALT);
        press(LEFT);
        type("1");
        expect("1|a¶b¶1|c¶");
        expectShown("2 carets");
        clickAfter(1);
        expect("1a|¶b¶1c¶");
        eventually(() -> assertThat(texts(".status-bar")).doesNotContain("2 carets"));
    }

    @Test
    void randomKeysInTwoEditorsKeepBothTrueAndCanBeUndone() throws IOException {
        String text = "f({\r\n  a = b 😀\r\n\r\n\tb(a)\r\n})\r\n".repeat(3) + "a b ".repeat(2_600);
        open("a.nut", text);
        press(SHORTCUT, KeyCode.BACK_SLASH);
        List<String> keys = List.of(
                "Left",
                "Shift+Right",
                "Ctrl+Shift+Left",
                "Up",
                "Shift+Down",
                "Home",
                "End",
                "Backspace",
                "Delete",
                "Ctrl+Delete",
                "Enter",
                "Tab",
                "Shift+Tab",
                "Ctrl+D",
                "Ctrl+D",
                "Ctrl+Alt+Down",
                "Ctrl+Alt+Up",
                "Esc",
                "Ctrl+Slash",
                "Alt+Up",
                "Alt+Down",
                "Ctrl+Shift+K",
                "Shift+Alt+Down",
                "Ctrl+X",
                "Ctrl+V",
                "Ctrl+Z",
                "Ctrl+Shift+Open Bracket",
                "Ctrl+1",
                "Ctrl+2",
                "(",
                "}",
                "a");
        var random = new Random(Long.getLong("seed", 1));
        run(() -> {
            Document document = editor().document();
            var editors = new HashSet<Editor>();
            for (int step = 0; step < Integer.getInteger("steps", 150); step++) {
                stage.getScene().getFocusOwner().fireEvent(eventOf(keys.get(random.nextInt(keys.size()))));
                editors.add(editor());
                for (Editor each : editors) {
                    List<Selection> selections = each.selections();
                    assertThat(Selection.merged(selections)).isEqualTo(selections);
                    assertThat(selections)
                            .flatMap(Selection::anchor, Selection::caret)
                            .allMatch(end -> end.equals(document.clamp((Position) end)));
                    assertThat(each.caretProperty().getValue())
                            .isEqualTo(each.selection().caret());
                    assertThat(each.position(each.area().getLength()))
                            .isEqualTo(document.endOf(
                                    each.linesWith(document.lineCount() - 1).first()));
                }
                assertThat(document.caretProperty().get())
                        .isEqualTo(editor().selection().caret());
                if (step % 10 == 0) {
                    stage.getScene().getRoot().layout();
                }
            }
            assertThat(editors).hasSize(2);
            while (document.canUndoProperty().getValue()) {
                editor().area().undo();
            }
            assertThat(document.text()).hasToString(text);
        });
    }

    /** A single character is typed, and anything longer is pressed. */
    private static KeyEvent eventOf(String keys) {
        if (keys.length() == 1) {
            return new KeyEvent(KeyEvent.KEY_TYPED, keys, "", KeyCode.UNDEFINED, false, false, false, false);
        }
        KeyCode code = KeyCode.getKeyCode(keys.substring(keys.lastIndexOf('+') + 1));
        boolean mac = Keyboard.current() == Keyboard.MAC;
        boolean shortcut = keys.contains("Ctrl");
        return new KeyEvent(
                KeyEvent.KEY_PRESSED,
                "",
                "",
                code,
                keys.contains("Shift"),
                shortcut && !mac,
                keys.contains("Alt"),
                shortcut && mac);
    }

    private void clickAfter(int line) {
        robot.clickOn(get(() -> {
            editor().area().layout();
            Bounds gutter = gutterRow(line).localToScreen(gutterRow(line).getLayoutBounds());
            return new Point2D(gutter.getMaxX() + 200, gutter.getCenterY());
        }));
    }

    private void draw(String text) {
        Picture picture = Picture.of(text);
        run(() -> {
            editor().document().rewrite(picture.document().text());
            editor().select(picture.selections());
        });
    }

    private void expect(String picture) {
        eventually(() -> assertThat(new Picture(editor().document(), List.of()).with(editor().selections()))
                .isEqualTo(picture));
    }
}
