package nuthatch.debugger.attach;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import nuthatch.debugger.session.BreakpointSpec.Trigger;
import nuthatch.debugger.session.DebugVariable;
import nuthatch.debugger.session.ScriptThread;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No expression harms a game on the real VM. */
class RealEvaluationTest extends RealGameFixture {
    private static final String SCRIPT = """
            local n = 1, table = { a = 1, b = 2, c = 3 }, list = [1, 2, 3]
            function deep(left) { return left == 0 ? 0 : 1 + deep(left - 1) }
            function spin() { for (;;) {} }
            function generate() { local inner = ["in generator"]; yield inner; yield 2 }
            ::generator <- generate()
            resume ::generator
            ::thread <- newthread(function() { local inner = ["in thread"]; suspend(); return inner })
            ::thread.call()
            println(n, table.len(), list.len(), deep(2), typeof spin)
            """;

    private static final String PRINTED = "1 3 3 2 function\n";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            suspend()                                                      | cannot suspend
            while (true) try { suspend() } catch (e) {}                    | cannot suspend
            deep(-1)                                                       | stack overflow
            -(class { function _unm() { return deep(-1) } })()             | stack overflow
            spin()                                                         | too long
            for (; n;) {}                                                  | too long
            while (true) try { while (true) {} } catch (e) {}              | too long
            ::callOnMain(function() { while (true) {} })                   | too long
            [::callOnMain(@() deep(5000)), n + 41][1]                      | 42
            const function [pure] f() { while (true) {} }; const X = f()   | too long
            ::wasHeld()                                                    | 1
            [::collectgarbage(), list][1]                                  | [1, 2, 3]
            """)
    void theGameGoesOnAfter(String code, String outcome) throws Exception {
        runTo(9, SCRIPT);
        assertThat(evaluate(code)).contains(outcome);
        assertThat(evaluate("deep(3)")).isEqualTo("3");
        assertThat(finish()).isEqualTo(PRINTED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 | ::thread.wakeup(); ::thread = null
            2 | resume ::generator; resume ::generator; ::generator = null
            """)
    void aFrameThatAnExpressionEndsHasNoVariablesLeft(int index, String ending) throws Exception {
        runTo(9, SCRIPT);
        ScriptThread thread = answer(session.threads()).get(index);
        int frame = answer(session.frames(thread.id(), 0, 9)).items().get(0).id();
        DebugVariable locals = answer(session.scopes(frame)).locals();
        assertThat(evaluate("inner = [5]", frame)).isEqualTo("[5]");
        assertThat(evaluate(ending + "; ::collectgarbage(); inner", frame)).isEqualTo("[5]");
        assertThat(answer(session.children(locals.id(), 0, 9)).items()).isEmpty();
        assertThat(evaluate("this", frame)).isEqualTo("null");
        assertThat(answer(session.threads())).hasSize(2);
        assertThat(finish()).isEqualTo(PRINTED);
    }

    @Test
    void aGeneratorKeepsWhatItOrAnExpressionHasAssigned() throws Exception {
        runTo(4, """
                function count() { for (local i = 0; ; i++) yield i }
                ::counter <- count()
                resume ::counter
                println(resume ::counter)
                """);
        int generator = answer(session.threads()).get(1).id();
        int frame = answer(session.frames(generator, 0, 1)).items().get(0).id();
        assertThat(evaluate("i = 10", frame)).isEqualTo("10");
        assertThat(evaluate("[i, resume ::counter]", frame)).isEqualTo("[10, 11]");
        assertThat(finish()).isEqualTo("12\n");
    }

    private DebugVariable lastOf(String container) throws Exception {
        int id = answer(session.evaluate(container, stop.frame().id())).id();
        return answer(session.children(id, 2, 1)).items().get(0);
    }

    @Test
    void anAssignmentGoesToItsMemberOrNowhere() throws Exception {
        runTo(9, SCRIPT);
        int frame = stop.frame().id();
        assertThat(session.assign(lastOf("list").id(), "list.clear()", frame))
                .failsWithin(Duration.ofMinutes(1))
                .withThrowableThat()
                .withMessageContaining("cannot be given");
        DebugVariable member = lastOf("table");
        answer(session.assign(member.id(), "[array(50).each(@(_, i) table[i] <- 0), 9][1]", frame));
        assertThat(evaluate("table." + member.name())).isEqualTo("9");
    }

    @Test
    void expressionsWorkInAGameThatHoistsClosures() throws Exception {
        command("hoist");
        runTo(3, "function twice(n) {\n  let all = [n].map(@(x) 2 * x)\n  println(all[0])\n}\ntwice(4)");
        assertThat(evaluate("1 + 1")).isEqualTo("2");
        assertThat(evaluate("all.map(@(x) x + 1)")).isEqualTo("[9]");
        int outer = answer(session.frames(stop.threadId(), 1, 1)).items().get(0).id();
        assertThat(answer(session.children(
                                answer(session.scopes(outer)).locals().id(), 0, 9))
                        .items())
                .extracting(DebugVariable::name)
                .containsExactlyInAnyOrder("vargv", "twice");
        assertThat(finish()).isEqualTo("8\n");
    }

    @Test
    void aFunctionWithFixedParametersHasNoVargv() throws Exception {
        runTo(2, "function fixed(n) {\n  println(n)\n}\nfixed(4)");
        assertThat(evaluate("vargv")).contains("Unknown variable");
        assertThat(finish()).isEqualTo("4\n");
    }

    @Test
    void aScriptThatAReleaseHookCallsDoesNotStopInsideAPause() throws Exception {
        run("::held <- [::withReleaseHook()]");
        runTo(4, "::released <- function() {\n  println(\"released\")\n}\nprintln(::held)");
        breakAt(Trigger.ALWAYS, 2);
        // What has been looked at is held until the pause ends.
        evaluate("::held");
        evaluate("::held = 7");
        assertThat(finish()).isEqualTo("released\n7\n");
    }

    @Test
    void aClosureThatOutlivesItsExpressionKeepsItsValues() throws Exception {
        runTo(9, SCRIPT);
        evaluate("::kept <- @() list");
        assertThat(finish()).isEqualTo(PRINTED);
        assertThat(run("::collectgarbage(); println(::kept().len())")).isEqualTo("3\n");
    }
}
