package nuthatch.vm;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.Source;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a check knows of the names that come from other scripts. In code, {@code ; } ends a line. */
class ImportedNamesTest {
    private static final String WILDCARD = "from \"lib.nut\" import *; ";

    @TempDir
    Path root;

    @BeforeEach
    void writeProject() throws IOException {
        write("game/.sqconfig", "base_path = stubs");
        write("game/stubs/engine", "global const ENGINE = 1; return { draw = @(...) null }");
        write(
                "game/units.nut",
                "function [pure] px(x) { return x * 2 }; return freeze({ px, roll = @(x) println(x), SIZE = 3 })");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "return freeze({ known = 1 })",
                "return { known = 1 }.__merge(require(\"units.nut\"), require(\"math\"))",
                "let t = { a = 1 }; return freeze(t.__update({ known = 1 }, require(\"units.nut\")))",
                "let t = { a = 1 }; t.__update({ b = 1 }).__update({ known = 1 }); return t",
                "let t = clone require(\"units.nut\"); t.known <- 1; return t",
                "import \"units.nut\" as units; let more = units.__merge({ known = 1 }); return more",
                "global const known = 1; return { a = 1 }"
            })
    void aForgottenImportIsAnError(String library) throws IOException {
        write("game/lib.nut", library);

        assertThat(check(WILDCARD + "println(known, forgotten)")).containsExactly("ERROR Unknown variable [forgotten]");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "return { a = 1 }.__merge(require(\"absent\"))",
                "let t = { a = 1 }; t.__update(require(\"absent\")); return t",
                "let t = { a = 1 }; vargv[0](t.__update({ b = 1 })); return t",
                "let t = { a = 1 }; foreach (key in vargv) t[key] <- 1; return t",
                "import \"units.nut\" as units; vargv[0](units); return units",
                "return vargv[0]()",
                "return { a ="
            })
    void whatStaysUnknownNeverWarns(String library) throws IOException {
        write("game/lib.nut", library);

        assertThat(analyze(WILDCARD + "return @() static [aa, other(SIZE), Kind.ONE, $\"{more}\"]"))
                .isEmpty();
    }

    @Test
    void aNameThatAStubLacksIsOnlyAWarning() throws IOException {
        write("game/lib.nut", "return require(\"engine\").__merge({ counter = 1 })");

        assertThat(problems(WILDCARD + "draw(ENGINE, countre)")).singleElement().satisfies(problem -> {
            assertThat(problem.severity()).isEqualTo(Diagnostic.Severity.WARNING);
            assertThat(problem.help()).contains("did you mean `counter`?", "add it to the stub");
        });
    }

    @Test
    void aGlobalConstantMayComeFromOutsideTheProject() throws IOException {
        write("shared/outer.nut", "require(\"inner.nut\"); return { a = 1 }");
        write("shared/inner.nut", "global enum Far { AWAY }; getconsttable().ADDED <- 1");

        assertThat(check("from \"../shared/outer.nut\" import *; println(Far.AWAY, ADDED, NONE)"))
                .containsExactly("ERROR Unknown variable [NONE]");
    }

    @Test
    void anotherScriptMayAddToAnExportedTable() throws IOException {
        write("game/lib.nut", "return { a = 1 }");
        write("game/plugin.nut", "let lib = require(\"lib.nut\"); lib.b <- 2; lib.__update({ c = 3 })");
        write("game/unrelated.nut", "let own = {}; own.d <- 4");

        assertThat(check(WILDCARD + "println(a, b, c, d)")).containsExactly("ERROR Unknown variable [d]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        [0, px(4), SIZE] |
        [px(px(SIZE))]   |
        [sqrt(4)]        |
        [draw(4)]        |
        [ENGINE, 1]      |
        [0, roll(SIZE)]  | roll(SIZE)
        [rand()]         | rand()
        [SIZE, px(n)]    | n
        """)
    void aStaticIsJudgedByThePurityOfImports(String value, String varying) throws IOException {
        write(
                "game/lib.nut",
                "return freeze({}.__update(require(\"units.nut\"), require(\"math\"), require(\"engine\")))");

        for (String names : List.of("*", "px, roll, SIZE, sqrt, rand, draw")) {
            String code = "from \"lib.nut\" import " + names + "\nreturn @(n) static " + value;
            assertThat(problems(code))
                    .filteredOn(problem -> problem.message().contains("static"))
                    .map(problem -> code.substring(
                            problem.span().start(), problem.span().end()))
                    .isEqualTo(varying == null ? List.of() : List.of(varying));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        return x * 2 + this.y + ::z              | true
        const A = [1]; return A[x] + const [2][0] | true
        enum E { A }; return E.A                 | true
        return count                             | false
        return x()                               | false
        return $"{x}"                            | false
        return static [x]                        | false
        return {}                                | false
        x.y = 1                                  | false
        if (false) println(x)                    | false
        """)
    void aFunctionThatIsNotMarkedIsJudgedAsTheCompilerDoes(String body, boolean pure) throws IOException {
        String library = "local count = 0; function f(x) {; " + body + "; }; ";
        write("game/lib.nut", library + "return { f }");

        assertThat(Transcript.of((library + "print(f.getfuncinfos().pure)").replace("; ", "\n"))
                        .output())
                .isEqualTo(String.valueOf(pure));
        assertThat(analyze(WILDCARD + "return @() static [f(1)]")).hasSize(pure ? 0 : 1);
    }

    @Test
    void aConstantMayCallOnlyAPureImport() {
        assertThat(check("from \"units.nut\" import *; const A = px(SIZE); const B = roll(1)"))
                .containsExactly("ERROR Only calls to pure functions are allowed in constant expressions");
    }

    @Test
    void aPreludeMayAddToANativeModule() throws IOException {
        write("game/.sqconfig", "executeFile = older.stub");
        write("game/lib.nut", "return require(\"frp\").__merge({})");
        String code = "from \"frp\" import OLD; " + WILDCARD + "println(Watched(1, OLD), older())";
        assertThat(analyze(code)).hasSize(3);

        write("game/older.stub", """
                require("frp").OLD <- 1
                require("frp").older <- @() 1
                let type_ = require("frp").Watched
                type_["constructor"] <- function(_value, _options = null) {}
                """);
        assertThat(analyze(code)).isEmpty();
    }

    private void write(String name, String code) throws IOException {
        Files.createDirectories(root.resolve(name).getParent());
        Files.writeString(root.resolve(name), code.replace("; ", "\n"));
    }

    private List<String> check(String code) {
        return texts(new SourceChecker(root).check(sourceOf(code), root.resolve("game/main.nut")));
    }

    private List<String> analyze(String code) {
        return texts(problems(code));
    }

    private List<Diagnostic> problems(String code) {
        return new SourceChecker(root).analyze(sourceOf(code), root.resolve("game/main.nut"));
    }

    private static Source sourceOf(String code) {
        return new Source("main.nut", code.replace("; ", "\n"));
    }

    private static List<String> texts(List<Diagnostic> problems) {
        return problems.stream()
                .map(problem -> problem.severity() + " " + problem.message())
                .toList();
    }
}
