package nuthatch.ide.debugging.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.IntStream;
import nuthatch.debugger.local.Launch;
import nuthatch.debugger.session.Mode;
import nuthatch.debugger.session.ReverseStep;
import nuthatch.debugger.session.Session;
import nuthatch.debugger.session.Step;
import nuthatch.ide.debugging.breakpoints.Breakpoint;
import nuthatch.ide.debugging.breakpoints.BreakpointRule;
import nuthatch.ide.debugging.breakpoints.StopPoint;
import nuthatch.ide.debugging.console.ConsoleLine;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Origin;
import org.junit.jupiter.api.Test;

class DebugModelTest extends DebuggerFixture {
    private static final String LOOP = """
            for (local i = 1; i <= 5; i++) {
              // nothing here
              println(i)
            }
            println("end")
            """;

    @Test
    void unsavedEditsOfTheScriptAndOfItsModulesAreWhatRuns() throws IOException {
        insert(open("part.nut", "return 1"), 0, 8, "0");
        Document main = script("println(require(\"part.nut\"))");
        insert(main, 0, 8, "5 + ");

        start(main);

        expectOutput("15", "Finished.");
    }

    @Test
    void theConsoleNamesAPreludeBeforeItRuns() throws IOException {
        Files.writeString(folder.resolve(".sqconfig"), "executeFile = first.nut");
        Files.writeString(folder.resolve("first.nut"), "println(\"set up\")");

        start(script("println(\"main\")"));

        expectOutput("Prelude from " + folder.resolve(".sqconfig") + ":1: first.nut", "set up", "main");
    }

    @Test
    void anUntitledTextDoesNotHideAFileOfItsName() throws IOException {
        Files.writeString(folder.resolve("twin.nut"), "return \"on disk\"");
        Document untitled = workspace.create("twin", "let found = require(\"twin.nut\")\nprintln(found)");
        breakpoints.toggle(untitled, 1);

        start(untitled);
        expectPauseAt(2);
        assertThat(workspace.active()).contains(untitled);

        debugger.go(Session::resume);
        expectOutput("on disk");
    }

    @Test
    void aBreakpointMovesToCodeAndKeepsItsCountOfHits() throws IOException {
        Document main = script(LOOP);
        var rule = new BreakpointRule(true, "", "%2", "");
        breakpoints.put(new Breakpoint(main.origin(), 1, rule));
        breakpoints.toggle(main, 0);
        start(main);
        expectPauseAt(1);
        assertThat(breakpoints.all()).contains(new Breakpoint(main.origin(), 2, rule));

        breakpoints.toggle(main, 0);
        go(Session::resume, 3);
        go(Session::resume, 3);

        tasks.until(
                () -> assertThat(console.lines()).extracting(ConsoleLine::text).containsExactly("1", "2", "3", ""));
    }

    @Test
    void oneThatHasMovedKeepsItsCountOfHitsAfterTheEnd() throws IOException {
        debugger.keepFinishedRuns();
        Document main = script(LOOP);
        breakpoints.put(new Breakpoint(main.origin(), 1, new BreakpointRule(true, "", "4", "")));
        start(main);
        expectPauseAt(3);
        debugger.go(Session::resume);
        tasks.until(() -> assertThat(debugger.state().getValue()).isEqualTo(DebugModel.State.IDLE));
        debugger.seek(history -> history.back(ReverseStep.CONTINUE));
        expectPauseAt(3);
    }

    @Test
    void oneInCodeThatWasCompiledFromAStringIsHit() throws IOException {
        debug("compilestring(\"local a = 1\\nlocal b = 2\\nreturn a + b\")()\nprintln(1)", 1);
        go(session -> session.step(Step.INTO), 1);
        Origin compiled = debugger.files()
                .locate(debugger.focus().getValue().frame())
                .orElseThrow()
                .origin();
        assertThat(compiled.name()).isEqualTo("compiled.nut");
        assertThat(workspace.find(compiled))
                .hasValueSatisfying(shown -> assertThat(shown.isCopy()).isTrue());
        breakpoints.put(new Breakpoint(compiled, 2));
        go(Session::resume, 3);
    }

    @Test
    void aRunThatIsBeingReplacedMovesNoBreakpoint() throws IOException {
        Document main = script(LOOP, 1);
        start(main);
        expectPauseAt(1);
        breakpoints.toggle(main, 0);
        insert(main, 0, 0, "\nlet added = 1\n");
        breakpoints.toggle(main, 1);
        debugger.start(folder, Mode.DEBUG, buffers -> {
            // The old run, which has a comment on that line, is sure to have answered.
            local.threads().join();
            local.start(new Launch(folder.resolve("main.nut"), List.of(), folder, buffers), Mode.DEBUG);
        });
        expectPauseAt(2);
        assertThat(breakpoints.all()).containsExactly(new Breakpoint(main.origin(), 1));
    }

