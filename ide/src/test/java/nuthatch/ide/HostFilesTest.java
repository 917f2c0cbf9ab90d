package nuthatch.ide;

import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.F8;
import static javafx.scene.input.KeyCode.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import javafx.scene.text.Text;
import nuthatch.ide.editing.problems.Problem;
import nuthatch.vm.analysis.text.Position;
import org.junit.jupiter.api.Test;

class HostFilesTest extends WindowFixture {
    private static final String LEAKING = """
        void greet(HSQUIRRELVM vm, bool quiet) {
          sq_pushroottable(vm);
          if (engine::is_paused())
            return;
          sq_poptop(vm);
        }
        """;

    @Test
    void showsTheDepthTheCardsAndThePathOfAMistakeUntilItIsMended() throws IOException {
        open("host.cpp", LEAKING.replace("\n", "\r\n"));
        eventually(() -> assertThat(workbench.problems.all())
                .extracting(Problem::message)
                .containsExactly("This path leaves 1 slot that other paths do not: the root table."));
        eventually(() -> assertThat(
                        ((Text) gutterRow(2).lookup(".stack-depth")).getText().strip())
                .isEqualTo("+1"));

        press(F8);
        expectShown("After line 4");
        eventually(() -> assertThat(texts("#host-stack .worth")).containsExactly("root table"));
        press(ESCAPE);
        click("Show the Path");
        expectShown("Step 1 of 4, at line 1");
        press(RIGHT);
        press(RIGHT);
        expectShown("Step 3 of 4, at line 3");
        eventually(() -> assertThat(editor().selection().caret().line()).isEqualTo(2));
        press(ESCAPE);
        expectShown("After line 4");

        run(() -> editor().document().replace(new Position(3, 4), new Position(3, 11), "pause();"));
        eventually(() -> assertThat(workbench.problems.all()).isEmpty());

        open("plain.cpp", "int main() {}");
        eventually(() -> assertThat(shown("#host-stack")).isEmpty());
    }
}
