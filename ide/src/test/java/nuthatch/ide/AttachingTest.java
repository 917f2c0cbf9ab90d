package nuthatch.ide;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.stage.Window;
import nuthatch.ide.debugging.console.ConsoleLine;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The window, attached to a game over the agent's protocol. */
class AttachingTest extends DebugWindowFixture {
    private static final String CODE = "local a = 1\nlocal b = 2\nlocal c = 3\nprintln(a + b + c)\n";
    private static final String SNAPSHOT = """
            {'snapshot':1,'name':'Tanks','folder':'/games/tanks','time':1,'thread':1,\
            'thrown':{'type':'integer','text':'7'},'threads':[{'thread':1,'kind':'main'}],'sources':[],'total':1,\
            'frames':[{'name':'update','source':'main.nut','line':3,'locals':{'type':'','size':1,'handle':1},\
            'freeVariables':{'type':''},'slots':{'type':''},'globals':{'type':''}}]}
            {'handle':1,'children':[{'name':'a','value':{'type':'integer','text':'1'}}]}
            {'end':true}
            """;
    private static final String PROCESS = "process " + ProcessHandle.current().pid();

    private final List<FakeGame> games = new ArrayList<>();

    @AfterEach
    void endGames() throws IOException {
        for (FakeGame game : games) {
            game.close();
        }
    }

    @Test
    void theListFollowsTheGamesAndTheConsoleSaysWhatHappens() throws IOException {
        command("Attach…");
        eventually(() -> assertThat(rows("#quick-pick")).anyMatch(row -> row.contains("nuthatch agent FOLDER")));
        FakeGame game = startGame("Tanks");
        expectRows(
                "#quick-pick",
                "Tanks " + PROCESS + " · " + folder,
                "Dagor Game on Another Host… by its name or address");
        press(KeyCode.ENTER);
        expectShown("Waiting for Tanks to answer");
        expectOutput("Waiting for Tanks (" + PROCESS + ") to answer, which it does when it next calls poll().");

        game.welcome();
        game.print("hello");
        expectOutput("Attached to Tanks (" + PROCESS + ").", "hello");
        command("Detach");
        expectOutput("hello", "Detached. The game runs on.");
        eventually(() -> assertThat(game.detached).isDone());
        eventually(() -> assertThat(action("Stop").isEnabled()).isFalse());
    }

    @Test
    void breakpointsStayWithTheirLinesThroughEditsAndAReload() throws IOException {
        Path file = open("main.nut", CODE);
        click(() -> gutterRow(3));
        run(() -> editor().area().insertText(0, "// unsaved\n"));
        FakeGame game = attachTo(startGame("Tanks"));
        eventually(() -> assertThat(game.breakpoints.values()).containsExactly(3));
        int old = game.breakpoints.keySet().iterator().next();

        game.load("main.nut", 0);
        game.stopAt("main.nut", 3, old);
        expectPauseAt(4);
        expectShown("main.nut differs from the text that the game has loaded.");
        press(KeyCode.F5);
        command("Save");
        eventually(() -> assertThat(Files.readString(file)).startsWith("// unsaved"));
        eventually(() -> assertThat(game.continues).hasValue(1));
        assertThat(game.breakpoints.values()).containsExactly(3);

        // The game comes to the old line number in the new text before it has heard of the new one.
        game.load("main.nut", 0);
        game.stopAt("main.nut", 3, old);
        eventually(() -> assertThat(game.continues).hasValue(2));
        eventually(() -> assertThat(game.breakpoints.values()).containsExactly(4));
        eventually(() -> assertThat(shown("#differs")).isEmpty());
    }

    @Test
    void aGameThatRestartsIsAttachedToAgainUntilTheUserStopsThat() throws IOException {
        open("main.nut", CODE);
        click(() -> gutterRow(2));
        FakeGame first = attachTo(startGame("Tanks"));
        FakeGame other = startGame("Ships");
        first.print("last words");
        expectOutput("last words");
        first.close();
        expectShown("Waiting for Tanks to start again");

        FakeGame second = startGame("Tanks");
        eventually(() -> assertThat(second.breakpoints.values()).containsExactly(2));
        second.welcome();
        expectShown("Attached to Tanks");
        assertThat(get(workbench.console::lines)).extracting(ConsoleLine::text).contains("last words");
        assertThat(other.hasClient()).isFalse();

        second.close();
        expectShown("Waiting for Tanks to start again");
        command("Stop Waiting");
        eventually(() -> assertThat(shown("#run-state")).isEmpty());
    }

