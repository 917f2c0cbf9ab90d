package nuthatch.ide.debugging.diagram;

import java.util.List;
import java.util.Locale;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import nuthatch.debugger.session.DebugVariable;
import nuthatch.icons.Icon;
import nuthatch.ide.debugging.variables.ValueLabels;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.ide.shell.layout.Phrases;

/** Draws one box. A row whose object can be opened or closed is a button. */
final class BoxView extends VBox {
    private static final int SHORT_NAME = 9;
    private static final int LONG_NAME = 13;
    private static final String FUNCTION = "function";

    /** The width of a letter in the monospaced font of names and values. */
    private static final double LETTER = 7.8;

    private final Diagram diagram;

    BoxView(Box box, Diagram diagram) {
        this.diagram = diagram;
        getStyleClass().addAll("box", box.kind().name().toLowerCase(Locale.ROOT).replace('_', '-') + "-box");
        setAlignment(box.isCell() ? Pos.CENTER : Pos.TOP_CENTER);
        if (!box.isCell()) {
            // A long title takes the room of the box's kind, which its colour and shape show anyway.
            String remark = box.isFrame() || box.title().length() <= SHORT_NAME ? box.remark() : "";
            var header = new HBox(
                    ValueLabels.explained(Labels.styled(box.title(), "name"), box.about()),
                    Labels.spring(),
                    Labels.whole(remark, "kind"));
            header.getStyleClass().add("header");
            getChildren().add(sized(header, Layout.ROW));
        }
        box.slots().forEach(slot -> getChildren().add(sized(row(box, slot), box.isCell() ? Layout.CELL : Layout.ROW)));
        if (box.hidden() > 0) {
            var more = new HBox(Labels.styled(String.format(Locale.ENGLISH, "%,d more", box.hidden()), "remark"));
            getChildren()
                    .add(sized(
                            diagram.canLengthen(box)
                                    ? button(more, "Show more", box, () -> diagram.lengthen(box))
                                    : more,
                            Layout.ROW));
            more.getStyleClass().add("slot");
        }
    }

    Node rowAt(int index) {
        return getChildren().get(getChildren().get(0).getStyleClass().contains("header") ? index + 1 : index);
    }

    /** About the width that shows all of it. Besides its letters, a row has padding, and a cell its badge. */
    static double widthOf(Box box) {
        int row = box.slots().stream().mapToInt(BoxView::lettersOf).max().orElse(0);
        return Math.max(box.title().length() * LETTER + 20, row * LETTER + (box.isCell() ? 72 : 30));
    }

    private static int lettersOf(Box.Slot slot) {
        DebugVariable variable = slot.variable();
        String value = isNamedFunction(variable) ? FUNCTION : variable.value();
        return variable.name().length() + (slot.target() != null ? 3 : value.length() + (slot.canOpen() ? 2 : 0));
    }

    /** Whether a variable holds a function of the same name, so that showing its value would only repeat the name. */
    private static boolean isNamedFunction(DebugVariable variable) {
        return variable.type().equals(FUNCTION) && variable.value().contains(" " + variable.name() + "(");
    }

    private Region row(Box box, Box.Slot slot) {
        var row = new HBox();
        row.getStyleClass().add("slot");
        DebugVariable variable = slot.variable();
        if (slot.role() == Box.Role.HOME) {
            return row;
        }
        row.getChildren()
                .addAll(
                        Labels.whole(
                                Phrases.shortened(
                                        variable.name(), box.kind() == Box.Kind.CLOSED_CELL ? SHORT_NAME : LONG_NAME),
                                "name"),
                        Labels.spring());
        if (slot.role() == Box.Role.FREE) {
            row.getStyleClass().add("free");
            row.getChildren().add(Labels.styled("free", "kind"));
            return row;
        }
        if (box.isCell()) {
            boolean open = box.kind() == Box.Kind.OPEN_CELL;
            Label badge = Labels.whole(open ? "open" : "closed", "cell-badge");
            badge.getStyleClass().add(badge.getText());
            row.getChildren().add(0, badge);
            Tooltip.install(row, new Tooltip(open ? "On the stack, in " + box.remark() : "It has left the stack"));
        }
        if (slot.target() == null) {
            Label value = ValueLabels.briefValue(variable);
            if (isNamedFunction(variable)) {
                value.setText(FUNCTION);
            }
            value.setMinWidth(0);
            row.getChildren().add(value);
        }
        if (!slot.canOpen()) {
            return row;
        }
        if (slot.target() == null) {
            row.getChildren().add(Icon.ADD.node(12));
        }
        return button(row, "Expand or collapse " + variable.name(), box, () -> diagram.toggle(slot));
    }

    /** Makes a row into a button. Its user data identifies it, so that it can be found again in the next picture. */
    private static Region button(HBox row, String purpose, Box box, Runnable effect) {
        var button = new Button("", row);
        button.getStyleClass().setAll("slot-button");
        button.setAccessibleText(purpose);
        button.setUserData(List.of(box.key(), purpose));
        button.setMaxWidth(Double.MAX_VALUE);
        row.prefWidthProperty().bind(button.widthProperty());
        button.setOnAction(event -> effect.run());
        return button;
    }

    private static Region sized(Region row, double height) {
        row.setMinSize(0, height);
        row.setPrefHeight(height);
        return row;
    }
}
