package nuthatch.ide;

import static javafx.scene.input.KeyCode.BACK_SLASH;
import static javafx.scene.input.KeyCode.DIGIT1;
import static javafx.scene.input.KeyCode.DIGIT2;
import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.END;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.F;
import static javafx.scene.input.KeyCode.F6;
import static javafx.scene.input.KeyCode.F9;
import static javafx.scene.input.KeyCode.OPEN_BRACKET;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static javafx.scene.input.KeyCode.W;
import static javafx.scene.input.KeyCode.Z;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.model.text.Selection;
import nuthatch.vm.analysis.text.Position;
import org.junit.jupiter.api.Test;

class SideBySideTest extends WindowFixture {
    @Test
    void twoEditorsShareADocumentButNotTheirCaretsOrFolds() throws IOException {
        open("a.nut", "f({\n  one\n})\nlast");
        Editor left = get(this::editor);
        press(SHORTCUT, END);
        press(SHORTCUT, BACK_SLASH);
        Editor right = get(this::editor);
        run(() -> right.select(Selection.at(Position.START)));
        type("top\n");
        press(SHORTCUT, SHIFT, OPEN_BRACKET);
        press(F9);
        expectText("top\nf({\n})\nlast");
        expectShown("Ln 2, Col 1");
        eventually(() -> assertThat(shown(".gutter .breakpoint")).hasSize(2));

        press(SHORTCUT, DIGIT1);
        expectShown("Ln 5, Col 5");
        type("!");
        expectText("top\nf({\n  one\n})\nlast!");
        press(F6);
        press(SHORTCUT, Z);
        expectText("top\nf({\n})\nlast");

        press(SHORTCUT, F);
        type("top");
        eventually(() -> assertThat(right.area().getSelectedText()).isEqualTo("top"));
        press(ESCAPE);
        press(SHORTCUT, W);
        eventually(() -> {
            assertThat(shown(".editor")).containsExactly(left.area());
            assertThat(left.area().isFocused()).isTrue();
        });
        type("?");
        expectText("top\nf({\n  one\n})\nlast?");
    }

    @Test
    void aTabMovesWithItsEditorAndBothSidesComeBack() throws IOException {
        open("a.nut", "a");
        open("b.nut", "b\nb");
        Editor moved = get(this::editor);
        press(DOWN);
        press(SHORTCUT, SHIFT, DIGIT2);
        eventually(() -> {
            assertThat(shown(".editor")).hasSize(2);
            assertThat(moved.area().isFocused()).isTrue();
        });

        restart();

        eventually(() -> {
            assertThat(texts(".tab-title")).containsExactly("a.nut", "b.nut");
            assertThat(shown(".editor")).hasSize(2);
            assertThat(editor().area().isFocused()).isTrue();
        });
        expectShown("Ln 2, Col 1");
        click("a.nut");
        type("x");
        expectText("xa");
    }
}
