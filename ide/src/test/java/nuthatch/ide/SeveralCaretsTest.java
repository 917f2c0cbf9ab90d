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
import java.util.List;
import java.util.Map;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.model.document.Picture;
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
        type("1");
        expect("1|a¶b¶c1|¶");
        clickAfter(1);
        expect("1a|¶b¶c1¶");
    }

    private void clickAfter(int line) {
        robot.clickOn(get(() -> {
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
