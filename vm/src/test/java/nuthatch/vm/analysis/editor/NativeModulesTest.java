package nuthatch.vm.analysis.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import nuthatch.vm.SourceChecker;
import nuthatch.vm.syntax.Diagnostic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the editor knows of the engine's modules. */
class NativeModulesTest extends ProjectFixture {
    private static final String IMPORTS = """
            from "frp" import Watched, Computed
            from "dagor.math" import Point3
            import "DataBlock" as DataBlock
            let regexp2 = require("regexp2")
            let utf8 = require("utf8")
            """;

    private List<String> proposed(String code) throws IOException {
        return at(code).complete(snapshot, caret).all().stream()
                .map(CompletionItem::text)
                .toList();
    }

    private Description described(String code) throws IOException {
        return at(IMPORTS + code).hover(snapshot, caret).get(0);
    }

    private List<Diagnostic> problems(String code) throws IOException {
        return at(code).diagnostics(snapshot, new SourceChecker(root)::analyze);
    }

    private List<String> wrongCounts(String code) throws IOException {
        return problems(code).stream()
                .map(Diagnostic::message)
                .filter(message -> message.contains("number of arguments"))
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Watched(1)               | get set subscribe deferred
            keepref(Computed(@() 1)) | get subscribe deferred used
            Point3(1, 2, 3)          | x y z length
            DataBlock()              | getBlockByName paramCount
            regexp2("a")             | match replace
            utf8("a")                | charCount str
            """)
    void anInstanceOffersItsMembersAndNoPlumbing(String made, String members) throws IOException {
        save("game/state.nut", IMPORTS + "let it = " + made + "\nit.tostring()\nreturn { it }");

        for (String before : List.of(
                IMPORTS + "let it = " + made,
                "from \"state.nut\" import it",
                "from \"state.nut\" import *",
                "let { it } = require(\"state.nut\")")) {
            assertThat(proposed(before + "\nit.¦"))
                    .contains(members.split(" ", -1))
                    .doesNotContain("__getTable", "__setTable", "_get", "_set", "constructor", "append");
        }
    }

    @Test
    void aClassIsStillKnownAfterAMergeWithAMissingModule() throws IOException {
        save("game/all.nut", "return require(\"frp\").__merge(require(\"absent\"))");

        assertThat(proposed("from \"all.nut\" import *\nWatched(1).¦")).contains("deferred");
        assertThat(wrongCounts("from \"all.nut\" import *\nWatched(1, 2)")).isEmpty();
    }

    @Test
    void aClassItselfHasNoProperties() throws IOException {
        assertThat(proposed(IMPORTS + "Watched.¦")).contains("get").doesNotContain("deferred", "__getTable");
    }

    @Test
    void membersAreDescribed() throws IOException {
        assertThat(described("Watched(1).¦deferred"))
                .isEqualTo(new Description(
                        "deferred: bool", "built in", "Whether subscribers hear of a change only at the next update."));
        assertThat(described("Watched(1).¦get()").documentation()).startsWith("Gives the value.");
        assertThat(described("Point3().¦x").declaration()).isEqualTo("x: float");
    }

    @Test
    void aClassIsDescribedByItsConstructor() throws IOException {
        assertThat(described("¦Watched").declaration()).isEqualTo("class Watched([value])");
        assertThat(described("¦Watched").documentation()).startsWith("Makes a value");
        assertThat(at(IMPORTS + "utf8(¦").signatureHelp(snapshot, caret))
                .singleElement()
                .satisfies(help -> {
                    assertThat(help.function().declaration()).isEqualTo("class utf8(text: string)");
                    assertThat(help.function().documentation()).startsWith("Makes a utf8");
                });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Watched(1, 2)      | 'Watched' (0..1
            Computed()         | 'Computed' (1..1
            Point3(1, 2, 3, 4) | 'Point3' (0..3
            utf8()             | 'utf8' (1..1
            own.set()          | 'set' (1..1
            shared.get(1)      | 'get' (0..0
            """)
    void aWrongCountOfArgumentsIsWarnedOf(String call, String named) throws IOException {
        save("game/state.nut", IMPORTS + "return { shared = Watched(1) }");

        assertThat(wrongCounts(
                        "from \"state.nut\" import shared\n" + IMPORTS + "let own = Watched()\nreturn @() " + call))
                .singleElement()
                .asString()
                .contains(named);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Computed(@() 1, 2)", "DataBlock(DataBlock(), 2)", "require(\"iostream\").blob(1, 2)"})
    void extraArgumentsThatTheEngineIgnoresAreNotWarnedOf(String call) throws IOException {
        assertThat(wrongCounts(IMPORTS + "return " + call)).isEmpty();
    }

    @Test
    void soundUsesGetNoWarning() throws IOException {
        assertThat(problems(IMPORTS + """
                        let blk = DataBlock()
                        blk.anything = Point3(Point3()).x
                        let { x, y } = Point3(1, 2, 3)
                        class Health(Watched) {
                          constructor(now, most) { base.constructor(now / most) }
                        }
                        local either = Watched()
                        if (vargv.len() > 0)
                          either = { set = @() null }
                        either.set()
                        let hp = Health(x, y)
                        println(blk.other, Computed(@() hp.get()), regexp2("a").match("a"), utf8("a"), DataBlock.__getTable)
                        """)).isEmpty();
    }

    @Test
    void aModuleThatIsSwitchedOffMeansItsStub() throws IOException {
        save("game/.sqconfig", "base_path = stubs\nregister_json = no\nregister_frp = no");
        save("game/stubs/json", "return { stubbed = 1 }");

        assertThat(proposed("require(\"json\").¦")).contains("stubbed").doesNotContain("parse_json");
        assertThat(at("require(\"¦json\")").definition(snapshot, caret)).isPresent();
        assertThat(problems("require(\"frp\")"))
                .singleElement()
                .satisfies(hint -> assertThat(hint.help()).contains("`register_frp = yes`"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"game/.dreyconfig", "game/sub/.dreyconfig", ".dreyconfig"})
    void aChangedDreyConfigIsNoticed(String file) throws IOException {
        at("");
        save(file, "{}");
        assertThat(project.refresh(List.of(), (done, total) -> {})).isTrue();
        assertThat(project.refresh(List.of(), (done, total) -> {})).isFalse();

        save(file, "{\"__disabled_checks\": []}");
        assertThat(project.refresh(List.of(), (done, total) -> {})).isTrue();
    }
}
