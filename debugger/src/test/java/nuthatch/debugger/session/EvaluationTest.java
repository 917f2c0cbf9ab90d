package nuthatch.debugger.session;

import static org.assertj.core.api.Assertions.assertThat;

import nuthatch.debugger.inspect.Variable;
import org.junit.jupiter.api.Test;

class EvaluationTest extends SessionFixture {
    @Test
    void seesAllThatTheFramesOwnCodeWouldAndTheFilesTopLevel() {
        debug("""
                from "math" import sqrt
                const BONUS = 100
                let uncaptured = 7
                let captured = 2
                class Base { function name() { return "base" } }
                class Unit(Base) {
                  hp = 9
                  function name(...) {
                    return captured // @start
                  }
                }
                Unit().name(1)
                """);
        assertThat(peek("[sqrt(this.hp), BONUS, uncaptured, captured, base.name(), vargv[0], name == this.name]"))
                .isEqualTo("[3.0, 100, 7, 2, \"base\", 1, true]");
        assertThat(await(session.peek("captured + uncaptured", frames().get(1).id()))
                        .value())
                .isEqualTo("9");
    }

    @Test
    void aHiddenTopLevelVariableIsNotPassedOffAsTheOneInScope() {
        debug("""
                let size = "outer"
                function around(size) {
                  return function() {
                    println() // @start
                  }
                }
                around("inner")()
                """);
        assertThat(refusal(session.peek("size", Session.CURRENT_FRAME))).contains("Unknown variable");
    }

    @Test
    void thePromptAssignsAndDeclares() {
        debug("""
                local shared = 1
                let read = @() shared
                let plain = [1]
                println(read(), plain[0]) // @start
                """);
        assertThat(evaluate("shared = 5; read()")).isEqualTo("5");
        evaluate("let extra = 10");
        evaluate("plain = [extra + shared]");
        resumeToExit(0);
        assertThat(output).hasToString("5 15\n");
    }

    @Test
    void aWatchChangesNothingButItsResultCanBeOpened() {
        debug("""
                local count = 0
                let items = [1]
                function bump() { println("noise"); items.append(++count); return { copy = clone items } }
                println(count, items.len()) // @start
                """);
        Variable result = await(session.peek("bump()", Session.CURRENT_FRAME));
        assertThat(descend(result, "copy").value()).isEqualTo("[1, 1]");
        write("module.nut", "return 1");
        assertThat(refusal(session.peek("try { require(\"module.nut\") } catch (_) {}", 0)))
                .contains("only the prompt");
        resumeToExit(0);
        assertThat(output).hasToString("0 1\n");
    }

    @Test
    void whatDoesNotEndIsCutOffAndUndone() {
        debug("""
                local count = 0
                function spin() {
                  while (true)
                    try { count++ } catch (_) {} // @spin
                }
                println(count) // @start
                """);
        breakAt("spin");
        assertThat(refusal(session.evaluate("spin()", Session.CURRENT_FRAME))).contains("cut off");
        assertThat(refusal(session.evaluate("count = 9; suspend()", 0))).contains("cannot suspend");
        assertThat(refusal(session.evaluate("throw { code = 1 }", 0))).isEqualTo("{ code = 1 }");
        resumeToExit(0);
        assertThat(output).hasToString("0\n");
    }

    @Test
    void variablesAreEditedInPlaceButTemporariesAreNot() {
        debug("""
                let all = freeze({ list = [1], unit = class { hp = 1 }() })
                foreach (item in [0])
                  println(item, all.list[0], all.unit.hp) // @start
                """);
        assertThat(await(session.assign(local("item").id(), "\"a\"", 0)).value())
                .isEqualTo("\"a\"");
        await(session.assign(local("all.list.[0]").id(), "2", 0));
        await(session.assign(local("all.unit.hp").id(), "all.list[0] + 1", 0));
        var slots = await(session.slots(stop.frame().id())).slots();
        assertThat(refusal(session.assign(slots.get(slots.size() - 1).variable().id(), "1", 0)))
                .contains("not a variable");
        resumeToExit(0);
        assertThat(output).hasToString("a 2 3\n");
    }

    @Test
    void withoutARunThePromptIsARepl() {
        write("tool.nut", "return { answer = 42 }");
        await(session.resetRepl(folder));
        evaluate("from \"math\" import max");
        evaluate("local n = 1; function next() { return ++n }");
        evaluate("const STEP = 10");
        evaluate("let { answer } = require(\"tool.nut\")");
        assertThat(evaluate("next(); [n, max(n, STEP), answer]")).isEqualTo("[2, 10, 42]");
        evaluate("let n = \"again\"");
        evaluate("const STEP = 11");
        assertThat(evaluate("{ n, step = STEP }")).isEqualTo("{ n = \"again\", step = 11 }");
        evaluate("println(\"said\")");
        assertThat(output).hasToString("said\n");
        await(session.resetRepl(folder));
        assertThat(refusal(session.evaluate("n", Session.CURRENT_FRAME))).isEqualTo("Unknown variable [n]");
    }
}
