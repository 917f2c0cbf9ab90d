package nuthatch.vm.analysis.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class TableKeysTest extends ProjectFixture {
    private List<String> keys(String code) throws IOException {
        return at(code).complete(snapshot, caret).all().stream()
                .takeWhile(item -> item.detail().startsWith("in "))
                .map(item -> item.text() + " " + item.detail())
                .toList();
    }

    @Test
    void offersTheKeysThatTheSameFunctionIsGivenMostUsedFirst() throws IOException {
        save("lib/ui.nut", "function box(title, style) {}\nbox(1, { own = 1 })\nreturn { box }");
        save("lib/all.nut", "return require(\"ui.nut\").__merge({})");
        save("game/a.nut", "from \"%lib/all.nut\" import *\nbox({ first = 1 }, { gap = 1, size = 2 })");
        save("game/b.nut", "let ui = require(\"%lib/ui.nut\")\nui.box(1, { size = 1, rows = [{ text = 1 }] })");
        save("game/c.nut", "from \"%lib/ui.nut\" import box as frame\nframe(1, { size = 1, gap = 1 })");
        save("game/namesake.nut", "function box(a, b) {}\nbox(1, { wrong = 1 })");
        String head = "from \"%lib/ui.nut\" import box\n";

        assertThat(keys(head + "box(1, { ¦ })"))
                .containsExactly("size in 3 calls", "gap in 2 calls", "rows in 1 call", "own in 1 call");
        assertThat(keys(head + "box(1, {\n  size = 1\n  g¦\n  own = 1"))
                .containsExactly("gap in 2 calls", "rows in 1 call");
        assertThat(keys(head + "box({ ¦ = 1 })")).containsExactly("first in 1 call");
        assertThat(keys(head + "box(1, { rows = [{ ¦ }] })")).containsExactly("text in 1 call");
        assertThat(keys(head + "box(1, { size = ¦ })")).isEmpty();
        assertThat(keys(head + "box(1, @() { ¦ })")).isEmpty();
    }

    @Test
    void knowsAFunctionThatIsAWholeModuleOrOnlyInTheGame() throws IOException {
        save("lib/button.nut", "return @(style) style");
        save("game/a.nut", """
                let { spawn } = require("game.world")
                let mkButton = require("%lib/button.nut")
                mkButton({ hotkey = 1 })
                spawn({ team = 1 })
                scene.configure({ cursor = 1 })
                """);

        assertThat(keys("let btn = require(\"../lib/button.nut\")\nbtn({¦})")).containsExactly("hotkey in 1 call");
        assertThat(keys("import \"game.world\" as world\nworld.spawn({¦})")).containsExactly("team in 1 call");
        assertThat(keys("scene.configure({¦})")).containsExactly("cursor in 1 call");
    }

    @Test
    void aMethodOfALocalValueIsComparedOnlyWithItself() throws IOException {
        save("game/a.nut", "let rows = []\nrows.append({ elsewhere = 1 })\nreturn freeze({ exported = 1 })");

        assertThat(keys("let rows = [], more = []\nrows.append({ id = 1 })\nmore.append({ no = 1 })\nrows.append({¦})"))
                .containsExactly("id in 1 call");
        assertThat(keys("return freeze({¦})")).isEmpty();
    }

    @Test
    void aKeyThatIsWrittenAlreadyIsNotOfferedInAnyTable() throws IOException {
        assertThat(at("let a = { size = 1, gap = 1 }\nlet b = { size = 1, ¦ }")
                        .complete(snapshot, caret)
                        .all())
                .extracting(CompletionItem::text)
                .contains("gap")
                .doesNotContain("size");
    }
}
