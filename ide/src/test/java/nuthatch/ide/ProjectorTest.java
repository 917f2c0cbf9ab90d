package nuthatch.ide;

import static javafx.scene.input.KeyCode.EQUALS;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.F11;
import static javafx.scene.input.KeyCode.F5;
import static javafx.scene.input.KeyCode.F9;
import static javafx.scene.input.KeyCode.H;
import static javafx.scene.input.KeyCode.J;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The window at 200% on a screen of 1366 by 768. */
class ProjectorTest extends DebugWindowFixture {
    @BeforeEach
    void zoomIn() {
        run(() -> {
            stage.setWidth(1366);
            stage.setHeight(748);
        });
        IntStream.range(0, 5).forEach(step -> press(SHORTCUT, EQUALS));
        eventually(() ->
                assertThat(shown(".frame").get(0).getLayoutBounds().getWidth()).isEqualTo(683));
    }

    @Test
    void aCounterOpensAndClosesBesideItsCode() {
        command("Example: Closures");
        eventually(() -> assertThat(editor().area().isFocused()).isTrue());
        press(F5);
        expectPauseAt(5);
        press(F11);
        expectPauseAt(6);
        press(F11);
        expectPauseAt(10);
        expectShown("open");
        press(F11);
        expectShown("closed");

        eventually(() -> {
            assertThat(onScreen(editor().area()).getWidth()).isGreaterThan(600);
            assertThat(onScreen(editor().area()).getHeight()).isGreaterThan(380);
            assertThat(shown("#diagram .scroll-bar")).isEmpty();
            assertThat(shown("#diagram .closed-cell-box")
                            .get(0)
                            .getLocalToSceneTransform()
                            .getMxx())
                    .isGreaterThan(1.25);
            assertThat(shortened("#diagram")).isEmpty();
            assertThat(shown(".dock")).isEmpty();
        });
        press(SHIFT, F5);
        eventually(() -> assertThat(shown(".dock")).hasSize(1));
    }

    /** A window of 1,200 is the narrowest that is not drawn compactly. */
    @Test
    void theToolbarStandsBesideTheMenus() {
        press(SHORTCUT, KeyCode.DIGIT0);
        run(() -> stage.setWidth(1200));
        eventually(() -> {
            assertThat(shown(".top-bar").get(0).getLayoutBounds().getWidth()).isEqualTo(1200);
            assertThat(shown(".top-bar .action-bar").get(0).getLayoutY()).isLessThan(15);
        });
    }

    @Test
    void whatStepsAsideForASessionComesBackWhenAskedFor() throws IOException {
        open("a.nut", "throw 1");
        press(F5);
        expectShown("Uncaught throw");
        press(SHORTCUT, H);
        expectShown("Replace All");
        eventually(() -> {
            assertThat(List.of(".dock", "#vm-stack", "#files"))
                    .allMatch(part -> shown(part).isEmpty());
            assertThat(shortened(".banner")).isEmpty();
            assertThat(shortened("#find")).isEmpty();
        });

        press(SHORTCUT, J);
        command("VM Stack");
        eventually(() -> assertThat(List.of(".dock", "#vm-stack"))
                .allMatch(part -> !shown(part).isEmpty()));
    }

    @Test
    void everyEmptyPaneSaysInFullWhatItIsFor() {
        for (String title : List.of("Problems", "Usages", "Search", "Profile", "Coverage", "Console")) {
            click(title);
            eventually(() -> {
                assertThat(texts(".dock .dock-title:selected")).containsExactly(title);
                Bounds dock = onScreen(shown(".dock").get(0));
                assertThat(shown(".dock .purpose")).singleElement().matches(text -> dock.contains(onScreen(text)));
                assertThat(shortened(".frame")).isEmpty();
            });
        }
    }

    @Test
    void aLongMenuKeepsItsSizeAndScrolls() {
        click("Run");

        eventually(() -> {
            Node menu = shown(".context-menu").get(0);
            assertThat(shown(".menu-item").get(0).getLocalToSceneTransform().getMyy())
                    .isEqualTo(2);
            assertThat(menu.getScene().getHeight()).isLessThan(stage.getHeight());
            assertThat(shown(".menu-down-arrow")).hasSize(1);
        });
        press(ESCAPE);
    }

    @Test
    void aSheetThatIsTooTallScrolls() throws IOException {
        open("a.nut", "a");
        press(SHORTCUT, EQUALS);
        press(SHIFT, F9);

        eventually(() -> {
            assertThat(shown(".scrim .scroll-bar")).hasSize(1);
            assertThat(shortened(".prompt")).isEmpty();
        });
    }

    /** The texts inside something that have been cut to fit. */
    private List<String> shortened(String selector) {
        return shown(selector + " .text").stream()
                .filter(node -> node instanceof Text text
                        && node.getParent() instanceof Labeled label
                        && !label.isMnemonicParsing()
                        && !text.getText().equals(label.getText()))
                .map(node -> ((Labeled) node.getParent()).getText())
                .toList();
    }

    private static Bounds onScreen(Node node) {
        return node.localToScreen(node.getLayoutBounds());
    }
}
