package nuthatch.ide;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.stream.IntStream;
import javafx.geometry.Bounds;
import javafx.scene.input.KeyCode;
import nuthatch.ide.model.text.Selection;
import nuthatch.vm.analysis.text.Position;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScrollingTest extends WindowFixture {
    private static final int LINES = 200;

    @ParameterizedTest
    @CsvSource({
        "0, 0, 0, ENTER",
        "0, 0, 2, ENTER",
        "50, 50, 0, ENTER",
        "50, 50, 2, ENTER",
        "50, 50, 4, ENTER",
        "50, 50, 4, DELETE",
        "50, 51, 0, BACK_SPACE",
        "50, 51, 2, ENTER"
    })
    void splittingOrJoiningLinesAtTheTopDoesNotScroll(int top, int line, int column, KeyCode key) throws IOException {
        open("a.nut", IntStream.range(0, LINES).mapToObj("a%03d"::formatted).collect(joining("\n")));
        run(() -> editor().select(Selection.at(new Position(line, column))));
        double before = get(() -> {
            editor().area().layout();
            editor().area().showParagraphAtTop(top);
            return bottomOf(top);
        });
        assertThat(before).isPositive();

        press(key);

        eventually(() -> {
            assertThat(editor().document().lineCount()).isNotEqualTo(LINES);
            assertThat(bottomOf(top)).isCloseTo(before, within(1.0));
        });
    }

    /** On the screen, or NaN if it is out of sight. */
    private double bottomOf(int line) {
        editor().area().layout();
        return editor().area()
                .getParagraphBoundsOnScreen(line)
                .map(Bounds::getMaxY)
                .orElse(Double.NaN);
    }
}
