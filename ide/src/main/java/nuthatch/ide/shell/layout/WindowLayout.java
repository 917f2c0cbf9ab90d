package nuthatch.ide.shell.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import nuthatch.icons.Icon;
import nuthatch.ide.model.state.Store;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.action.Actions;
import nuthatch.ide.shell.action.MainMenu;

/**
 * The places in the window.
 *
 * <pre>
 * | menus and toolbar                            |
 * | sidebar | editors | inspectors | code | stack |
 * | dock                                         |
 * | status bar                                   |
 * </pre>
 */
public final class WindowLayout {
    /** In a narrower window, the side bar is hidden while a session's columns show. */
    private static final double WIDTH_FOR_ALL = 1550;
    /** In a narrower window, the VM stack is hidden too. */
    private static final double WIDTH_FOR_STACK = 1100;
    /** If a session's columns and the dock together have less height than this or the next, the dock is hidden. */
    private static final double HEIGHT_FOR_PICTURE = 560;

    private static final double HEIGHT_FOR_LISTS = 400;

    private final Column sidebar;
    private final Column inspectors;
    private final Column stackColumn;
    private final Column codeColumn;
    private final Column wideColumn;
    private final Column hostColumn;
    private final Dock dock;
    private final Side sidebarSide;
    private final Side stackSide;
    private final Side dockSide;
    private final BooleanProperty settled = new SimpleBooleanProperty();

    private final BorderPane middle = new BorderPane();
    private final Split across = new Split(Orientation.HORIZONTAL, middle);
    private final Split down = new Split(Orientation.VERTICAL, across);
    private final VBox strips = new VBox();
    private final Store state;

    /** The sizes of the places, and which are hidden, are kept in a store. */
    public WindowLayout(Store state) {
        this.state = state;
        Store.Table<Column.Dividers> dividers = state.table("dividers", Column.Dividers.class);
        sidebar = new Column(dividers);
        inspectors = new Column(dividers);
        stackColumn = new Column(dividers);
        codeColumn = new Column(dividers);
        wideColumn = new Column(dividers);
        hostColumn = new Column(dividers);

        Store.Table<Side.Choice> choices = state.table("layout", Side.Choice.class);
        sidebarSide = new Side(choices, "sidebar", 240, 0.3);
        stackSide = new Side(choices, "stack", 340, 0.45);
        dockSide = new Side(choices, "dock", 170, 0.34);
        dock = new Dock(dockSide);
        across.addBefore(sidebar.view, sidebarSide, sidebarSide.shown);
        addColumn(wideColumn, new Side(choices, "wide", Double.MAX_VALUE, 0.52));
        addColumn(hostColumn, new Side(choices, "host", 340, 0.4));
        addColumn(stackColumn, stackSide);
        addColumn(codeColumn, new Side(choices, "code", 270, 0.35));
        addColumn(inspectors, new Side(choices, "inspectors", 300, 0.4));
        down.addAfter(dock.view, dockSide, dockSide.shown);
        down.layoutBoundsProperty().subscribe((before, now) -> makeRoom());
    }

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

    /** For a session's bytecode, beside its VM stack. It appears when it is given panels. */
    public Column codeColumn() {
        return codeColumn;
    }

    /** For a picture that needs half of the window. It appears when it is given panels. */
    public Column wideColumn() {
        return wideColumn;
    }

    /** For the stack of a C++ file. It appears when it is given panels. */
    public Column hostColumn() {
        return hostColumn;
    }

    /** Puts a strip under the editors. */
    public void addBelowEditors(Node strip) {
        strips.getChildren().add(strip);
    }

    /** Wraps a part that is slow to make, and that the window can do without when it is first drawn. */
    public Node later(Supplier<Node> part) {
        return new Deferred(part, settled);
    }

    /** Makes and shows the parts that {@link #later} has wrapped. */
    public void settle() {
        settled.set(true);
    }

    public Dock dock() {
        return dock;
    }

    public void addActions(Actions actions) {
        actions.add(
                MainMenu.VIEW,
                sidebarSide.toggle("Side Bar").shortcut("Shortcut+B"),
                dockSide.toggle("Panel").shortcut("Shortcut+J"),
                stackSide.toggle("VM Stack").enabledWhen(Bindings.isNotEmpty(stackColumn.panels())));
        actions.add(
                MainMenu.GO,
                new Action("Editor", () -> Focus.enter(middle.getCenter())).shortcut("Shortcut+1"),
                new Action("Files", () -> {
                            sidebarSide.show();
                            Focus.enter(sidebar.view);
                        })
                        .shortcut("Shortcut+Shift+E"),
                new Action("Next Pane", () -> Focus.cycle(panes(), 1)).shortcut("F6"),
                new Action("Previous Pane", () -> Focus.cycle(panes(), -1)).shortcut("Shift+F6"));
    }

    /** Puts the window together. All actions must have been added. */
    public Parent assemble(Actions actions, Node notices, Node editors, Region statusBar) {
        middle.setTop(notices);
        middle.setCenter(editors);
        middle.setBottom(strips);
        ObjectProperty<String> front = state.property("panel", String.class, dock.front.get());
        dock.bringToFront(front.get());
        dock.front.subscribe((before, now) -> front.set(now));

        // Where both do not fit, as on a zoomed projector, the toolbar moves down rather than squeeze the menus.
        var top = new FlowPane(Icon.NUTHATCH.node(22), actions.menuBar(), actions.toolbar());
        top.getStyleClass().add("top-bar");
        var frame = new BorderPane(down, top, null, new LayoutBoundary(statusBar), null);
        frame.getStyleClass().add("frame");
        return frame;
    }

    private void addColumn(Column column, Side side) {
        across.addAfter(column.view, side, Bindings.isNotEmpty(column.panels()).and(side.shown));
        column.panels().subscribe(this::makeRoom);
    }

    /** Hides places for which there is no room, whether the screen is small or the window is zoomed in. */
    private void makeRoom() {
        boolean picture = !wideColumn.panels().isEmpty();
        boolean lists = !inspectors.panels().isEmpty();
        sidebarSide.setCrowded(picture || (lists && down.getWidth() < WIDTH_FOR_ALL));
        stackSide.setCrowded(down.getWidth() < WIDTH_FOR_STACK);
        dockSide.setCrowded(down.getHeight() < (picture ? HEIGHT_FOR_PICTURE : lists ? HEIGHT_FOR_LISTS : 0));
    }

    private List<Node> panes() {
        var panes = new ArrayList<Node>(sidebarSide.shown.get() ? sidebar.view.getItems() : List.of());
        Set<Node> sides = middle.getCenter().lookupAll(".editor-tabs");
        panes.addAll(sides.size() > 1 ? sides : List.of(middle.getCenter()));
        panes.add(middle.getTop());
        Stream.of(inspectors, codeColumn, stackColumn, hostColumn, wideColumn)
                .filter(column -> column.view.isVisible())
                .forEach(column -> panes.addAll(column.view.getItems()));
        panes.add(dock.view);
        return panes;
    }
}
