package nuthatch.vm.analysis.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import nuthatch.vm.SourceChecker;
import nuthatch.vm.Transcript;
import nuthatch.vm.syntax.Diagnostic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FixesTest extends ProjectFixture {
    private List<Fix> fixes(String code) throws IOException {
        ProjectAnalysis analysis = at(code);
        return analysis.fixes(snapshot, caret, problems(analysis));
    }

    private List<Diagnostic> problems(ProjectAnalysis analysis) {
        return analysis.diagnostics(snapshot, new SourceChecker(root)::analyze);
    }

    private String fixed(String code, String title) throws IOException {
        List<Fix> fixes = fixes(code);
        assertThat(fixes).map(Fix::title).anyMatch(each -> each.startsWith(title));
        Fix fix = fixes.stream()
                .filter(each -> each.title().startsWith(title))
                .findFirst()
                .orElseThrow();
        return applied(List.of(((Fix.Rewrite) fix).change())).get("main.nut");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', textBlock = """
            let counter = "é😀"; print(¦countre) → Change → let counter = "é😀"; print(counter)
            [].¦apend(1) → Change → [].append(1)
            let { ¦hlper } = require("%lib/tools.nut") → Change → let { helper } = require("%lib/tools.nut")
            require(¦"%lib/tools") → Change → require("%lib/tools.nut")
            ¦helper() → Import → from "%lib/tools.nut" import helper⏎helper()
            import "math" // why⏎¦helper() → Import → import "math" // why⏎from "%lib/tools.nut" import helper⏎helper()
            let { two } = require("%lib/tools.nut")⏎¦helper() → Import → let { two, helper } = require("%lib/tools.nut")⏎helper()
            from "math" import sin⏎¦cos(1) → Import → from "math" import sin, cos⏎cos(1)
            ¦math.sin(1) → Import the module → import "math"⏎math.sin(1)
            from "math" import ¦sin, cos⏎cos(1) → Remove → from "math" import cos⏎cos(1)
            from "math" import cos, ¦sin as s⏎cos(1) → Remove → from "math" import cos⏎cos(1)
            import "math" as ¦m⏎print(1) → Remove → print(1)
            import ¦"math"⏎print(1) → Remove → print(1)
            let { ¦two } = require("%lib/tools.nut")⏎print(1) → Remove → print(1)
            let {⏎  ¦sin,⏎  cos⏎} = require("math")⏎cos(1) → Remove → let {⏎  cos⏎} = require("math")⏎cos(1)
            let ¦a = 1 → Allow → let a = 1 // -declared-never-used
            """)
    void mends(String code, String title, String expected) throws IOException {
        save("lib/tools.nut", "return { function helper() {}, two = 2 }");

        assertThat(fixed(code.replace('⏎', '\n'), title)).isEqualTo(expected.replace('⏎', '\n'));
    }

    @Test
    void anUnknownNameIsFoundBesideAWildcardOnlyWhereThatIsSure() throws IOException {
        save("lib/whole.nut", "return { counter = 1 }");
        save("lib/open.nut", "return { counter = 1 }.__merge(require(\"native\"))");
        save("game/other.nut", "print(counters)");
        String uses = "\nprint(counter + countre + counters + stranger)";

        assertThat(problems(at("from \"%lib/whole.nut\" import *" + uses)))
                .hasSize(3)
                .allMatch(Diagnostic::isError)
                .map(Diagnostic::message, Diagnostic::help)
                .startsWith(tuple("Unknown variable [countre]", "did you mean `counter`?"));
        assertThat(problems(at("from \"%lib/open.nut\" import *" + uses))).isEmpty();
    }

    @Test
    void unsavedExportsAndGlobalsAreKnown() throws IOException {
        save("lib/all.nut", "return { saved = 1 }");
        edit("lib/all.nut", "global const LIMIT = 1\nreturn { typed = 1 }");

        assertThat(problems(at("from \"%lib/all.nut\" import *\nprint(saved + typed + LIMIT)")))
                .map(Diagnostic::message)
                .containsExactly("Unknown variable [saved]");
    }

    @Test
    void soundCodeNeedsNoFix() throws IOException {
        assertThat(fixes("from \"math\" import ¦sin\nprint(sin(1))")).isEmpty();
    }

    @Test
    void everyModuleThatARunCanRequireIsKnown() throws IOException {
        List<String> names = Transcript.of("require(\"quirrel.native_modules\").each(@(name) println(name))")
                .output()
                .lines()
                .toList();
        assertThat(names).contains("math", "modules");
        for (String name : names) {
            assertThat(problems(at("require(\"" + name + "\")"))).as(name).isEmpty();
        }
        assertThat(problems(at("let [first] = require(\"quirrel.native_modules\")\nprint(first)")))
                .isEmpty();
    }

    @Test
    void aStubExportsWhatTheProjectTakesFromTheModule() throws IOException {
        save("game/other.nut", "import \"game.audio\" as audio\naudio.stop(audio.ALL)");
        String code = "let { play, volume } = require(¦\"game.audio\")\nplay(volume)";
        assertThat(problems(at(code))).map(Diagnostic::message).containsExactly("There is no module \"game.audio\".");

        Fix.Create stub = (Fix.Create) fixes(code).get(0);
        stub.write();

        assertThat(stub.file()).isEqualTo(root.resolve("game/stubs/game.audio"));
        assertThat(Files.readString(stub.file()))
                .contains("ALL = 1\n", "play = @(...) null\n", "stop = @(...) null\n", "volume = @(...) null\n");
        assertThat(problems(at(code))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"../outside", "/outside", "gone.nut", ".."})
    void noStubIsOfferedForAPath(String module) throws IOException {
        assertThat(fixes("require(¦\"" + module + "\")")).noneMatch(Fix.Create.class::isInstance);
    }

    @Test
    void aMountThatLeadsNowhereIsNamedAsTheCause() throws IOException {
        assertThat(problems(at("require(\"%lib/tools.nut\")")).get(0).help()).endsWith("lib, which is not a folder");
    }

    @Test
    void aFaultOfTheConfigurationIsShownInItsScripts() throws IOException {
        save("game/.sqconfig", "mount\n");

        assertThat(problems(at("print(1)")))
                .singleElement()
                .extracting(Diagnostic::message)
                .asString()
                .contains(".sqconfig:1: expected");
    }

    @Test
    void aHugeScriptIsSaidNotToBeChecked() throws IOException {
        assertThat(problems(at("wrong()\n" + " ".repeat(8 << 20))))
                .singleElement()
                .extracting(Diagnostic::message)
                .asString()
                .contains("larger than 8 MB");
    }

    @Test
    void warningsAboutExportsFollowTheUnsavedTextOfTheirModule() throws IOException {
        save("lib/tools.nut", "return { old = 1 }");
        String code = "let m = require(\"%lib/tools.nut\")\nlet { fresh } = m\nprint(fresh + m.fresh)";
        assertThat(problems(at(code))).hasSize(2);

        edit("lib/tools.nut", "return { fresh = 1 }");

        assertThat(problems(at(code))).isEmpty();
        String stale = "let { old } = require(\"%lib/tools.nut\")\nprint(old)";
        assertThat(problems(at(stale)))
                .singleElement()
                .extracting(Diagnostic::message)
                .asString()
                .contains("'old'");

        edit("lib/tools.nut", "return { fresh = ");
        assertThat(problems(at(stale))).isEmpty();
    }

    @Test
    void pointsOutAnImportOfWhatAModuleIsSeenNotToExport() throws IOException {
        save("lib/closed.nut", "return { heel = 1 }");
        edit("lib/closed.nut", "return { heal = 1 }");
        save("lib/open.nut", "return require(\"game.net\").__merge({})");
        ProjectAnalysis analysis = at("from \"%lib/closed.nut\" import heal, heel\nfrom \"%lib/open.nut\" import any");

        assertThat(analysis.diagnostics(snapshot, new SourceChecker(Path.of(""))::analyze))
                .filteredOn(found -> found.code() == null)
                .extracting(Diagnostic::message, Diagnostic::help)
                .containsExactly(
                        tuple("The module \"%lib/closed.nut\" does not export 'heel'.", "did you mean `heal`?"));
    }
}
