package nuthatch.ide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import nuthatch.vm.analysis.text.Position;
import org.junit.jupiter.api.Test;

/** Steps, breakpoints and throws within a line. */
class InsideLineTest extends DebugWindowFixture {
    private static final String TWICE = "function twice(n) {\n\treturn n * 2\n}\n";

    private String marked(String styleClass) {
        return shown(".editor ." + styleClass).stream()
                .map(node -> ((Text) node).getText())
                .collect(Collectors.joining());
    }

    private void expectMarked(String styleClass, String text) {
        eventually(() -> assertThat(marked(styleClass)).isEqualTo(text));
    }

    private void expectValues(String... values) {
        eventually(() -> assertThat(texts(".value-strip")).containsExactly(values));
    }

    private double leftOf(String selector) {
        Node node = shown(selector).get(0);
        return node.localToScene(node.getLayoutBounds()).getMinX();
    }

    @Test
    void aPartIsOutlinedAndThenItsValueHangsUnderIt() throws IOException {
        debugTo(TWICE + "\tprintln(\"жук\", twice(3) + twice(10))\n", 4);
        expectMarked("current-part", "twice(3)");
        press(KeyCode.SHIFT, KeyCode.ALT, KeyCode.F10);
        expectValues("6");
        expectMarked("current-part", "twice(10)");
        eventually(() -> assertThat(leftOf(".part-value")).isCloseTo(leftOf(".latest-part"), within(1.0)));
        eventually(() -> assertThat(texts("#vm-stack .part.latest")).contains("twice(3)", "6"));

        press(KeyCode.SHIFT, KeyCode.ALT, KeyCode.F11);
        expectMarked("current-part", "n * 2");
        press(KeyCode.SHIFT, KeyCode.F11);
        expectValues("6", "20");
        press(KeyCode.SHIFT, KeyCode.ALT, KeyCode.F7);
        expectValues("6");

        run(() -> editor().document().replace(Position.START, Position.START, "// above\n"));
        expectPauseAt(5);
        expectMarked("latest-part", "twice(3)");
        run(() -> editor().document().replace(new Position(4, 1), new Position(4, 8), "print"));
        expectValues();
        expectMarked("current-part", "");
    }

    @Test
    void aPartFarToTheRightIsScrolledIntoSight() throws IOException {
        debugTo(TWICE + "println(twice(1), \"" + "x".repeat(300) + "\", twice(2))\n", 4);
        press(KeyCode.SHIFT, KeyCode.ALT, KeyCode.F10);
        expectMarked("current-part", "twice(2)");
        for (String mark : List.of(".current-part", ".part-value")) {
            eventually(() -> assertThat(leftOf(mark) - leftOf(".editor"))
                    .isBetween(0.0, editor().area().getWidth()));
        }
    }

    @Test
    void aCallIsChosenAndItsThrowIsUnderlined() throws IOException {
        debugTo(TWICE + "println(twice(1), twice({}))\n", 4);
        press(KeyCode.SHORTCUT, KeyCode.F8);
        eventually(() -> assertThat(String.join("", texts("#quick-pick"))).contains("twice({})"));
        press(KeyCode.DOWN);
        press(KeyCode.ENTER);
        expectRows("#variables", "n = {}");
        press(KeyCode.F5);
        expectMarked("throwing-part", "n * 2");
    }

    @Test
    void aBreakpointSitsOnALambdaAndOutlivesARestart() throws IOException {
        String code = "let r = [\"жук\"].map(@(s) s.len()).filter(@(n) n > 1)\n";
        open("main.nut", code);
        run(() -> editor().document().caretProperty().set(new Position(0, code.indexOf("> 1"))));
        press(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.F9);
        expectMarked("lambda-breakpoint", "@(n)");
        restart();
        expectMarked("lambda-breakpoint", "@(n)");
        press(KeyCode.F5);
        expectRows("#variables", "n = 6");

        run(() -> gutterRow(1)
                .fireEvent(new ContextMenuEvent(ContextMenuEvent.CONTEXT_MENU_REQUESTED, 0, 0, 600, 300, true, null)));
        click("Add Breakpoint in @(s) s.len()");
        expectMarked("lambda-breakpoint", "@(s)@(n)");
        click(() -> gutterRow(1));
        eventually(() -> assertThat(List.copyOf(workbench.breakpoints.all())).isEmpty());
    }

    @Test
    void aTargetThatKnowsOnlyLinesSaysSo() throws IOException {
        open("main.nut", "f(@(x) x)\n");
        press(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.F9);
        expectMarked("lambda-breakpoint", "@(x)");
        var counter = new CounterSession();
        run(() -> workbench.debugger.attach(counter, folder, counter::begin));
        expectRows("#variables", "n = 0");
        String reason = "a counter does without stopping inside a line";
        eventually(() -> assertThat(workbench.breakpoints.unbound().get()).containsValue(reason));
        for (String title : List.of("Step Over Part", "Step Into Part", "Step Into Call…")) {
            assertThat(get(() -> action(title).isEnabled())).isFalse();
            assertThat(get(() -> action(title).whyUnavailable())).contains("Not available: " + reason + ".");
        }
    }
}
