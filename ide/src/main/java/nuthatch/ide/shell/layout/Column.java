package nuthatch.ide.shell.layout;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.shape.Rectangle;
import nuthatch.ide.model.state.Store;

/** Panels one above another. A column takes room in the window only while it has some. */
public final class Column {
    private final ObservableList<Panel> panels = FXCollections.observableArrayList();
    final SplitPane view = new SplitPane();

    /** A stored format: shares of the height. */
    record Dividers(List<Double> at) {
        Dividers {
            at = List.copyOf(at);
        }
    }

    private final Store.Table<Dividers> kept;
    /** Each panel with its heading. A heading stays bound to its panel's count, so it is made only once. */
    private final Map<Panel, Node> frames = new HashMap<>();

    private double[] usual = {};

    /** The store keeps the positions of the dividers, separately for each set of panels. */
    Column(Store.Table<Dividers> kept) {
        this.kept = kept;
        view.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> {
            if (!event.isStillSincePress() && panels.size() > 1) {
                kept.put(
                        key(),
                        new Dividers(DoubleStream.of(view.getDividerPositions())
                                .boxed()
                                .toList()));
            }
        });
        view.setOrientation(Orientation.VERTICAL);
        view.getStyleClass().add("column");
        // A divider's grip sticks out of the column. Clip it, so that it does not take the clicks of what is beside it.
        view.layoutBoundsProperty()
                .subscribe(bounds -> view.setClip(new Rectangle(bounds.getWidth(), bounds.getHeight())));
        panels.subscribe(this::arrange);
        // A split pane gives each panel an equal part of a change of height, as when the window is maximised. Restore
        // the shares.
        view.heightProperty().subscribe((before, now) -> Platform.runLater(() -> placeDividers(usual)));
    }

    public ObservableList<Panel> panels() {
        return panels;
    }

    /** Shows these panels and no others, with dividers at these shares of the height until the user moves them. */
    public void show(List<Panel> wanted, double... dividers) {
        if (!wanted.equals(panels)) {
            panels.setAll(wanted);
            placeDividers(dividers);
        }
    }

    private void arrange() {
        view.getItems()
                .setAll(panels.stream()
                        .map(panel -> frames.computeIfAbsent(panel, Column::framed))
                        .toList());
        // The first panel is the one most used.
        placeDividers(IntStream.range(1, panels.size())
                .mapToDouble(index -> (index + 0.5) / (panels.size() + 0.5))
                .toArray());
    }

    private void placeDividers(double... shares) {
        usual = shares;
        Dividers chosen = kept.entries().get(key());
        view.setDividerPositions(
                chosen == null
                        ? usual
                        : chosen.at().stream().mapToDouble(share -> share).toArray());
    }

    private String key() {
        return panels.stream().map(Panel::title).collect(Collectors.joining(", "));
    }

    private static Node framed(Panel panel) {
        var header = new HBox(panel.heading(), Labels.spring());
        header.getChildren().addAll(panel.toolButtons());
        header.getStyleClass().add("panel-header");
        var frame = new BorderPane(panel.content());
        frame.setTop(header);
        frame.setMinSize(0, 0);
        return frame;
    }
}
