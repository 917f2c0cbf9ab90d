package nuthatch.icons;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.shape.SVGPath;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.transform.Scale;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/**
 * A picture in the part of SVG that our icons use: a square {@code viewBox} at the origin, and path elements
 * that inherit attributes from the root.
 *
 * @param paths the attributes of each, from back to front
 */
record Drawing(double side, List<Map<String, String>> paths) {
    private static final String STYLED = "currentColor";
    private static final Map<String, String> SVG_DEFAULTS = Map.of(
            "fill", "black",
            "stroke", "none",
            "stroke-width", "1",
            "stroke-linecap", "butt",
            "stroke-linejoin", "miter");

    static Drawing read(XMLStreamReader svg) throws XMLStreamException {
        svg.nextTag();
        Map<String, String> root = attributes(svg, SVG_DEFAULTS);
        var paths = new ArrayList<Map<String, String>>();
        while (svg.nextTag() == XMLStreamConstants.START_ELEMENT) {
            svg.require(XMLStreamConstants.START_ELEMENT, null, "path");
            paths.add(attributes(svg, root));
            svg.nextTag();
        }
        String viewBox = get(root, "viewBox");
        return new Drawing(Double.parseDouble(viewBox.substring(viewBox.lastIndexOf(' '))), List.copyOf(paths));
    }

    Node render(double size) {
        var shapes = new Group();
        paths.forEach(path -> shapes.getChildren().add(shape(path)));
        shapes.getTransforms().add(new Scale(size / side, size / side));
        shapes.setManaged(false);
        var square = new Pane(shapes);
        square.setPrefSize(size, size);
        square.setMinSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        square.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        return square;
    }

    private static SVGPath shape(Map<String, String> path) {
        var shape = new SVGPath();
        shape.setContent(get(path, "d"));
        shape.setFill(paint(shape, get(path, "fill"), "icon-fill"));
        shape.setStroke(paint(shape, get(path, "stroke"), "icon-stroke"));
        shape.setStrokeWidth(Double.parseDouble(get(path, "stroke-width")));
        shape.setStrokeLineCap(StrokeLineCap.valueOf(get(path, "stroke-linecap").toUpperCase(Locale.ROOT)));
        shape.setStrokeLineJoin(
                StrokeLineJoin.valueOf(get(path, "stroke-linejoin").toUpperCase(Locale.ROOT)));
        return shape;
    }

    private static @Nullable Color paint(SVGPath shape, String colour, String classIfStyled) {
        if (colour.equals(STYLED)) {
            shape.getStyleClass().add(classIfStyled);
            return Color.BLACK;
        }
        return colour.equals("none") ? null : Color.web(colour);
    }

    private static Map<String, String> attributes(XMLStreamReader element, Map<String, String> inherited) {
        var attributes = new HashMap<>(inherited);
        for (int i = 0; i < element.getAttributeCount(); i++) {
            attributes.put(element.getAttributeLocalName(i), element.getAttributeValue(i));
        }
        return Map.copyOf(attributes);
    }

    private static String get(Map<String, String> attributes, String name) {
        return Objects.requireNonNull(attributes.get(name), name);
    }
}
