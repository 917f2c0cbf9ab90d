package nuthatch.ide.debugging.diagram;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.animation.Interpolator;
import javafx.animation.KeyFrame;
import javafx.animation.KeyValue;
import javafx.animation.Timeline;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.transform.Scale;
import javafx.util.Duration;
import javafx.util.Subscription;
import nuthatch.icons.Icon;
import nuthatch.ide.debugging.variables.ValueLabels;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.ide.shell.layout.Panel;
import nuthatch.ide.shell.layout.Scrollers;
import nuthatch.ide.shell.layout.Stylesheets;
import org.jspecify.annotations.Nullable;

/** Shows the picture as large as fits. From one stop to the next boxes glide, so a variable is seen to leave its frame. */
public final class DiagramPane {
    private static final Duration GLIDE = Duration.millis(550);
    private static final double SMALLEST = 0.6;
    private static final double LARGEST = 1.6;

    /** Zooming moves every box, so the picture is enlarged only if it can be this much larger. */
    private static final double WORTH_ENLARGING = 1.5;

    private static final String LEGEND =
            "A captured variable is open while its scope lasts, and then closed. Click a value to expand it.";

    private final Diagram diagram;
    private final Pane canvas = new Pane();
    private final Scale zoom = new Scale();
    private final ScrollPane scroller = Scrollers.around(new Group(canvas));
    private final Label caption = Labels.styled("", "caption");
    private final Node placeholder = Labels.placeholder(
            Icon.DIAGRAM, "Frames, closures and the variables that they share are drawn here when the script pauses.");
    private final DoubleProperty progress = new SimpleDoubleProperty(1);
    private final Timeline glide = new Timeline(
            new KeyFrame(Duration.ZERO, new KeyValue(progress, 0)),
            new KeyFrame(GLIDE, new KeyValue(progress, 1, Interpolator.EASE_BOTH)));

    private Map<Key, BoxView> views = Map.of();
    private @Nullable Key selected;
    private boolean refits;
    private Subscription gliding = Subscription.EMPTY;

    public DiagramPane(Diagram diagram) {
        this.diagram = diagram;
        canvas.getTransforms().add(zoom);
        scroller.setPannable(true);
        scroller.setAccessibleText("Diagram of frames, closures and objects");
        scroller.layoutBoundsProperty().subscribe(bounds -> setZoom(fittingZoom()));
        caption.setWrapText(true);
        caption.setMinHeight(Region.USE_PREF_SIZE);
        caption.setMaxWidth(Double.MAX_VALUE);
        diagram.picture().subscribe(this::show);
    }

    public Panel panel(Action... tools) {
        var view = new BorderPane(new StackPane(scroller, placeholder), null, null, caption, null);
        view.setId("diagram");
        view.getStylesheets().addAll(ValueLabels.STYLESHEET, Stylesheets.of(DiagramPane.class, "diagram.css"));
        var rearrange = new Action("Rearrange", () -> {
                    refits = true;
                    diagram.rearrange();
                })
                .icon(Icon.REFRESH);
        return new Panel(
                "Diagram",
                view,
                Stream.concat(Stream.of(rearrange), Stream.of(tools)).toList());
    }

