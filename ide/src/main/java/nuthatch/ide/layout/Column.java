package nuthatch.ide.layout;

import java.util.List;
import java.util.stream.IntStream;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.shape.Rectangle;

/** Panels one above another. A column takes room in the window only while it has some. */
public final class Column {
    private final ObservableList<Panel> panels = FXCollections.observableArrayList();
    final SplitPane view = new SplitPane();

    Column() {
        view.setOrientation(Orientation.VERTICAL);
        view.getStyleClass().add("column");
        // A divider's grip is wider than any column, and must not take the clicks of what is beside it.
        view.layoutBoundsProperty()
                .subscribe(bounds -> view.setClip(new Rectangle(bounds.getWidth(), bounds.getHeight())));
        panels.subscribe(this::arrange);
    }

    public ObservableList<Panel> panels() {
        return panels;
    }

    /** Shows these panels and no others, with dividers at these shares of the height. */
    public void show(List<Panel> wanted, double... dividers) {
        if (!wanted.equals(panels)) {
            panels.setAll(wanted);
            view.setDividerPositions(dividers);
        }
    }

    private void arrange() {
        view.getItems().setAll(panels.stream().map(Column::framed).toList());
        view.setDividerPositions(IntStream.range(1, panels.size())
                .mapToDouble(index -> (double) index / panels.size())
                .toArray());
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
