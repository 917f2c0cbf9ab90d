package nuthatch.debugger.dap;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DebugAdapterTest extends AdapterFixture {
    private static final String REQUEST = "{\"seq\": 900, \"type\": \"request\"";

    @Test
    void aScriptIsStoppedReadChangedAndRunToItsEnd() throws IOException {
        launch("local count = 1\nfunction add(step) {\n\n  count += step\n}\nadd(2)\nprintln(count)\nreturn 3", 3);
        JsonObject moved = client.event("breakpoint").getAsJsonObject("breakpoint");
        assertThat(moved.get("line").getAsInt()).isEqualTo(4);
        JsonObject frame = stoppedFrame("breakpoint");
        assertThat(text(frame.getAsJsonObject("source"), "path")).isEqualTo(script.toString());
        assertThat(text(named(children(scope(frame, "Free variables")), "count"), "type"))
                .isEqualTo("integer; open in slot 3 of __main__; captured by add");
        assertThat(children(scope(frame, "VM stack")))
                .extracting(slot -> text(slot, "name"))
                .containsExactly("1 (-2) this", "2 (-1) step");

        JsonElement locals = scope(frame, "Locals").get("variablesReference");
        client.request("setVariable", "variablesReference", locals, "name", "step", "value", "step * 10");
        client.request("evaluate", "expression", "count = 500", "context", "hover");
        client.request("setExpression", "expression", "count", "value", "count + 100");
        client.request("continue", "threadId", 1);
        assertThat(client.event("exited").get("exitCode").getAsInt()).isEqualTo(3);
        client.event("terminated");
        assertThat(client.output()).isEqualTo("121\n");
    }

    @Test
    void aVariableIsReadAndSetByItsEvaluateName() throws IOException {
        launch("let all = freeze({ list = [1], [{}] = 2 })\nprint(all.list[0])", 2);
        JsonObject frame = stoppedFrame("breakpoint");
        List<JsonObject> slots = children(named(children(scope(frame, "Locals")), "all"));
        assertThat(slots.get(1).has("evaluateName")).isFalse();
        String name = text(children(slots.get(0)).get(0), "evaluateName");
        assertThat(name).isEqualTo("all.list[0]");

        client.request("setExpression", "expression", name, "value", "7", "frameId", frame.get("id"));
        client.request("continue", "threadId", 1);
        client.event("exited");
        assertThat(client.output()).isEqualTo("7");
    }

    @Test
    void aBreakpointIsPlacedBeforeAnythingRuns() throws IOException {
        Files.writeString(
                script, "const function [pure] spin() { while (true) {} }\nconst NEVER = spin()\nprint(NEVER)");
        Path module = Files.writeString(folder.resolve("module.nut"), "// none\n\nreturn 1");
        client.request("initialize", "adapterID", "quirrel");
        client.request("launch", "program", script.toString());
        for (Path file : List.of(script, module)) {
            JsonObject response = client.request(
                    "setBreakpoints",
                    "source",
                    Map.of("path", file.toString()),
                    "breakpoints",
                    List.of(Map.of("line", 2)));
            JsonObject breakpoint = list(response, "breakpoints").get(0);
            assertThat(breakpoint.get("line").getAsInt()).isEqualTo(3);
            assertThat(breakpoint.get("verified").getAsBoolean()).isEqualTo(file.equals(script));
        }
    }

    @Test
    void aVariableIsWatchedIfItCanBe() throws IOException {
        launch("local hp = 1\nhp++\nhp++", 2);
        JsonObject frame = stoppedFrame("breakpoint");
        JsonElement slots = scope(frame, "VM stack").get("variablesReference");
        JsonObject fixed = client.request("dataBreakpointInfo", "variablesReference", slots, "name", "1 (-3) this");
        assertThat(fixed.get("dataId").isJsonNull()).isTrue();
        JsonObject hp = client.request("dataBreakpointInfo", "variablesReference", slots, "name", "3 (-1) hp");
        client.request(
                "setDataBreakpoints", "breakpoints", List.of(Map.of("dataId", hp.get("dataId"), "hitCondition", "2")));
        client.request("continue", "threadId", 1);
        assertThat(stoppedFrame("data breakpoint").get("line").getAsInt()).isEqualTo(3);
    }

    @Test
    void aLongListComesInPagesOrInRanges() throws IOException {
        launch("let big = array(2500).map(@(_, index) index)\nthrow big");
        JsonObject big = named(children(scope(stoppedFrame("exception"), "Locals")), "(thrown)");
        assertThat(big.get("indexedVariables").getAsInt()).isEqualTo(2500);
        JsonObject page = client.request(
                "variables", "variablesReference", big.get("variablesReference"), "start", 2498, "count", 9);
        assertThat(list(page, "variables"))
                .extracting(element -> text(element, "value"))
                .containsExactly("2498", "2499");
        List<JsonObject> rest = children(named(children(big), "[2000..2499]"));
        assertThat(rest).hasSize(500);
        assertThat(text(rest.get(499), "value")).isEqualTo("2499");
    }

    @Test
    void theTextThatRunsIsServedOnceTheFileDiffers() throws IOException {
        launch("let a = 1\nlet b = 2", 1);
        assertThat(stoppedFrame("breakpoint").getAsJsonObject("source").has("sourceReference"))
                .isFalse();
        Files.writeString(script, "// edited");
        client.request("next", "threadId", 1);
        JsonElement reference = stoppedFrame("step").getAsJsonObject("source").get("sourceReference");
        assertThat(text(client.request("source", "sourceReference", reference), "content"))
                .isEqualTo("let a = 1\nlet b = 2");
    }

    @Test
    void instructionsAreSteppedAndListed() throws IOException {
        launch("local a = 1\na = a * 7", 2);
        stoppedFrame("breakpoint");
        client.request("next", "threadId", 1, "granularity", "instruction");
        JsonElement here = stoppedFrame("step").get("instructionPointerReference");
        List<JsonObject> code = list(
                client.request("disassemble", "memoryReference", here, "instructionOffset", -3, "instructionCount", 4),
                "instructions");
        assertThat(text(code.get(0), "presentationHint")).isEqualTo("invalid");
        assertThat(code.get(3).get("address")).isEqualTo(here);
        assertThat(text(code.get(3), "instruction")).endsWith("a = a * %4");
    }

    @Test
    void aRestartTakesNewArguments() throws IOException {
        launch("return ::__argv.len()", 1);
        stoppedFrame("breakpoint");
        client.request("restart", "arguments", Map.of("program", script.toString(), "args", List.of("a", "b")));
        stoppedFrame("breakpoint");
        client.request("continue", "threadId", 1);
        assertThat(client.event("exited").get("exitCode").getAsInt()).isEqualTo(4);
    }

    @Test
    void theConsoleIsTheScriptsInputWhileThatIsWanted() throws IOException {
        launch("print(require(\"io\").stdin.readblob(3).as_string())");
        client.event("output");
        client.request("evaluate", "expression", "hi", "context", "repl");
        client.event("exited");
        assertThat(client.output()).endsWith("hi\n");
    }

    @Test
    void aScriptThatPrintsWithoutEndCanBePausedAndEnded() throws IOException {
        launch("while (true) println(\"again\")");
        client.event("output");
        client.request("pause", "threadId", 1);
        stoppedFrame("pause");
        client.request("continue", "threadId", 1);
        client.request("terminate");
        client.event("terminated");
    }

    @Test
    void requestsOutOfOrderAreRefused() throws IOException {
        assertThat(client.refusal("threads")).contains("initialize");
        launch("let a = 1", 1);
        stoppedFrame("breakpoint");
        assertThat(client.refusal("initialize", "adapterID", "quirrel")).contains("once");
        assertThat(client.refusal("launch", "program", script.toString())).contains("already");
        assertThat(client.refusal("exceptionInfo", "threadId", 1)).contains("throw");
        client.request("continue", "threadId", 1);
        client.event("exited");
        assertThat(client.refusal("next", "threadId", 1)).contains("no script");
        assertThat(client.refusal("evaluate", "expression", "1")).contains("not paused");
    }

    @Test
    void aLaunchThatCannotWorkSaysWhy() {
        client.request("initialize", "adapterID", "quirrel");
        assertThat(client.refusal("launch")).isEqualTo("`program` is missing");
        assertThat(client.refusal("launch", "program", script.toString())).contains("no such file");
        assertThat(client.refusal("launch", "program", folder.toString())).contains("folder");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "[1]",
                REQUEST + ", ",
                REQUEST + "}",
                REQUEST + ", \"command\": \"dance\"}",
                REQUEST + ", \"command\": \"evaluate\"}",
                REQUEST + ", \"command\": \"scopes\", \"arguments\": null}",
                REQUEST + ", \"command\": \"scopes\", \"arguments\": [1]}",
                REQUEST + ", \"command\": \"scopes\", \"arguments\": {\"frameId\": \"top\"}}",
                REQUEST + ", \"command\": \"scopes\", \"arguments\": {\"frameId\": 12345}}",
                REQUEST + ", \"command\": \"stackTrace\", \"arguments\": {\"threadId\": 77}}",
                REQUEST + ", \"command\": \"setBreakpoints\", \"arguments\": {\"source\": {}}}",
                "{\"seq\": 900, \"command\": \"threads\"}"
            })
    void aMalformedRequestGetsAnErrorAndTheSessionGoesOn(String message) throws IOException {
        launch("let a = 1", 1);
        JsonObject frame = stoppedFrame("breakpoint");
        client.sendRaw(message + " ".repeat(20_000));
        JsonObject response = client.response(message.endsWith("}") ? 900 : 0);
        assertThat(response.get("success").getAsBoolean()).isFalse();
        assertThat(text(response, "message")).doesNotContain("cannot be carried out");
        assertThat(text(client.request("evaluate", "expression", "6 * 7", "frameId", frame.get("id")), "result"))
                .isEqualTo("42");
    }

    /** The condition makes it a search of hours. */
    @Test
    void aLongSearchReportsItsProgressAndCanBeCancelled() throws IOException {
        launch(
                "let slow = @() array(100000, 0).contains(1)\nfor (local i = 0; i < 3000000; i++)\n  i = i + 0\nprint(1)",
                4);
        stoppedFrame("breakpoint");
        List<Object> never = List.of(Map.of("line", 3, "condition", "slow()"));
        client.request("setBreakpoints", "source", Map.of("path", script.toString()), "breakpoints", never);
        client.request("reverseContinue", "threadId", 1);

        JsonObject start = client.event("progressStart");
        assertThat(start.get("cancellable").getAsBoolean()).isTrue();
        client.request("cancel", "requestId", 1);
        assertThat(client.event("progressUpdate").get("percentage").getAsDouble())
                .isBetween(0.0, 100.0);
        client.request("cancel", "progressId", text(start, "progressId"));

        assertThat(client.event("progressEnd").get("progressId")).isEqualTo(start.get("progressId"));
        assertThat(stoppedFrame("pause").get("line").getAsInt()).isEqualTo(4);
    }
}
