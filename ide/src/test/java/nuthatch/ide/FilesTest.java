package nuthatch.ide;

import static javafx.scene.input.KeyCode.CONTROL;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.N;
import static javafx.scene.input.KeyCode.O;
import static javafx.scene.input.KeyCode.S;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static javafx.scene.input.KeyCode.TAB;
import static javafx.scene.input.KeyCode.W;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.application.Platform;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.Test;

class FilesTest extends WindowFixture {
    @Test
    void theTreeOpensFilesAndTheTitleNamesTheActiveOne() throws IOException {
        Files.writeString(Files.createDirectory(folder.resolve("ui")).resolve("hud_main.nut"), "let hud = 1");
        Files.writeString(folder.resolve("main.nut"), "let main = 1");
        picker.willAnswer(folder);

        press(SHORTCUT, SHIFT, O);
        click("main.nut");
        expectText("let main = 1");
        click("ui");
        click("hud_main.nut");
        expectTitle("hud_main.nut — Nuthatch");

        press(CONTROL, TAB);
        type("//");
        expectText("//let main = 1");
        expectTitle("• main.nut — Nuthatch");
    }

    @Test
    void aNewFileIsSavedWhereTheUserChoosesAndJoinsTheTree() {
        press(SHORTCUT, N);
        type("print(1)");
        picker.willAnswer(folder.resolve("new.nut"));
        press(SHORTCUT, S);

        expectTitle("new.nut — Nuthatch");
        assertThat(folder.resolve("new.nut")).hasContent("print(1)");
        eventually(() -> assertThat(texts("#files")).contains("new.nut"));
    }

    @Test
    void closingATabWithUnsavedEditsAsksFirst() throws IOException {
        Path file = open("a.nut", "old");
        type("x");

        click(() -> shown(".tab-close-button").get(0));
        expectShown("Save the changes to a.nut?");
        press(SHORTCUT, N);
        press(ESCAPE);
        type("y");
        expectText("xyold");

        press(SHORTCUT, W);
        click("Don't Save");
        expectTitle("Nuthatch");
        assertThat(file).hasContent("old");
    }

    @Test
    void closingTheWindowAsksAndEnterSaves() throws IOException {
        Path file = open("a.nut", "old");
        type("x");

        Platform.runLater(() -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
        expectShown("Save the changes to a.nut?");
        press(ENTER);

        eventually(() -> assertThat(stage.isShowing()).isFalse());
        assertThat(file).hasContent("xold");
    }

    @Test
    void aFileChangedOutsideIsOverwrittenOnlyOnRequest() throws IOException {
        Path file = open("a.nut", "old");
        type("x");
        Files.writeString(file, "theirs");

        press(SHORTCUT, S);
        expectShown("a.nut has been changed by another program");
        assertThat(file).hasContent("theirs");

        click("Overwrite");
        eventually(() -> assertThat(file).hasContent("xold"));
    }

    @Test
    void aBinaryFileGetsAMessageAndNoTab() throws IOException {
        picker.willAnswer(Files.write(folder.resolve("a.png"), new byte[] {1, 0, 2}));

        press(SHORTCUT, O);

        expectShown("Cannot open a.png");
        click("OK");
        eventually(() -> assertThat(shown(".scrim")).isEmpty());
        assertThat(get(workbench.workspace::active)).isEmpty();
    }

    private void expectTitle(String title) {
        eventually(() -> assertThat(stage.getTitle()).isEqualTo(title));
    }
}