    private void show(Diagram.Picture picture) {
        glide.stop();
        gliding.unsubscribe();
        placeholder.setVisible(picture.boxes().isEmpty());
        caption.setText(picture.story().isEmpty() ? LEGEND : picture.story());
        caption.pseudoClassStateChanged(
                PseudoClass.getPseudoClass("story"), !picture.story().isEmpty());

        Object focused = buttons()
                .filter(Node::isFocused)
                .map(Node::getUserData)
                .findFirst()
                .orElse(null);
        Map<Key, BoxView> before = views;
        var layout = picture.layout();
        Map<Key, Box.Kind> kinds = picture.boxes().stream().collect(Collectors.toMap(Box::key, Box::kind));
        views = new LinkedHashMap<>();
        picture.boxes().stream()
                .sorted(Comparator.comparing(Box::isCell))
                .forEach(box -> views.put(box.key(), new BoxView(box, diagram)));
        List<ArrowView> arrows = layout.arrows().stream()
                .map(arrow -> viewOf(arrow, requireNonNull(kinds.get(arrow.to()))))
                .toList();
        List<BoxView> leaving = views.isEmpty()
                ? List.of()
                : before.entrySet().stream()
                        .filter(entry -> !views.containsKey(entry.getKey()))
                        .map(Map.Entry::getValue)
                        .toList();
        canvas.getChildren().setAll(leaving);
        canvas.getChildren().addAll(views.values());
        canvas.getChildren().addAll(arrows);
        canvas.setPrefSize(layout.width(), layout.height());
        buttons().filter(button -> button.getUserData().equals(focused)).forEach(Node::requestFocus);

        double zoomBefore = before.isEmpty() ? fittingZoom() : zoom.getX();
        double zoomAfter = refits || fittingZoom() < zoomBefore || fittingZoom() > WORTH_ENLARGING * zoomBefore
                ? fittingZoom()
                : zoomBefore;
        refits = false;
        gliding = progress.subscribe(part -> {
            double done = part.doubleValue();
            views.forEach((key, view) -> place(view, before.get(key), layout.boundsOf(key), done));
            arrows.forEach(arrow -> arrow.draw(key -> displacement(key, layout)));
            leaving.forEach(view -> view.setOpacity(1 - done));
            setZoom(zoomBefore + (zoomAfter - zoomBefore) * done);
        });
        glide.setOnFinished(event -> canvas.getChildren().removeAll(leaving));
        picture.boxes().stream()
                .filter(box ->
                        box.kind() == Box.Kind.SELECTED_FRAME && !box.key().equals(selected))
                .forEach(frame -> {
                    selected = frame.key();
                    scroller.setVvalue(layout.boundsOf(frame.key()).getMinY()
                            / Math.max(
                                    1,
                                    layout.height()
                                            - layout.boundsOf(frame.key()).getHeight()));
                });
        progress.set(before.isEmpty() || views.isEmpty() ? 1 : 0);
        if (progress.get() == 0) {
            glide.playFromStart();
        }
    }

    /** An arrow stands out while the pointer or the keyboard is on its row, or the pointer on the box that it leads to. */
    private ArrowView viewOf(Layout.Arrow arrow, Box.Kind target) {
        var view = new ArrowView(arrow, target);
        Node row = requireNonNull(views.get(arrow.from())).rowAt(arrow.row());
        view.highlightWhen(row.hoverProperty()
                .or(row.focusVisibleProperty())
                .or(requireNonNull(views.get(arrow.to())).hoverProperty()));
        return view;
    }

    private static void place(BoxView view, @Nullable BoxView before, Rectangle2D goal, double done) {
        view.setManaged(false);
        if (before == null) {
            view.resizeRelocate(goal.getMinX(), goal.getMinY(), goal.getWidth(), goal.getHeight());
            view.setOpacity(done);
        } else {
            view.resizeRelocate(
                    Interpolator.LINEAR.interpolate(before.getLayoutX(), goal.getMinX(), done),
                    Interpolator.LINEAR.interpolate(before.getLayoutY(), goal.getMinY(), done),
                    Interpolator.LINEAR.interpolate(before.getWidth(), goal.getWidth(), done),
                    goal.getHeight());
        }
    }

    private Point2D displacement(Key key, Layout layout) {
        BoxView view = requireNonNull(views.get(key));
        Rectangle2D goal = layout.boundsOf(key);
        return new Point2D(view.getLayoutX() - goal.getMinX(), view.getLayoutY() - goal.getMinY());
    }

    private Stream<Node> buttons() {
        return views.values().stream()
                .flatMap(view -> view.getChildren().stream())
                .filter(Button.class::isInstance);
    }

    private double fittingZoom() {
        double fitting = Math.min(
                (scroller.getWidth() - 4) / Math.max(1, canvas.getPrefWidth()),
                (scroller.getHeight() - 4) / Math.max(1, canvas.getPrefHeight()));
        return Math.max(SMALLEST, Math.min(LARGEST, fitting));
    }

    private void setZoom(double factor) {
        zoom.setX(factor);
        zoom.setY(factor);
    }
}
