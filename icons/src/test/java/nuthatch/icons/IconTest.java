package nuthatch.icons;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.paint.Color;
import javafx.scene.shape.Shape;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class IconTest {
    @ParameterizedTest
    @EnumSource
    void fillsMostOfItsSquareAndStaysInside(Icon icon) {
        Bounds drawn = shapes(icon.node(64)).getBoundsInParent();

        // JavaFX pads the bounds of a stroke by up to a unit of the drawing.
        assertThat(new BoundingBox(-4, -4, 72, 72).contains(drawn))
                .as("%s", drawn)
                .isTrue();
        assertThat(Math.max(drawn.getWidth(), drawn.getHeight())).isGreaterThan(32);
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "NUTHATCH")
    void aGlyphLeavesAllItsColourToTheStylesheet(Icon glyph) {
        assertThat(shapesOf(glyph)).isNotEmpty().allSatisfy(shape -> {
            assertThat(shape.getStyleClass().contains("icon-fill")).isEqualTo(shape.getFill() != null);
            assertThat(shape.getStyleClass().contains("icon-stroke")).isEqualTo(shape.getStroke() != null);
        });
    }

    @Test
    void theApplicationIconKeepsItsOwnColours() {
        assertThat(shapesOf(Icon.NUTHATCH))
                .allMatch(shape -> shape.getStyleClass().isEmpty())
                .extracting(Shape::getFill)
                .contains(Color.web("#7394b8"), Color.web("#e58a45"));
    }

    private static Parent shapes(Node icon) {
        return (Parent) ((Parent) icon).getChildrenUnmodifiable().get(0);
    }

    private static List<Shape> shapesOf(Icon icon) {
        return shapes(icon.node()).getChildrenUnmodifiable().stream()
                .map(Shape.class::cast)
                .toList();
    }
}
