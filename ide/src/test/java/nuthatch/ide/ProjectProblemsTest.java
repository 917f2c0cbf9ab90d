package nuthatch.ide;

import static javafx.scene.input.KeyCode.DELETE;
import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.HOME;
import static javafx.scene.input.KeyCode.LEFT;
import static javafx.scene.input.KeyCode.M;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import nuthatch.vm.analysis.text.Position;
import org.junit.jupiter.api.Test;

class ProjectProblemsTest extends WindowFixture {
    @Test
    void theKeyboardAloneFindsABugInAClosedScriptAndHidesTheNoiseForGood() throws IOException {
        Files.writeString(folder.resolve("noisy.nut"), "print(1) \n".repeat(30));
        Files.writeString(folder.resolve("broken.nut"), "\nprint(missing)");
        open("main.nut", "");
        expectShown("31 problems");

        press(SHORTCUT, SHIFT, M);
        expectShown("30 places in 1 file");
        type("noisy");
        expectShown("noisy.nut:1:8");
        press(DOWN);
        press(LEFT);
        press(DELETE);
        expectShown("1 problem");

        press(ESCAPE);
        expectShown("broken.nut:2:7");
        press(HOME);
        press(DOWN);
        press(ENTER);
        expectText("\nprint(missing)");
        eventually(() -> assertThat(editor().selection().caret()).isEqualTo(new Position(1, 6)));

        restart();
        expectShown("30 places in 1 file, hidden");
    }
}
