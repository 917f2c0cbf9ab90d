package nuthatch.ide.editing.hover;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.Separator;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;
import nuthatch.vm.analysis.text.Position;
import org.jspecify.annotations.Nullable;

/** An editor's popup. It stays while the pointer is near where it opened or on it, so that it can be clicked. */
final class HoverPopup {
    private static final double BELOW_POINTER = 14;
    private static final double LEFT_OF_POINTER = 16;

    /** How far the pointer may stray on its way to the card. */
    private static final double REACH = 20;

    private final Node area;
    private final Popup popup = new Popup();
    private @Nullable Position subject;
    private Point2D pointer = Point2D.ZERO;

    HoverPopup(Node area) {
        this.area = area;
        popup.setAutoHide(true);
        popup.setConsumeAutoHidingEvents(false);
        popup.setOnHidden(event -> hide());
        // A popup is offered its owner's keys first, and a card must not take them from the editor.
        popup.addEventFilter(KeyEvent.KEY_PRESSED, event -> hide());
        area.addEventFilter(MouseEvent.MOUSE_MOVED, event -> {
            if (subject != null && pointer.distance(event.getScreenX(), event.getScreenY()) > REACH * zoom()) {
                hide();
            }
        });
        area.addEventHandler(MouseEvent.MOUSE_EXITED, event -> {
            if (!isUnder(event)) {
                hide();
            }
        });
        for (EventType<? extends InputEvent> gesture :
                List.of(KeyEvent.KEY_PRESSED, MouseEvent.MOUSE_PRESSED, ScrollEvent.SCROLL)) {
            area.addEventFilter(gesture, event -> hide());
        }
        area.focusedProperty().subscribe((was, focused) -> hide());
    }

    boolean isAbout(Position position) {
        return popup.isShowing() && position.equals(subject);
    }

    /**
     * Starts a new card, and returns a function to fill each of its sections. Those do nothing once the pointer has
     * moved on.
     */
    List<Consumer<Node>> begin(Position position, Point2D onScreen, int sections) {
        hide();
        subject = position;
        pointer = onScreen;
        var card = new VBox();
        card.getStyleClass().add("hover-card");
        popup.getContent().setAll(card);
        Map<Integer, Node> answers = new TreeMap<>();
        return IntStream.range(0, sections)
                .<Consumer<Node>>mapToObj(section -> answer -> {
                    answers.put(section, answer);
                    show(card, answers.values());
                })
                .toList();
    }

    void hide() {
        subject = null;
        popup.hide();
        popup.getContent().clear();
    }

    private boolean isUnder(MouseEvent event) {
        return popup.isShowing()
                && new Rectangle2D(popup.getX(), popup.getY(), popup.getWidth(), popup.getHeight())
                        .contains(event.getScreenX(), event.getScreenY());
    }

    private double zoom() {
        return area.getLocalToSceneTransform().getMyy();
    }

    private void show(VBox card, Collection<Node> sections) {
        if (popup.getContent().contains(card)) {
            card.getChildren().clear();
            for (Node section : sections) {
                if (!card.getChildren().isEmpty()) {
                    card.getChildren().add(new Separator());
                }
                card.getChildren().add(section);
            }
            popup.show(area, pointer.getX() - LEFT_OF_POINTER * zoom(), pointer.getY() + BELOW_POINTER * zoom());
        }
    }
}
