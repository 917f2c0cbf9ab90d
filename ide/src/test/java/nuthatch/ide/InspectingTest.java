package nuthatch.ide;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;
import nuthatch.ide.shell.layout.RowList;
import org.junit.jupiter.api.Test;

/** The prompt's completions and trees, and the commands on a variable, in the real window. */
class InspectingTest extends DebugWindowFixture {
    private static final String SQUAD = """
            let squad = { units = [{ hp = 3 }], tint = 0xFF336699 }, orders = [@() 1]
            println(1)
            println(2)
            """;

    @Test
    void thePromptCompletesAndItsResultOpensUntilTheScriptGoesOn() throws IOException {
        debugTo(SQUAD, 2);
        click(() -> shown("#prompt .text-area").get(0));
        type("squ");
        expectRows("#prompt-names", "squad table");
        press(KeyCode.TAB);
        type(".");
        expectRows("#prompt-names", "units array", "tint integer");
        eventually(
                () -> assertThat(shown("#prompt-names").get(0).getLayoutBounds().getHeight())
                        .isGreaterThan(3 * RowList.ROW_HEIGHT));
        type("un");
        eventually(() -> assertThat(rows("#prompt-names")).first().isEqualTo("units array"));
        press(KeyCode.TAB);
        type("\n");
        expectOutput("› squad.units", "▸ [{…}]");

        clickInConsole("[{…}]");
        expectOutput("▾ [{…}]", "  ▸ [0] = { hp = 3 }", "");

        press(KeyCode.F10);
        expectPauseAt(3);
        clickInConsole("{ hp = 3 }");
        expectOutput("  ▸ [0] = { hp = 3 }", "      The script has gone on. Evaluate it again to look inside.", "1");
        clickInConsole("[{…}]");
        expectOutput("▸ [{…}]", "1");
    }

    @Test
    void aVariableIsFilteredShownAsAColourAndCopied() throws IOException {
        debugTo(SQUAD, 2);
        choose("squad", "Copy as Literal");
        eventually(() -> assertThat(Clipboard.getSystemClipboard().getString())
                .isEqualTo("{ units = [{ hp = 3 }], tint = 4281558681 }"));
        choose("orders", "Copy as Literal");
        expectRows("#variables", "Not copied: orders[0] has no literal, since it is of type function");

        choose("squad", "Show as Colour");
        press(KeyCode.F);
        eventually(() -> assertThat(shown("#in-place .text-field")).anyMatch(Node::isFocused));
        type("tin\n");
        expectRows("#variables", "Filter “tin”: 1 of 2", "tint = 0xFF336699 (r 51, g 102, b 153, a 255)");
        assertThat(get(() -> ((Rectangle) ((Parent) shown(".swatch").get(0))
                                .getChildrenUnmodifiable()
                                .get(1))
                        .getFill()))
                .isEqualTo(Color.web("#336699"));
    }

    private void clickInConsole(String text) {
        click(() -> shown("#console .channel-result").stream()
                .filter(node -> ((Text) node).getText().equals(text))
                .findFirst()
                .orElseThrow());
    }

    private void choose(String variable, String command) {
        clickRow("#variables", variable);
        run(() -> {
            Node list = shown("#variables").get(0);
            Point2D corner = list.localToScreen(0, 0);
            list.fireEvent(new ContextMenuEvent(
                    ContextMenuEvent.CONTEXT_MENU_REQUESTED, 0, 0, corner.getX(), corner.getY(), true, null));
        });
        click(command);
    }
}
