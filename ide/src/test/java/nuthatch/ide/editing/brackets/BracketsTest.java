package nuthatch.ide.editing.brackets;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import nuthatch.ide.model.document.Picture;
import nuthatch.ide.model.text.Selection;
import nuthatch.vm.analysis.text.Brackets;
import nuthatch.vm.analysis.text.Position;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BracketsTest {
    /** A {@code <} among the keys is Backspace. */
    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            f|          => (         => f(|)
            f|          => (["a      => f(["a|"])
            f|          => (["a"])   => f(["a"])|
            |           => "a\\"b"   => "a\\"b"|
            |           => "a\\\\"   => "a\\\\"|
            |           => "(        => "(|"
            |           => ([<<      => |
            |           => $"        => $"|"
            |word       => (         => (|word
            // it|      => (it's     => // it(it's|
            f(a|)       => )         => f(a)|)
            a ^b c| d   => (         => a (^b c|) d
            """)
    void typing(String before, String keys, String after) {
        assertThat(type(before, keys)).isEqualTo(after);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "f({ a = $\"p{i}\", b = 1 })",
                "f($\"{\", \".join(g(x))}: {t[\"a\"]}\")",
                "f($\"\\{ {a} }\")",
                "f(@\"a \"\"b\"\" (c\")",
                "f(@\"c:\\\", [1])",
                "f(\")\", ')', '\\'', '\"')",
                "f(/* ) ( */ 1) // (it's",
                "f(\"\", [\"\"])"
            })
    void whoeverTypesEveryCharacterGetsJustThat(String code) {
        assertThat(type("|", code)).isEqualTo(code + "|");
    }

    private static String type(String before, String keys) {
        Picture picture = Picture.of(before);
        var pairs = new AutoClosingPairs(picture.document());
        Selection selection = picture.selection();
        for (int index = 0; index < keys.length(); index++) {
            char key = keys.charAt(index);
            Selection at = selection;
            pairs.forgetThoseNotAround(List.of(at));
            selection = (key == '<' ? pairs.backspace(at) : pairs.type(at, key))
                    .orElseGet(
                            () -> Selection.at(picture.document().replace(at.start(), at.end(), String.valueOf(key))));
        }

        return picture.with(selection);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            f|(a, ")", g(b)) // )   => f(a, ")", g(b)|) // )
            {¶/* { */¶}|            => |{¶/* { */¶}
            a?[b]|                  => a?|[b]
            f|(a                    => none
            "(|)"                   => none
            """)
    void matching(String before, String after) {
        Picture picture = Picture.of(before);
        var brackets = new Brackets(picture.document());

        Optional<Position> partner =
                brackets.beside(picture.selection().caret()).flatMap(near -> brackets.partner(near, 10));

        assertThat(partner.map(Selection::at).map(picture::with).orElse("none")).isEqualTo(after);
    }
}
