package nuthatch.ide.editing.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import nuthatch.vm.analysis.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatchTest {
    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            a.b A.B axb       => a.b          =>    => $1     => $1 $1 axb
            a.b A.B           => a.b          => c  => x      => x A.B
            Мир мирный мир_   => мир          => w  => x      => x мирный мир_
            f(a) ff(a)        => f(           => w  => g(     => g(a) ff(a)
            foo foobar        => foo|foobar   => rw => x      => x x
            f(a, b)           => (\\w), (\\w) => r  => $2, $1 => f(b, a)
            "a"               => "a"          => r  => $$&$$$& => $&$"a"
            "a"               => "(a)"        => r  => $"{$1}" => $"{a}"
            aa ab             => (?<=a)a      => r  => \\\\n  => a\\n ab
            😀                => x*           => r  => -      => -😀-
            """)
    void replacing(String text, String find, String options, String replacement, String expected)
            throws SearchException {
        String flags = String.valueOf(options).replace("null", "");
        var query = new Query(find, flags.contains("r"), flags.contains("c"), flags.contains("w"));

        assertThat(replace(text, query, replacement)).isEqualTo(expected);
    }

    @Test
    void aPatternSeesLineFeedsAndOtherEndingsSurvive() throws SearchException {
        assertThat(replace("a;\r\r\nb\nc;\r\nd;", regex(";$"), "\\n!")).isEqualTo("a\r\r\n!\r\r\nb\nc\r\n!\r\nd\r\n!");
        assertThat(replace("a\r\r\nb\r\n", regex("a\\nb"), "c")).isEqualTo("c\r\n");
    }

    @Test
    void whatCannotBeDoneIsRefusedWithItsCause() {
        assertThatThrownBy(() -> replace("a", regex("a("), "")).hasMessageContaining("Unclosed group");
        assertThatThrownBy(() -> replace("a", regex("a"), "$1")).hasMessageContaining("no group 1");
        assertThatThrownBy(() -> replace("a".repeat(60), regex("(.*a){30}b"), ""))
                .hasMessageContaining("takes too long");
        assertThatThrownBy(() -> replace("a\n".repeat(200_000), regex("(a|\\n)*"), ""))
                .hasMessageContaining("repeated too often");
    }

    private static Query regex(String pattern) {
        return new Query(pattern, true, false, false);
    }

    private static String replace(String string, Query query, String replacement) throws SearchException {
        Text text = Text.of(string);
        List<Match> matches = Match.findAll(query.compile(), text, Match.MOST, () -> false);
        return Match.replaceAll(text, matches, new Template(replacement, query.isRegex()))
                .toString();
    }
}
