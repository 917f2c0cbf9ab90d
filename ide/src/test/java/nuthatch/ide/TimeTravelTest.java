package nuthatch.ide;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import nuthatch.debugger.session.BreakpointSpec;
import nuthatch.debugger.session.ReverseStep;
import nuthatch.debugger.session.SourceId;
import org.junit.jupiter.api.Test;

class TimeTravelTest extends DebugWindowFixture {
    private static final String COUNTING = """
            local n = 1
            println($"first {n}")
            n = 2
            println($"second {n}")
            println("end")
            """;

    @Test
    void whoSetThisLeadsFromAThrowToItsCause() throws IOException {
        open("main.nut", "local target = { hp = 3 }\nlet lose = @() target = null\nlose()\nprintln(target.hp)\n");
        press(KeyCode.F5);
        expectPauseAt(4);
        clickRow("#variables", "target = null");
        click(() -> shown("#variables .list-cell:selected .row-action").get(0));
        expectPauseAt(2);
        eventually(() -> assertThat(texts(".banner")).contains("Set here", "target: { hp = 3 } → null"));
        expectShown("In the past");

        clickRow("#variables", "target = null");
        press(KeyCode.W);
        expectPauseAt(1);
        click("Present");
        expectPauseAt(4);
        expectShown("Now");
    }

    @Test
    void theTimelineAndTheConsoleLeadToTheirMoments() throws IOException {
        debugTo(COUNTING, 5);
        eventually(() -> assertThat(shown(".output-mark")).hasSize(2));
        click(() -> shown(".output-mark").get(1));
        expectPauseAt(4);
        run(() -> shown("#timeline .slider").get(0).requestFocus());
        press(KeyCode.HOME);
        expectPauseAt(1);

        robot.drag(get(() -> shown("#timeline .thumb").get(0)))
                .dropTo(get(() -> shown(".breakpoint-mark").get(0)));
        expectPauseAt(5);

        expectOutput("first 1", "second 2");
        clickOutput("first 1");
        expectPauseAt(2);
        expectRows("#variables", "n = 1");
        eventually(() -> assertThat(texts("#console .paragraph-box:ahead")).containsExactly("second 2"));
        click("Present");
        eventually(() -> assertThat(shown("#console .paragraph-box:ahead")).isEmpty());
    }

    @Test
    void aNewFutureIsAskedAboutFirst() throws IOException {
        debugTo(COUNTING, 5);
        press(KeyCode.F7);
        expectPauseAt(4);
        enterAtPrompt("n = 7");
        click("Cancel");
        expectShown("In the past");
        expectRows("#variables", "n = 2");

        enterAtPrompt("n = 8");
        click("Start New Future");
        expectShown("Now");
        expectRows("#variables", "n = 8");
        press(KeyCode.F5);
        expectOutput("second 8");
    }

    @Test
    void aFinishedRunCanBeGoneBackIntoUntilItIsForgotten() throws IOException {
        open("main.nut", COUNTING);
        press(KeyCode.F5);
        expectOutput("end", "main.nut has finished.");
        expectShown("Finished");
        clickOutput("second 2");
        expectPauseAt(4);
        expectShown("In the past");

        press(KeyCode.F5);
        expectShown("Finished");
        expectOutput("first 1", "second 2", "end", "main.nut has finished.", "");
        press(KeyCode.F7);
        expectPauseAt(5);
        click("Present");
        click("Forget This Run");
        eventually(() -> assertThat(shown("#timeline")).isEmpty());
    }

    /** The condition makes it a search of hours. */
    @Test
    void aLongSearchShowsItsProgressAndCanBeCancelled() throws IOException {
        debugTo(
                "let slow = @() array(100000, 0).contains(1)\nfor (local i = 0; i < 3000000; i++)\n  i = i + 0\nprint(1)",
                4);
        var never = new BreakpointSpec.Line(3, new BreakpointSpec.Trigger("slow()", "", ""));
        run(() -> workbench.debugger.go(
                session -> session.setLineBreakpoints(new SourceId.File(folder.resolve("main.nut")), List.of(never))
                        .thenCompose(set -> workbench.session.back(ReverseStep.CONTINUE))));
        eventually(() -> assertThat(shown("#timeline .progress-bar")).hasSize(1));
        expectShown("Under way");

        click("Cancel");

        expectShown("Now");
        expectPauseAt(4);
        eventually(() -> assertThat(shown("#timeline .progress-bar")).isEmpty());
    }

    private void clickOutput(String output) {
        click(() -> shown("#console .channel-output").stream()
                .filter(text -> text instanceof Text line && line.getText().equals(output))
                .findFirst()
                .orElseThrow());
    }
}
