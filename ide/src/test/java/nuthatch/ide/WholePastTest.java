package nuthatch.ide;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import nuthatch.debugger.session.ScriptThread;
import nuthatch.ide.debugging.breakpoints.Breakpoint;
import nuthatch.ide.debugging.breakpoints.BreakpointRule;
import org.junit.jupiter.api.Test;

class WholePastTest extends DebugWindowFixture {
    private static final String SUMMING = """
            local sum = 0
            function report(name) {
              println(name)
            }
            foreach (n in [1, 2, 3])
              sum += n
            report("done")
            sum = -1
            println(sum)
            """;

    private void listWritesOf(String row) {
        expectRows("#variables", row);
        clickRow("#variables", row);
        press(KeyCode.L);
    }

    private void expectCurrentWrite(String number) {
        eventually(() -> assertThat(texts("#writes .current .number")).containsExactly(number));
    }

    private void putLogPoint(int line, String condition, String message) {
        run(() -> workbench.breakpoints.put(new Breakpoint(
                editor().document().origin(), line - 1, new BreakpointRule(true, condition, "", message))));
    }

    @Test
    void theListAndThePlotLeadToEachWrite() throws IOException {
        debugTo(SUMMING, 7);
        listWritesOf("sum = 6");
        expectShown("4 writes");
        expectCurrentWrite("4");
        assertThat(get(() -> texts("#writes .value"))).containsExactlyInAnyOrder("0", "1", "3", "6");
        assertThat(get(() -> rows("#writes")).get(1)).endsWith("main.nut:6");

        clickRow("#writes", "2 1");
        expectPauseAt(6);
        expectRows("#variables", "sum = 1");
        expectCurrentWrite("2");
        press(KeyCode.DOWN);
        press(KeyCode.ENTER);
        expectRows("#variables", "sum = 3");
        expectCurrentWrite("3");

        click(() -> shown("#writes-plot .first").get(0));
        expectPauseAt(1);
        expectCurrentWrite("1");

        press(KeyCode.F5);
        expectPauseAt(7);
        press(KeyCode.F5);
        click("Refresh");
        expectShown("5 writes");
        expectShown("Finished");
        clickRow("#writes", "5 -1");
        expectPauseAt(8);
        expectShown("5 writes");
    }

    @Test
    void theSelectedFrameStaysAndWhatIsNoNumberHasNoPlot() throws IOException {
        debugTo(SUMMING, 3);
        listWritesOf("name = \"done\"");
        expectShown("1 write");
        assertThat(get(() -> shown("#writes-plot"))).isEmpty();

        run(() -> workbench.debugger.select(ScriptThread.MAIN, 1));
        listWritesOf("sum = 6");
        expectShown("4 writes");
        eventually(
                () -> assertThat(workbench.debugger.focus().getValue().level()).isEqualTo(1));
    }

    @Test
    void aLogPointAddedAfterTheEndPrintsLinesThatLeadToTheirMoments() throws IOException {
        open("main.nut", SUMMING);
        press(KeyCode.F5);
        expectOutput("-1", "main.nut has finished.");
        expectShown("Finished");
        putLogPoint(6, "n > 1", "adding {n} to {sum}");
        expectOutput(
                "main.nut has finished.",
                "So far, this log point would have printed:",
                "[past] adding 2 to 1",
                "[past] adding 3 to 3");

        putLogPoint(6, "", "{n}");
        expectOutput(
                "[past] adding 3 to 3",
                "So far, this log point would have printed:",
                "[past] 1",
                "[past] 2",
                "[past] 3");
        expectShown("Finished");
        click(() -> shown("#console .channel-log").stream()
                .filter(text -> text instanceof Text line && line.getText().equals("[past] 2"))
                .findFirst()
                .orElseThrow());
        expectPauseAt(6);
        expectRows("#variables", "n = 2");
        eventually(() -> assertThat(texts("#console .paragraph-box:ahead"))
                .contains("[past] 3")
                .doesNotContain("[past] 1", "[past] 2"));
    }
}
