package nuthatch.vm.analysis.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DocumentHighlightTest extends ProjectFixture {
    /** Writes are in «» and reads in ‹›. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "local «n» = 0; «n¦» += ‹n›; «n»++; let f = @(n) n; print(\"n\", {n = ‹n›}.n) // n",
                "local n = 0; let f = function(«¦n») { («n») = 1; return $\"é{‹n›}\" }",
                "let t = {«hp» = 1}; t.«hp» -= t[\"‹hp›\"]; t[\"«hp»\"] = t.‹h¦p›; let u = {hp = 2}; u.hp",
                "let «t» = {}; ‹¦t›.a <- 1; ‹t›[0] = 2",
                "let t = {}; foreach («k», v in t) t[‹k¦›] = v",
                "function «go»() { ‹go›() }\nreturn { ‹go¦› }",
                "from \"%lib/a.nut\" import «far»\n‹f¦ar›()",
                "enum E { «A» }; let A = E.‹¦A›",
                "let a = 1; ¦print2(a); print2(a)"
            })
    void namesAreMarkedByWhatTheyMean(String marked) throws IOException {
        save("lib/a.nut", "function far() {}\nreturn { far }");
        String code = marked.replaceAll("[«»‹›]", "");
        List<TextEdit> marks = at(code).highlights(snapshot, caret).stream()
                .map(each -> new TextEdit(
                        each.place(),
                        (each.isWrite() ? "«%s»" : "‹%s›")
                                .formatted(each.place().text())))
                .toList();
        assertThat(applied(marks).getOrDefault("main.nut", code.replace("¦", "")))
                .isEqualTo(marked.replace("¦", ""));
    }
}
