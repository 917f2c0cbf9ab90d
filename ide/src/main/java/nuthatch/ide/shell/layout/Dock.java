package nuthatch.ide.shell.layout;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.geometry.Pos;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import nuthatch.ide.shell.action.Action;

/** Panels behind a row of titles, one showing at a time. */
public final class Dock {
    private final ToggleGroup group = new ToggleGroup();
    private final Map<Panel, ToggleButton> buttons = new HashMap<>();
    private final HBox titles = new HBox();
    private final HBox tools = new HBox();
    final BorderPane view = new BorderPane();
    private final Map<Panel, Double> neededHeights = new HashMap<>();
    private final Side side;

    /** The title of the panel in front. */
    final StringProperty front = new SimpleStringProperty("");

    Dock(Side side) {
        this.side = side;
        var header = new HBox(titles, Labels.spring(), tools);
        header.getStyleClass().add("panel-header");
        tools.setAlignment(Pos.CENTER);
        view.setTop(header);
        view.setMinHeight(0);
        view.getStyleClass().add("dock");
    }

    /** Returns an action that shows the panel and gives it the keyboard. */
    public Action add(Panel panel) {
        var button = new ToggleButton("", panel.heading());
        button.getStyleClass().setAll("dock-title");
        button.setAccessibleText(panel.title());
        button.setToggleGroup(group);
        button.setFocusTraversable(false);
        button.setOnAction(event -> show(panel));
        buttons.put(panel, button);
        titles.getChildren().add(button);
        if (buttons.size() == 1) {
            bringToFront(panel);
        }
        return new Action(panel.title(), () -> {
            show(panel);
            Focus.enter(panel.content());
        });
    }

    /** Does nothing if no panel has the title. */
    void bringToFront(String title) {
        buttons.keySet().stream()
                .filter(panel -> panel.title().equals(title))
                .findFirst()
                .ifPresent(this::bringToFront);
    }

    /** Brings a panel that has been added to the front, and opens the dock if it was hidden. */
    public void show(Panel panel) {
        bringToFront(panel);
        side.show();
    }

    /** The dock grows to a height while a panel is in front. */
    public void setNeededHeight(Panel panel, double height) {
        neededHeights.put(panel, height);
        if (panel.title().equals(front.get())) {
            side.need(height);
        }
    }

    private void bringToFront(Panel panel) {
        requireNonNull(buttons.get(panel)).setSelected(true);
        tools.getChildren().setAll(panel.toolButtons());
        view.setCenter(panel.content());
        front.set(panel.title());
        side.need(neededHeights.getOrDefault(panel, 0.0));
    }
}
