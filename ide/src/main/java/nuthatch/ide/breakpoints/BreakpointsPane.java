package nuthatch.ide.breakpoints;

import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import nuthatch.icons.Icon;
import nuthatch.ide.action.Action;
import nuthatch.ide.action.Actions;
import nuthatch.ide.action.Topic;
import nuthatch.ide.document.Document;
import nuthatch.ide.document.Origin;
import nuthatch.ide.layout.Labels;
import nuthatch.ide.layout.Panel;
import nuthatch.ide.layout.PlaceList;
import nuthatch.ide.workspace.Workspace;

/** The list of breakpoints, and the actions on them. */
public final class BreakpointsPane {
    private final Breakpoints breakpoints;
    private final Workspace workspace;
    private final Action toggle;
    private final Action removeAll;

    public BreakpointsPane(Breakpoints breakpoints, Workspace workspace) {
        this.breakpoints = breakpoints;
        this.workspace = workspace;
        toggle = new Action("Toggle Breakpoint", () -> workspace.active().ifPresent(this::toggleAtCaret))
                .icon(Icon.BREAKPOINT)
                .shortcut("F9")
                .enabledWhen(workspace.hasActiveProperty());
        removeAll = new Action("Remove All Breakpoints", () -> breakpoints.remove(any -> true))
                .icon(Icon.CLEAR)
                .enabledWhen(Bindings.isNotEmpty(breakpoints.all()));
    }

    public void addActions(Actions actions) {
        actions.add(Topic.RUN, toggle, removeAll);
    }

    public Panel panel() {
        var list = new PlaceList<>(
                breakpoints.all(),
                BreakpointsPane::describe,
                breakpoint -> workspace.show(breakpoint.location()),
                Labels.placeholder(
                        Icon.BREAKPOINT,
                        "The lines where a script will stop. Click a line number or press " + toggle.keys()
                                + " to add one."));
        list.setId("breakpoints");
        list.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            Breakpoint selected = list.getSelectionModel().getSelectedItem();
            if (event.getCode() == KeyCode.DELETE && selected != null) {
                breakpoints.remove(selected::equals);
            }
        });
        return new Panel("Breakpoints", list, List.of(removeAll), Bindings.size(breakpoints.all()));
    }

    private void toggleAtCaret(Document document) {
        breakpoints.toggle(document, document.caretProperty().get().line());
    }

    private static PlaceList.Row describe(Breakpoint breakpoint) {
        String folder = breakpoint.origin() instanceof Origin.OnDisk file
                ? String.valueOf(file.path().getParent())
                : "";
        return new PlaceList.Row(Icon.BREAKPOINT, breakpoint.origin().name() + ":" + (breakpoint.line() + 1), folder);
    }
}
