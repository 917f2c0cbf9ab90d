package nuthatch.ide.shell.pick;

import java.util.BitSet;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.event.Event;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.ide.shell.layout.RowCell;

/** Draws a row, with the letters that the query matched in bold. */
final class PickCell extends RowCell<Pick> {
    private final Supplier<String> query;

    PickCell(Supplier<String> query, Consumer<Pick> choose) {
        this.query = query;

        // The list must not take the focus from the field.
        addEventFilter(MouseEvent.MOUSE_PRESSED, Event::consume);
        addEventFilter(MouseEvent.MOUSE_RELEASED, Event::consume);
        onClick(choose);
    }

    @Override
    protected Node render(Pick pick) {
        setAccessibleText(pick.label() + " " + pick.detail());
        if (pick.effect() == null && pick.keys().isEmpty()) {
            return Labels.styled(pick.label(), "note");
        } else if (pick.effect() == null) {
            setAccessibleText(pick.label() + " " + pick.keys());
            var row =
                    new HBox(Labels.whole(pick.label(), "note"), Labels.spring(), Labels.styled(pick.keys(), "remark"));
            row.getStyleClass().addAll("place", "unavailable");
            return row;
        }
        var slot = new StackPane();
        slot.getStyleClass().add("slot");
        if (pick.icon() != null) {
            slot.getChildren().add(pick.icon().node());
        }
        Label keys = Labels.styled(pick.keys(), "remark");
        keys.setMinWidth(USE_PREF_SIZE);
        var row = new HBox(slot, label(pick.label()), Labels.styled(pick.detail(), "remark"), Labels.spring(), keys);
        row.getStyleClass().add("place");
        return row;
    }

    private Node label(String text) {
        BitSet matched = Fuzzy.matched(query.get(), text);
        var pieces = new HBox();
        pieces.setAlignment(Pos.CENTER_LEFT);
        pieces.setMinWidth(USE_PREF_SIZE);
        int start = 0;
        for (int end = 1; end <= text.length(); end++) {
            if (end == text.length() || matched.get(end) != matched.get(start)) {
                pieces.getChildren()
                        .add(Labels.styled(text.substring(start, end), matched.get(start) ? "matched" : "unmatched"));
                start = end;
            }
        }
        return pieces;
    }
}
