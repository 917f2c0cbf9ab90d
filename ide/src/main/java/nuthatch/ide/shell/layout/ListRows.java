package nuthatch.ide.shell.layout;

import java.util.function.Consumer;
import javafx.scene.control.Control;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import org.jspecify.annotations.Nullable;

/** What JavaFX's lists and trees lack. */
public final class ListRows {
    private ListRows() {}

    /** Selects a row and scrolls to it, in a list that does not have the focus. */
    public static void select(ListView<?> list, int index) {
        list.getSelectionModel().select(index);
        bringIntoSight(list, index);
    }

    /** Unlike the control's own {@code scrollTo}, this leaves a row that is in sight where it is. A far one comes to the middle. */
    public static void bringIntoSight(Control rows, int index) {
        VirtualFlow<?> flow = flowOf(rows);
        if (flow != null) {
            IndexedCell<?> first = flow.getFirstVisibleCell();
            IndexedCell<?> last = flow.getLastVisibleCell();
            if (first != null && last != null && (index < first.getIndex() - 1 || index > last.getIndex() + 1)) {
                flow.scrollToTop(Math.max(0, index - (last.getIndex() - first.getIndex()) / 2));
            } else {
                flow.scrollTo(index);
            }
        }
    }

    /** The part of a list or tree that scrolls its cells; null until the control has a skin. */
    static @Nullable VirtualFlow<?> flowOf(Control rows) {
        // JavaFX's CSS reference gives this style class as the substructure of the control.
        return (VirtualFlow<?>) rows.lookup(".virtual-flow");
    }

    /** Hands over the selected item when Enter is pressed. */
    public static <T> void onEnter(ListView<T> list, Consumer<T> choose) {
        list.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER && !list.getSelectionModel().isEmpty()) {
                choose.accept(list.getSelectionModel().getSelectedItem());
            }
        });
    }
}
