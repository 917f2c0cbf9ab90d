package nuthatch.ide;

import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.F1;
import static javafx.scene.input.KeyCode.P;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class NavigationTest extends WindowFixture {
    @Test
    void thePaletteRunsACommandAndGivesTheKeyboardBack() throws IOException {
        open("a.nut", "old");

        press(SHORTCUT, SHIFT, P);
        type("zzz");
        expectShown("Nothing matches.");
        press(ESCAPE);
        type("x");
        expectText("xold");

        press(F1);
        type("sel all\n");
        eventually(() -> assertThat(editor().area().getSelectedText()).isEqualTo("xold"));
        type("y");
        expectText("y");
    }
}
