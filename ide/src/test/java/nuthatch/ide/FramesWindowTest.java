package nuthatch.ide;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Frames, observables and logged errors in the window. */
class FramesWindowTest extends DebugWindowFixture {
    private static final String GAME = """
            from "frp" import Watched, Computed
            from "dagor.workcycle" import setInterval
            let hp = Watched(10)
            let label = Computed(@() $"hp {hp.get()}")
            label.subscribe(function show(text) {
              println(text, label.used)
            })
            setInterval(0.5, function hurt() {
              hp.modify(@(v) v - 1)
            })
            println("ready")
            """;

    @Test
    void aPlainRunPointsToFramesAndTheirNumberIsRemembered() throws IOException {
        open("main.nut", GAME);
        press(KeyCode.F5);
        expectOutput(
                "ready",
                "A timer or deferred call is still waiting, since only frames run them. Use Run > Run with Frames.",
                "main.nut has finished.");
        command("Arguments and Working Folder…");
        fill("", "", "60");

        restart();
        open("main.nut", GAME);
        command("Run with Frames");

        expectOutput(
                "ready",
                "hp 9 true",
                "hp 8 true",
                "A timer or deferred call is still waiting after 60 frames."
                        + " Set their number under Run > Arguments and Working Folder.",
                "main.nut has finished.");
    }

    @Test
    void nextFrameLeadsToATimerAndAComputedToItsSet() throws IOException {
        debugTo(GAME, 11);
        assertThat(get(() -> action("Next Frame").isEnabled())).isFalse();
        command("Stop");
        eventually(() -> assertThat(action("Run with Frames").isEnabled()).isTrue());
        command("Run with Frames");
        expectPauseAt(11);
        expectShown("Before frame 1");

        click("Next Frame");
        expectPauseAt(9);
        expectShown("Frame 30, 0.50 s");
        press(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.F10);
        expectShown("Frame 60, 1.00 s");
        eventually(() -> assertThat(shown(".frame-mark")).hasSize(2));

        click(() -> shown(".output-mark").get(1));
        expectPauseAt(6);
        command("Diagram");
        eventually(() -> assertThat(texts("#diagram")).contains("Computed", "Watched", "(source) hp", "(subscriber)"));
        command("Diagram");
        clickRow("#variables", "(observable) = Computed(\"hp 9\")");
        press(KeyCode.W);
        expectPauseAt(9);
        eventually(
                () -> assertThat(texts(".banner")).contains("Set here", "10 → 9; (observable) is computed from this"));
    }

    @Test
    void aLoggedErrorIsStoppedAtOnRequest() throws IOException {
        open("main.nut", "from \"dagor.debug\" import logerr\nlogerr(\"no texture\")\n");
        command("Stop at Logged Errors");

        press(KeyCode.F5);

        expectPauseAt(2);
        eventually(() -> assertThat(texts(".banner")).contains("Logged error", "no texture"));
    }
}
