package nuthatch.vm.analysis.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import nuthatch.vm.analysis.text.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CompletionTest extends ProjectFixture {
    private List<String> proposed(String code) throws IOException {
        return at(code).complete(snapshot, caret).all().stream()
                .map(CompletionItem::text)
                .toList();
    }

    private List<String> called(String code) throws IOException {
        return at(code).signatureHelp(snapshot, caret).stream()
                .map(help -> new StringBuilder(help.function().declaration())
                        .insert(help.end(), '>')
                        .insert(help.start(), '<')
                        .toString())
                .toList();
    }

    @Test
    void offersWhatIsInScopeNearestFirst() throws IOException {
        List<String> names = proposed("""
                const LIMIT = 1
                function other(hidden) { let unseen = 1 }
                function outer(first, { part }) {
                  foreach (index, item in first) {
                    let own = ¦
                  }
                  let later = 2
                }
                """);

        assertThat(names).startsWith("item", "index", "part", "first", "outer", "other", "LIMIT");
        assertThat(names).contains("println", "require", "function").doesNotContain("hidden", "unseen", "own", "later");
    }

    @Test
    void offersTheKeywordsOfTheProjectsVersion() throws IOException {
        save("game/newer/.sqconfig", "quirrel_version = 4.53");

        assertThat(proposed("ba¦")).contains("base");
        assertThat(at("game/newer/main.nut", "ba¦").complete(snapshot, caret).all())
                .extracting(CompletionItem::text)
                .contains("break")
                .doesNotContain("base");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "function f(wanted) {\n  if (¦",
                "function f(wanted) {\n  print(1 + , wa¦\n}",
                "let wanted = \"日本😀\"; print($\"é{wa¦}\")",
                "try { } catch (wanted) { in¦ }",
                "if (let wanted = 1) ¦",
                "let wanted = 1\nlet t = { w¦ }",
                "let t = { wanted = 1 }\nt.¦\nlet u = 2",
                "let t = freeze({ inner = { wanted = 1 } })\nlet { inner } = t\nprint(inner?.w¦",
                "let t = { wanted = 1 }\nlet u = { ...t, other = 2 }\nu.¦",
                "let wanted = []\nlet all = [1, ...w¦]",
                "let wanted = {}\nlet all = { ...¦ }",
                "let base = { wanted = 1 }\nbase.¦",
                "enum E { wanted }\nE.¦",
                "class A { wanted = 1 }\nclass B(A) { function f() { this.¦ } }",
                "class A { function wanted() {} }\nclass B(A) { function f() { base.¦ } }",
                "class A { wanted = 1 }\nlet make = @() A()\nmake().¦",
                "let t = {}\nt.wanted <- 1\nt.¦",
                "function f(x) { x.wanted(); x.¦ }",
                "::wanted <- 1\n::¦"
            })
    void findsANameInHalfTypedCode(String code) throws IOException {
        assertThat(proposed(code)).contains("wanted");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "// pr¦",
                "/*\npr¦\n*/",
                "let s = \"pr¦\"",
                "let s = \"¦\"",
                "let pr¦",
                "function f(pr¦) {}",
                "let n = 1.¦",
                "let n = 0x¦"
            })
    void offersNothingWhereNoKnownNameFits(String code) throws IOException {
        assertThat(proposed(code)).isEmpty();
    }

    @Test
    void offersTheMethodsOfTheType() throws IOException {
        assertThat(proposed("\"a b\".split(\" \").¦")).contains("append").doesNotContain("toupper");
        assertThat(proposed("function f(s: string) { s.¦ }"))
                .contains("toupper")
                .doesNotContain("append");
        assertThat(proposed("let t = { own = 1 }\nt.$¦")).contains("rawdelete").doesNotContain("own");
        assertThat(proposed("function f(x) { x.¦ }")).contains("append", "toupper");
    }

    @Test
    void offersTheExportsOfModules() throws IOException {
        save("lib/base.nut", "return { one = 1, function two(a) {} }");
        save("lib/all.nut", "return require(\"base.nut\").__merge({ three = 3 })");

        assertThat(proposed("let { one, ¦ } = require(\"%lib/all.nut\")")).containsExactly("two", "three");
        assertThat(proposed("from \"%lib/all.nut\" import two, ¦")).containsExactly("one", "three");
        assertThat(proposed("from \"%lib/all.nut\" import *\n¦")).startsWith("one", "two", "three");
        assertThat(proposed("import \"math\"\nmath.¦")).contains("sqrt");

        save("lib/make.nut", "function make() { return { made = 1 } }\nreturn make");
        save("lib/made.nut", "return require(\"make.nut\")()");
        assertThat(proposed("from \"%lib/made.nut\" import ¦")).containsExactly("made");
    }

    @Test
    void anUnsavedAndHalfTypedModuleCountsInPlaceOfItsFile() throws IOException {
        save("lib/base.nut", "return { old = 1 }");
        save("lib/all.nut", "return require(\"base.nut\").__merge({})");
        edit("lib/base.nut", "let x = \nreturn { fresh = 1 }");

        assertThat(proposed("let { ¦ } = require(\"%lib/all.nut\")")).containsExactly("fresh");
    }

    @Test
    void offersModuleNamesAFolderAtATime() throws IOException {
        save("lib/ui/bütton.nut", "");
        save("lib/ui/notes.txt", "");
        save("game/stubs/game.audio", "");
        save("game/near.nut", "");

        assertThat(proposed("require(\"¦"))
                .contains("%lib/", "math", "near.nut", "game.audio")
                .doesNotContain("main.nut");
        assertThat(proposed("from \"%lib/¦\"")).containsExactly("ui/");
        CompletionList files = at("/* é */ require(\"%lib/ui/b¦\")").complete(snapshot, caret);
        assertThat(files.all()).extracting(CompletionItem::text).containsExactly("bütton.nut");
        assertThat(files.start()).isEqualTo(new Position(0, caret.column() - 1));
    }

    @Test
    void aVeryLongScriptGivesTheSameAnswersAfterAnEdit() throws IOException {
        String head = IntStream.range(0, 3000)
                .mapToObj(n -> "function f" + n + "(a) {\n  @@\"Doc.\"\n  let inner = [a, a, a]\n  return inner\n}\n")
                .collect(Collectors.joining());
        String tail = head.replace("function f", "function g");
        at(head + tail).semantics(snapshot);

        List<CompletionItem> all = at(head + "function fresh(own) {\n  ¦\n}\n" + tail)
                .complete(snapshot, caret)
                .all();

        assertThat(all)
                .extracting(CompletionItem::text)
                .startsWith("own", "fresh", "f2999")
                .contains("f0")
                .doesNotContain("inner", "g0");
        assertThat(all.get(3001).description().get())
                .map(Description::documentation)
                .contains("Doc.");
        assertThat(project.elider
                        .around(snapshot, snapshot.offset(caret))
                        .code()
                        .length())
                .isLessThan(head.length() * 3 / 2);
    }

    @Test
    void pointsAtTheParameterBeingTyped() throws IOException {
        String f = "function f(a, b: int = 2): string {}\n";

        assertThat(called(f + "f(¦")).containsExactly("function f(<a>, b: int = 2): string");
        assertThat(called(f + "f(\"é,\", ¦)")).containsExactly("function f(a, <b: int = 2>): string");
        assertThat(called(f + "f(type(1)¦")).containsExactly("function f(<a>, b: int = 2): string");
        assertThat(called(f + "f(1)¦")).isEmpty();
        assertThat(called(f + "f(function() { ¦ })")).isEmpty();
        assertThat(called("class P { constructor(x, y) {} }\nP(1, 2¦)")).containsExactly("class P(x, <y>)");
        assertThat(called("let g = vargv ? @(x) 1 : @(x) 2\ng(¦")).containsExactly("function g(<x>)");
        assertThat(called("[].append(1, 2, ¦")).containsExactly("array.append(value, <...>): array");
        assertThat(called("\"\".slice(¦)")).containsExactly("string.slice(<[start: number]>, [end: number]): string");
    }
}
