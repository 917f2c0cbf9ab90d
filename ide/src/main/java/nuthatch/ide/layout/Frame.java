package nuthatch.ide.layout;

import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import nuthatch.icons.Icon;
import nuthatch.ide.action.Action;
import nuthatch.ide.action.Actions;
import nuthatch.ide.action.Topic;

/**
 * The places in the window.
 *
 * <pre>
 * | menus and toolbar                            |
 * | sidebar | editors | inspectors | stack column |
 * | dock                                         |
 * | status bar                                   |
 * </pre>
 */
public final class Frame {
    private final Column sidebar = new Column();
    private final Column inspectors = new Column();
    private final Column stackColumn = new Column();
    private final Dock dock = new Dock();
    private final BooleanProperty sidebarVisible = new SimpleBooleanProperty(true);

    public Column sidebar() {
        return sidebar;
    }

    /** For a session's call stack, variables and watches. It appears when it is given panels. */
    public Column inspectors() {
        return inspectors;
    }

    /** For a session's VM stack. It appears when it is given panels. */
    public Column stackColumn() {
        return stackColumn;
    }

    public Dock dock() {
        return dock;
    }

    public void addActions(Actions actions) {
        actions.add(
                Topic.VIEW,
                toggle("Side Bar", "Shortcut+B", sidebarVisible),
                toggle("Panel", "Shortcut+J", dock.visible));
    }

    /** Puts the window together. All actions must have been added. */
    public Parent assemble(Actions actions, Node notices, Node editors, Node statusBar) {
        var across = new Split(Orientation.HORIZONTAL, new BorderPane(editors, notices, null, null, null));
        across.addBefore(sidebar.view, 240, sidebarVisible);
        across.addAfter(stackColumn.view, 280, Bindings.isNotEmpty(stackColumn.panels()));
        across.addAfter(inspectors.view, 280, Bindings.isNotEmpty(inspectors.panels()));
        var down = new Split(Orientation.VERTICAL, across);
        down.addAfter(dock.view, 170, dock.visible);

        var top = new HBox(Icon.NUTHATCH.node(22), actions.menuBar(), actions.toolbar());
        top.getStyleClass().add("top-bar");
        var frame = new BorderPane(down, top, null, statusBar, null);
        frame.getStyleClass().add("frame");
        return frame;
    }

    private static Action toggle(String title, String keys, BooleanProperty visible) {
        return new Action(title, () -> visible.set(!visible.get()))
                .shortcut(keys)
                .checkedWhen(visible);
    }
}
