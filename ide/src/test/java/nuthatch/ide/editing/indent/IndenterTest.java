package nuthatch.ide.editing.indent;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Function;
import java.util.function.UnaryOperator;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.MultiEdit;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.document.Picture;
import nuthatch.ide.model.text.Selection;
import nuthatch.vm.analysis.text.LineRange;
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
                    """)
    void tab(String before, String after) {
        assertThat(press(before, Indenter::tab)).isEqualTo(after);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
                    'a^a¶¶b|b¶c'        => '  a^a¶¶  b|b¶c'
                    '^a¶b¶|c'           => '^  a¶  b¶|c'
                    '^all|'             => '^  all|'
                    """)
    void tabOnLines(String before, String after) {
        Picture picture = Picture.of(before);
        assertThat(new Indenter(picture.document(), picture.selection()).selectsLines())
                .isTrue();
        assertThat(reindent(before, Reindenting::indent)).isEqualTo(after);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
                    'a¶  b|'            => 'a¶b|'
                    '^a¶  b¶\tc|'       => '^a¶b¶c|'
                    'a¶  b¶    |c|'     => 'a¶  b¶  |c|'
                    'a¶    b¶      |c'  => 'a¶    b¶    |c'
                    """)
    void outdent(String before, String after) {
        assertThat(reindent(before, Reindenting::outdent)).isEqualTo(after);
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
    void aLeadingDotGoesALevelDeeper() {
        assertThat(press("let a = b¶|", indenter -> indenter.reindentFor('.').orElseThrow()))
                .isEqualTo("let a = b¶  .|");
    }

    @Test
    void aBracketInAStringIsNotTheOneThatCloses() {
        assertThat(press("a {¶  b(\"{\") // {¶  |", indenter -> indenter.close('}')))
                .endsWith("¶}|");
    }

    @Test
    void aBraceOnItsOwnLineGoesUnderItsStatement() {
        assertThat(press("  if (a)¶    {|}", Indenter::alignBrace)).isEqualTo("  if (a)¶  {|}");
    }

    @Test
    void indentingKeepsEachLinesOwnEnding() {
        var document = new Document(new Origin.Untitled("a.nut"), Text.of("a\r\nb\nc\r\r\nd"));

        new Reindenting(document, new LineRange(0, 3)).indent();

        assertThat(document.text().toString()).isEqualTo("  a\r\n  b\n  c\r\r\n  d");
    }

    private static String press(String before, Function<Indenter, Selection> key) {
        Picture picture = Picture.of(before);
        return picture.with(key.apply(new Indenter(picture.document(), picture.selection())));
    }

    private static String reindent(String before, Function<Reindenting, UnaryOperator<Selection>> change) {
        Picture picture = Picture.of(before);
        return picture.with(new MultiEdit(picture.document(), picture.selections())
                .onLines(Selection::lines, lines -> change.apply(new Reindenting(picture.document(), lines))));
    }
}
