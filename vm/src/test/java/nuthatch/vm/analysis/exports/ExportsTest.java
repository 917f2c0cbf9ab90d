package nuthatch.vm.analysis.exports;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import nuthatch.vm.SourceChecker;
import nuthatch.vm.analysis.exports.Shape.Signature;
import nuthatch.vm.analysis.exports.Shape.Slot;
import nuthatch.vm.analysis.exports.Shape.Slots;
import nuthatch.vm.syntax.Feature;
import nuthatch.vm.syntax.Parser;
import nuthatch.vm.syntax.Source;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportsTest {
    @TempDir
    Path project;

    private SourceChecker checker;

    @BeforeEach
    void open() {
        checker = new SourceChecker(project);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        return { a = 1, function b() {} }                            | a b
        let t = { a = 1 }; t.b <- 2; return freeze(t)                | a b
        return require("base.nut").__merge({ b = 2 })                | a b
        return { ...require("base.nut"), ...null, b = 2 }            | a b
        let t = { a = 1 }; print({ ...t }); return t                 | a
        class A { a = 1 }; return { ...A, b = 2 }                    | a b
        return { b = 2, ...vargv[0] }                                | b ...
        from "base.nut" import *; return { a }                       | a
        enum E { a, b }; return E                                    | a b
        class A { a = 1 }; return class(A) { b = 2 }                 | a b
        if (__name__ == "x") return; return { a = 1 }                | a
        return require("absent.nut").__merge({ b = 2 })              | b ...
        let t = { a = 1 }; vargv[0](t); return t                     | a ...
        let t = { a = 1 }; let u = t; u.b <- 2; return t             | a ...
        let t = { a = 1 }; t[vargv[0]] <- 2; return t                | a ...
        let t = { a = 1 }; t.__update(vargv[0]); return t            | a ...
        return { function a() { this.b <- 1 } }                      | a ...
        return { a = 1, [vargv[0]] = 2 }                             | a ...
        return { __dynamic_content__ = true }                        | __dynamic_content__ ...
        if (vargv[0]) return { a = 1 }; return { b = 2 }             | a b ...
        return {}                                                    | ...
        local t = { a = 1 }; t = vargv[0]; return t                  | unknown
        return require("module.nut")                                 | unknown
        return { a = 1, b =                                          | unknown
        """)
    void exportsAreInferredAndCompleteOnlyWhenCertain(String code, String expected) throws IOException {
        write("base.nut", "return { a = 1 }");
        write("module.nut", code.replace("; ", "\n"));

        assertThat(keysOf("module.nut")).isEqualTo(expected);
    }

    @Test
    void aSlotKnowsWhereItIsDefinedAndWhatItTakes() throws IOException {
        write("base.nut", "function area(width, height = 1) {}\nreturn {\n  area\n}");
        write("module.nut", "return require(\"base.nut\").__merge({})");

        Slot area = ((Slots) exportsOf("module.nut")).slots().get("area");

        assertThat(area.file()).isEqualTo(project.resolve("base.nut"));
        assertThat(area.span().line()).isEqualTo(3);
        assertThat(area.shape()).isInstanceOfSatisfying(Signature.class, function -> {
            assertThat(function.parameters()).containsExactly("width", "height");
            assertThat(function.required()).isEqualTo(1);
        });
    }

    @Test
    void modulesAreFoundThroughMountsAndAStubMayLackNames() throws IOException {
        write(".sqconfig", "mount = %lib=shared\nbase_path = stubs");
        write("shared/util.nut", "return { a = 1 }");
        write("stubs/game.audio", "return { play = @(name) name }");

        assertThat(keysOf("%lib/util.nut")).isEqualTo("a");
        assertThat(keysOf("game.audio")).isEqualTo("play ...");
    }

    @Test
    void aModuleIsReadAgainOnlyWhenItOrItsBasisChanges() throws IOException {
        write("module.nut", "return require(\"base.nut\").__merge({ z = 0 })");
        assertThat(keysOf("module.nut")).isEqualTo("z ...");

        write("base.nut", "return { a = 1 }");
        assertThat(keysOf("module.nut")).isEqualTo("a z");
        assertThat(exportsOf("module.nut")).isSameAs(exportsOf("module.nut"));

        write("base.nut", "return { a = 1, b = 2 }");
        assertThat(keysOf("module.nut")).isEqualTo("a b z");
    }

    @Test
    void nothingIsRun() throws IOException {
        Path written = project.resolve("written");
        write("module.nut", "require(\"io\").file(@\"" + written + "\", \"wb\").close()\nreturn { a = 1 }");

        assertThat(checker.analyze(
                        new Source("main.nut", "return require(\"module.nut\").b"), project.resolve("main.nut")))
                .singleElement()
                .satisfies(warning -> assertThat(warning.message()).isEqualTo("No field 'b' in table."));
        assertThat(written).doesNotExist();
    }

    private void write(String name, String text) throws IOException {
        Path file = project.resolve(name);
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }

    private Shape exportsOf(String module) {
        return checker.open(Parser.parse(new Source("main.nut", ""), Feature.DEFAULTS), project.resolve("main.nut"))
                .module(module);
    }

    private String keysOf(String module) {
        return exportsOf(module) instanceof Slots table
                ? (String.join(" ", table.slots().keySet()) + (table.complete() ? "" : " ...")).strip()
                : "unknown";
    }
}
