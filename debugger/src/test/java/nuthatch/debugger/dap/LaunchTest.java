package nuthatch.debugger.dap;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a client can ask for before a script starts. */
class LaunchTest extends AdapterFixture {
    private void prepare(String code, String argument, Object value) throws IOException {
        Files.writeString(script, code);
        client.request("initialize", "adapterID", "quirrel");
        client.request("launch", "program", script.toString(), argument, value);
    }

    private String runToEnd() {
        client.request("configurationDone");
        client.event("exited");
        return client.output();
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "The command is for sh")
    void envSetsAndUnsetsVariablesForTheScriptAndItsCommands() throws IOException {
        prepare("""
                from "system" import getenv, setenv, system
                println(getenv("COLOUR"), getenv("HOME"), getenv("PATH") != null)
                setenv("SIZE", "3")
                system("echo $COLOUR $SIZE ${HOME-unset}")
                """, "env", JsonParser.parseString("{COLOUR: 'red', SIZE: '2', HOME: null}"));
        assertThat(runToEnd()).isEqualTo("red null true\nred 3 unset\n");
    }

    @ParameterizedTest
    @CsvSource({"Asia/Tokyo, 9", ":Asia/Tokyo, 9", "MSK-3, 3", "GMT+2, 22", "'', 0", "Atlantis, TZ is 'Atlantis'"})
    void envChoosesTheTimeZone(String zone, String hour) throws IOException {
        prepare("try { print(require(\"datetime\").date(0).hour) } catch (e) { print(e) }", "env", Map.of("TZ", zone));
        assertThat(runToEnd().split(",", -1)[0]).isEqualTo(hour);
    }

    @Test
    void argumentsThatCannotWorkAreRefused() throws IOException {
        Files.writeString(script, "");
        client.request("initialize", "adapterID", "quirrel");
        assertThat(client.refusal("launch", "program", script.toString(), "env", Map.of("A=B", "c")))
                .contains("`A=B`");
        assertThat(client.refusal("launch", "program", script.toString(), "frames", -1))
                .contains("`frames`");
        assertThat(client.refusal("launch", "program", script.toString(), "iterSeed", "often"))
                .contains("`iterSeed`");
    }

    @ParameterizedTest
    @CsvSource({"0, '', a number of", "3, '', more", "120, due, ''"})
    void framesRunTheTimersAndTheConsoleSaysIfSomeAreLeft(int frames, String printed, String advice)
            throws IOException {
        prepare("require(\"dagor.workcycle\").setTimeout(1, @() print(\"due\"))", "frames", frames);
        assertThat(runToEnd())
                .isEqualTo(
                        advice.isEmpty()
                                ? printed
                                : "Timers and deferred calls still waiting: 1. To run them, give the launch"
                                        + " configuration " + advice + " `frames`.\n");
    }

    @Test
    void aSeedOfZeroGivesTheOrderOfInsertion() throws IOException {
        prepare("print(\"\".join({ a = 1, b = 2, c = 3, d = 4 }.keys()))", "iterSeed", 0);
        assertThat(runToEnd()).isEqualTo("abcd");
    }

    @Test
    void aRandomSeedIsNamed() throws IOException {
        prepare("", "iterSeed", "random");
        assertThat(runToEnd()).matches("Tables are shuffled with the seed \\d+\\.\n");
    }

    @Test
    void theFilterLogerrStopsAtALoggedErrorWhateverElseIsAskedFor() throws IOException {
        prepare("let { logerr } = require(\"dagor.debug\")\nlogerr(\"no texture\")\nprint(1)", "noDebug", false);
        JsonObject answers = client.request("setExceptionBreakpoints", "filters", List.of("raised", "logerr"));
        assertThat(list(answers, "breakpoints"))
                .extracting(answer -> answer.get("verified").getAsBoolean())
                .containsExactly(false, true);
        client.request("configurationDone");

        stoppedFrame("exception");
        assertThat(list(client.request("stackTrace", "threadId", 1), "stackFrames"))
                .extracting(frame -> text(frame, "name") + ":" + text(frame, "line"))
                .startsWith("logerr:0", "__main__:2");
        JsonObject info = client.request("exceptionInfo", "threadId", 1);
        assertThat(text(info, "exceptionId")).isEqualTo("logerr");
        assertThat(text(info, "description")).isEqualTo("no texture");
    }

    @Test
    void terminatingBeforeTheStartEndsTheSessionAndNothingRuns() throws IOException {
        prepare("print(1)", "stopOnEntry", true);
        client.request("terminate");
        client.event("terminated");
        client.request("configurationDone");
        assertThat(client.refusal("pause", "threadId", 1)).contains("no script");
    }

    @ParameterizedTest
    @CsvSource({"abc", "%0", "3 times"})
    void aBreakpointWithAnInvalidHitConditionIsNotVerifiedAndNeverStops(String hits) throws IOException {
        prepare("function greet() { print(1) }\ngreet()", "noDebug", false);
        List<?> wanted = List.of(Map.of("line", 2, "name", "greet", "hitCondition", hits));
        for (String request : List.of("setBreakpoints", "setFunctionBreakpoints")) {
            JsonObject response =
                    client.request(request, "source", Map.of("path", script.toString()), "breakpoints", wanted);
            JsonObject breakpoint = list(response, "breakpoints").get(0);
            assertThat(breakpoint.get("verified").getAsBoolean()).isFalse();
            assertThat(text(breakpoint, "message")).contains(hits, ">=N");
        }
        assertThat(runToEnd()).isEqualTo("1");
    }

    @Test
    void theConsoleNamesThePreludes() throws IOException {
        Files.writeString(folder.resolve(".sqconfig"), "execute = ::ready <- true");
        prepare("", "noDebug", true);
        client.request("configurationDone");
        JsonObject line = client.event("output");
        assertThat(text(line, "category")).isEqualTo("console");
        assertThat(text(line, "output")).endsWith(".sqconfig:1: ::ready <- true\n");
    }
}
