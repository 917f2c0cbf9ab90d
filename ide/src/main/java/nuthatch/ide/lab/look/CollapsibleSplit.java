package nuthatch.ide.lab.look;

import javafx.application.Platform;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.input.MouseEvent;

/**
 * Two panes with a divider between them, of which either can be away. Unlike a plain split pane, it keeps their shares
 * of the room as panes come and go and as the window is zoomed.
 */
public final class CollapsibleSplit {
    private final SplitPane view = new SplitPane();
    private final Node first;
    private final Node second;
    private double share;

    /** Takes the share of the room that the first has until the user moves the divider. */
    public CollapsibleSplit(Orientation orientation, double firstShare, Node first, Node second) {
        this.first = first;
        this.second = second;
        share = firstShare;
        view.setOrientation(orientation);
        view.setMinSize(0, 0);
        view.layoutBoundsProperty().subscribe((before, now) -> divideAfterLayout());
        view.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> {
            if (!event.isStillSincePress() && view.getItems().size() == 2) {
                share = view.getDividerPositions()[0];
            }
        });
        show(true, true);
    }

    public SplitPane view() {
        return view;
    }

    public void setShare(double firstShare) {
        share = firstShare;
        divideAfterLayout();
    }

    public void show(boolean withFirst, boolean withSecond) {
        include(first, withFirst, 0);
        include(second, withSecond, view.getItems().size());
    }

    private void include(Node pane, boolean wanted, int index) {
        if (!wanted) {
            view.getItems().remove(pane);
        } else if (!view.getItems().contains(pane)) {
            view.getItems().add(index, pane);
            divideAfterLayout();
        }
    }

    /** A split pane that is being resized moves its divider as it sees fit. */
    private void divideAfterLayout() {
        view.setDividerPositions(share);
        Platform.runLater(() -> view.setDividerPositions(share));
    }
}
