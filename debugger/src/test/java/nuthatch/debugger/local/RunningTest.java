package nuthatch.debugger.local;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import nuthatch.debugger.session.BreakpointSpec;
import nuthatch.debugger.session.Mode;
import nuthatch.debugger.session.Session;
import nuthatch.debugger.session.SessionListener.Ending;
import nuthatch.debugger.session.Stop;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RunningTest extends SessionFixture {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "while (true) {}",
                "while (true) try { for (;;) {} } catch (_) {}",
                "while (true) print(\"\")",
                "function again() { return again() }; again()",
                "[2, 1].sort(function(a, b) { while (true) {} })",
                "newthread(function() { while (true) {} }).call()"
            })
    void anEndlessScriptCanBePausedAndStopped(String code) {
        script("println(\"running\");\n" + code);
        start();
        await(printed);
        await(session.pause());
        assertThat(expectStop().reason()).isEqualTo(Stop.Reason.PAUSE);
        await(session.resume());
        assertThat(refusal(session.threads())).contains("not paused");
        session.stop();
        assertThat(nextEvent()).isEqualTo(new Exit(1, Ending.STOPPED));
        assertThat(output).hasToString("running\n");
    }

    @Test
    void withoutDebuggingNothingStops() {
        script("throw 1 // @throw");
        breakAt("throw");
        session.start(Launch.of(script), Mode.RUN);
        expectExit(1);
    }

    @Test
    void aRestartKeepsTheBreakpointsAndNothingElse() {
        script("""
                ::runs <- (getroottable()?.runs ?? 0) + 1
                return ::runs // @last
                """);
        breakAt("last", new BreakpointSpec.Trigger("", "1", ""));
        start();
        expectStop("last");
        start();
        assertThat(nextEvent()).isEqualTo(new Exit(1, Ending.RESTARTED));
        expectStop("last");
        assertThat(peek("::runs")).isEqualTo("1");
    }

    @Test
    void aScriptHasItsArgumentsAndWorkingFolder() {
        write("work/value.nut", "return 40");
        script = write("scripts/main.nut", "return require(\"value.nut\") + ::__argv[2].tointeger() // @only");
        Launch launch = new Launch(Path.of("../scripts/main.nut"), List.of("2"), folder.resolve("work"), Map.of());
        session.start(launch, Mode.STOP_ON_ENTRY);
        assertThat(expectStop("only").reason()).isEqualTo(Stop.Reason.ENTRY);
        resumeToExit(42);
    }

    @Test
    void aScriptThatWaitsForInputCanBePausedFedAndStopped() {
        script("""
                let { stdin } = require("io")
                print(stdin.readblob(3).as_string()) // @read
                stdin.readblob(1)
                """);
        start();
        assertThat(nextEvent()).isEqualTo(INPUT_WANTED);
        await(session.pause());
        expectStop("read");
        assertThat(refusal(session.evaluate("stdin.readblob(1)", 0))).contains("cannot wait for input");
        await(session.resume());
        await(session.input("é\n"));
        assertThat(nextEvent()).isEqualTo(INPUT_WANTED);
        session.stop();
        assertThat(nextEvent()).isEqualTo(new Exit(1, Ending.STOPPED));
        assertThat(output).hasToString("é\n");
    }

    @Test
    void theClockStandsStillInAPause() {
        debug("""
                let { clock } = require("datetime")
                let before = clock()
                println(clock() - before < 1.5) // @start
                """);
        assertThat(refusal(session.peek("while (true) {}", 0))).contains("cut off after 1.5 s");
        resumeToExit(0);
        assertThat(output).hasToString("true\n");
    }

    @Test
    void aCharacterThatIsPrintedInPiecesArrivesWhole() {
        script("foreach (byte in \"я€\") print(byte.tochar())");
        start();
        expectExit(0);
        assertThat(output).hasToString("я€");
    }

    @Test
    void aScriptThatCannotStartSaysWhy() {
        script = folder.resolve("absent.nut");
        start();
        expectExit(1);
        script("let = 1");
        start();
        expectExit(1);
        assertThat(output).contains("no such file", "main.nut");
    }

    @Test
    void requestsOutOfTurnAreRefused() {
        assertThat(refusal(session.resume())).contains("no script");
        session.close();
        assertThat(refusal(session.evaluate("1", Session.CURRENT_FRAME))).contains("closed");
    }
}
