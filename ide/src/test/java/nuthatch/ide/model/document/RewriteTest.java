package nuthatch.ide.model.document;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import nuthatch.vm.analysis.text.LineRange;
import nuthatch.vm.analysis.text.Position;
import nuthatch.vm.analysis.text.Text;
import org.junit.jupiter.api.Test;

class RewriteTest {
    @Test
    void markedLinesAndTheCaretStayWithTheirTextThroughUndoAndRedo() {
        Document document = document("top\nf()\n}\ngone\ng()\n}\nend");
        TextMarker brace = document.markers().onLine(5);
        document.caretProperty().set(new Position(4, 2));

        document.rewrite(Text.of("new\nnewer\ntop\nf()\n}\ng()\n}\nlast"));
        assertThat(brace.position().line()).isEqualTo(6);
        assertThat(document.caretProperty().get()).isEqualTo(new Position(5, 2));

        document.undo();
        assertThat(brace.position().line()).isEqualTo(5);
        document.redo();
        assertThat(brace.position().line()).isEqualTo(6);
    }

    @Test
    void movedLinesAndThoseTheyPassKeepTheirMarks() {
        Document document = document("a\nb\nc");
        List<TextMarker> marks =
                IntStream.range(0, 3).mapToObj(document.markers()::onLine).toList();

        document.moveLines(new LineRange(0, 1), 1);

        assertThat(marks).extracting(mark -> mark.position().line()).containsExactly(1, 2, 0);
    }

    @Test
    void severalEditsCanBeOneStep() {
        Document document = document("a b");
        document.replace(Position.START, Position.START, "x");
        document.asOneStep(() -> {
            document.replace(new Position(0, 1), new Position(0, 1), "y");
            document.replace(new Position(0, 4), new Position(0, 5), "c");
        });

        document.undo();

        assertThat(document.text()).hasToString("xa b");
    }

    @Test
    void anyTextCanBecomeAnyOtherAndItsTokensKeepUp() {
        List<String> pieces = List.of("a", "b", "\n", "\n", "\r\n", "/*", "*/", "@\"", "\"");
        var random = new Random(1);
        Document document = document("");
        for (int round = 0; round < 2_000; round++) {
            String before = document.text().toString();
            String wanted = before.substring(0, random.nextInt(before.length() + 1))
                    + random.ints(random.nextInt(4), 0, pieces.size())
                            .mapToObj(pieces::get)
                            .collect(Collectors.joining())
                    + before.substring(Math.max(before.length() - 12, random.nextInt(before.length() + 1)));
            TextMarker marker = document.markers().onLine(random.nextInt(document.lineCount()));

            document.rewrite(Text.of(wanted));

            int line = random.nextInt(document.lineCount());
            assertThat(document.text()).isEqualTo(Text.of(wanted));
            assertThat(document.tokens().on(line))
                    .isEqualTo(document(wanted).tokens().on(line));
            marker.release();
        }
    }

    private static Document document(String text) {
        return new Document(new Origin.Untitled("a.nut"), Text.of(text));
    }
}
