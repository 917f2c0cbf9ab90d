package nuthatch.ide.editing.callout;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.collections.ObservableList;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.Separator;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.util.Subscription;
import nuthatch.icons.Icon;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.model.task.Tasks;
import nuthatch.vm.analysis.text.Position;
import org.fxmisc.richtext.CodeArea;
import org.jspecify.annotations.Nullable;

/** A card above or below a place in an editor. It goes when the user clicks, scrolls or leaves the editor. */
public final class Callout {
    private final Editor editor;
    private final CalloutLayer.Card card;
    private final Subscription watching;
    private @Nullable Position anchor;

    /** The action {@code onDismissed} runs when the user clicks, scrolls or leaves the editor. */
    public Callout(Editor editor, VPos side, Runnable onDismissed) {
        this.editor = editor;
        card = new CalloutLayer.Card(side);
        Runnable dismiss = () -> {
            hide();
            onDismissed.run();
        };
        EventHandler<Event> onGesture = event -> dismiss.run();
        CodeArea area = editor.area();
        area.addEventFilter(MouseEvent.MOUSE_PRESSED, onGesture);
        area.addEventFilter(ScrollEvent.SCROLL, onGesture);
        watching = area.focusedProperty()
                .subscribe((was, focused) -> dismiss.run())
                .and(() -> {
                    area.removeEventFilter(MouseEvent.MOUSE_PRESSED, onGesture);
                    area.removeEventFilter(ScrollEvent.SCROLL, onGesture);
                });
    }

    /** Says something at the caret, until the next key or edit. */
    public static void tell(Editor editor, Icon icon, String message) {
        var label = new Label(message, icon.node());
        label.getStyleClass().add("message");
        tell(editor, List.of(label));
    }

    public static void tell(Editor editor, List<Node> sections) {
        if (!editor.area().isFocused()) {
            return;
        }
        var done = new CompletableFuture<Boolean>();
        var callout = new Callout(editor, VPos.BOTTOM, () -> done.complete(true));
        // The filter is on the scene, which sees the next key even if that is a shortcut.
        Scene scene = editor.area().getScene();
        EventHandler<KeyEvent> onKey = event -> done.complete(true);
        scene.addEventFilter(KeyEvent.KEY_PRESSED, onKey);
        Subscription untilEdited = editor.document().onEdit(edit -> done.complete(true));
        Tasks.forget(done.thenRun(() -> {
            untilEdited.unsubscribe();
            scene.removeEventFilter(KeyEvent.KEY_PRESSED, onKey);
            callout.dispose();
        }));
        for (Node section : sections) {
            if (!callout.content().isEmpty()) {
                callout.content().add(new Separator());
            }
            callout.content().add(section);
        }
        callout.show(editor.selection().caret());
    }

    public ObservableList<Node> content() {
        return card.getChildren();
    }

    public void addStyleClass(String name) {
        card.getStyleClass().add(name);
    }

    public boolean isShowing() {
        return card.isVisible();
    }

    /** Does nothing unless the editor has the keyboard and the position is in sight. */
    public void show(Position position) {
        CodeArea area = editor.area();
        if (!area.isFocused() || (isShowing() && position.equals(anchor))) {
            return;
        }
        if (card.getParent() == null) {
            CalloutLayer.of(area).getChildren().add(card);
        }
        anchor = position;
        area.layout();
        int start = editor.offset(position);
        int end = Math.min(start + 1, editor.offset(editor.document().endOf(position.line())));
        // At the end of a line, use the caret's bounds. To measure an empty range, RichTextFX would make another caret,
        // and leak it.
        (start < end
                        ? area.getCharacterBoundsOnScreen(start, end)
                        : area.getCaretBoundsOnScreen(
                                area.getCaretSelectionBind().getUnderlyingCaret()))
                .map(card.getParent()::screenToLocal)
                .ifPresentOrElse(card::showBeside, this::hide);
    }

    public void hide() {
        card.setVisible(false);
    }

    public void dispose() {
        watching.unsubscribe();
        if (card.getParent() instanceof CalloutLayer layer) {
            layer.getChildren().remove(card);
        }
    }
}
