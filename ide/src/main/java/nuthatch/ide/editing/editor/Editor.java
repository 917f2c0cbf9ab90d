package nuthatch.ide.editing.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.KeyEvent;
import javafx.util.Subscription;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.MultiEdit;
import nuthatch.ide.model.document.Viewpoint;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.text.Selection;
import nuthatch.ide.shell.action.Keyboard;
import nuthatch.vm.analysis.text.Edit;
import nuthatch.vm.analysis.text.LineRange;
import nuthatch.vm.analysis.text.Position;
import org.fxmisc.richtext.CodeArea;

/**
 * Shows a document. Every change that the user makes is sent to the document, and appears here only when the document
 * reports it, so line endings, markers and undo have one owner.
 *
 * <p>Folded lines are not in the control, nor is most of a very long line, so its paragraphs and offsets are not the
 * document's. Convert with {@link #position} and {@link #offset}.
 *
 * <p>The control holds the main selection, and {@link OtherCarets} any others. Whatever moves the caret or edits the
 * text without regard to those leaves only the main one.
 */
public final class Editor {
    /** An edit at each moves all the others, so the cost of a key grows with the square of their number. */
    public static final int MOST_CARETS = 1_000;

    private static final int LINES_OF_CONTEXT = 3;

    private final Viewpoint viewpoint;
    private final Document document;
    private final ForwardingArea area;
    private final Projection shown;
    private final OtherCarets others;
    private final CaretKeys keys;
    private final Styling styling;
    private final Gutter gutter;
    private final List<Consumer<Edit>> editListeners = new ArrayList<>();
    private final Subscription subscriptions;

    /** While the control is being brought into step with the document, its caret means nothing. */
    private boolean changing;

    /** While a key makes its edits, the lines are not styled after each. */
    private boolean editing;

    public Editor(Document document, List<EditorFeature> features) {
        this(document.viewpoint(), features);
    }

    public Editor(Viewpoint viewpoint, List<EditorFeature> features) {
        this.viewpoint = viewpoint;
        document = viewpoint.document();
        area = new ForwardingArea(this);
        shown = new Projection(document, area);
        others = new OtherCarets(area, shown, viewpoint.caretCountProperty()::set);
        keys = new CaretKeys(this, new Motions(document, shown::linesWith));
        styling = new Styling(area, document, shown::lineAt);
        gutter = new Gutter(area, shown::lineAt, styling::drawn);
        area.moveTo(0);
        area.afterLayout(others::draw);
        Subscription toDocument = Subscription.combine(
                document.onEdit(this::mirror),
                document.originProperty().subscribe(origin -> area.setAccessibleText(origin.name())),
                viewpoint.caretProperty().subscribe(this::follow));
        area.caretPositionProperty().subscribe(offset -> caretMoved());
        subscriptions = features.stream().map(feature -> feature.install(this)).reduce(toDocument, Subscription::and);
        // After the features' own filters, which may take a key first.
        area.addEventFilter(KeyEvent.ANY, keys::take);
        new CaretClicks(this, others).install();
        area.showParagraphAtTop(Math.max(0, area.getCurrentParagraph() - LINES_OF_CONTEXT));
        styling.apply();
    }

    public Document document() {
        return document;
    }

    public Viewpoint viewpoint() {
        return viewpoint;
    }

