package nuthatch.ide;

import static javafx.scene.input.KeyCode.ALT;
import static javafx.scene.input.KeyCode.BACK_SLASH;
import static javafx.scene.input.KeyCode.BACK_SPACE;
import static javafx.scene.input.KeyCode.CLOSE_BRACKET;
import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.END;
import static javafx.scene.input.KeyCode.F9;
import static javafx.scene.input.KeyCode.K;
import static javafx.scene.input.KeyCode.OPEN_BRACKET;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static javafx.scene.input.KeyCode.SLASH;
import static javafx.scene.input.KeyCode.UP;
import static javafx.scene.input.KeyCode.V;
import static javafx.scene.input.KeyCode.X;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Location;
import nuthatch.vm.analysis.text.LineRange;
import nuthatch.vm.analysis.text.Position;
import org.junit.jupiter.api.Test;

class LineCommandsTest extends WindowFixture {
    private static final String BLOCKS = "f({\n  one\n\n  two\n})\ng({\n  three\n})";

    @Test
    void aClosingBraceStaysInSightUnderANewLine() throws IOException {
        open("end.nut", "\n".repeat(200));
        press(SHORTCUT, END);
        type("f({\n");
        eventually(() -> assertThat(gutterRow(203).localToScene(0, 15).getY())
                .isLessThan(editor().area()
                        .localToScene(0, editor().area().getHeight())
                        .getY()));
    }

    @Test
    void linesAreCommentedMovedDuplicatedIndentedAndCut() throws IOException {
        open("a.nut", "one\ntwo\n");

        press(SHORTCUT, SLASH);
        press(ALT, DOWN);
        press(SHIFT, ALT, DOWN);
        press(SHORTCUT, CLOSE_BRACKET);
        expectText("two\n// one\n  // one\n");

        press(SHORTCUT, X);
        press(UP);
        press(END);
        press(SHORTCUT, V);
        expectText("two\n  // one\n// one\n");
        press(SHORTCUT, SHIFT, K);
        expectText("two\n  // one\n");
    }

    @Test
    void bracketsCloseMatchAndAreJumpedBetween() throws IOException {
        open("a.nut", "");

        type("if (a)\n{\nf([1");
        expectText("if (a)\n{\n  f([1])\n}");
        eventually(() -> assertThat(texts(".editor")).contains("[", "]"));
        eventually(() -> assertThat(shown(".matched-bracket")).hasSize(2));

        press(SHORTCUT, SHIFT, BACK_SLASH);
        expectShown("Ln 3, Col 5");
    }

    @Test
    void aFoldHidesLinesWithoutChangingTheirNumbersOrLosingThem() throws IOException {
        open("a.nut", BLOCKS);

        click(() -> gutterRow(1).lookup(".foldable"));
        expectText("f({\n})\ng({\n  three\n})");
        press(DOWN);
        expectShown("Ln 5, Col 1");
        press(F9);
        eventually(() -> assertThat(gutterRow(5).lookup(".breakpoint")).isNotNull());

        press(BACK_SPACE);
        expectText(BLOCKS);

        press(UP);
        press(SHORTCUT, SHIFT, OPEN_BRACKET);
        expectText("f({\n})\ng({\n  three\n})");
        run(() -> workbench.workspace.show(new Location(editor().document().origin(), new Position(3, 2))));
        expectText(BLOCKS);
    }

    @Test
    void randomEditsAndFoldsKeepEveryRowTrue() throws IOException {
        open("a.nut", (BLOCKS + "\n").repeat(4));
        var random = new Random(2);

        run(() -> IntStream.range(0, 1_000).forEach(step -> {
            Editor editor = editor();
            Document document = editor.document();
            int first = random.nextInt(document.lineCount());
            var lines = new LineRange(first, Math.min(document.lineCount() - 1, first + random.nextInt(3)));
            Position start = document.clamp(new Position(first, random.nextInt(3)));
            Position end =
                    Collections.max(List.of(start, document.clamp(new Position(lines.last(), random.nextInt(3)))));
            switch (random.nextInt(7)) {
                case 0, 1 -> editor.fold(lines.count() > 1 ? List.of(lines) : List.of());
                case 2 -> editor.unfold(lines);
                case 3 -> document.undo();
                default ->
                    document.replace(
                            start, end, List.of("", "x", "\n", "a\nb\n\nc").get(random.nextInt(4)));
            }
            assertThat(editor.area().getText())
                    .isEqualTo(IntStream.range(0, document.lineCount())
                            .filter(line -> editor.linesWith(line).first() == line)
                            .mapToObj(line -> document.line(line).content())
                            .collect(Collectors.joining("\n")));
            assertThat(editor.selection().caret())
                    .isEqualTo(document.caretProperty().get());
        }));
    }
}
