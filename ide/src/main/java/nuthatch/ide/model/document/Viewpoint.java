package nuthatch.ide.model.document;

import java.util.List;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import nuthatch.vm.analysis.text.Position;

/**
 * The caret and the folds of one editor. A document that shows in two has two of these, and that of the editor that the
 * user has worked in last <em>leads</em>: its caret and folds are the document's, and change with them.
 */
public final class Viewpoint {
    private final Document document;
    private final ObjectProperty<Position> caret = new SimpleObjectProperty<>(Position.START);
    private final ObjectProperty<List<Integer>> folds = new SimpleObjectProperty<>(List.of());
    private final IntegerProperty caretCount = new SimpleIntegerProperty(1);

    Viewpoint(Document document) {
        this.document = document;
        caret.subscribe((before, now) -> {
            if (leads()) {
                document.caretProperty().set(caret.get());
            }
        });
        folds.subscribe((before, now) -> {
            if (leads()) {
                document.foldsProperty().set(folds.get());
            }
        });
    }

    public Document document() {
        return document;
    }

    public ObjectProperty<Position> caretProperty() {
        return caret;
    }

    /** How many carets there are, with the main one. */
    public IntegerProperty caretCountProperty() {
        return caretCount;
    }

    /** The first lines of the blocks that are folded. */
    public ObjectProperty<List<Integer>> foldsProperty() {
        return folds;
    }

    public boolean leads() {
        return equals(document.viewpoint());
    }

    public void lead() {
        document.follow(this);
    }

    /** Another on the same document, which starts where this one is. */
    public Viewpoint copy() {
        var copy = new Viewpoint(document);
        copy.caret.set(caret.get());
        copy.folds.set(folds.get());
        return copy;
    }
}
