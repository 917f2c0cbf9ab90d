package nuthatch.ide;

import static javafx.scene.input.KeyCode.ALT;
import static javafx.scene.input.KeyCode.CONTROL;
import static javafx.scene.input.KeyCode.DELETE;
import static javafx.scene.input.KeyCode.E;
import static javafx.scene.input.KeyCode.EQUALS;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.F1;
import static javafx.scene.input.KeyCode.F2;
import static javafx.scene.input.KeyCode.G;
import static javafx.scene.input.KeyCode.LEFT;
import static javafx.scene.input.KeyCode.P;
import static javafx.scene.input.KeyCode.RIGHT;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Labeled;
import javafx.scene.control.TreeCell;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class NavigationTest extends WindowFixture {
    @Test
    void thePaletteRunsACommandAndGivesTheKeyboardBack() throws IOException {
        open("a.nut", "old");

        press(SHORTCUT, SHIFT, P);
        type("zzz");
        expectShown("Nothing matches.");
        press(ESCAPE);
        type("x");
        expectText("xold");

        press(F1);
        type("sel all\n");
        eventually(() -> assertThat(editor().area().getSelectedText()).isEqualTo("xold"));
        type("y");
        expectText("y");
    }

    @Test
    void goingToAFileAndALineCanBeRetraced() throws IOException {
        Files.writeString(Files.createDirectory(folder.resolve("ui")).resolve("hud_main.nut"), "  hud()\n".repeat(200));
        open("a.nut", "a");

        press(SHORTCUT, P);
        type("ui/hm\n");
        expectShown("Ln 1, Col 1");
        eventually(() -> assertThat(stage.getTitle()).startsWith("hud_main.nut"));
        press(CONTROL, G);
        type("150\n");
        expectShown("Ln 150, Col 3");
        eventually(() -> assertThat(gutterRow(150)).isNotNull());

        press(ALT, LEFT);
        expectShown("Ln 1, Col 1");
        press(ALT, LEFT);
        expectText("a");
        press(ALT, RIGHT);
        press(ALT, RIGHT);
        expectShown("Ln 150, Col 3");
    }

    @Test
    void theTreeMakesRenamesAndDeletesFromTheKeyboard() throws IOException {
        open("a.nut", "a");

        press(F1);
        type("new file in\n");
        eventually(() -> assertThat(texts("#quick-pick").toString()).contains("Type a new name"));
        type("ui/b.nut\n");
        eventually(() -> assertThat(selectedFile()).isEqualTo("b.nut"));

        press(SHORTCUT, SHIFT, E);
        press(F2);
        type("c\n");
        eventually(() -> assertThat(selectedFile()).isEqualTo("c.nut"));
        assertThat(get(stage::getTitle)).startsWith("c.nut");

        press(DELETE);
        click("Delete");
        expectText("a");
        assertThat(folder.resolve("ui")).isEmptyDirectory();
        assertThat(trash).isDirectoryRecursivelyContaining("glob:**/c.nut");
    }

    @Test
    void everyControlHasANameToBeReadOut() throws IOException {
        open("a.nut", "let a = b");
        for (KeyCode pane : List.of(KeyCode.F, KeyCode.M, KeyCode.Y)) {
            press(KeyCode.SHORTCUT, KeyCode.H);
            press(KeyCode.SHORTCUT, KeyCode.SHIFT, pane);
            eventually(() -> assertThat(shown("*"))
                    .filteredOn(node -> node instanceof ButtonBase || node.isFocusTraversable())
                    .hasSizeGreaterThan(15)
                    .filteredOn(node -> node.getAccessibleText() == null
                            && !(node instanceof Labeled button
                                    && !button.getText().isEmpty()))
                    .isEmpty());
        }
    }

    @Test
    void zoomEnlargesPanesAndMenusAlike() throws IOException {
        open("a.nut", "a");
        Callable<Double> lineHeight = () -> shown(".line-number")
                .get(0)
                .localToScreen(shown(".line-number").get(0).getLayoutBounds())
                .getHeight();
        double usual = get(() -> {
            // A row that has just been restyled does not show until it is laid out.
            editor().area().layout();
            return lineHeight.call();
        });

        IntStream.range(0, 3).forEach(step -> press(SHORTCUT, EQUALS));
        eventually(() -> assertThat(lineHeight.call() / usual).isBetween(1.45, 1.55));
        click("View");
        eventually(() -> assertThat(
                        shown(".menu-item").get(0).getLocalToSceneTransform().getMyy())
                .isEqualTo(1.5));
        click("Reset Zoom");
        eventually(() -> assertThat(lineHeight.call()).isEqualTo(usual));
    }

    private String selectedFile() {
        return shown("#files .tree-cell").stream()
                .map(TreeCell.class::cast)
                .filter(TreeCell::isSelected)
                .map(TreeCell::getText)
                .findFirst()
                .orElse("");
    }
}
