package nuthatch.ide.editor;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import javafx.animation.AnimationTimer;
import javafx.geometry.Point2D;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import nuthatch.ide.document.Document;
import nuthatch.ide.document.Marker;
import nuthatch.ide.text.Position;
import nuthatch.ide.text.Selection;
import nuthatch.ide.text.WordBounds;
import org.jspecify.annotations.Nullable;

/** Selects by characters, words or lines, and moves a selection that is dragged. */
final class Mouse {
    /** For each frame, as a share of how far the pointer is outside. */
    private static final double SCROLLING_SPEED = 0.3;

    private final Editor editor;
    private final Viewport viewport;
    private final AnimationTimer scrolling = new AnimationTimer() {
        @Override
        public void handle(long now) {
            viewport.scrollBy(
                    outside(pointer.getX(), viewport.getWidth()) * SCROLLING_SPEED,
                    outside(pointer.getY(), viewport.getHeight()) * SCROLLING_SPEED);
            follow();
        }
    };
    private Point2D pointer = Point2D.ZERO;
    private int clicks;
    /** What the press selected, and null when the button is up. */
    private @Nullable Selection origin;

    private boolean moving;

    Mouse(Editor editor, Viewport viewport) {
        this.editor = editor;
        this.viewport = viewport;
    }

    void listen() {
        viewport.addEventHandler(MouseEvent.MOUSE_PRESSED, this::press);
        viewport.addEventHandler(MouseEvent.MOUSE_DRAGGED, this::drag);
        viewport.addEventHandler(MouseEvent.MOUSE_RELEASED, this::release);
        editor.area().focusedProperty().subscribe((was, focused) -> stop());
        // What the press selected is somewhere else after an edit.
        editor.onEdit(edit -> stop());
    }

    private void press(MouseEvent event) {
        editor.area().requestFocus();
        event.consume();
        pointer = new Point2D(event.getX(), event.getY());
        Selection selection = editor.selection();
        boolean inSelection = character()
                .filter(under -> !under.isBefore(selection.start()) && under.isBefore(selection.end()))
                .isPresent();
        if (event.getButton() == MouseButton.PRIMARY) {
            clicks = event.isShiftDown() ? 1 : event.getClickCount();
            moving = inSelection
                    && clicks == 1
                    && !event.isShiftDown()
                    && editor.area().isEditable();
            origin = moving ? selection : event.isShiftDown() ? Selection.at(selection.anchor()) : unit();
            follow();
        } else if (event.getButton() == MouseButton.SECONDARY && !inSelection) {
            // The commands of the context menu act at the caret.
            editor.mark(Selection.at(place()));
        }
    }

    private void drag(MouseEvent event) {
        pointer = new Point2D(event.getX(), event.getY());
        if (origin != null && !viewport.getLayoutBounds().contains(pointer)) {
            scrolling.start();
        } else {
            scrolling.stop();
        }
        follow();
    }

    private void release(MouseEvent event) {
        Selection dragged = moving ? origin : null;
        stop();
        if (dragged != null) {
            Position target = place();
            if (target.isBefore(dragged.start()) || dragged.end().isBefore(target)) {
                move(dragged, target);
            } else {
                editor.mark(Selection.at(target));
            }
        }
    }

    private void stop() {
        scrolling.stop();
        if (moving) {
            viewport.showDropTarget(null);
        }
        origin = null;
        moving = false;
    }

    private void follow() {
        if (moving) {
            viewport.showDropTarget(place());
        } else if (origin != null) {
            Selection unit = unit();
            editor.mark(
                    unit.start().isBefore(origin.start())
                            ? new Selection(origin.end(), unit.start())
                            : new Selection(origin.start(), Collections.max(List.of(origin.end(), unit.end()))));
        }
    }

    private void move(Selection dragged, Position target) {
        Document document = editor.document();
        String text = document.text(dragged.start(), dragged.end()).withLineFeeds();
        Marker landing = document.markers().at(target);
        document.asOneStep(() -> {
            document.replace(dragged.start(), dragged.end(), "");
            Position start = landing.position();
            editor.select(new Selection(start, document.replace(start, start, text)));
        });
        landing.release();
    }

    /** What so many clicks at the pointer select. */
    private Selection unit() {
        Position place = place();
        Document document = editor.document();
        if (clicks < 2) {
            return Selection.at(place);
        } else if (clicks == 2) {
            return WordBounds.around(
                    document.line(place.line()).content(), character().orElse(place));
        }
        int next = editor.linesWith(place.line()).last() + 1;
        return new Selection(
                new Position(place.line(), 0),
                next < document.lineCount() ? new Position(next, 0) : document.endOf(place.line()));
    }

    private Position place() {
        return viewport.positionAt(pointer.getX(), pointer.getY());
    }

    private Optional<Position> character() {
        return viewport.characterAt(pointer.getX(), pointer.getY());
    }

    private static double outside(double coordinate, double extent) {
        return coordinate < 0 ? coordinate : Math.max(0, coordinate - extent);
    }
}
