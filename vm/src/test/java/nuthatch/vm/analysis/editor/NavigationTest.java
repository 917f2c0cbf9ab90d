package nuthatch.vm.analysis.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nuthatch.vm.analysis.editor.DocumentSemantics.Meaning;
import nuthatch.vm.analysis.text.Position;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NavigationTest extends ProjectFixture {
    @BeforeEach
    void saveLibrary() throws IOException {
        save(
                "lib/base.nut",
                "// é😀\n/**\n * Adds one.\n */\nfunction next(n) { return n + 1 }\nreturn freeze({ next })");
        save("lib/all.nut", "let { next } = require(\"%lib/base.nut\")\nreturn { next, again = next }");
    }

    private String definition(String code) throws IOException {
        return at(code).definition(snapshot, caret)
                .map(place -> place + " " + place.text())
                .orElse("none");
    }

    private Description described(String code) throws IOException {
        return at(code).hover(snapshot, caret).get(0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "let { next } = require(\"%lib/all.nut\")\nne¦xt(1)",
                "from \"%lib/all.nut\" import next\nnext¦(1)",
                "from \"%lib/all.nut\" import next as step\n¦step(1)",
                "from \"%lib/all.nut\" import *\nlet s = \"日本😀\"; ¦next(1",
                "import \"%lib/all.nut\" as all\nall.¦next(1)",
                "let all = { ...require(\"%lib/base.nut\"), more = 1 }\nall.¦next(1)",
                "require(\"../lib/base.nut\")[\"ne¦xt\"]"
            })
    void aDefinitionIsFoundThroughEveryWayOfImporting(String code) throws IOException {
        assertThat(definition(code)).isEqualTo("base.nut:5 next");
    }

    @Test
    void findsOtherKindsOfDefinition() throws IOException {
        save("game/layers.nut", "\nglobal enum Layers {\n  Top\n}\n::shared <- 1");

        assertThat(definition("let a = 1\nfunction f(a) {\n  return ¦a\n}")).isEqualTo("main.nut:2 a");
        assertThat(definition("class A {\n  function m() {}\n}\nA().¦m()")).isEqualTo("main.nut:2 m");
        assertThat(definition("Layers.¦Top")).isEqualTo("layers.nut:3 Top");
        assertThat(definition("::¦shared")).isEqualTo("layers.nut:5 shared");
        assertThat(definition("require(\"%lib/a¦ll.nut\")")).isEqualTo("all.nut:1 ");
        assertThat(definition("¦print(1)")).isEqualTo("none");
    }

    @Test
    void aDefinitionIsWhereItIsInTheUnsavedText() throws IOException {
        edit("lib/base.nut", "/* é😀 */ let next = 1\nreturn { next }");

        SourceRange place = at("require(\"%lib/all.nut\").¦next")
                .definition(snapshot, caret)
                .orElseThrow();

        assertThat(place.start()).isEqualTo(new Position(0, 14));
    }

    @Test
    void usagesAreThoseOfTheSameThingInEveryScript() throws IOException {
        save("game/other.nut", "from \"%lib/base.nut\" import *\nnext(1)\nlet f = @(next) next\n// next");
        save("game/unrelated.nut", "let next = 1\nreturn { next }");

        assertThat(at("require(\"%lib/all.nut\").¦next(2)").references(snapshot, caret))
                .map(SourceRange::toString)
                .containsExactly(
                        "base.nut:5", "base.nut:6", "main.nut:1", "other.nut:2", "all.nut:1", "all.nut:2", "all.nut:2");
        assertThat(at("require(\"../lib/¦base.nut\")").references(snapshot, caret))
                .map(SourceRange::toString)
                .containsExactly("main.nut:1", "other.nut:1", "all.nut:1");
    }

    @Test
    void describesFromDeclarationsDocstringsAndComments() throws IOException {
        assertThat(described("require(\"%lib/all.nut\").¦again"))
                .isEqualTo(new Description("function again(n)", "slot, all.nut:2", "Adds one."));
        assertThat(described("function f() {\n  @@\"Größe.\"\n}\n¦f()").documentation())
                .isEqualTo("Größe.");
        assertThat(described("const A = 2 * 3\n¦A"))
                .isEqualTo(new Description("const A = 2 * 3", "constant, line 1", ""));
        assertThat(described("local a = 1\nlet f = @() ¦a"))
                .isEqualTo(new Description("local a = 1", "free variable, line 1", ""));
        assertThat(described("// About f.\nfunction f(¦a) {}"))
                .isEqualTo(new Description("a", "parameter, line 2", ""));
        assertThat(described("[].¦len()"))
                .isEqualTo(new Description("array.len(): int", "built in", "How many elements there are."));
    }

    @Test
    void surveysTheOutlineFreeVariablesAndConstants() throws IOException {
        DocumentSemantics semantics = at("""
                from "math" import PI, sin
                let { next } = require("%lib/all.nut")
                enum Way { UP }
                local count = 0
                class Box {
                  size = sin(PI)
                  function grow(by = count) {
                    let step = @() by + Way.UP
                    let plain = next(by)
                  }
                }
                """).semantics(snapshot);

        assertThat(semantics.outline())
                .map(symbol -> " ".repeat(symbol.depth()) + symbol.name() + " " + symbol.kind())
                .containsExactly(
                        "Way ENUM",
                        " UP CONSTANT",
                        "count VARIABLE",
                        "Box CLASS",
                        " size SLOT",
                        " grow FUNCTION",
                        "  step FUNCTION");
        assertThat(marked(semantics, Meaning.FREE_VARIABLE)).containsExactly("by", "next");
        assertThat(marked(semantics, Meaning.CONSTANT)).containsExactly("Way", "UP", "PI", "Way", "UP");
    }

    @Test
    void theOutlineListsEachNamedFunctionOnce() throws IOException {
        ProjectAnalysis analysis = at("""
                function plain() {}
                let alias = (function inner() {})
                let wrapped = kwarg(function core() {})
                subscribe(function onChange() {}, @() null)
                return function price(shop) {
                  let tax = @() 1
                  return { function method() {} }
                }
                """);

        assertThat(analysis.documentSymbols(snapshot))
                .map(symbol -> " ".repeat(symbol.depth()) + symbol.name())
                .containsExactly("plain", "alias", "wrapped", " core", "onChange", "price", " tax", " method");
    }

    @Test
    void baseIsMarkedAsANameWhereItIsNoKeyword() throws IOException {
        save("game/newer/.sqconfig", "quirrel_version = 4.53");
        DocumentSemantics newer =
                at("game/newer/main.nut", "let base = { a = 1 }\nprint(base.a)").semantics(snapshot);
        assertThat(marked(newer, Meaning.NAME)).containsExactly("base", "base");

        DocumentSemantics older =
                at("class A {}\nclass B(A) { function f() { base.f() } }").semantics(snapshot);
        assertThat(marked(older, Meaning.NAME)).isEmpty();
    }

    private Stream<String> marked(DocumentSemantics semantics, Meaning meaning) {
        return IntStream.range(0, semantics.marks().size())
                .boxed()
                .flatMap(line -> semantics.marks().get(line).stream()
                        .filter(mark -> mark.meaning() == meaning)
                        .map(mark -> snapshot.line(line).substring(mark.start(), mark.end())));
    }

    @Test
    void theIndexReadsOnlyWhatHasChanged() throws IOException {
        assertThat(at("function first() {}").workspaceSymbols())
                .map(DocumentSymbol::name)
                .containsExactly("first", "next");
        save("lib/base.nut", "function second() {}");
        Files.delete(root.resolve("game/main.nut"));
        List<Integer> totals = new ArrayList<>();

        assertThat(project.refresh(List.of(), (done, total) -> totals.add(total)))
                .isTrue();
        assertThat(project.refresh(List.of(), (done, total) -> totals.add(total)))
                .isFalse();

        assertThat(totals).containsExactly(1);
        assertThat(project.analysis(List.of()).workspaceSymbols())
                .map(DocumentSymbol::name)
                .containsExactly("second");
    }

    @Test
    void everyQuestionHasAnAnswerWhereverTypingStops() throws IOException {
        save("game/loop.nut", "let { a } = require(\"main.nut\")\nreturn { a }");
        String code = """
                from "%lib/all.nut" import next as n, *
                let { a } = require("loop.nut")
                class A(A) { s = "é😀"; function f(x, ...) { return this.f(x?[0]).$len() } }
                foreach (i, { v } in [A()]) n($"{v}", @(k = i) ::k)
                return { a, ["b"] = A }
                """;
        at(code);
        for (int end = 0; end <= code.length(); end++) {
            ScriptSnapshot typed = ScriptSnapshot.of(snapshot.file(), code.substring(0, end));
            Position point = typed.point(typed.code().length());
            ProjectAnalysis analysis = project.analysis(List.of(typed));

            assertThat(analysis.complete(typed, point).start().line()).isEqualTo(point.line());
            assertThat(analysis.signatureHelp(typed, point)).hasSizeLessThan(4);
            assertThat(analysis.hover(typed, point)).hasSizeLessThan(4);
            assertThat(analysis.references(typed, point))
                    .allMatch(place -> !place.text().isEmpty());
            assertThat(analysis.fixes(typed, point, List.of()))
                    .allMatch(fix -> !fix.title().isEmpty());
            assertThat(analysis.semantics(typed).outline()).hasSizeLessThan(5);
        }
    }
}
