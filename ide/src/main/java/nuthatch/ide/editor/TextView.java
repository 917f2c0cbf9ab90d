package nuthatch.ide.editor;

import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.control.ContextMenu;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;
import nuthatch.ide.text.Position;
import nuthatch.ide.text.Selection;
import org.jspecify.annotations.Nullable;

/**
 * The control of an {@link Editor}. It holds no text, but draws the lines of the document that are in sight. RichTextFX,
 * which the console uses, builds a line's nodes anew for each key and lays out all of a long line, and is too slow here.
 */
public final class TextView extends Region {
    private final Editor editor;
    private final Viewport viewport;
    private final Clipping clipping;
    private boolean editable = true;
    private @Nullable ContextMenu menu;

    TextView(Editor editor, Viewport viewport) {
        this.editor = editor;
        this.viewport = viewport;
        clipping = new Clipping(editor);
        getStyleClass().addAll("code-area", "editor");
        setFocusTraversable(true);
        setMinSize(0, 0);
        setPrefSize(0, 0);
        // A change of the text then lays out nothing around it.
        viewport.setManaged(false);
        getChildren().addAll(viewport, viewport.down, viewport.across);
        focusedProperty().subscribe(viewport.caret::setActive);
        addEventHandler(ScrollEvent.SCROLL, event -> {
            viewport.scrollBy(-event.getDeltaX(), -event.getDeltaY());
            event.consume();
        });
        setOnContextMenuRequested(this::showMenu);
        addEventFilter(
                MouseEvent.MOUSE_PRESSED, event -> Optional.ofNullable(menu).ifPresent(ContextMenu::hide));
    }

    public boolean isEditable() {
        return editable;
    }

    public void setEditable(boolean editable) {
        this.editable = editable;
    }

    public void setContextMenu(@Nullable ContextMenu menu) {
        this.menu = menu;
    }

    /** All that can be scrolled to, and so not what is folded. It takes time in proportion. */
    public String getText() {
        return IntStream.range(0, editor.document().lineCount())
                .filter(line -> editor.linesWith(line).first() == line)
                .mapToObj(line -> Styling.printable(editor.document().line(line).content()))
                .collect(Collectors.joining("\n"));
    }

    public String getSelectedText() {
        return editor.document()
                .text(editor.selection().start(), editor.selection().end())
                .withLineFeeds();
    }

    /** The character under a point of this control, if there is one. */
    public Optional<Position> characterAt(Point2D point) {
        Point2D inside = viewport.parentToLocal(point);
        return viewport.characterAt(inside.getX(), inside.getY());
    }

    /** Of the character at a position, or of the end of its line. Empty if the line is out of sight. */
    public Optional<Bounds> boundsOnScreen(Position position) {
        return viewport.boundsOf(position).map(viewport::localToScreen);
    }

    /** Scrolls no further than it must, and leaves the caret alone. */
    public void bringIntoSight(Position position) {
        viewport.bringIntoSight(position);
        viewport.layout();
    }

    public void replaceSelection(String text) {
        change(() ->
                editor.replace(editor.selection().start(), editor.selection().end(), text));
    }

    public void undo() {
        change(editor.document()::undo);
    }

    public void redo() {
        change(editor.document()::redo);
    }

    public void cut() {
        change(clipping::cut);
    }

    public void copy() {
        clipping.copy();
    }

    public void paste() {
        change(clipping::paste);
    }

    /** To the end of the text, even if that is folded. It does not scroll. */
    public void selectAll() {
        editor.mark(new Selection(
                Position.START, editor.document().endOf(editor.document().lineCount() - 1)));
    }

    /** Makes an edit for the user, if edits are allowed, and shows where it has left the caret. */
    void change(Runnable edit) {
        if (editable) {
            edit.run();
            editor.select(editor.selection());
        }
    }

    @Override
    protected void layoutChildren() {
        double bar = snapSizeX(viewport.down.prefWidth(-1));
        double width = Math.max(0, getWidth() - bar);
        viewport.resizeRelocate(0, snappedTopInset(), width, Math.max(0, getHeight() - snappedTopInset()));
        viewport.down.resizeRelocate(width, 0, bar, getHeight());
        viewport.across.resizeRelocate(0, getHeight() - bar, width, bar);
    }

    private void showMenu(ContextMenuEvent request) {
        if (menu != null) {
            request.consume();
            Point2D place = boundsOnScreen(editor.selection().caret())
                    .filter(caret -> request.isKeyboardTrigger())
                    .map(caret -> new Point2D(caret.getMinX(), caret.getMaxY()))
                    .orElse(new Point2D(request.getScreenX(), request.getScreenY()));
            menu.show(this, place.getX(), place.getY());
        }
    }
}
