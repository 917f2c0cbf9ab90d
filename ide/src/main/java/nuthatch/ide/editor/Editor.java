package nuthatch.ide.editor;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.input.KeyEvent;
import javafx.util.Subscription;
import nuthatch.ide.document.Document;
import nuthatch.ide.task.Tasks;
import nuthatch.ide.text.Edit;
import nuthatch.ide.text.LineRange;
import nuthatch.ide.text.Position;
import nuthatch.ide.text.Selection;

/**
 * Shows a document, and has its selection and folds. Every change that the user makes is sent to the document, and
 * appears here only when the document reports it, so line endings, markers and undo have one owner.
 */
public final class Editor {
    private final Document document;
    private final Rows rows = new Rows();
    private final Viewport viewport;
    private final TextView area;
    private final Styling styling;
    private final Gutter gutter;
    private final List<Consumer<Edit>> editListeners = new ArrayList<>();
    private final Subscription subscriptions;
    /** Neither end is ever hidden by a fold. */
    private Selection selection = Selection.at(Position.START);

    public Editor(Document document, List<EditorFeature> features) {
        this.document = document;
        viewport = new Viewport(this, rows);
        area = new TextView(this, viewport);
        styling = new Styling(document, viewport::restyle);
        gutter = new Gutter(area, viewport::redrawGutter);
        new Keys(this, rows, viewport).listen();
        new Mouse(this, viewport).listen();
        new Composing(this).listen();
        document.onEdit(this::follow);
        subscriptions = Subscription.combine(
                document.originProperty().subscribe(origin -> area.setAccessibleText(origin.name())),
                document.caretProperty().subscribe(this::follow),
                Subscription.combine(
                        features.stream().map(feature -> feature.install(this)).toArray(Subscription[]::new)));
        viewport.centre(selection.caret().line());
        viewport.bringIntoSight(selection.caret());
    }

    public Document document() {
        return document;
    }

    /** The control, for its events and geometry. */
    public TextView area() {
        return area;
    }

    public Styling styling() {
        return styling;
    }

    public Gutter gutter() {
        return gutter;
    }

    /** Calls a listener once the selection and the folds have followed an edit. */
    public void onEdit(Consumer<Edit> listener) {
        editListeners.add(listener);
    }

    /**
     * Offers each key that is no shortcut, and that nothing has taken yet, to a handler. One that takes it makes its
     * edits, and answers with the selection that follows.
     */
    public void onKey(Function<KeyEvent, Optional<Selection>> handler) {
        area.addEventFilter(KeyEvent.ANY, event -> {
            // Windows reports AltGr, which types brackets on many keyboards, as Ctrl with Alt.
            if (!event.isConsumed() && (!event.isShortcutDown() || event.isAltDown())) {
                handler.apply(event).ifPresent(after -> {
                    select(after);
                    event.consume();
                });
            }
        });
    }

    /** The selected lines, with all that is folded under them. */
    public LineRange selectedLines() {
        LineRange lines = selection().lines();
        return new LineRange(lines.first(), linesWith(lines.last()).last());
    }

    public Selection selection() {
        return selection;
    }

    /** Opens any fold that hides either end, and scrolls to the caret. */
    public void select(Selection wanted) {
        mark(wanted);
        viewport.bringIntoSight(selection.caret());
    }

    /** Puts the caret at a position, and brings that to the middle unless it is well in sight already. */
    public void reveal(Position position) {
        select(Selection.at(position));
        viewport.centre(position.line());
    }

    /** All the lines that share a row with a line: those of its fold, or only itself. */
    public LineRange linesWith(int line) {
        return rows.linesWith(line);
    }

    /** The first line of each fold, in order. */
    public List<Integer> foldedLines() {
        return rows.folds().stream().map(LineRange::first).toList();
    }

    /** Hides all but the first line of each range. They are in order and apart, and swallow any fold that they touch. */
    public void fold(List<LineRange> ranges) {
        var folds = new ArrayList<LineRange>();
        Stream.concat(ranges.stream(), rows.folds().stream())
                .sorted(Comparator.comparingInt(LineRange::first))
                .forEach(next -> {
                    LineRange previous = folds.isEmpty() ? null : folds.get(folds.size() - 1);
                    if (previous != null && next.first() <= previous.last()) {
                        folds.set(
                                folds.size() - 1,
                                new LineRange(previous.first(), Math.max(previous.last(), next.last())));
                    } else {
                        folds.add(next);
                    }
                });
        refold(folds);
    }

    /** Opens the folds that share a line with a range. */
    public void unfold(LineRange range) {
        refold(rows.folds().stream()
                .filter(fold -> range.last() < fold.first() || fold.last() < range.first())
                .toList());
    }

    public void dispose() {
        subscriptions.unsubscribe();
    }

    /** Selects without scrolling. */
    void mark(Selection wanted) {
        var inText = new Selection(document.clamp(wanted.anchor()), document.clamp(wanted.caret()));
        uncover(inText.anchor().line());
        uncover(inText.caret().line());
        if (!inText.equals(selection)) {
            selection = inText;
            viewport.caret.light();
            viewport.requestLayout();
        }
        if (!document.caretProperty().get().equals(inText.caret())) {
            document.caretProperty().set(inText.caret());
        }
    }

    void replace(Position start, Position end, String text) {
        if (selection.isEmpty() && end.line() > start.line() && isHidden(end.line() - 1)) {
            // Backspace or Delete at the edge of a fold would take all that is in it.
            unfold(new LineRange(start.line(), end.line() - 1));
        } else {
            mark(Selection.at(document.replace(start, end, text)));
        }
    }

    private boolean isHidden(int line) {
        return linesWith(line).first() != line;
    }

    private void uncover(int line) {
        if (isHidden(line)) {
            unfold(new LineRange(line, line));
        }
    }

    /** For a hidden position, the end of the line that heads its fold. */
    private Position shown(Position position) {
        return isHidden(position.line())
                ? document.endOf(linesWith(position.line()).first())
                : position;
    }

    private void refold(List<LineRange> folds) {
        if (!folds.equals(rows.folds())) {
            int top = rows.lineAt(viewport.topRow());
            int topRow = viewport.topRow();
            rows.setFolds(folds);
            viewport.down.setValue(viewport.down.getValue() + rows.rowOf(top) - topRow);
            mark(new Selection(shown(selection.anchor()), shown(selection.caret())));
            showFolds();
        }
    }

    private void showFolds() {
        gutter.refresh();
        styling.refresh();
        document.foldsProperty().set(foldedLines());
    }

    private void follow(Position caret) {
        if (!caret.equals(selection.caret())) {
            mark(Selection.at(caret));
        }
    }

    private void follow(Edit edit) {
        List<LineRange> before = rows.folds();
        int endRow = rows.rowOf(edit.removedEnd().line());
        rows.setFolds(before.stream().filter(fold -> !Rows.opens(edit, fold)).toList());
        rows.move(edit);
        viewport.follow(edit, rows.rowOf(edit.insertedEnd().line()) - endRow);
        // The old selection may be outside the text now.
        selection = Selection.at(edit.insertedEnd());
        viewport.caret.light();
        mark(selection);
        if (!before.equals(rows.folds())) {
            showFolds();
        }
        editListeners.forEach(listener -> Tasks.isolate(() -> listener.accept(edit)));
    }
}
