package nuthatch.ide.debugging.variables;

import java.util.List;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import nuthatch.debugger.session.CellInfo;
import nuthatch.ide.shell.layout.Labels;

/**
 * Says whether a captured variable is open, and in which slot, or closed. It takes only the room that the rest of its row
 * leaves, so it never cuts the value short. With little room it drops the slot, and with less it does not show.
 */
final class CellBadge extends Region {
    CellBadge(CellInfo cell) {
        List<String> longestFirst = cell.state() instanceof CellInfo.Open open
                ? List.of("open · slot " + open.index(), "open")
                : List.of("closed");
        for (String text : longestFirst) {
            Label badge = Labels.whole(text, "cell-badge");
            badge.getStyleClass().add(cell.state() instanceof CellInfo.Open ? "open" : "closed");
            getChildren().add(badge);
        }
        setAccessibleRole(AccessibleRole.TEXT);
        setAccessibleText(longestFirst.get(0));
        setMinWidth(0);
        setPrefWidth(0);
        HBox.setHgrow(this, Priority.ALWAYS);
    }

    @Override
    protected void layoutChildren() {
        boolean shown = false;
        for (Node badge : getChildren()) {
            badge.autosize();
            double spareWidth = getWidth() - badge.getLayoutBounds().getWidth();
            double spareHeight = getHeight() - badge.getLayoutBounds().getHeight();
            badge.relocate(snapPositionX(spareWidth), snapPositionY(spareHeight / 2));
            badge.setVisible(!shown && spareWidth >= 0);
            shown |= badge.isVisible();
        }
    }
}
