package nuthatch.ide.layout;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import nuthatch.icons.Icon;
import nuthatch.ide.action.Action;
import nuthatch.ide.action.Actions;
import nuthatch.ide.action.Topic;
import nuthatch.ide.state.Store;
import org.jspecify.annotations.Nullable;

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
public final class Frame {
    /** In a narrower window, the side bar steps aside for a session's columns. */
    private static final double ROOM_FOR_ALL = 1550;

    private final Column sidebar;
    private final Column inspectors;
    private final Column stackColumn;
    private final Column codeColumn;
    private final Column wideColumn;
    private final Dock dock = new Dock();
    private final BooleanProperty sidebarVisible = new SimpleBooleanProperty(true);
    private final BooleanProperty settled = new SimpleBooleanProperty();
    private final BooleanProperty sidebarAside = new SimpleBooleanProperty();
    private final BooleanBinding sidebarShown = sidebarVisible.and(sidebarAside.not());

    private final BorderPane middle = new BorderPane();
    private final VBox strips = new VBox();
    private final Store state;
    private final Store.Table<Side> sides;
    private final DoubleProperty dockHeight;
    private final Map<String, Double> neededHeights = new HashMap<>();
    private @Nullable Growth growth;

    private record Growth(double from, double to) {}

    /** A stored format. */
    private record Side(double size, boolean hidden) {}

    /** The sizes of the places, and which are hidden, are kept in a store. */
    public Frame(Store state) {
        this.state = state;
        this.sides = state.table("layout", Side.class);
        dockHeight = kept("dock", 170, dock.visible);
        Store.Table<Column.Dividers> dividers = state.table("dividers", Column.Dividers.class);
        sidebar = new Column(dividers);
        inspectors = new Column(dividers);
        stackColumn = new Column(dividers);
        codeColumn = new Column(dividers);
        wideColumn = new Column(dividers);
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

    /** Puts a strip under the editors. */
    public void addBelowEditors(Node strip) {
        strips.getChildren().add(strip);
    }

    /** Wraps a part that is slow to make ready, and that the first picture of the window can do without. */
    public Node later(Supplier<Node> part) {
        return new Deferred(part, settled);
    }

    /** Lets the {@link #later} parts in. */
    public void settle() {
        settled.set(true);
    }

    public Dock dock() {
        return dock;
    }

    /** Shows a panel that needs some height. From now on the dock grows to that while the panel is in front. */
    public void showTall(Panel panel, double height) {
        neededHeights.put(panel.title(), height);
        dock.show(panel);
        fitDock();
    }

    private void fitDock() {
        // A height that the user has chosen since stays.
        double usual = growth != null && dockHeight.get() == growth.to ? growth.from : dockHeight.get();
        growth = new Growth(usual, Math.max(usual, neededHeights.getOrDefault(dock.front.get(), 0.0)));
        dockHeight.set(growth.to);
    }

    public void addActions(Actions actions) {
        actions.add(
                Topic.VIEW,
                new Action("Side Bar", () -> showSidebar(!sidebarShown.get()))
                        .shortcut("Shortcut+B")
                        .checkedWhen(sidebarShown),
                toggle("Panel", "Shortcut+J", dock.visible));
        actions.add(
                Topic.GO,
                new Action("Editor", () -> Focus.enter(middle.getCenter())).shortcut("Shortcut+1"),
                new Action("Files", () -> {
                            showSidebar(true);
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
        dock.show(front.get());
        dock.front.subscribe((before, now) -> {
            front.set(now);
            fitDock();
        });

        var across = new Split(Orientation.HORIZONTAL, middle);
        across.addBefore(sidebar.view, kept("sidebar", 240, sidebarVisible), sidebarShown);
        addColumn(
                across,
                wideColumn,
                kept("wide", Screen.getPrimary().getVisualBounds().getWidth() * 0.55));
        addColumn(across, stackColumn, kept("stack", 340));
        addColumn(across, codeColumn, kept("code", 270));
        addColumn(across, inspectors, kept("inspectors", 300));
        var down = new Split(Orientation.VERTICAL, across);
        down.addAfter(dock.view, dockHeight, dock.visible);

        // Where both do not fit, as on a zoomed projector, the toolbar moves down rather than squeeze the menus.
        var top = new FlowPane(Icon.NUTHATCH.node(22), actions.menuBar(), actions.toolbar());
        top.getStyleClass().add("top-bar");
        var frame = new BorderPane(down, top, null, new Island(statusBar), null);
        frame.getStyleClass().add("frame");
        return frame;
    }

    private void addColumn(Split across, Column column, DoubleProperty size) {
        across.addAfter(column.view, size, Bindings.isNotEmpty(column.panels()));
        column.panels()
                .subscribe(() -> sidebarAside.set(!wideColumn.panels().isEmpty()
                        || (!inspectors.panels().isEmpty() && across.getWidth() < ROOM_FOR_ALL)));
    }

    private void showSidebar(boolean shown) {
        sidebarAside.set(false);
        sidebarVisible.set(shown);
    }

    private DoubleProperty kept(String name, double usualSize) {
        return kept(name, usualSize, new SimpleBooleanProperty(true));
    }

    /** The size of a side, which starts as it was stored, as does whether it shows. */
    private DoubleProperty kept(String name, double usualSize, BooleanProperty visible) {
        Side stored = sides.entries().getOrDefault(name, new Side(usualSize, false));
        var size = new SimpleDoubleProperty(stored.size());
        visible.set(!stored.hidden());
        Runnable store = () -> sides.put(name, new Side(size.get(), !visible.get()));
        size.subscribe((before, now) -> store.run());
        visible.subscribe((before, now) -> store.run());
        return size;
    }

    private List<Node> panes() {
        var panes = new ArrayList<Node>(sidebarShown.get() ? sidebar.view.getItems() : List.of());
        Collections.addAll(panes, middle.getCenter(), middle.getTop());
        List.of(inspectors, codeColumn, stackColumn, wideColumn)
                .forEach(column -> panes.addAll(column.view.getItems()));
        panes.add(dock.view);
        return panes;
    }

    private static Action toggle(String title, String keys, BooleanProperty visible) {
        return new Action(title, () -> visible.set(!visible.get()))
                .shortcut(keys)
                .checkedWhen(visible);
    }
}
