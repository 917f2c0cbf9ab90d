package nuthatch.ide;

import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.L;
import static javafx.scene.input.KeyCode.N;
import static javafx.scene.input.KeyCode.O;
import static javafx.scene.input.KeyCode.Q;
import static javafx.scene.input.KeyCode.S;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import javafx.application.Platform;
import javafx.stage.Stage;
import nuthatch.ide.model.state.Folders;
import nuthatch.ide.model.state.UserStorage;
import nuthatch.ide.model.task.ManualTasks;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.task.WindowTasks;
import nuthatch.ide.model.workspace.ScriptedUser;
import org.junit.jupiter.api.Test;

class NoLostWorkTest extends WindowFixture {
    @Test
    void anotherInstanceKeepsItsTextUntilItIsKilledAndThenItReturns() throws Exception {
        Path file = Files.writeString(folder.resolve("a.nut"), "old");
        Process other = new ProcessBuilder(ChildJava.command(Typist.class, folders.settings(), folders.state(), file))
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            eventually(() -> assertThat(
                            folders.state().resolve("unsaved").toFile().list((in, name) -> name.endsWith(".json")))
                    .hasSize(2));
            assertThat(adoptedByANewInstance()).isEmpty();
        } finally {
            other.destroyForcibly().waitFor();
        }

        restart();

        eventually(() -> {
            assertThat(workbench.workspace.documents())
                    .extracting(document -> document.text().toString())
                    .containsExactlyInAnyOrder("typed old", "untitled text");
            assertThat(texts("#notices").toString()).contains("unsaved text is back");
        });
        assertThat(file).hasContent("old");
    }

    @Test
    void aChangeOutsideReloadsACleanTabAndAsksAboutAnEditedOne() throws IOException {
        Path file = open("a.nut", "old");
        Files.writeString(file, "newer");
        expectText("newer");

        type("x");
        Files.writeString(file, "the newest");
        click("Reload");

        expectText("the newest");
        eventually(() -> assertThat(shown(".notice")).isEmpty());
    }

    @Test
    void theTreeAndTheProblemsFollowWhatABuildWrites() throws IOException {
        open("main.nut", "require(\"made.nut\")");
        expectShown("1 problem");

        Files.writeString(folder.resolve("made.nut"), "return 1");

        expectShown("No problems");
        eventually(() -> {
            assertThat(texts("#files")).contains("made.nut");
            assertThat(texts("#files .tree-cell:selected")).containsExactly("main.nut");
        });
    }

    @Test
    void aFileThatIsNotUtf8OpensInTheEncodingThatIsPicked() throws IOException {
        picker.willAnswer(Files.writeString(folder.resolve("a.nut"), "// мир", Charset.forName("windows-1251")));

        press(SHORTCUT, O);
        click("Pick Encoding…");
        expectShown("Which encoding is a.nut in?");
        press(DOWN);
        press(ENTER);

        expectText("// мир");
        expectShown("windows-1251");
    }

    @Test
    void aFaultIsLoggedAndShownAndTheTextGoesOn() throws IOException {
        Path file = open("a.nut", "");
        run(() -> {
            Thread.currentThread().setUncaughtExceptionHandler(workbench.faults);
            editor().onEdit(edit -> {
                throw new IllegalStateException("planted");
            });
        });

        type("kept");
        press(SHORTCUT, S);
        click("Open Log");

        eventually(() -> assertThat(editor().area().getText()).containsOnlyOnce("IllegalStateException: planted"));
        assertThat(file).hasContent("kept");
    }

    @Test
    void quittingAsksWhileTypedLabTextCannotBeStored() throws IOException {
        press(SHORTCUT, SHIFT, L);
        expectShown("Back to the Editor");
        press(SHORTCUT, N);
        Path state = folders.state().resolve("state.json");
        eventually(() -> assertThat(state).content().contains("host.cpp"));
        Path obstacle = folders.state().resolve("state.json.lock");
        Files.delete(obstacle);
        Files.createDirectory(obstacle);
        type("// mine");

        press(SHORTCUT, Q);
        expectShown("Quit and lose your latest changes?");
        click("Cancel");
        eventually(() -> assertThat(shown(".scrim")).isEmpty());
        assertThat(get(stage::isShowing)).isTrue();

        Files.delete(obstacle);
        press(SHORTCUT, Q);
        eventually(() -> assertThat(stage.isShowing()).isFalse());
        assertThat(state).content().contains("// mine");
    }

    private Map<Integer, JsonObject> adoptedByANewInstance() {
        try (var userData = new UserStorage(folders, new ManualTasks())) {
            return userData.drafts().adopt(JsonObject.class);
        }
    }

    /** Opens the window, types into a file and into a new tab, and stays. */
    static final class Typist {
        private Typist() {}

        public static void main(String[] arguments) {
            Tasks tasks = new WindowTasks();
            var userData = new UserStorage(new Folders(Path.of(arguments[0]), Path.of(arguments[1])), tasks);
            Platform.startup(() -> {
                var stage = new Stage();
                var workbench = new Workbench(
                        stage,
                        new ScriptedUser(),
                        Files::delete,
                        userData,
                        Path.of(arguments[1], "agents"),
                        List.of(),
                        tasks);
                workbench.show(List.of(Path.of(arguments[2])), Duration.ZERO);
                workbench.workspace.afterRequests(() -> {
                    workbench.tabs.activeEditor().orElseThrow().area().replaceSelection("typed ");
                    workbench.workspace.create("untitled", "");
                    workbench.tabs.activeEditor().orElseThrow().area().replaceSelection("untitled text");
                });
            });
        }
    }
}
