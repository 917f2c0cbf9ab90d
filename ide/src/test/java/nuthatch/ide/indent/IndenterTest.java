package nuthatch.ide.indent;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Function;
import nuthatch.ide.document.Document;
import nuthatch.ide.document.Origin;
import nuthatch.ide.text.Position;
import nuthatch.ide.text.Selection;
import nuthatch.ide.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In these texts {@code |} is the caret, {@code ^} the other end of a selection, and {@code /} a line break. */
class IndenterTest {
    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
                    '  a|'              => '  a/  |'
                    'if (a) {|'         => 'if (a) {/  |'
                    '  f({|})'          => '  f({/    |/  })'
                    'a {/    b [|'      => 'a {/    b [/        |'
                    'a {/\tb {|'        => 'a {/\tb {/\t\t|'
                    '  a,| b'           => '  a,/  |b'
                    '  |'               => '/  |'
                    '  a^bc|d'          => '  a/  |d'
                    """)
    void enter(String before, String after) {
        assertThat(press(before, Indenter::enter)).isEqualTo(after);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
                    '|a'                => '  |a'
                    'a {/    b|'        => 'a {/    b   |'
                    'a {/\tb/|'         => 'a {/\tb/\t|'
                    'a^a//b|b/c'        => '  a^a//  b|b/c'
                    '^a/b/|c'           => '^  a/  b/|c'
                    '^all|'             => '^  all|'
                    """)
    void tab(String before, String after) {
        assertThat(press(before, Indenter::tab)).isEqualTo(after);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
                    'a/  b|'            => 'a/b|'
                    '^a/  b/\tc|'       => '^a/b/c|'
                    'a/    b/      |c'  => 'a/    b/    |c'
                    """)
    void outdent(String before, String after) {
        assertThat(press(before, Indenter::outdent)).isEqualTo(after);
    }

    @Test
    void backspaceRemovesALevel() {
        assertThat(press("a/    b/        |c", Indenter::backspace)).isEqualTo("a/    b/    |c");
    }

    @Test
    void aClosingBracketGoesUnderItsOpeningLine() {
        assertThat(press("  a {/    b { }/      c/      |", indenter -> indenter.close('}')))
                .isEqualTo("  a {/    b { }/      c/  }|");
    }

    @Test
    void indentingKeepsEachLinesOwnEnding() {
        var document = new Document(new Origin.Untitled("a.nut"), Text.of("a\r\nb\nc\r\r\nd"));

        new Indenter(document, new Selection(Position.START, new Position(3, 1))).tab();

        assertThat(document.text().toString()).isEqualTo("  a\r\n  b\n  c\r\r\n  d");
    }

    private static String press(String picture, Function<Indenter, Selection> key) {
        String text = picture.replace('/', '\n');
        Position caret = find(text, '|');
        var document = new Document(new Origin.Untitled("a.nut"), Text.of(withoutMarks(text)));
        Selection after =
                key.apply(new Indenter(document, new Selection(text.contains("^") ? find(text, '^') : caret, caret)));
        document.replace(after.caret(), after.caret(), "|");
        if (!after.isEmpty()) {
            document.replace(after.anchor(), after.anchor(), "^");
        }
        return document.text().toString().replace('\n', '/');
    }

    private static Position find(String text, char mark) {
        return Text.of(withoutMarks(text.substring(0, text.indexOf(mark)))).endFrom(Position.START);
    }

    private static String withoutMarks(String text) {
        return text.replace("|", "").replace("^", "");
    }
}
