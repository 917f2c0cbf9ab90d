package nuthatch.vm.analysis.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The index must find just what resolving a script finds. */
class IndexedUsagesTest extends ProjectFixture {
    /** Of each, every {@code «item»} is a usage, and no other. */
    private static final List<String> INDEXED = List.of(
            "from \"@\" import *\nprint(«item», items, \"item\", $\"é{«item»}\") // item",
            "from \"@\" import «item»\nreturn { «item», other = { item = «item» } }",
            "let { «item» = 1 } = require(\"@\")\nenum E { item }\n«item»()",
            "from \"%lib/all.nut\" import «item»\n«item»()",
            "import \"@\" as m\nlet n = require(\"%lib/other.nut\")\nm.«item»(n.item, m?.«item»)",
            "from \"%lib/other.nut\" import *\nitem()",
            "from \"%lib/other.nut\" import unlike as item\nitem()",
            "function f(item) { return item }");

    private static final List<String> RESOLVED = List.of(
            "from \"@\" import *\nfunction f(item) { return item }\n«item»()",
            "from \"@\" import «item» as alias\nprint(item)",
            "print(item)\nlet { «item» } = require(\"@\")",
            "function f() { let { «item» } = require(\"@\"); «item»() }",
            "let m = require(\"@\")\nm[\"«item»\"]()",
            "let m = require(\"@\")\nlet f = @(m) m.item\nm.«item»()",
            "require(\"@\").«item»()",
            "from \"@\" import *\n«item»(");

    @Test
    void findsEveryUsageAndResolvesOnlyTheScriptsThatNeedIt() throws IOException {
        save("lib/all.nut", "return require(\"home.nut\").__merge({})");
        save("lib/other.nut", "return { item = 1, unlike = 2 }");
        List<String> scripts = Stream.concat(INDEXED.stream(), RESOLVED.stream())
                .map(code -> code.replace("@\"", "%lib/home.nut\""))
                .toList();
        for (int index = 0; index < scripts.size(); index++) {
            save("game/" + index + ".nut", scripts.get(index).replaceAll("[«»]", ""));
        }
        List<SourceRange> places =
                at("lib/home.nut", "function ¦item() {}\nreturn { item }").references(snapshot, caret);

        for (int index = 0; index < scripts.size(); index++) {
            String name = index + ".nut";
            List<TextEdit> marks = places.stream()
                    .filter(place -> place.snapshot().name().equals(name))
                    .map(place -> new TextEdit(place, "«item»"))
                    .toList();
            String code = scripts.get(index);
            assertThat(applied(marks).getOrDefault(name, code.replaceAll("[«»]", "")))
                    .isEqualTo(code);
        }

        var entities = new EntityResolver(project.session(List.of()));
        Occurrence name = entities.session
                .of(snapshot)
                .occurrenceAt(snapshot.offset(caret))
                .orElseThrow();
        Usages usages = Usages.of(entities.of(name), entities);
        assertThat(entities.session.snapshots())
                .filteredOn(script -> script.file().startsWith(root.resolve("game")) && usages.isIndexed(script))
                .extracting(script -> scripts.get(Integer.parseInt(script.name().replace(".nut", ""))))
                .containsExactlyInAnyOrderElementsOf(scripts.subList(0, INDEXED.size()));
    }
}
