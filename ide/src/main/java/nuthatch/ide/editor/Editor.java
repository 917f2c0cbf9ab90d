package nuthatch.ide.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.util.Subscription;
import nuthatch.ide.document.Document;
import nuthatch.ide.text.Edit;
import nuthatch.ide.text.Position;
import nuthatch.ide.text.Selection;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.model.TwoDimensional.Bias;

/**
 * Shows a document. Every change that the user makes is sent to the document, and appears here only when the document
 * reports it, so line endings, markers and undo have one owner.
 */
public final class Editor {
    private static final int LINES_OF_CONTEXT = 3;

    private final Document document;
    private final ForwardingArea area;
    private final Styling styling;
    private final Gutter gutter;
    private final List<Consumer<Edit>> editListeners = new ArrayList<>();
    private final Subscription features;

    public Editor(Document document, List<EditorFeature> features) {
        this.document = document;
        area = new ForwardingArea(this);
        styling = new Styling(area);
        gutter = new Gutter(area, styling::refresh);
        area.show(0, 0, document.text());
        area.moveTo(0);
        document.onEdit(this::mirror);
        document.originProperty().subscribe(origin -> area.setAccessibleText(origin.name()));
        area.caretPositionProperty()
                .subscribe(offset -> document.caretProperty().set(position(offset)));
        this.features = Subscription.combine(
                features.stream().map(feature -> feature.install(this)).toArray(Subscription[]::new));
        styling.apply();
    }

    public Document document() {
        return document;
    }

    /** The control, for its events and geometry. */
    public CodeArea area() {
        return area;
    }

    public Styling styling() {
        return styling;
    }

    public Gutter gutter() {
        return gutter;
    }

    /** Calls a listener once an edit shows here, and before the lines are styled again. */
    public void onEdit(Consumer<Edit> listener) {
        editListeners.add(listener);
    }

    public Selection selection() {
        return new Selection(position(area.getAnchor()), position(area.getCaretPosition()));
    }

    public void select(Selection selection) {
        area.selectRange(offset(selection.anchor()), offset(selection.caret()));
        area.requestFollowCaret();
    }

    /** Puts the caret at a position, and brings that to the middle unless it is well in sight already. */
    public void reveal(Position position) {
        int first = area.flow().getFirstVisibleIndex();
        int last = area.flow().getLastVisibleIndex();
        if (position.line() < first + LINES_OF_CONTEXT || position.line() > last - LINES_OF_CONTEXT) {
            area.showParagraphAtTop(Math.max(0, position.line() - (last - first) / 2));
            area.layout();
        }
        select(Selection.at(position));
    }

    /** Never inside a character, though JavaFX can put the caret between the halves of a surrogate pair. */
    public Position position(int offset) {
        var found = area.offsetToPosition(offset, Bias.Forward);
        String line = area.getText(found.getMajor());
        int column = found.getMinor();
        boolean inside = 0 < column && column < line.length() && Character.isLowSurrogate(line.charAt(column));
        return new Position(found.getMajor(), inside ? column - 1 : column);
    }

    public int offset(Position position) {
        return area.getAbsolutePosition(position.line(), position.column());
    }

    public void dispose() {
        features.unsubscribe();
        area.dispose();
    }

    private void mirror(Edit edit) {
        area.show(offset(edit.start()), offset(edit.removedEnd()), edit.inserted());
        // An edit can change the caret's line and column and leave its offset the same.
        document.caretProperty().set(edit.insertedEnd());
        editListeners.forEach(listener -> listener.accept(edit));
        styling.apply();
    }
}
