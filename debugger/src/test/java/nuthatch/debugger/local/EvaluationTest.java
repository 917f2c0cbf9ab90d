package nuthatch.debugger.local;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import nuthatch.debugger.session.BreakpointSpec;
import nuthatch.debugger.session.DebugVariable;
import nuthatch.debugger.session.EditorBuffer;
import nuthatch.debugger.session.Mode;
import nuthatch.debugger.session.Session;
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
    void baseIsAVariableWhereTheScriptDeclaresOne() {
        debug("""
                local base = [1, 2]
                println(base) // @start
                """);
        assertThat(peek("[0, ...base]")).isEqualTo("[0, 1, 2]");
        evaluate("base = 3");
        assertThat(peek("base")).isEqualTo("3");
    }

    @Test
    void followsTheVersionThatTheProjectStates() {
        write(".sqconfig", "quirrel_version = 4.38");
        debug("""
                let some = [1, 2]
                println(some) // @start
                """);
        assertThat(refusal(session.peek("[...some]", Session.CURRENT_FRAME))).contains("spread needs Quirrel 4.53");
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
        DebugVariable result = await(session.peek("bump()", Session.CURRENT_FRAME));
        assertThat(descend(result, "copy").value()).isEqualTo("[1, 1]");
        write("module.nut", "return 1");
        assertThat(refusal(session.peek("try { require(\"module.nut\") } catch (_) {}", 0)))
                .contains("only the prompt");
        resumeToExit(0);
        assertThat(output).hasToString("0 1\n");
    }

    @Test
    void aWeakReferenceShowsItsTargetDeadBeforeTheScriptHasReadIt() {
        debug("""
                local gone = { id = 1 }, kept = { id = 2 }
                let weak = gone.weakref(), held = kept.weakref()
                gone = null
                print(1) // @start
                """);

        assertThat(peek("weak")).isEqualTo("weakref to null");
        assertThat(peek("[weak.ref(), held.ref().id]")).isEqualTo("[null, 2]");
    }

    @Test
    void aResultIsShownAsItWasBeforeItsWatchWasUndone() {
        debug("""
                from "frp" import Watched
                let list = [3, 1, 2], score = Watched(1)
                let unit = class { hp = 1; name = "Ada"; function heal() { this.hp++; return this } }()
                local count = 0
                let read = @() count
                print(list[0], unit.hp, count) // @start
                print(unit.name) // @log
                """);
        DebugVariable sorted = await(session.peek("list.sort()", 0));
        assertThat(sorted.value()).isEqualTo("[1, 2, 3]");
        assertThat(listing(sorted)).containsExactly("[0] = 1", "[1] = 2", "[2] = 3");
        assertThat(peek("list.clear(); list")).isEqualTo("[]");
        assertThat(peek("score.set(5); score")).isEqualTo("Watched(5)");
        assertThat(refusal(session.peek("throw list.sort()", 0))).isEqualTo("[1, 2, 3]");

        DebugVariable all = await(session.peek("count = 4; return { units = [unit.heal()], read }", 0));
        assertThat(descend(all, "read.count").value()).isEqualTo("4");
        assertThat(descend(all, "units.[0].hp").value()).isEqualTo("2");
        assertThat(descend(all, "units.[0].hp").editable()).isFalse();
        await(session.assign(descend(all, "units.[0].name").id(), "\"Bob\"", 0));

        breakAt("log", new BreakpointSpec.Trigger("", "", " {list.sort()}"));
        resumeToExit(0);
        assertThat(output).hasToString("3 1 0 [1, 2, 3]\nBob");
    }

    @Test
    void aVariableTakesOnlyValuesOfItsDeclaredType() {
        debug("""
                from "dagor.math" import Point2
                local shared: int = 1
                function run(parameter: int|null) {
                  local own: int = 2
                  let texts = ["a"], place = Point2(1, 2)
                  print(shared, parameter, own, place.x) // @start
                }
                run(3)
                """);
        evaluate("local typed: int = 4");
        for (String name : List.of("shared", "parameter", "own", "typed")) {
            for (String assignment : List.of(" = \"a\"", " = texts[0]", " += texts[0]")) {
                assertThat(refusal(session.evaluate(name + assignment, 0))).contains("'string'", "'int");
            }
        }
        for (DebugVariable variable : List.of(free("shared"), local("parameter"), local("own"))) {
            assertThat(refusal(session.assign(variable.id(), "1.5", 0))).contains("declared as 'int", "'float'");
        }
        refusal(session.assign(local("place.x").id(), "\"a\"", 0));
        assertThat(peek("[shared, parameter, own, typed]")).isEqualTo("[1, 3, 2, 4]");

        await(session.assign(local("parameter").id(), "null", 0));
        evaluate("own = texts.len() + 4");
        resumeToExit(0);
        assertThat(output).hasToString("1 null 5 1");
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

    @Test
    void anExpressionIsInTheEncodingOfItsScript() {
        Charset cyrillic = Charset.forName("windows-1251");
        String code = """
                foreach (name in ["кот", "жук"])
                  print(name.len()) // @print
                """;
        script(code);
        EditorBuffer buffer = new EditorBuffer() {
            @Override
            public byte[] bytes() {
                return code.getBytes(cyrillic);
            }

            @Override
            public Charset charset() {
                return cyrillic;
            }
        };
        breakAt("print", when("name == \"жук\""));
        session.start(new Launch(script, List.of(), folder, Map.of(script, buffer)), Mode.DEBUG);

        expectStop("print");

        assertThat(output).hasToString("3");
        assertThat(evaluate("\"жук\".len()")).isEqualTo("3");
        assertThat(refusal(session.peek("\"虫\"", Session.CURRENT_FRAME))).contains("windows-1251");
    }
}
