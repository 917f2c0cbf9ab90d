package nuthatch.ide.debugging.breakpoints;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import nuthatch.debugger.session.ThrowFilter;
import nuthatch.icons.Icon;
import nuthatch.ide.model.document.Location;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.ide.shell.layout.Panel;
import nuthatch.ide.shell.layout.RowCell;

/** The list of breakpoints, beside the kinds of throw to stop at. */
public final class BreakpointsPane {
    private final Breakpoints breakpoints;
    private final BreakpointActions actions;
    private final Workspace workspace;
    private final ListView<StopPoint> list = new ListView<>();

    public BreakpointsPane(Breakpoints breakpoints, BreakpointActions actions, Workspace workspace) {
        this.breakpoints = breakpoints;
        this.actions = actions;
        this.workspace = workspace;
        list.setId("breakpoints");
        list.setAccessibleText("Breakpoints");
        list.setCellFactory(view -> new PointCell());
        list.setPlaceholder(Labels.placeholder(
                Icon.BREAKPOINT, "The lines where a script will stop. Click a line number or press F9 to add one."));
        list.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        breakpoints.all().subscribe(this::update);
        breakpoints.withoutLine().subscribe(this::update);
        breakpoints.unbound().subscribe((before, now) -> list.refresh());
        update();
    }

    public Panel panel() {
        var filters = new VBox(
                Labels.styled("Stop at throws", "remark"),
                checkBox("Uncaught", ThrowFilter.UNCAUGHT),
                checkBox("Caught", ThrowFilter.CAUGHT),
                checkBox("logerr", ThrowFilter.LOGERR));
        filters.getStyleClass().add("throw-filters");
        var view = new BorderPane(list, null, null, null, filters);
        view.getStylesheets().add(BreakpointStyle.STYLESHEET);
        return new Panel(
                "Breakpoints", view, List.of(actions.addFunction, actions.removeAll), Bindings.size(list.getItems()));
    }

    private CheckBox checkBox(String title, ThrowFilter kind) {
        Action flip = actions.filter(kind);
        var box = new CheckBox(title);
        box.setAccessibleText(flip.title());
        box.setOnAction(event -> flip.run());
        breakpoints.throwFilters().subscribe(filters -> box.setSelected(filters.contains(kind)));
        return box;
    }

    private void update() {
        int selected = list.getSelectionModel().getSelectedIndex();
        list.getItems()
                .setAll(Stream.concat(breakpoints.withoutLine().stream(), breakpoints.all().stream())
                        .toList());
        list.getSelectionModel().select(Math.min(selected, list.getItems().size() - 1));
    }

    private void press(KeyEvent event) {
        StopPoint selected = list.getSelectionModel().getSelectedItem();
        if (selected == null) {
            return;
        }
        switch (event.getCode()) {
            case ENTER -> placeOf(selected).ifPresent(workspace::show);
            case SPACE -> actions.flip(selected);
            case F2 -> actions.edit(selected);
            case DELETE -> breakpoints.remove(selected);
            default -> {
                return;
            }
        }
        event.consume();
    }

    private static Optional<Location> placeOf(StopPoint point) {
        return point instanceof Breakpoint breakpoint ? Optional.of(breakpoint.location()) : Optional.empty();
    }

    private final class PointCell extends RowCell<StopPoint> {
        PointCell() {
            // The list keeps the keyboard, since Delete and Space are for the row that was clicked.
            onClick(point -> placeOf(point).ifPresent(workspace::reveal));
            setMenu(actions::menuFor);
        }

        @Override
        protected Node render(StopPoint point) {
            BreakpointStyle looks = BreakpointStyle.of(point, breakpoints);
            var enabled = new CheckBox();
            enabled.setSelected(point.rule().enabled());
            enabled.setAccessibleText("Enabled");
            enabled.setFocusTraversable(false);
            enabled.setOnAction(event -> actions.flip(point));
            enabled.setOnMouseClicked(Event::consume);
            String folder = point instanceof Breakpoint breakpoint && breakpoint.origin() instanceof Origin.OnDisk file
                    ? String.valueOf(file.path().getParent())
                    : "";
            var row = new HBox(
                    enabled,
                    looks.icon().node(),
                    Labels.whole(point.title(), "title"),
                    Labels.styled(looks.remark(), "rule"),
                    Labels.spring(),
                    Labels.styled(folder, "remark"));
            for (Action action : List.of(
                    new Action("Edit Breakpoint…", () -> actions.edit(point)).icon(Icon.EDIT),
                    new Action("Remove Breakpoint", () -> breakpoints.remove(point)).icon(Icon.CLOSE))) {
                row.getChildren().add(action.toolButton());
            }
            row.getStyleClass().add("place");
            setAccessibleText(point.title() + (point.rule().enabled() ? " " : ", disabled ") + looks.remark());
            return row;
        }
    }
}
