package nuthatch.ide;

import static javafx.scene.input.KeyCode.ALT;
import static javafx.scene.input.KeyCode.B;
import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.END;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.F5;
import static javafx.scene.input.KeyCode.R;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static javafx.scene.input.KeyCode.SPACE;
import static javafx.scene.input.KeyCode.T;
import static javafx.scene.input.KeyCode.TAB;
import static javafx.scene.input.KeyCode.X;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.Node;
import org.junit.jupiter.api.Test;

class TestsWindowTest extends DebugWindowFixture {
    @Test
    void aFailureIsFoundDebuggedAndMendedByKeyboard() throws IOException {
        Files.writeString(folder.resolve("a_test.nut"), "require(\"io\").file(\"ran\", \"w\").close()");
        Files.writeString(
                folder.resolve("b.nut"), "let twice = require(\"lib.nut\")\nprintln(twice(2))\nprintln(twice(3))");
        Files.writeString(folder.resolve("b.out"), "4\n6\n");
        open("lib.nut", "return @(n) n * n");

        press(SHORTCUT, SHIFT, T);
        expectRows("#tests", "a_test.nut, not run", "b.nut, not run");
        assertThat(folder.resolve("ran")).doesNotExist();
        press(SPACE);
        expectRows("#tests", "a_test.nut, passed", "b.nut, not run");
        assertThat(folder.resolve("ran")).exists();

        press(SHORTCUT, SHIFT, R);
        expectShown("2 tests: 1 passed, 1 failed");
        expectRows("#test-report", "at b.nut:3", "-6", "+9");
        press(TAB);
        press(END);
        press(ENTER);
        expectText("4\n6\n");

        press(SHORTCUT, SHIFT, B);
        expectShown("Unexpected output");
        expectPauseAt(3);
        press(F5);
        expectOutput("9", "b.nut has finished.", "The test has failed. Printed \"9\" where line 2 of b.out has \"6\"");

        run(() -> workbench.workspace.open(folder.resolve("lib.nut")));
        expectText("return @(n) n * n");
        run(() -> editor().area().replaceText(14, 15, "+"));
        press(SHORTCUT, SHIFT, X);
        expectShown("2 tests: 2 passed, 0 failed");

        command("Run Tests with Coverage");
        expectShown("2 tests: 2 passed, 0 failed · 5 of 5 lines ran, in 3 files");
        eventually(() -> assertThat(shown(".measure-lane"))
                .extracting(Node::getAccessibleText)
                .contains("Ran 2 times"));

        Files.writeString(folder.resolve("c_test.nut"), "while (true) {}");
        press(SHORTCUT, SHIFT, R);
        expectShown("3 tests: 2 passed, 0 failed · 1 to go");
        press(SHIFT, F5);
        expectShown("3 tests: 2 passed, 0 failed · Stopped");
        press(SHORTCUT, SHIFT, T);
        press(DOWN);
        press(ENTER);
        expectText("while (true) {}");
    }

    @Test
    void aPinnedScriptRunsInPlaceOfTheActiveOneAndIsRemembered() throws IOException {
        Path main = open("main.nut", "println(require(\"lib.nut\"))");
        press(SHIFT, ALT, F5);
        expectShown("F5 runs main.nut");
        run(() -> workbench.workspace.close(editor().document()));
        open("lib.nut", "return 7");

        restart();
        expectShown("F5 runs main.nut");
        run(() -> workbench.workspace.files().rename(main, folder.resolve("game.nut")));
        expectShown("F5 runs game.nut");
        press(F5);
        expectOutput("7", "game.nut has finished.");

        Files.delete(folder.resolve("game.nut"));
        eventually(() -> assertThat(action("Debug").isEnabled()).isTrue());
        press(F5);
        expectOutput("The pinned script " + folder.resolve("game.nut")
                + " is not there. Run > Pin Script to Run unpins it.");

        press(SHIFT, ALT, F5);
        press(F5);
        expectOutput("lib.nut has finished with status 7.");
        assertThat(get(() -> shown("#pinned-script"))).isEmpty();
    }
}