    @Test
    void aStopThatComesJustAfterTheEndLeavesNoTimeline() throws IOException {
        debugger.keepFinishedRuns();
        start(script("println(1)"));
        // Input is refused once the run has finished, of which the window has yet to hear.
        while (!Answer.to(local.input("")).join().isRefused()) {
            Thread.onSpinWait();
        }
        debugger.stop();
        tasks.until(() -> assertThat(debugger.state().getValue()).isEqualTo(DebugModel.State.IDLE));
        assertThat(debugger.timeline().getValue()).isNull();
    }

    @Test
    void thoseThatCannotBeHitSayWhyUntilTheRunEnds() throws IOException {
        Document other = open("other.nut", "return 1");
        breakpoints.toggle(other, 0);
        breakpoints.put(new StopPoint.OnCall("nobody", BreakpointRule.ALWAYS));
        start(script("println(1)\nprintln(2)\n\n\n", 1, 4));

        tasks.until(() -> assertThat(breakpoints.unbound().get().values())
                .containsExactlyInAnyOrder(
                        "its file has not been loaded",
                        "no function of this name has been loaded",
                        "there is no code on or after this line"));
        debugger.stop();
        tasks.until(() -> assertThat(breakpoints.unbound().get()).isEmpty());
    }

    @Test
    void editsDuringARunLeaveItsLinesAndBreakpointsWithTheirCode() throws IOException {
        Document main = script(LOOP, 3);
        start(main);
        expectPauseAt(3);
        assertThat(debugger.files().differs(main)).isFalse();

        insert(main, 0, 0, "let added = 1\nlet too = 2\n");
        breakpoints.toggle(main, 0);
        assertThat(debugger.files().differs(main)).isTrue();
        assertThat(breakpoints.unbound().get()).containsOnlyKeys(new Breakpoint(main.origin(), 0));
        go(Session::resume, 5);
        breakpoints.toggle(main, 4);
        breakpoints.toggle(main, 6);
        go(Session::resume, 7);

        start(main);
        expectPauseAt(1);
        assertThat(debugger.files().differs(main)).isFalse();
    }

    @Test
    void disabledBreakpointsAndLogPointsDoNotStop() throws IOException {
        Document main = script(LOOP);
        breakpoints.put(new Breakpoint(main.origin(), 2, new BreakpointRule(true, "i > 4", "", "i is {i}")));
        breakpoints.put(new Breakpoint(main.origin(), 4, BreakpointRule.ALWAYS.enabled(false)));

        start(main);

        expectOutput("4", "i is 5", "5", "end", "Finished.");
    }

    @Test
    void aThrowInsideANativeSelectsTheScriptThatCalledIt() throws IOException {
        start(script("let a = []\na.pop()"));

        expectPauseAt(2);
        assertThat(debugger.focus().getValue().level()).isEqualTo(1);
    }

    @Test
    void codeFromAStringOpensAsATextOfItsOwn() throws IOException {
        start(script("compilestring(\"local a = 1\\nthrow a\")()"));

        expectPauseAt(2);
        assertThat(workspace.active().orElseThrow().text().toString()).isEqualTo("local a = 1\nthrow a");
    }

    @Test
    void aStepThatWaitsForInputSaysSoUntilItGetsSome() throws IOException {
        debug("let { stdin } = require(\"io\")\nlet code = stdin.readn('b')\nprintln(code)", 2);

        debugger.go(session -> session.step(Step.OVER));
        tasks.until(() -> assertThat(List.of(
                        debugger.state().getValue(), debugger.wantsInput().getValue()))
                .isEqualTo(List.of(DebugModel.State.DEBUGGING, true)));
        debugger.input("A");

        expectPauseAt(3);
        assertThat(debugger.wantsInput().getValue()).isFalse();
    }

    @Test
    void stopEndsAScriptInTheMiddleOfAHugePrint() throws IOException {
        start(script("local s = \"line\\n\"\nfor (local i = 0; i < 23; i++) s += s\nwhile (true) print(s)"));
        while (console.lines().size() == 1) {
            tasks.passTime();
        }

        debugger.stop();

        expectOutput("Stopped.");
    }

    @Test
    void quickRestartsLeaveOnlyTheLastRun() throws IOException {
        Document main = script("println(\"once\")\nprintln(2)", 2);
        IntStream.range(0, 5).forEach(again -> start(main));

        expectPauseAt(2);
        debugger.go(Session::resume);

        tasks.until(() -> assertThat(console.lines())
                .extracting(ConsoleLine::text)
                .containsExactly("once", "2", "Finished.", ""));
    }
}
