package nuthatch.ide;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import javafx.scene.input.KeyCode;
import nuthatch.ide.debugging.console.ConsoleLine;
import org.junit.jupiter.api.Test;

class TableOrderWindowTest extends DebugWindowFixture {
    @Test
    void aShuffledRunNamesItsSeedAndASeedIsRemembered() throws IOException {
        String script = "println(\"\".join({ a = 1, b = 2, c = 3, d = 4, e = 5 }.keys()))";
        open("main.nut", script);
        command("Debug with Shuffled Tables");
        eventually(() -> assertThat(workbench.console.lines().stream()
                        .map(ConsoleLine::text)
                        .collect(joining("\n")))
                .containsPattern("Tables are shuffled with the seed \\d+\\.\n[a-e]{5}\nmain.nut has finished\\."));
        command("Arguments and Working Folder…");
        fill("", "", "", "5");

        restart();
        open("main.nut", script);
        press(KeyCode.F5);

        expectOutput("Tables are shuffled with the seed 5.", "baedc", "main.nut has finished.");
    }
}
