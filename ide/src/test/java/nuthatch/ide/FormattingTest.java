package nuthatch.ide;

import static javafx.scene.input.KeyCode.ALT;
import static javafx.scene.input.KeyCode.F;
import static javafx.scene.input.KeyCode.F9;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static javafx.scene.input.KeyCode.Z;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import nuthatch.vm.analysis.text.Position;
import org.junit.jupiter.api.Test;

class FormattingTest extends WindowFixture {
    private static final String UNTIDY =
            "function f(){\r\n  return 1+ 2\r\n}\r\nif(f()){\r\nprint(f(),3)\r\n}\r\nlet a=1";

    @Test
    void formatDocumentKeepsTheCaretBreakpointsAndFoldsAndIsOneStep() throws IOException {
        open("a.nut", UNTIDY);
        click(() -> gutterRow(1).lookup(".foldable"));
        run(() -> editor().document().caretProperty().set(new Position(4, 11)));
        press(F9);

        press(SHIFT, ALT, F);
        expectText("function f() {\n}\nif (f()) {\n  print(f(), 3)\n}\nlet a = 1");
        expectShown("Ln 5, Col 15");
        eventually(() -> assertThat(gutterRow(5).lookup(".breakpoint")).isNotNull());

        press(SHORTCUT, Z);
        eventually(() -> assertThat(editor().document().text()).hasToString(UNTIDY));
        eventually(() -> assertThat(gutterRow(5).lookup(".breakpoint")).isNotNull());

        type(")");
        press(SHIFT, ALT, F);
        eventually(() ->
                assertThat(texts(".label")).anyMatch(text -> text.startsWith("Not formatted, because of line 5")));
    }
}
