package nuthatch.debugger.attach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import nuthatch.debugger.session.BreakpointSpec.Trigger;
import nuthatch.debugger.session.LineTrail;
import nuthatch.debugger.session.StackFrame;
import nuthatch.debugger.session.Step;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Breakpoints, steps and pauses on the real VM. */
class RealStoppingTest extends RealGameFixture {
    private static Trigger logging(String message) {
        return new Trigger("", "", message);
    }

    private List<String> logged(String code, String message, int... lines) throws Exception {
        script(code);
        attach();
        breakAt(logging(message), lines);
        assertThat(run()).isEmpty();
        catchUp();
        return said;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "for (local i = 0; i < 3; i++) n++",
                "for (local i = 0; i < 3; i++) next()",
                "for (;;) if (++n == 3) break",
                "do n++; while (n < 3)",
                "while (true) if (next() == 3) break",
                "while (true) { if (++n < 3) continue; else break }",
                "foreach (x in [1, 2, 3]) n++",
                "foreach (x in { a = 1, b = 2, c = 3 }) next()",
                "foreach (x in three()) n++"
            })
    void aLoopOnOneLineStopsInEachRoundAndSoDoesTheLineAfterIt(String loop) throws Exception {
        String code = """
                local n = 0
                let next = @() ++n
                function three() { yield 1; yield 2; yield 3 }
                %s
                n = -1
                """.formatted(loop);
        // A `for` and a `foreach` also stop before their first round.
        assertThat(String.join(" ", logged(code, "{n}", 4, 5)))
                .isEqualTo(loop.matches("for(each)? \\(\\w.*") ? "0 0 1 2 3" : "0 1 2 3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"for (local x = 1; x < 4; x++)", "foreach (x in [1, 2, 3])", "foreach (x in three())"})
    void theBodyOfALoopSeesItsVariableInEachRound(String header) throws Exception {
        String code = """
                function three() { yield 1; yield 2; yield 3 }
                local n = 0
                %1$s n += x
                %1$s
                  n += x
                """.formatted(header);
        assertThat(logged(code, "{x}", 3, 5)).containsExactly("1", "2", "3", "1", "2", "3");
    }

    @Test
    void breakpointsAreHitInEveryKindOfCall() throws Exception {
        String code = """
                class Box {
                  constructor(at) {
                    this.size = at
                  }
                  function _mul(at) { return at }
                  size = 0
                }
                function blank(at) {

                  return at
                }
                function generate(at) {
                  yield at
                }
                let lambda = @(at) at
                Box("constructor") * "metamethod"
                blank("blank")
                resume generate("generator")
                newthread(blank).call("thread");
                ["first", "second"].each(lambda)
                """;
        assertThat(logged(code, "{at}", 3, 5, 9, 13, 15))
                .filteredOn(message -> !message.startsWith("<"))
                .containsExactly("constructor", "metamethod", "blank", "generator", "thread", "first", "second");
    }

    @Test
    void theCallerOfAMetamethodIsAtItsOwnLine() throws Exception {
        runTo(3, """
                class Box {
                  function _add(other) {
                    return other
                  }
                }
                let box = Box()
                let sum = box + box
                """);
        assertThat(answer(session.frames(stop.threadId(), 0, 9)).items())
                .extracting(StackFrame::line)
                .containsExactly(3, 7);
    }

    @Test
    void stepsLeaveCallbacksAndFollowUnwinding() throws Exception {
        runTo(2, """
                function each(x) {
                  return x
                }
                function fail() {
                  throw "no"
                }
                local all = [1, 2].map(each)
                try {
                  fail()
                } catch (e) {
                  all = null
                }
                print("")
                """);
        List<Integer> lines = new ArrayList<>();
        for (Step step : List.of(Step.OUT, Step.OVER, Step.OVER, Step.INTO, Step.OVER)) {
            lines.add(step(step));
        }
        assertThat(lines.subList(0, 4)).containsExactly(7, 8, 9, 5);
        assertThat(lines.get(4)).isBetween(10, 11);
    }

    @Test
    void aStepAfterAReturnSkipsNoLine() throws Exception {
        runTo(2, """
                function one() {
                  return 1
                }
                local n = 0
                n += one()
                n++
                n++
                """);
        assertThat(List.of(step(Step.OUT), step(Step.OVER), step(Step.OVER))).containsExactly(5, 6, 7);
        assertThat(answer(session.trail())).extracting(LineTrail.Visit::line).containsExactly(7, 6, 2, 5, 4, 1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "while (goOn) {}",
                "do {} while (goOn)",
                "for (; goOn;) n++",
                "while (goOn) try { throw 1 } catch (e) {}"
            })
    void anEndlessLoopCanBePaused(String loop) throws Exception {
        runTo(2, "local goOn = true, n = 0\nn++\n" + loop + "\nprintln(\"out\")");
        answer(session.resume());
        catchUp();
        answer(session.pause());
        assertThat(nextStop()).isEqualTo(3);
        assertThat(evaluate("goOn = false")).isEqualTo("false");
        assertThat(finish()).isEqualTo("out\n");
    }

    @ParameterizedTest
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    @ValueSource(
            strings = {
                "while (goOn) {}",
                "while (goOn) n++",
                "do n++; while (goOn)",
                "while (goOn) type(n)",
                "while (goOn) if (n++ % 2) continue",
                "while (goOn) try { throw 1 } catch (e) {}",
                "while (n < goOn) n--",
                "while (n < goOn) { n++; n-- }",
                "while (n < goOn) { n++; n = 0 }",
                "while (n < goOn) { n++; goOn++ }",
                "while (n < goOn) if (n > 0) n++",
                "while (!(n > goOn)) n--",
                "while (true) if (!goOn) break",
                "for (; goOn;) n++",
                "for (local other = 0; n < goOn; other++) {}"
            })
    void anEndlessLoopCanBePausedInAFunctionThatHasHadNoBreakpoint(String loop) throws Exception {
        script("local goOn = 1, n = 0\n::markDone()\n" + loop + "\nprintln(\"out\")");
        attach();
        assertThat(run()).isEmpty();
        // It is answered only once the loop has gone round many times.
        catchUp();
        answer(session.pause());
        assertThat(nextStop()).isEqualTo(3);
        evaluate("goOn = 0; n = 5");
        assertThat(finish()).isEqualTo("out\n");
    }

    @Test
    void aLoopOfOneJumpStopsInEachRoundAndCanBePaused() throws Exception {
        script("print(\"\")\nfor (;;) {}");
        attach();
        breakAt(new Trigger("", "3", ""), 2);
        launch();
        assertThat(nextStop()).isEqualTo(2);
        answer(session.resume());
        answer(session.pause());
        assertThat(nextStop()).isEqualTo(2);
        assertThat(evaluate("::quit()")).contains("no longer attached");
    }

    @Test
    @Timeout(120)
    void breakpointsBindAgainInAReloadedScriptWhoseOldFunctionsAreLetGo() throws Exception {
        String code = "::update <- function(n) {\n  return n\n}\n::update(7)\n";
        assertThat(logged(code, "{n}", 2)).containsExactly("7");
        for (int reloads = 0; reloads < 20; reloads++) {
            assertThat(run()).isEmpty();
        }
        catchUp();
        assertThat(said).hasSize(21);
        // The agent sweeps every few seconds, and spares what is in the trail.
        String busy = "for (local i = 0; i < 300000; i++) {\n  i++\n  i--\n}\nprintln(::functionCount())";
        int functions;
        do {
            functions = Integer.parseInt(run(busy).strip());
        } while (functions > 20);
        assertThat(run("::collectgarbage(); ::update(8)")).isEmpty();
        catchUp();
        assertThat(said).endsWith("7", "8");
    }
}