    /** This editor's main caret. It is the document's too, unless the user has moved on to another editor of that. */
    public ObservableValue<Position> caretProperty() {
        return viewpoint.caretProperty();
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

    /** Offers each key that is no shortcut, and that nothing has taken yet, to a handler, which says if it takes it. */
    public void onKey(Predicate<KeyEvent> handler) {
        area.addEventFilter(KeyEvent.ANY, event -> {
            if (!event.isConsumed() && Keyboard.current().isTyping(event) && handler.test(event)) {
                event.consume();
            }
        });
    }

    /**
     * Offers each key that types, deletes or moves to a handler, once for each selection. One that takes it there makes
     * its edits, and answers with the selection that follows.
     */
    public void onKeyAtCaret(BiFunction<KeyEvent, Selection, Optional<Selection>> handler) {
        keys.add(handler);
    }

    /** The main selection, which is kept in sight. */
    public Selection selection() {
        return new Selection(position(area.getAnchor()), position(area.getCaretPosition()));
    }

    /** All of them, in the order in which they were made. The last is the main one. */
    public List<Selection> selections() {
        return Stream.concat(others.all().stream(), Stream.of(selection())).toList();
    }

    /** Selects only a range, and first unfolds or brings into view whatever hides its ends. */
    public void select(Selection selection) {
        select(List.of(selection));
    }

    /** The same for one or more ranges, of which the last becomes the main one. Those that overlap are joined. */
    public void select(List<Selection> selections) {
        List<Selection> merged = Selection.merged(selections);
        for (Selection each : merged) {
            uncover(each.anchor().line());
            uncover(each.caret().line());
        }
        change(() -> {
            shown.showEnds(merged.get(merged.size() - 1));
            setSelections(merged);
        });
        publishCaret();
        area.getCaretSelectionBind().clearTargetOffset();
        area.requestFollowCaret();
    }

    /** See {@link MultiEdit#atEach}. */
    public void atEach(UnaryOperator<Selection> action) {
        edit(() -> new MultiEdit(document, selections()).atEach(action));
    }

    /** Acts on the selected lines, with all that is folded under them. See {@link MultiEdit#onLines}. */
    public void onLines(Function<LineRange, UnaryOperator<Selection>> action) {
        edit(() -> new MultiEdit(document, selections()).onLines(this::linesOf, action));
    }

    /** Puts the caret at a position, and brings that to the middle unless it is well in sight already. */
    public void reveal(Position position) {
        uncover(position.line());
        area.layout();
        int row = shown.rowOf(position.line());
        int first = area.flow().getFirstVisibleIndex();
        int last = area.flow().getLastVisibleIndex();
        if (row < first + LINES_OF_CONTEXT || row > last - LINES_OF_CONTEXT) {
            area.showParagraphAtTop(Math.max(0, row - (last - first) / 2));
            area.layout();
        }
        select(Selection.at(position));
    }

    /** Scrolls as little as shows the whole of a line, with all that hangs under it. */
    public void showWhole(int line) {
        area.layout();
        area.showParagraphInViewport(shown.rowOf(line));
    }

    /**
     * The document's position at an offset of the control. It is never inside a surrogate pair, though JavaFX can put
     * the caret there.
     */
    public Position position(int offset) {
        return shown.position(offset);
    }

    /** The control's offset of a position. For one inside a fold, it is the end of the fold's first line. */
    public int offset(Position position) {
        return shown.offset(position);
    }

    /** All the lines that share a row with a line: those of its fold, or only itself. */
    public LineRange linesWith(int line) {
        return shown.linesWith(line);
    }

    /** The first line of each fold, in order. */
    public List<Integer> foldedLines() {
        return shown.folds().stream().map(LineRange::first).toList();
    }

    /** Hides all but the first line of each range. They are in order and apart, and swallow any fold that they touch. */
    public void fold(List<LineRange> ranges) {
        refold(Rows.joined(Stream.concat(ranges.stream(), shown.folds().stream())), ranges);
    }

    /** Opens the folds that share a line with a range. */
    public void unfold(LineRange range) {
        Map<Boolean, List<LineRange>> opening = shown.folds().stream()
                .collect(Collectors.partitioningBy(
                        fold -> fold.first() <= range.last() && range.first() <= fold.last()));
        refold(opening.getOrDefault(false, List.of()), opening.getOrDefault(true, List.of()));
    }

    public void dispose() {
        subscriptions.unsubscribe();
        area.dispose();
    }

    /** The lines of a selection, with all that is folded under them. */
    LineRange linesOf(Selection selection) {
        LineRange lines = selection.lines();
        return new LineRange(lines.first(), linesWith(lines.last()).last());
    }

    /** Makes edits that answer with the selections that follow, or with none to leave the caret to the document. */
    void edit(Supplier<List<Selection>> edits) {
        long revision = document.revision();
        int lines = document.lineCount();
        editing = true;
        try {
            List<Selection> after = edits.get();
            if (!after.isEmpty()) {
                select(after);
            }
        } finally {
            editing = false;
            gutter.resume();
        }
        if (document.lineCount() > lines) {
            area.showBelowCaret(LINES_OF_CONTEXT - 1);
        }
        if (document.revision() != revision) {
            styling.apply();
        }
    }

    /** Makes all the rows anew, and keeps the selections and the line at the top. */
    void redraw() {
        changeRows(shown::redrawAll);
    }

    void selectAll() {
        uncover(document.lineCount() - 1);
        others.set(List.of());
        area.selectRange(0, area.getLength());
    }

    private void setSelections(List<Selection> selections) {
        Selection main = selections.get(selections.size() - 1);
        area.selectRange(offset(main.anchor()), offset(main.caret()));
        others.set(selections.subList(0, selections.size() - 1));
    }

    private void uncover(int line) {
        if (shown.isHidden(line)) {
            unfold(new LineRange(line, line));
        }
    }

    /** The control has moved its caret, by a click or a key of its own. */
    private void caretMoved() {
        if (changing) {
            return;
        }
        others.mainMoved();
        publishCaret();
        if (!shown.shows(viewpoint.caretProperty().get())) {
            // Show that part of the long line, but later, since the control is still moving its caret.
            Platform.runLater(() -> {
                if (selection().isEmpty()) {
                    select(selections());
                }
            });
        }
    }

    private void follow(Position caret) {
        if (!changing && !caret.equals(position(area.getCaretPosition()))) {
            Position inText = document.clamp(caret);
            uncover(inText.line());
            change(() -> {
                shown.showEnds(Selection.at(inText));
                setSelections(List.of(Selection.at(inText)));
            });
            publishCaret();
        }
    }

    private void publishCaret() {
        viewpoint.caretProperty().set(position(area.getCaretPosition()));
    }

    private void refold(List<LineRange> folds, List<LineRange> changed) {
        if (!changed.isEmpty()) {
            changeRows(() -> shown.setFolds(folds, changed));
        }
    }

    private void changeRows(Runnable ofRows) {
        var selections = new ArrayList<>(selections());
        int top = shown.lineAt(Math.max(0, area.flow().getFirstVisibleIndex()));
        change(() -> {
            ofRows.run();
            selections.replaceAll(
                    each -> new Selection(shown.outsideFolds(each.anchor()), shown.outsideFolds(each.caret())));
            setSelections(Selection.merged(selections));
            area.showParagraphAtTop(shown.rowOf(top));
        });
        publishCaret();
        styling.apply();
    }

    /** The caret goes to the end of the edit, unless the user is in another editor of the document. */
    private void mirror(Edit edit) {
        int top = area.flow().getFirstVisibleIndex();
        int firstRow = shown.rowOf(edit.start().line());
        boolean movesLines = edit.removedEnd().line() != edit.insertedEnd().line();
        boolean replacesTop =
                firstRow < top && top <= shown.rowOf(edit.removedEnd().line());
        boolean movesLinesAtTop = editing && movesLines && firstRow == top;
        List<Selection> staying = viewpoint.leads() ? List.of() : selections();
        if (editing && movesLines && document.isEditingAtSeveral()) {
            gutter.suspend();
        }
        change(() -> {
            others.set(List.of());
            shown.showEdit(edit);
            if (!staying.isEmpty()) {
                List<Selection> moved = Selection.merged(
                        staying.stream().map(each -> each.movedBy(edit)).toList());
                shown.showEnds(moved.get(moved.size() - 1));
                setSelections(moved);
            }
            if (replacesTop || movesLinesAtTop) {
                area.showParagraphAtTop(Math.min(top, area.getParagraphs().size() - 1));
            }
        });
        if (!viewpoint.leads() || !document.isEditingAtSeveral()) {
            // An edit can change the caret's line and column and leave its offset the same.
            publishCaret();
        }
        editListeners.forEach(listener -> Tasks.isolate(() -> listener.accept(edit)));
        if (!viewpoint.leads() || document.isEditingAtSeveral()) {
            styling.refresh();
        } else if (!editing) {
            styling.apply();
        }
        if (movesLinesAtTop) {
            // Following the caret would replace the request above, and keep the rows below the edit in their places.
            area.flow().layout();
        }
    }

    private void change(Runnable ofControl) {
        List<LineRange> foldsBefore = shown.folds();
        changing = true;
        try {
            ofControl.run();
        } finally {
            changing = false;
        }
        if (!foldsBefore.equals(shown.folds())) {
            gutter.refresh();
            viewpoint.foldsProperty().set(foldedLines());
        }
    }
}
