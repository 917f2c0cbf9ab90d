package nuthatch.debugger.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import nuthatch.debugger.session.BreakpointSpec;
import nuthatch.debugger.session.BreakpointSpec.Trigger;
import nuthatch.debugger.session.BreakpointStatus;
import nuthatch.debugger.session.BreakpointStatus.State;
import nuthatch.debugger.session.EditorBuffer;
import nuthatch.debugger.session.Mode;
import nuthatch.debugger.session.SourceId;
import nuthatch.debugger.session.Stop;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BreakpointsTest extends SessionFixture {
    private static final List<BreakpointSpec.Line> FIRST_LINE = List.of(new BreakpointSpec.Line(1, Trigger.ALWAYS));

    private static final String COUNTING = """
            for (local i = 1; i <= 6; i++) {
              let square = i * i // @body
            }
            """;

    /** The value of an expression at each stop until the end. */
    private String atEachStop(String expression) {
        List<String> values = new ArrayList<>();
        start();
        while (nextEvent() instanceof Stop) {
            values.add(peek(expression));
            await(session.resume());
        }
        return String.join(" ", values);
    }

    @Test
    void areSetAndClearedWhileTheScriptRuns() {
        script("""
                local go = true
                println("running")
                while (go) {
                  let spin = 1 // @spin
                }
                """);
        start();
        await(printed);
        assertThat(breakAt("spin").get(0).state()).isEqualTo(State.BOUND);
        expectStop("spin");
        breakAt();
        evaluate("go = false");
        resumeToExit(0);
    }

    @Test
    void moveToTheNextLineWithCodeAndSaySo() {
        script("""
                class Door {
                  function open() { // @head
                    return 1 // @body
                  }
                }
                let parts = [
                  Door().open() // @part
                ]
                // @beyond
                """);
        List<BreakpointStatus> set = breakAt("head", "part", "beyond");
        assertThat(set).allMatch(status -> status.state() == State.PENDING);
        start();
        expectStop("part");
        assertThat(changes.get(set.get(0).id()).line()).isEqualTo(line("body"));
        assertThat(changes.get(set.get(2).id()).state()).isEqualTo(State.FAILED);
        assertThat(resumeTo("body").breakpoints()).containsExactly(set.get(0).id());
    }

    @ParameterizedTest
    @CsvSource({
        "'', 3, 3",
        "'', >4, 5 6",
        "'', >= 5, 5 6",
        "'', <2, 1",
        "'', <=2, 1 2",
        "'', %3, 3 6",
        "i % 2 == 0, 2, 4"
    })
    void hitsAreCountedWhereTheConditionHolds(String condition, String hitCount, String expected) {
        script(COUNTING);
        assertThat(Trigger.isHitCount(hitCount)).isTrue();
        breakAt("body", new Trigger(condition, hitCount, ""));
        assertThat(atEachStop("i")).isEqualTo(expected);
    }

    @Test
    void aBreakpointThatIsGivenAgainKeepsItsCount() {
        script(COUNTING);
        Trigger everySecond = new Trigger("", ">1", "");
        breakAt("body", everySecond);
        start();
        expectStop("body");
        breakAt("body", everySecond);
        resumeTo("body");
        assertThat(peek("i")).isEqualTo("3");
    }

    @ParameterizedTest
    @CsvSource({"i.missing, 'missing'", "i +, expected", "nobody, nobody"})
    void whatCannotBeEvaluatedStopsAndSaysWhy(String condition, String why) {
        script(COUNTING);
        breakAt("body", when(condition));
        start();
        assertThat(expectStop("body").description()).contains(why);
        assertThat(output).contains(why);
    }

    @Test
    void aConditionLeavesNoTrace() {
        script("""
                local calls = 0
                function noisy() { calls++; println("noise"); return [] }
                foreach (_ in [1, 2])
                  calls += 10 // @body
                println(calls, {})
                """);
        start();
        expectExit(0);
        String undisturbed = output.toString();
        breakAt("body", when("noisy().len() > 0"));
        start();
        expectExit(0);
        assertThat(output).startsWith("20 ").hasToString(undisturbed + undisturbed);
    }

    @Test
    void aConditionGoesWhereItsVariablesAre() {
        script("""
                let limit = 2
                let large = [1, 2, 3].filter(@(x) x > 1) // @lambda
                """);
        breakAt("lambda", when("x > limit"));
        assertThat(atEachStop("x")).isEqualTo("3");
    }

    @Test
    void aFunctionOnOneLineStopsInItsBody() {
        script("""
                function twice(x) { return x * 2 } // @both
                twice(4)
                """);
        breakAt("both");
        assertThat(atEachStop("x")).isEqualTo("4");
    }

    @Test
    void aLogPointWritesInsteadOfStopping() {
        script(COUNTING);
        breakAt("body", new Trigger("i == 2", "", "\\{i\\} is {i}, { {a = \"}\"}.a } {[i]} {nobody} {"));
        start();
        expectExit(0);
        assertThat(output).hasToString("{i} is 2, } [2] <Unknown variable [nobody]> {\n");
    }

    @Test
    void aBraceInALiteralOrACommentDoesNotEndALogPointsExpression() {
        script(COUNTING);
        String message = """
                {'}'} {'{'} {'"'} {@"\\"} {$"<{i}{"}"}>"} {i /* } */} it's {i}""";
        breakAt("body", new Trigger("i == 2", "", message));
        start();
        expectExit(0);
        assertThat(output).hasToString("125 123 34 \\ <2}> 2 it's 2\n");
    }

    @Test
    void aFunctionBreakpointStopsOnceForEachCall() {
        script("""
                function drain(n) {
                  while (n > 0)
                    n--
                }
                drain(3)
                drain(2)
                """);
        await(session.setFunctionBreakpoints(List.of(new BreakpointSpec.Function("drain", Trigger.ALWAYS))));
        assertThat(atEachStop("n")).isEqualTo("3 2");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "links need a privilege")
    void aFileIsOneFileByAnyPathAndNamesakesStayApart() throws IOException {
        write("other/tool.nut", "return 1");
        Path tool = write("my lib/tool.nut", "return 2");
        Files.createSymbolicLink(folder.resolve("link"), tool.getParent());
        script("require(\"other/tool.nut\")\nrequire(\"link/tool.nut\")");
        await(session.setLineBreakpoints(new SourceId.File(folder.resolve("other/../my lib/tool.nut")), FIRST_LINE));
        start();
        assertThat(expectStop().frame().source().path()).isEqualTo(tool.toRealPath());
        resumeToExit(0);
    }

    @Test
    void buffersRunInPlaceOfFiles() {
        Path untitled = folder.resolve("Untitled-1");
        Path edited = write("edited.nut", "return \"saved\"");
        String code = "println(require(\"edited.nut\"))";
        Map<Path, EditorBuffer> buffers =
                Map.of(untitled, () -> code.getBytes(UTF_8), edited, () -> "return \"typé\"".getBytes(UTF_8));
        await(session.setLineBreakpoints(new SourceId.File(untitled), FIRST_LINE));
        session.start(new Launch(untitled, List.of(), folder, buffers), Mode.DEBUG);
        assertThat(expectStop().frame().source().text()).isEqualTo(code);
        resumeToExit(0);
        assertThat(output).hasToString("typé\n");
    }
}
