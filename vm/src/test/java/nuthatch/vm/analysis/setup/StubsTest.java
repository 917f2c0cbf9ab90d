package nuthatch.vm.analysis.setup;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import nuthatch.vm.SourceChecker;
import nuthatch.vm.Transcript;
import nuthatch.vm.project.SourceFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each test sets up a folder, and then runs a script of it on the stubs. */
class StubsTest extends FolderFixture {
    private String outputOf(String code) throws IOException {
        Path script = save("main.nut", code);
        plan().write();
        Transcript run = Transcript.of(script);
        assertThat(run.errors()).isEmpty();
        assertThat(plan().isEmpty()).as("a second plan is empty").isTrue();
        return run.output().strip();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', textBlock = """
            print(g.play(1, 2)) → null
            print(10 / g.height()) → 10
            print(g.scale.tointeger() + g.size()[1]) → 2
            print([7][g.slot()]) → 7
            print(g.title().toupper() == "") → true
            print(g.mode() == "on") → false
            print(g.is_ready(), g.get_user_name() == "") → false true
            print(g.online ? 1 : 2) → 2
            foreach (each in g.items()) print(each); print(g.items().map(@(v) v).len()) → 0
            let { x, y = 5 } = g.position(); print(x * y) → 5
            let [ width, height ] = g.size(); print(width + height) → 2
            print(g.A != g.B, { [g.A] = 1, [g.B] = 2, [require("h").C] = 3 }.len()) → true 3
            print(g.fonts[vargv.len()].size + 1) → 2
            print(g.Query("q").perform(1) ?? "none") → none
            let q = g.Query(); q(1); q.perform(); print(q instanceof g.Query) → true
            class Mine(g.Base) { function f() { return 3 } }; print(Mine(1).f()) → 3
            let p = g.present; print(require("frp").Computed(@() p.get() + 1).get()) → 2
            g.present.subscribe(@(_) null); print(g.present instanceof require("frp").Watched) → true
            let h = g.Handler(); let c = { watch = [h] }; print(require("frp").Computed(@() h.top + c.len()).get()) → 2
            let alpha = @(color) color >> 24; print(alpha(g.Color(1, 2, 3))) → 0
            let show = @(v) type(v) == "table" ? v.text : "plain"; print(show(g.thing())) → plain
            let w = require("frp").Watched(0); w.set(g.version()); print(w.get() * 3) → 3
            print(persist("p", @() g.Context()).radius() * 4) → 4
            let t = g.template(); print(t != null ? t.name : "none") → none
            print(g.settings()?.volume ?? 9, g?.extra, g.keys().len()) → 9 null 1
            print(require("string").strip(g.line()) == "", ",".join(g.words()) == "") → true true
            g.mine <- 5; g.config.speed = 2; print(g.mine, g.config.speed) → 5 2
            function walk(node) { return node.next ? walk(node.next) : node.id + 1 }; print(walk(g.first())) → 2
            print(g["default"] + g["a b\\n\\"}; throw 1 //\\xFF"]) → 2
            """)
    void aStubSuitsItsUse(String code, String expected) throws IOException {
        assertThat(outputOf("let g = require(\"game\")\n" + code)).isEqualTo(expected);
    }

    @Test
    void aStubIsPlainToRead() throws IOException {
        outputOf("""
                from "game.audio" import play, volume, LOOP, Sound, muted
                play(LOOP, volume() * 2)
                Sound("a").stop()
                muted.subscribe(@(_) null)
                """);

        assertThat(game.resolve("stubs/game.audio")).hasContent("""
                // Stands in for the game's module "game.audio".
                // Inferred from how the scripts use it: edit it as you like.
                from "frp" import Watched

                return {
                  LOOP = 1
                  Sound = class {
                    constructor(...) {}
                    stop = @(...) null
                  }
                  muted = Watched(null)
                  play = @(...) null
                  volume = @(...) 1
                }
                """);
    }

    @Test
    void aModuleMayBeAClass() throws IOException {
        assertThat(outputOf("import \"Timer\" as Timer\nprint(Timer(5).left() + 1)"))
                .isEqualTo("2");
    }

    @Test
    void aConstantGetsAPureFunction() throws IOException {
        assertThat(outputOf("from \"ui\" import Color\nconst RED = Color(255, 0, 0)\nprint(RED)"))
                .isEqualTo("0");
    }

    @Test
    void namesAreFollowedThroughMergesAndStars() throws IOException {
        save(
                "library.nut",
                "let own = { half = @(v) v / 2.0 }\nreturn freeze(own.__update(require(\"ui\"), require(\"math\")))");

        assertThat(outputOf("from \"library.nut\" import *\nprint(half(screen().width) + sqrt(4))"))
                .isEqualTo("2.5");
        assertThat(Files.readString(game.resolve("stubs/ui")))
                .contains("screen")
                .doesNotContain("sqrt", "half");
        assertThat(game.resolve("stubs/globals.stub")).doesNotExist();
    }

    @Test
    void aNameThatTwoStarsMayGiveIsInOneStub() throws IOException {
        save("other.nut", "from \"ui\" import *\nreturn ALIGN");

        assertThat(outputOf("from \"ecs\" import *\nfrom \"ui\" import *\nprint(ALIGN != EVENT)"))
                .isEqualTo("true");
        assertThat(Files.readString(game.resolve("stubs/ecs")))
                .contains("EVENT")
                .doesNotContain("ALIGN");
    }

    @Test
    void thePreludeHasTheGamesGlobals() throws IOException {
        save("declares.nut", "global const OWN = 1\n::mine <- 2\nlet slip = 3");
        save("uses.nut", "return @() [OWN, ::mine, slip]");

        assertThat(outputOf("""
                import "game"
                from "math" import lerp
                const SIDE = LEFT
                print(SIDE != Ease.linear && ::level() + sh(1) + lerp(1) == 3)
                """)).isEqualTo("true");
        assertThat(Files.readString(game.resolve("stubs/globals.stub")))
                .contains("global const LEFT = ", "global enum Ease { linear = ")
                .doesNotContain("OWN", "mine", "slip");
    }

    @Test
    void aCheckKnowsThePreludesGlobals() throws IOException {
        outputOf("import \"game\"\nprint(sh(LEFT) + Box().size)");
        Path main = game.resolve("main.nut");

        assertThat(new SourceChecker(game).check(SourceFiles.read(main, "main.nut"), main))
                .isEmpty();
    }

    @Test
    void scriptsForAnOlderEngineGetItsWays() throws IOException {
        assertThat(outputOf("""
                import "game"
                from "frp" import Watched, OLD_OPTION
                print((@(...) 1).getfuncinfos().varargs > 0 ? Watched(4, OLD_OPTION).get() : 0)
                """)).isEqualTo("4");
    }

    @Test
    void aStaleLineDoesNotMakeTheEngineOlder() throws IOException {
        assertThat(outputOf("""
                import "game"
                let stale = @(f) [f.getfuncinfos().varargs == 1, require("frp").Watched(1, 2)]
                let { varargs } = (@(...) 1).getfuncinfos()
                print(varargs ? varargs : "none")
                """)).isEqualTo("true");
        assertThat(game.resolve("stubs/globals.stub")).doesNotExist();
    }

    @Test
    void aModuleThatScriptsCanDoWithoutGetsNoStub() throws IOException {
        assertThat(outputOf("""
                import "game"
                let { count } = require_optional("needed")
                let { enabled = false } = require_optional("steam")
                print($"{count() + 1} {enabled} {require_optional("sony")?.region}")
                """)).isEqualTo("2 false null");
        assertThat(game.resolve("stubs").toFile().list()).containsExactlyInAnyOrder("game", "needed");
    }
}
