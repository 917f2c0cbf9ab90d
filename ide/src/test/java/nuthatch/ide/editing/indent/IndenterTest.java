package nuthatch.ide.editing.indent;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Function;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.document.Picture;
import nuthatch.ide.model.text.Selection;
import nuthatch.vm.analysis.text.LineRange;
import nuthatch.vm.analysis.text.Position;
import nuthatch.vm.analysis.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IndenterTest {
    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
                    '  a|'              => '  a¶  |'
                    'if (a) {|'         => 'if (a) {¶  |'
                    '  f({|})'          => '  f({¶    |¶  })'
                    'a {¶    b [|'      => 'a {¶    b [¶        |'
                    'a {¶\tb {|'        => 'a {¶\tb {¶\t\t|'
                    '  a,| b'           => '  a,¶  |b'
                    'f({ // note|'      => 'f({ // note¶  |'
                    'a // {|'           => 'a // {¶|'
                    'if (f(a))|'        => 'if (f(a))¶  |'
                    'if (a) f()|'       => 'if (a) f()¶|'
                    '} else|'           => '} else¶  |'
                    '} while (a)|'      => '} while (a)¶|'
                    'if (a)¶  f()|'     => 'if (a)¶  f()¶|'
                    'if (a)¶  b = c +|' => 'if (a)¶  b = c +¶  |'
                    '  |'               => '¶  |'
                    '  a^bc|d'          => '  a¶  |d'
                    """)
    void enter(String before, String after) {
        assertThat(press(before, Indenter::enter)).isEqualTo(after);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
                    '|a'                => '  |a'
                    'a {¶    b|'        => 'a {¶    b   |'
                    'a {¶\tb¶|'         => 'a {¶\tb¶\t|'
                    'a^a¶¶b|b¶c'        => '  a^a¶¶  b|b¶c'
                    '^a¶b¶|c'           => '^  a¶  b¶|c'
                    '^all|'             => '^  all|'
                    """)
    void tab(String before, String after) {
        assertThat(press(before, Indenter::tab)).isEqualTo(after);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
                    'a¶  b|'            => 'a¶b|'
                    '^a¶  b¶\tc|'       => '^a¶b¶c|'
                    'a¶    b¶      |c'  => 'a¶    b¶    |c'
                    """)
    void outdent(String before, String after) {
        assertThat(press(before, Indenter::outdent)).isEqualTo(after);
    }

    @Test
    void backspaceRemovesALevel() {
        assertThat(press("a¶    b¶        |c", Indenter::backspace)).isEqualTo("a¶    b¶    |c");
    }

    @Test
    void aClosingBracketGoesUnderItsOpeningLine() {
        assertThat(press("  a {¶    b { }¶      c¶      |", indenter -> indenter.close('}')))
                .isEqualTo("  a {¶    b { }¶      c¶  }|");
    }

    @Test
    void aBracketInAStringIsNotTheOneThatCloses() {
        assertThat(press("a {¶  b(\"{\") // {¶  |", indenter -> indenter.close('}')))
                .endsWith("¶}|");
    }

    @Test
    void aBraceOnItsOwnLineGoesUnderItsStatement() {
        Picture picture = Picture.of("  if (a)¶    {|}");

        new Indenter(
                        picture.document(),
                        picture.selection(),
                        picture.selection().lines())
                .alignBrace();

        assertThat(picture.with(Selection.at(picture.document().caretProperty().get())))
                .isEqualTo("  if (a)¶  {|}");
    }

    @Test
    void indentingKeepsEachLinesOwnEnding() {
        var document = new Document(new Origin.Untitled("a.nut"), Text.of("a\r\nb\nc\r\r\nd"));

        new Indenter(document, new Selection(Position.START, new Position(3, 1)), new LineRange(0, 3)).tab();

        assertThat(document.text().toString()).isEqualTo("  a\r\n  b\n  c\r\r\n  d");
    }

    private static String press(String before, Function<Indenter, Selection> key) {
        Picture picture = Picture.of(before);
        return picture.with(key.apply(new Indenter(
                picture.document(), picture.selection(), picture.selection().lines())));
    }
}
