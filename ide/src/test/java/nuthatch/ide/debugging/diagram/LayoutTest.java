package nuthatch.ide.debugging.diagram;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import nuthatch.debugger.session.DebugVariable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LayoutTest {
    private static final DebugVariable ANY = new DebugVariable(1, "a", "1", "integer", 0, false, false, false, 0, null);

    @ParameterizedTest
    @ValueSource(ints = {3, 8, 13, 20, 40})
    void everyArrowOfARandomGraphCanBeFollowed(int objects) {
        for (int seed = 0; seed < 120 / objects; seed++) {
            List<Box> boxes = graph(objects, new Random(seed));
            Layout layout = new Layout(boxes, null);
            assertReadable(boxes, layout);
            // Another graph with the same keys, whose boxes are left in places that were not chosen for it.
            List<Box> next = graph(objects, new Random(-seed));
            assertReadable(next, new Layout(next, layout));
        }
    }

    /** Each object is reached from the frame or an earlier one, and half have a further arrow to any. */
    private static List<Box> graph(int objects, Random random) {
        List<List<Box.Slot>> slots = Stream.<List<Box.Slot>>generate(ArrayList::new)
                .limit(objects + 1)
                .toList();
        for (int index = 1; index <= objects; index++) {
            slots.get(random.nextInt(3) == 0 ? 0 : random.nextInt(index))
                    .add(new Box.Slot(Box.Role.VALUE, ANY, new Key.OfObject(index)));
            Key any = random.nextBoolean() ? new Key.OfObject(1 + random.nextInt(objects)) : null;
            slots.get(index).add(new Box.Slot(Box.Role.VALUE, ANY, any));
        }
        return IntStream.rangeClosed(0, objects)
                .mapToObj(index -> new Box(
                        index == 0 ? new Key.OfFrame(1, "main") : new Key.OfObject(index),
                        index == 0 ? Box.Kind.FRAME : Box.Kind.OBJECT,
                        "",
                        "",
                        "",
                        slots.get(index),
                        0))
                .toList();
    }

    /** No boxes overlap. An arrow goes from its row to its box, through none, and meets one to another box only to cross it. */
    static void assertReadable(List<Box> boxes, Layout layout) {
        List<Rectangle2D> places = boxes.stream()
                .filter(box -> box.kind() != Box.Kind.OPEN_CELL)
                .map(box -> layout.boundsOf(box.key()))
                .toList();
        assertThat(places)
                .allMatch(place -> places.stream().filter(place::intersects).count() == 1, "apart");
        assertThat(layout.arrows()).hasSize((int) boxes.stream()
                .flatMap(box -> box.slots().stream())
                .filter(slot -> slot.target() != null && slot.role() != Box.Role.HOME)
                .count());
        for (Layout.Arrow arrow : layout.arrows()) {
            assertThat(around(arrow.points().get(0)).intersects(layout.boundsOf(arrow.from())))
                    .isTrue();
            assertThat(around(arrow.points().get(arrow.points().size() - 1)).intersects(layout.boundsOf(arrow.to())))
                    .isTrue();
            List<Rectangle2D> others = layout.arrows().stream()
                    .filter(other -> !other.to().equals(arrow.to()))
                    .flatMap(other -> stretchesOf(other).stream())
                    .toList();
            for (Rectangle2D stretch : stretchesOf(arrow)) {
                assertThat(places).noneMatch(stretch::intersects);
                assertThat(others.stream().filter(other -> (other.getWidth() == 0) == (stretch.getWidth() == 0)))
                        .noneMatch(other -> widened(other).intersects(widened(stretch)));
            }
        }
    }

    private static List<Rectangle2D> stretchesOf(Layout.Arrow arrow) {
        return IntStream.range(1, arrow.points().size())
                .mapToObj(index -> {
                    Point2D from = arrow.points().get(index - 1);
                    Point2D to = arrow.points().get(index);
                    return new Rectangle2D(
                            Math.min(from.getX(), to.getX()), Math.min(from.getY(), to.getY()),
                            Math.abs(from.getX() - to.getX()), Math.abs(from.getY() - to.getY()));
                })
                .toList();
    }

    private static Rectangle2D around(Point2D point) {
        return widened(new Rectangle2D(point.getX(), point.getY(), 0, 0));
    }

    private static Rectangle2D widened(Rectangle2D line) {
        return new Rectangle2D(line.getMinX() - 4.5, line.getMinY() - 4.5, line.getWidth() + 9, line.getHeight() + 9);
    }
}
