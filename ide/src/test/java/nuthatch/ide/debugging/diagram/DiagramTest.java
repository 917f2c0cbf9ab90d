package nuthatch.ide.debugging.diagram;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Rectangle2D;
import nuthatch.debugger.session.Step;
import nuthatch.ide.debugging.session.DebuggerFixture;
import org.junit.jupiter.api.Test;

class DiagramTest extends DebuggerFixture {
    private static final String COUNTER = """
            function make() {
              local count = 0
              let up = @() ++count
              let down = @() --count
              return { up, down }
            }
            let counter = make()
            counter.up()
            """;

    private final Diagram diagram = new Diagram(debugger, new SimpleBooleanProperty(true));

    @Test
    void aVariableOpensInItsFrameAndThenClosesBeyondItsClosures() throws IOException {
        debug(COUNTER, 2);
        go(session -> session.step(Step.OVER), 3);
        // The story compares two pictures, so this stop's must be drawn before the next step.
        tasks.until(() -> assertThat(only(Box.Kind.SELECTED_FRAME).slots())
                .extracting(slot -> slot.variable().name())
                .contains("count"));

        go(session -> session.step(Step.OVER), 4);
        tasks.until(() -> assertThat(diagram.picture().getValue().story()).startsWith("Captured: count."));
        Key cell = only(Box.Kind.OPEN_CELL).key();
        Layout open = layout();
        assertThat(open.boundsOf(only(Box.Kind.SELECTED_FRAME).key()).contains(open.boundsOf(cell)))
                .isTrue();

        go(session -> session.step(Step.OUT), 7);
        tasks.until(() -> assertThat(diagram.picture().getValue().story()).startsWith("Closed: count."));
        assertThat(only(Box.Kind.CLOSED_CELL).key()).isEqualTo(cell);
        assertThat(layout().arrows())
                .filteredOn(arrow -> arrow.to().equals(cell))
                .hasSize(2);
    }

    @Test
    void aLongChainAndAHugeArrayAreDrawnOnlyAsFarAsTheyAreOpened() throws IOException {
        debug(
                "local chain = null\nfor (local i = 0; i < 10000; i++) chain = { next = chain }\nlet big = array(1000000, 0)\nprintln(1)",
                4);
        tasks.until(() -> assertThat(boxes()).hasSize(2));

        diagram.toggle(only(Box.Kind.OBJECT).slots().get(0));
        diagram.toggle(only(Box.Kind.SELECTED_FRAME).slots().get(1));

        tasks.until(
                () -> assertThat(boxes()).hasSize(4).extracting(Box::hidden).contains(1_000_000 - BoxFetcher.SLOTS));
    }

    @Test
    void noBoxesOverlapAndNoArrowRunsThroughOne() throws IOException {
        debug(COUNTER + """
                        local shared = { a = 1 }
                        shared.self <- shared
                        let nest = { one = @() shared, two = make(), three = @() counter }
                        function inside() {
                          return [shared, nest, counter]
                        }
                        inside()
                        """, 13);
        tasks.until(() -> assertThat(boxes()).hasSizeGreaterThan(10));
        LayoutTest.assertReadable(boxes(), layout());
    }

    @Test
    void boxesStayWhereTheyAreAsOthersComeAndTheyUseThePanesWidth() throws IOException {
        debug(
                COUNTER
                        + IntStream.range(0, 7)
                                .mapToObj(n -> "let unit" + n + " = { a = 1, b = 2, c = 3 }\n")
                                .collect(Collectors.joining())
                        + "println(1)",
                9);
        for (int line = 10; line <= 16; line++) {
            int count = 5 + line - 10;
            tasks.until(() -> assertThat(boxes()).hasSize(count));
            Map<Key, Rectangle2D> before = places();
            go(session -> session.step(Step.OVER), line);
            tasks.until(() -> assertThat(boxes()).hasSize(count + 1));
            assertThat(places()).containsAllEntriesOf(before);
        }
        LayoutTest.assertReadable(boxes(), layout());
        assertThat(layout().height()).isLessThan(layout().width());
    }

    private Map<Key, Rectangle2D> places() {
        return boxes().stream()
                .filter(box -> !box.isFrame())
                .map(Box::key)
                .collect(Collectors.toMap(key -> key, layout()::boundsOf));
    }

    @Test
    void aClosureThatOnlyAnotherHasCapturedWaitsToBeOpened() throws IOException {
        debug(
                "function make() {\nlocal n = 0\nlet inner = @() n\nreturn @() inner()\n}\nlet outer = make()\nprintln(1)",
                7);
        tasks.until(() -> assertThat(boxes()).hasSize(3));

        diagram.toggle(only(Box.Kind.CLOSED_CELL).slots().get(0));

        tasks.until(() -> assertThat(boxes()).hasSize(5));
    }

    private Layout layout() {
        return diagram.picture().getValue().layout();
    }

    private List<Box> boxes() {
        return diagram.picture().getValue().boxes();
    }

    private Box only(Box.Kind kind) {
        List<Box> found = boxes().stream().filter(box -> box.kind() == kind).toList();
        assertThat(found).hasSize(1);
        return found.get(0);
    }
}
