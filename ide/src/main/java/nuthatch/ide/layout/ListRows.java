package nuthatch.ide.layout;

import javafx.scene.control.ListView;

/** Moves the selection of a list that does not have the keyboard itself. */
public final class ListRows {
    private ListRows() {}

    /** Scrolls no further than it takes to show the row. */
    public static void select(ListView<?> list, int index) {
        list.getSelectionModel().select(index);
        if (list.lookup(".virtual-flow") instanceof javafx.scene.control.skin.VirtualFlow<?> flow) {
            flow.scrollTo(index);
        }
    }
}
