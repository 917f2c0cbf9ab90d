package nuthatch.ide.editing.lines;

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

class LineEditsTest {
    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            '  a|b'                  => '  // a|b'
            '  // a|b'               => '  a|b'
            '//a|'                   => 'a|'
            '  |'                    => '  // |'
            '^  a¶¶    b¶|c'         => '^  // a¶¶  //   b¶|c'
            '^// a¶b|'               => '^// // a¶// b|'
            '^  // a¶¶    //b|'      => '^  a¶¶    b|'
            """)
    void toggleComment(String before, String after) {
        assertThat(edit(before, LineEdits::toggleComment)).isEqualTo(after);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            'a¶b|b'       => -1 => 'b|b¶a'
            'a|¶b'        => -1 => 'a|¶b'
            '^a¶b¶|c¶d'   => 1  => 'c¶^a¶b¶|d'
            '^a¶|b'       => 1  => 'b¶^a|'
            'a¶b|¶'       => 1  => 'a¶b|¶'
            """)
    void move(String before, int distance, String after) {
        assertThat(edit(before, edits -> edits.move(distance))).isEqualTo(after);
    }

    @ParameterizedTest
    @CsvSource({".sqconfig, ; a", "build.py, # a", "hud.nut, // a"})
    void aCommentIsInTheLanguageOfItsFile(String name, String commented) {
        var document = new Document(new Origin.Untitled(name), Text.of("a"));

        new LineEdits(document, new LineRange(0, 0)).toggleComment();

        assertThat(document.text()).hasToString(commented);
    }

    @Test
    void duplicate() {
        assertThat(edit("^a¶b|", edits -> edits.duplicate(true))).isEqualTo("a¶b¶^a¶b|");
        assertThat(edit("a|a\r¶b", edits -> edits.duplicate(false))).isEqualTo("a|a\r¶aa\r¶b");
    }

    @Test
    void caretsOnOneLineOrOnNeighboursShareOneEdit() {
        assertThat(edit("|a|¶  b|¶c¶  d|", LineEdits::toggleComment)).isEqualTo("// |a|¶//   b|¶c¶  // d|");
        assertThat(edit("a|¶b|¶c¶d|¶e", edits -> edits.move(1))).isEqualTo("c¶a|¶b|¶e¶d|");
        assertThat(edit("a¶|b|¶c¶^d¶|e", edits -> edits.move(-1))).isEqualTo("|b|¶a¶^d¶|c¶e");
        assertThat(edit("|a|¶b¶c|", edits -> edits.duplicate(true))).isEqualTo("a¶|a|¶b¶c¶c|");
        assertThat(edit("a|¶bb¶|c|¶dd¶e", LineEdits::delete)).isEqualTo("b|b¶|d|d¶e");
    }

    @Test
    void delete() {
        assertThat(edit("a¶b|b¶cc", LineEdits::delete)).isEqualTo("a¶c|c");
        assertThat(edit("a¶bb|", LineEdits::delete)).isEqualTo("a|");
    }

    private static String edit(String before, Function<LineEdits, UnaryOperator<Selection>> edit) {
        Picture picture = Picture.of(before);
        return picture.with(new MultiEdit(picture.document(), picture.selections())
                .onLines(Selection::lines, lines -> edit.apply(new LineEdits(picture.document(), lines))));
    }
}
