package nuthatch.vm.analysis.snippets;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import nuthatch.vm.analysis.snippets.Expansion.Placeholder;
import nuthatch.vm.analysis.text.Position;
import nuthatch.vm.analysis.text.Text;
import nuthatch.vm.analysis.text.TextBuffer;
import nuthatch.vm.syntax.Parser;
import nuthatch.vm.syntax.Source;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SnippetsTest {
    @Test
    void eachIsValidCodeAndSaysWhereTheCaretEnds() {
        assertThat(List.of("|", "let f = |"))
                .allSatisfy(place -> assertThat(at(place)).isNotEmpty().allSatisfy(snippet -> {
                    String text = Expansion.of(snippet, new TextBuffer(Text.of("")), Position.START)
                            .text();
                    String code = switch (snippet.prefix()) {
                        case "else" -> "if (a) {} " + text;
                        case "constructor" -> "class A { " + text + " }";
                        // The names of an import are left for completion to offer.
                        case "let" -> text.replace("{  }", "{ name }");
                        case "from" -> text.endsWith("import ") ? text + "name" : text;
                        default -> place.replace("|", text);
                    };
                    assertThat(Parser.parse(new Source("a.nut", code), Set.of()).diagnostics())
                            .as(code)
                            .isEmpty();
                    assertThat(snippet.body()).startsWith(snippet.prefix()).containsOnlyOnce("$0");
                }));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            ret|            ~ return   ~ true
            '  ret|'        ~ return   ~ false
            '  fo| // why'  ~ foreach  ~ true
            if| go()        ~ if       ~ false
            fo|o            ~ for      ~ false
            } el|           ~ else     ~ true
            } else i|       ~ if       ~ true
            a.map(fu|)      ~ function ~ true
            a.map(i|)       ~ if       ~ false
            a.fu|           ~ function ~ false
            // fo|          ~ for      ~ false
            let a = "fu|"   ~ function ~ false
            """)
    void aSnippetIsOfferedOnlyWhereItFits(String line, String keyword, boolean fits) {
        assertThat(at(line).stream().anyMatch(snippet -> snippet.prefix().equals(keyword)))
                .isEqualTo(fits);
    }

    @Test
    void itIsIndentedAsItsDocumentIsAndItsMirrorsAreOneStop() {
        var snippet = new CodeSnippet("for", "", "for (${2:n}; ${1:i}; ${1:i}) {\n\t$0\n}");
        Expansion spaces = Expansion.of(snippet, new TextBuffer(Text.of("{\r\n    for")), new Position(1, 4));
        assertThat(spaces.text()).isEqualTo("for (n; i; i) {\n        \n    }");
        assertThat(spaces.stops())
                .containsExactly(
                        List.of(range(1, 12, 13), range(1, 15, 16)), List.of(range(1, 9, 10)), List.of(range(2, 8, 8)));
        assertThat(Expansion.of(snippet, new TextBuffer(Text.of("{\n\tfor")), new Position(1, 1))
                        .text())
                .endsWith("{\n\t\t\n\t}");
    }

    private static Placeholder range(int line, int start, int end) {
        return new Placeholder(new Position(line, start), new Position(line, end));
    }

    private static List<CodeSnippet> at(String line) {
        return Snippets.at(new TextBuffer(Text.of(line.replace("|", ""))), new Position(0, line.indexOf('|')));
    }
}
