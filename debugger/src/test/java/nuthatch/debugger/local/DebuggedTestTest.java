package nuthatch.debugger.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Set;
import nuthatch.debugger.session.EditorBuffer;
import nuthatch.debugger.session.Mode;
import nuthatch.debugger.session.ReverseStep;
import nuthatch.debugger.session.Stop.Reason;
import nuthatch.debugger.testing.DebuggedTest;
import nuthatch.debugger.testing.ScriptTest;
import org.junit.jupiter.api.Test;

class DebuggedTestTest extends SessionFixture {
    private static final String SQUARES = """
            foreach (n in [1, 2, 3]) {
              print($"{n}: ") // @label
              println(n + n) // @value
            }
            """;

    @Test
    void stopsJustBeforeThePrintThatDiffersAndOnlyOnce() {
        script(SQUARES);
        write("main.out", "1: 2\n2: 4\n3: 9\n");
        debugTest();

        assertThat(expectStop("value").reason()).isEqualTo(Reason.UNEXPECTED_OUTPUT);
        assertThat(stop.description()).isEqualTo("Printed \"3: 6\" where line 3 of main.out has \"3: 9\"");
        assertThat(output).hasToString("1: 2\n2: 4\n3: ");

        await(session.back(ReverseStep.STEP));
        expectStop();
        resumeToExit(0);
        assertThat(output).hasToString("1: 2\n2: 4\n3: 6\n");
        assertThat(verdict).startsWith("The test has failed. Printed \"3: 6\"");
    }

    @Test
    void aReplayIsNotComparedAgain() {
        script(SQUARES + "return 0 // @end");
        write("main.out", "1: 2\n2: 4\n3: 6\n");
        breakAt("end");
        debugTest();
        assertThat(expectStop("end").reason()).isEqualTo(Reason.BREAKPOINT);
        await(session.goTo(0));
        expectStop();
        breakAt();

        resumeToExit(0);
        assertThat(verdict).isEqualTo("The test has passed.");
    }

    @Test
    void aRunWhosePastHasBeenChangedHasNoResult() {
        script(SQUARES);
        write("main.out", "1: 2\n2: 4\n3: 9\n");
        debugTest();
        assertThat(expectStop("value").reason()).isEqualTo(Reason.UNEXPECTED_OUTPUT);
        await(session.goTo(0));
        expectStop();
        await(session.discardFuture());

        resumeToExit(0);
        assertThat(verdict).contains("has no result");
    }

    @Test
    void theScriptCanBeMendedAtThePrint() {
        script("function show(n) {\n  println(n + n) // @print\n}\nshow(2)\nshow(3)");
        write("main.out", "4\n9\n");
        debugTest();
        expectStop("print");

        EditorBuffer mended =
                () -> Files.readString(script).replace("n + n", "n * n").getBytes(UTF_8);
        await(session.applyEdits(Map.of(script, mended), true));
        expectStop("print");

        resumeToExit(0);
        assertThat(output.toString()).startsWith("4\n").endsWith("9\n").doesNotContain("6");
    }

    @Test
    void stopsAtAThrowEvenIfTheUserStopsAtNoneAndNotAgainAtItsReport() {
        script("println(1)\nthrow \"no\" // @throw");
        write("main.out", "1");
        await(session.setThrowFilters(Set.of()));
        debugTest();

        assertThat(expectStop("throw").reason()).isEqualTo(Reason.UNCAUGHT_THROW);
        resumeToExit(1);
        assertThat(verdict).isEqualTo("The test has failed. Uncaught throw: no");
    }

    @Test
    void aNamedTestStopsAtALoggedError() {
        script = write("test_log.nut", "require(\"dagor.debug\").logerr(\"bad\") // @log");
        debugTest();

        assertThat(expectStop("log").reason()).isEqualTo(Reason.LOGGED_ERROR);
    }

    private void debugTest() {
        ScriptTest test = ScriptTest.in(script, folder, unreadable -> {}).get(0);
        session.start(new DebuggedTest(test, test.launch(List.of(), Map.of())), Mode.DEBUG);
    }
}
