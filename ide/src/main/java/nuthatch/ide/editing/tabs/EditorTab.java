package nuthatch.ide.editing.tabs;

import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.ScrollPane.ScrollBarPolicy;
import javafx.scene.control.Tab;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.util.Subscription;
import nuthatch.icons.Icon;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Viewpoint;
import nuthatch.ide.shell.action.Tooltips;
import nuthatch.ide.shell.layout.LayoutBoundary;
import nuthatch.ide.shell.layout.Lazy;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.CodeArea;

/**
 * A document's tab. While it has unsaved edits, a dot stands where its close button is. Its editor is not made until it
 * first comes to the front.
 */
final class EditorTab extends Tab {
    final Viewpoint viewpoint;
    final Lazy<Editor> editor;

    /**
     * The title is a label, not the tab's text. The menu of hidden tabs would take underscores in that for mnemonics.
     */
    final Label title = new Label();

    private final Lazy<Node> view;

    private final Subscription toDocument;

    EditorTab(Viewpoint viewpoint, Function<Viewpoint, Editor> makeEditor) {
        this.viewpoint = viewpoint;
        Document document = viewpoint.document();
        editor = new Lazy<>(() -> makeEditor.apply(viewpoint));
        view = new Lazy<>(() -> viewOf(editor.get()));
        title.getStyleClass().add("tab-title");
        setGraphic(title);
        Tooltips.add(title, () -> document.origin().fullName());
        toDocument = Subscription.combine(
                document.originProperty()
                        .subscribe(origin -> title.setGraphic((origin.isScript() ? Icon.SCRIPT : Icon.FILE).node())),
                document.modifiedProperty().subscribe(modified -> {
                    getStyleClass().remove("modified");
                    if (modified) {
                        getStyleClass().add("modified");
                    }
                }));
    }

    void dispose() {
        toDocument.unsubscribe();
        editor.ifMade().ifPresent(Editor::dispose);
    }

    /** JavaFX visits every node of a scene for each frame, hidden or not, so only the editor in front is in it. */
    void setInFront(boolean inFront) {
        setContent(inFront ? view.get() : null);
    }

    private static Node viewOf(Editor editor) {
        CodeArea area = editor.area();
        // The commands of the context menu act at the caret.
        area.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            if (event.getButton() == MouseButton.SECONDARY && editor.selection().isEmpty()) {
                area.moveTo(area.hit(event.getX(), event.getY()).getInsertionIndex());
            }
        });
        // Bars that come and go would ask for a second frame after every key. One with nothing to scroll is blank.
        var bars = new VirtualizedScrollPane<>(area, ScrollBarPolicy.ALWAYS, ScrollBarPolicy.ALWAYS);
        // Flowless has no getter for its scroll bars.
        for (Node part : bars.getChildrenUnmodifiable()) {
            if (part instanceof ScrollBar bar) {
                bar.opacityProperty()
                        .bind(Bindings.when(bar.visibleAmountProperty().lessThan(bar.maxProperty()))
                                .then(1)
                                .otherwise(0));
            }
        }
        return new LayoutBoundary(bars);
    }
}
