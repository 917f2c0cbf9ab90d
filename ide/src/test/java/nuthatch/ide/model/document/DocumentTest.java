package nuthatch.ide.model.document;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import nuthatch.ide.model.text.Selection;
import nuthatch.vm.analysis.text.Line;
import nuthatch.vm.analysis.text.Position;
import nuthatch.vm.analysis.text.Text;
import org.junit.jupiter.api.Test;

class DocumentTest {
    private static final List<String> PIECES = List.of("a", "b ", "  ", "\n", "\r\n", "\r\r\n", "x\ry", "é", "");

    @Test
    void randomEditsMatchAPlainStringAndUndoRestoresEveryByteAndMarkedLine() {
        var random = new Random(1);
        for (int round = 0; round < 300; round++) {
            String original = randomText(random, 20);
            Document document = document(original);
            int markedLine = random.nextInt(document.lineCount());
            TextMarker line = document.markers().onLine(markedLine);
            TextMarker point = document.markers().at(randomPosition(random, document));
            var expected = new StringBuilder(contents(document.text()));

            for (int edit = 0; edit < 10; edit++) {
                var range = new Selection(randomPosition(random, document), randomPosition(random, document));
                String inserted = randomText(random, 3);
                expected.replace(
                        offset(document, range.start()), offset(document, range.end()), contents(Text.of(inserted)));
                document.replace(range.start(), range.end(), inserted);
                assertThat(contents(document.text())).isEqualTo(expected.toString());
                assertThat(document.clamp(point.position())).isEqualTo(point.position());
            }
            Text edited = document.text();

            IntStream.range(0, 10).forEach(step -> document.undo());
            assertThat(document.text().toString()).isEqualTo(original);
            assertThat(line.position().line()).isEqualTo(markedLine);
            assertThat(document.isModified()).isFalse();
            IntStream.range(0, 10).forEach(step -> document.redo());
            assertThat(document.text()).isEqualTo(edited);
        }
    }

    @Test
    void pastedLinesTakeTheEndingOfTheirPlace() {
        Document document = document("a\r\nb");

        document.replace(new Position(1, 1), new Position(1, 1), "\nc\r\r\nd");

        assertThat(document.text().toString()).isEqualTo("a\r\nb\r\nc\r\nd");
    }

    @Test
    void undoTakesBackAWordAtATime() {
        Document document = document("");
        type(document, "let name");

        document.undo();
        assertThat(document.text().toString()).isEqualTo("let");
        document.undo();
        assertThat(document.text().toString()).isEmpty();
        document.redo();
        assertThat(document.text().toString()).isEqualTo("let");
    }

    @Test
    void undoStopsAtASaveInTheMiddleOfAWord() {
        Document document = document("");
        type(document, "nut");
        document.markSaved(document.checkpoint(), Path.of("a.nut"));
        type(document, "hatch");

        document.undo();
        assertThat(document.text().toString()).isEqualTo("nut");
        assertThat(document.isModified()).isFalse();

        document.undo();
        type(document, "abc");
        assertThat(document.isModified())
                .as("as many edits as were saved, but others")
                .isTrue();
    }

    private static Document document(String text) {
        return new Document(new Origin.Untitled("a.nut"), Text.of(text));
    }

    private static void type(Document document, String keys) {
        for (int i = 0; i < keys.length(); i++) {
            Position end = document.text().endFrom(Position.START);
            document.replace(end, end, keys.substring(i, i + 1));
        }
    }

    private static String contents(Text text) {
        return text.lines().stream().map(Line::content).collect(Collectors.joining("\n"));
    }

    private static int offset(Document document, Position position) {
        return contents(document.text(Position.START, position)).length();
    }

    private static String randomText(Random random, int pieces) {
        return random.ints(pieces, 0, PIECES.size()).mapToObj(PIECES::get).collect(Collectors.joining());
    }

    private static Position randomPosition(Random random, Document document) {
        return document.clamp(new Position(random.nextInt(document.lineCount()), random.nextInt(6)));
    }
}