    @Test
    void aLocalRunEndsTheWait() throws IOException {
        attachTo(startGame("Tanks")).close();
        expectShown("Waiting for Tanks to start again");
        debugTo(CODE, 2);
        expectShown("Paused at a breakpoint");
        command("Stop");
        eventually(() -> assertThat(shown("#run-state")).isEmpty());
    }

    @Test
    void whatIsChangedMissingOrImpossibleIsSaid() throws IOException {
        open("main.nut", CODE);
        FakeGame game = attachTo(startGame("Tanks"));
        game.load("main.nut", 1);
        game.stopAt("main.nut", 2);
        expectShown("main.nut has changed since the game loaded it, so its lines may not match.");
        expectRows("#call-stack", "update main.nut:2 (changed)");

        game.stopAt("gone/ai.nut", 7);
        eventually(() ->
                assertThat(texts("#differs")).anyMatch(text -> text.contains("gone/ai.nut:7, which matches no file")));
        assertThat(get(() -> workbench.workspace.documents().size())).isEqualTo(1);

        expectInMenu("Run", "Restart", "Not available: it was not started from here.");
        expectInMenu(
                "Step",
                "Reverse Continue",
                "Return to the Present",
                "Not available: a game's own VM does not support going back.");

        command("Command Palette…");
        expectShown("Type the name of a command");
        type("reverse continue");
        expectRows("#quick-pick", "Reverse Continue Not available: a game's own VM does not support going back.");
    }

    @Test
    void theTrailIsWalkedWithoutMovingTheKeyboard() throws IOException {
        open("main.nut", CODE);
        FakeGame game = attachTo(startGame("Tanks"));
        game.trail = List.of(4, 3, 1);
        game.stopAt("main.nut", 4);
        expectRows("#trail", "now println(a + b + c) main.nut:4", "−2 local a = 1 main.nut:1");
        press(KeyCode.F7);
        expectCaretOn(3, true);
        eventually(() -> assertThat(shown(".trail-line")).hasSize(1));
        clickRow("#trail", "−2");
        expectCaretOn(1, false);
        press(KeyCode.UP);
        expectCaretOn(3, false);
        expectPauseAt(4);
    }

    @Test
    void aSnapshotOpensAsAPauseThatCannotGoOn() throws IOException {
        open("main.nut", CODE);
        Path snapshot = Files.writeString(folder.resolve("crash.nutsnap"), SNAPSHOT.replace('\'', '"'));
        run(() -> workbench.workspace.open(snapshot));
        expectPauseAt(3);
        expectShown("Paused at a throw · Snapshot crash.nutsnap");
        expectRows("#variables", "a = 1");
        assertThat(get(() -> action("Continue").whyUnavailable())).contains("Not available: a snapshot cannot go on.");

        Path damaged = Files.writeString(folder.resolve("damaged.nutsnap"), "println(1)");
        run(() -> workbench.workspace.open(damaged));
        eventually(() -> assertThat(texts("#notices")).anyMatch(text -> text.contains("damaged.nutsnap")));
        assertThat(get(() -> workbench.workspace.documents().size())).isEqualTo(1);
        command("Close Snapshot");
        expectOutput("Closed the snapshot.");
    }

    private void expectCaretOn(int line, boolean focused) {
        eventually(() -> {
            assertThat(editor().document().caretProperty().get().line() + 1).isEqualTo(line);
            assertThat(editor().area().isFocused()).isEqualTo(focused);
        });
    }

    private FakeGame startGame(String name) throws IOException {
        var game = new FakeGame(agents, name, folder);
        games.add(game);
        return game;
    }

    private FakeGame attachTo(FakeGame game) {
        command("Attach…");
        clickRow("#quick-pick", "Tanks");
        eventually(() -> assertThat(game.hasClient()).isTrue());
        game.welcome();
        expectShown("Attached to Tanks");
        return game;
    }

    private void expectInMenu(String title, String... items) {
        click(title);
        eventually(() -> assertThat(Window.getWindows().stream()
                        .flatMap(open -> open instanceof ContextMenu menu ? menu.getItems().stream() : Stream.empty())
                        .filter(MenuItem::isVisible)
                        .map(MenuItem::getText))
                .containsSequence(items));
        press(KeyCode.ESCAPE);
    }
}
