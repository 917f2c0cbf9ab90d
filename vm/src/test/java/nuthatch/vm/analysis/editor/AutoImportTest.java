package nuthatch.vm.analysis.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AutoImportTest extends ProjectFixture {
    @BeforeEach
    void writeLibrary() throws IOException {
        save("lib/tools.nut", "function zap(a, ...) {}\nreturn freeze({ zap, two = 2 })");
    }

    private List<CompletionItem> importable(String code) throws IOException {
        return at(code).complete(snapshot, caret).all().stream()
                .filter(item -> item.autoImport() != null)
                .toList();
    }

    /** Those that begin with a z, as no export of a native module does. */
    private List<String> offered(String code) throws IOException {
        return importable(code).stream()
                .filter(item -> item.text().startsWith("z"))
                .map(item -> item.text() + " " + item.autoImport().module())
                .toList();
    }

    private String imported(String name, String code) throws IOException {
        CompletionItem item = importable(code).stream()
                .filter(each -> each.text().equals(name))
                .findFirst()
                .orElseThrow();
        return applied(List.of(item.autoImport().edit())).get("main.nut");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', quoteCharacter = '`', textBlock = """
            z¦ → from "@" import zap⏎z
            // About the file.⏎⏎// About f.⏎f(z¦) → // About the file.⏎⏎from "@" import zap⏎// About f.⏎f(z)
            /* One.⏎⏎Two. */⏎z¦ → from "@" import zap⏎/* One.⏎⏎Two. */⏎z
            `#forbid-root-table⏎z¦` → `#forbid-root-table⏎from "@" import zap⏎z`
            from "@" import two⏎z¦ → from "@" import two, zap⏎z
            from "../lib/tools.nut" import two // é⏎z¦ → from "../lib/tools.nut" import two, zap // é⏎z
            let {two} = require("@")⏎z¦ → let {two, zap} = require("@")⏎z
            let {⏎  two⏎} = require("@")⏎z¦ → let {⏎  two,⏎  zap⏎} = require("@")⏎z
            let {⏎  two // Why.⏎} = require("@")⏎z¦ → let {⏎  zap,⏎  two // Why.⏎} = require("@")⏎z
            local {a} = require("a.nut");⏎z¦ → local {a} = require("a.nut");⏎local {zap} = require("@");⏎z
            let { a } = require("a.nut"); z¦ → let { a } = require("a.nut")⏎let { zap } = require("@"); z
            from "math" import *⏎let { a } = require("a.nut")⏎⏎z¦ → from "math" import *⏎let { a } = require("a.nut")⏎let { zap } = require("@")⏎⏎z
            let { two } = require_optional("@")⏎z¦ → from "@" import zap⏎let { two } = require_optional("@")⏎z
            let tools = require("@")⏎z¦ → from "@" import zap⏎let tools = require("@")⏎z
            print(z¦)⏎let { two } = require("@") → from "@" import zap⏎print(z)⏎let { two } = require("@")
            """)
    void writesTheImportAsTheScriptDoes(String code, String expected) throws IOException {
        UnaryOperator<String> spelt = text -> text.replace("⏎", "\n").replace("@", "%lib/tools.nut");
        assertThat(imported("zap", spelt.apply(code))).isEqualTo(spelt.apply(expected));
    }

    @Test
    void aLineEndOfTwoCharsStaysWhole() throws IOException {
        assertThat(imported("zap", "import \"math\"\r\nz¦\r\n"))
                .isEqualTo("import \"math\"\nfrom \"%lib/tools.nut\" import zap\r\nz\r\n");
    }

    @Test
    void aScriptWithoutImportsFollowsTheProject() throws IOException {
        save("game/near.nut", "return { zip = 1 }");
        save("game/.sqconfig", "mount = %lib=../lib\nmount = %game=.\n");
        assertThat(offered("z¦")).containsExactly("zap %lib/tools.nut", "zip %game/near.nut");

        save("game/other.nut", "from \"math\" import sin\nlet { zip } = require(\"near.nut\")");
        assertThat(offered("z¦")).containsExactly("zip near.nut", "zap %lib/tools.nut");
        assertThat(imported("zip", "z¦")).isEqualTo("let { zip } = require(\"near.nut\")\nz");
        assertThat(imported("sqrt", "s¦")).isEqualTo("from \"math\" import sqrt\ns");
    }

    @Test
    void importsComeLastAndOnlyWhereAValueFits() throws IOException {
        CompletionList typed = at("let zoo = 1\nz¦").complete(snapshot, caret);
        assertThat(typed.all()).extracting(CompletionItem::text).containsSubsequence("zoo", "while", "zap");
        assertThat(typed.isIncomplete()).isFalse();
        assertThat(at("print(¦)").complete(snapshot, caret).isIncomplete()).isTrue();
        assertThat(importable("z¦"))
                .filteredOn(item -> item.text().equals("zap"))
                .extracting(
                        CompletionItem::kind,
                        CompletionItem::detail,
                        item -> item.description().get().isPresent())
                .containsExactly(tuple(SymbolKind.FUNCTION, "(a, ...)", true));
        for (String code : List.of(
                "let t = {}\nt.z¦",
                "let t = { z¦ }",
                "let z¦",
                "from \"%lib/tools.nut\" import *\nz¦",
                "print(z¦)\nfunction zap() {}")) {
            assertThat(offered(code)).as(code).isEmpty();
        }
    }

    @Test
    void offersWhatEachKindOfModuleExports() throws IOException {
        save("lib/built.nut", "let all = { zBase = 1 }\nall.zAdded <- 2\nreturn all.__merge({ zMerged = 3 })");
        save("lib/single.nut", "function zSingle() {}\nreturn zSingle");
        save("lib/passing.nut", "from \"tools.nut\" import zap\nreturn { zap }");
        save("game/stubs/game.audio", "return { zStub = 1 }");
        save("game/other.nut", "from \"game.net\" import zNative\nlet zAlias = require(\"%lib/built.nut\")");
        edit("lib/tools.nut", "return { zUnsaved = 1 }");

        assertThat(offered("z¦"))
                .containsExactly(
                        "zAlias %lib/built.nut",
                        "zNative game.net",
                        "zAdded %lib/built.nut",
                        "zBase %lib/built.nut",
                        "zMerged %lib/built.nut",
                        "zSingle %lib/single.nut",
                        "zStub game.audio",
                        "zUnsaved %lib/tools.nut");
        assertThat(imported("zSingle", "z¦")).isEqualTo("let zSingle = require(\"%lib/single.nut\")\nz");
        assertThat(imported("math", "import \"string\"\nm¦")).isEqualTo("import \"string\"\nimport \"math\"\nm");
    }

    @Test
    void offersNothingThatCouldNotBeLoaded() throws IOException {
        save("game/user.nut", "require(\"other.nut\")\nlet m = require(\"main.nut\")\nreturn { zCycle = 1 }");
        save("game/further.nut", "import \"user.nut\" as user\nreturn { zFurther = 1 }");
        save("game/typo.nut", "from \"%lib/tools.nut\" import zTypo");
        save("game/.sqconfig", "mount = %lib=../lib\nuse_libs_by_default = no\n");

        assertThat(offered("z¦")).containsExactly("zap %lib/tools.nut");
        assertThat(importable("p¦")).extracting(CompletionItem::text).doesNotContain("parse_json");
    }
}
