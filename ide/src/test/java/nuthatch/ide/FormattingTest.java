package nuthatch.ide;

import static javafx.scene.input.KeyCode.ALT;
import static javafx.scene.input.KeyCode.END;
import static javafx.scene.input.KeyCode.F;
import static javafx.scene.input.KeyCode.F9;
import static javafx.scene.input.KeyCode.S;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static javafx.scene.input.KeyCode.Z;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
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

        press(SHORTCUT, SHIFT, Z);
        expectShown("Ln 5, Col 15");

        type(")");
        press(SHIFT, ALT, F);
        eventually(() ->
                assertThat(texts(".label")).anyMatch(text -> text.startsWith("Not formatted, because of line 5")));
    }

    @Test
    void formatOnSaveIsOffUntilChosenAndSparesABrokenScript() throws IOException {
        Path file = open("a.nut", "let a=1");
        press(END);
        type("2");
        press(SHORTCUT, S);
        eventually(() -> assertThat(file).hasContent("let a=12"));

        click("Code");
        click("Format on Save");
        type("3");
        press(SHORTCUT, S);
        eventually(() -> assertThat(file).hasContent("let a = 123"));
        eventually(() -> assertThat(editor().document().isModified()).isFalse());

        type("  +");
        press(SHORTCUT, S);
        eventually(() -> assertThat(file).hasContent("let a = 123  +"));
    }
}
