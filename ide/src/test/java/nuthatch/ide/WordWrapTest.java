package nuthatch.ide;

import static javafx.scene.input.KeyCode.ALT;
import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.END;
import static javafx.scene.input.KeyCode.HOME;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static javafx.scene.input.KeyCode.UP;
import static javafx.scene.input.KeyCode.Z;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.stream.Stream;
import javafx.scene.Parent;
import nuthatch.vm.analysis.text.Position;
import org.junit.jupiter.api.Test;

class WordWrapTest extends WindowFixture {
    @Test
    void theGutterAndTheCaretFollowTheRowsOfAWrappedLine() throws IOException {
        String words = "word ".repeat(200);
        open("a.nut", words + "{\n  inner\n}\n" + words.repeat(30));
        // The widest line has been seen, and is out of sight.
        run(() -> editor().document().replace(Position.START, Position.START, "\n".repeat(200)));
        run(() -> {
            editor().reveal(new Position(200, 0));
            editor().reveal(Position.START);
        });
        press(ALT, Z);
        eventually(() -> assertThat(editor().area().totalWidthEstimateProperty().getValue())
                .isLessThan(stage.getWidth()));
        run(() -> editor().document().undo());
        eventually(() -> {
            Parent row = gutterRow(1);
            assertThat(row.getLayoutBounds().getHeight()).isGreaterThan(80);
            assertThat(Stream.of(".line-number", ".foldable"))
                    .allMatch(part -> row.lookup(part).getBoundsInParent().getMaxY() < 25);
        });

        press(DOWN);
        Position secondRow = get(() -> editor().selection().caret());
        assertThat(secondRow.line()).isZero();
        assertThat(secondRow.column()).isPositive();
        press(END);
        press(HOME);
        eventually(() -> assertThat(editor().selection().caret()).isEqualTo(secondRow));
        press(HOME);
        expectShown("Ln 1, Col 1");
        press(END);
        press(END);
        expectShown("Ln 1, Col 1002");

        click(() -> gutterRow(1).lookup(".foldable"));
        press(DOWN);
        expectShown("Ln 3, Col 2");
        press(SHORTCUT, END);
        press(UP);
        eventually(() -> {
            assertThat(editor().selection().caret().column()).isBetween(29_700, 29_999);
            assertThat(editor().area().getParagraphLength(2)).isLessThan(5_000);
        });

        restart();
        eventually(() -> assertThat(editor().area().isWrapText()).isTrue());
    }
}
