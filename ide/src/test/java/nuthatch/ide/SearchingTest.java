package nuthatch.ide;

import static javafx.scene.input.KeyCode.A;
import static javafx.scene.input.KeyCode.ALT;
import static javafx.scene.input.KeyCode.C;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.F;
import static javafx.scene.input.KeyCode.H;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static javafx.scene.input.KeyCode.TAB;
import static javafx.scene.input.KeyCode.X;
import static javafx.scene.input.KeyCode.Z;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.control.Button;
import nuthatch.ide.model.text.Selection;
import nuthatch.vm.analysis.text.Position;
import org.junit.jupiter.api.Test;

class SearchingTest extends WindowFixture {
    @Test
    void theBarFindsStepsAndReplaces() throws IOException {
        open("a.nut", "f(1)\nf(2)\nF(3)\nf(4)");

        press(SHORTCUT, H);
        press(ALT, X);
        type("f\\((");
        eventually(() -> assertThat(texts("#find .complaint").toString()).contains("Unclosed group"));
        type("\\d)");
        expectShown("1 of 4");
        press(ALT, C);
        press(SHIFT, ENTER);
        expectShown("3 of 3");
        eventually(() -> assertThat(shown(".editor .match")).isNotEmpty());

        press(TAB);
        type("g($1$1\n\n");
        expectText("g(11)\nf(2)\nF(3)\ng(44)");
        press(SHORTCUT, ENTER);
        expectText("g(11)\ng(22)\nF(3)\ng(44)");

        press(ESCAPE);
        eventually(() -> assertThat(shown("#find")).isEmpty());
        press(SHORTCUT, Z);
        expectText("g(11)\nf(2)\nF(3)\ng(44)");
    }

    @Test
    void theProjectIsSearchedForTheSelectionAndReplacedIn() throws IOException {
        Path other = Files.writeString(folder.resolve("b.nut"), "\n  speed = 1");
        open("a.nut", "speed");

        press(SHORTCUT, A);
        press(SHORTCUT, SHIFT, F);
        expectShown("2 matches in 2 files");
        press(TAB);
        type("pace");
        click("b.nut:2");
        eventually(() ->
                assertThat(editor().selection()).isEqualTo(new Selection(new Position(1, 2), new Position(1, 7))));

        click(() -> shown("#search .button").get(0));
        expectShown("Replace 2 matches in 2 files with “pace”?");
        click(() -> shown(".prompt .button").stream()
                .filter(button -> ((Button) button).getText().equals("Replace All"))
                .findFirst()
                .orElseThrow());
        eventually(() -> assertThat(other).hasContent("\n  pace = 1"));
        click("Undo Replace");
        eventually(() -> assertThat(other).hasContent("\n  speed = 1"));
    }
}
