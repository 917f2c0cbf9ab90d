package nuthatch.ide.editing.editor;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.input.KeyEvent;
import javafx.util.Subscription;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.text.Selection;
import nuthatch.ide.shell.action.Keyboard;
import nuthatch.vm.analysis.text.Edit;
import nuthatch.vm.analysis.text.Line;
import nuthatch.vm.analysis.text.LineRange;
import nuthatch.vm.analysis.text.Position;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.model.TwoDimensional.Bias;

/**
 * Shows a document. Every change that the user makes is sent to the document, and appears here only when the document
 * reports it, so line endings, markers and undo have one owner.
 *
 * <p>Folded lines are not in the control, nor is most of a very long line, so its paragraphs and offsets are not the document's. Convert with {@link
 * #position} and {@link #offset}.
 */
public final class Editor {
    private static final int LINES_OF_CONTEXT = 3;

    private final Document document;
    private final Rows rows = new Rows();
    private final LongLineSlices stretches;
    private final ForwardingArea area;
    private final Styling styling;
    private final Gutter gutter;
    private final List<Consumer<Edit>> editListeners = new ArrayList<>();
    private final Subscription features;
    /** While the control is being brought into step with the document, its caret means nothing. */
    private boolean changing;

    public Editor(Document document, List<EditorFeature> features) {
        this.document = document;
        stretches = new LongLineSlices(document);
        area = new ForwardingArea(this);
        styling = new Styling(area, document, this::lineAt);
        gutter = new Gutter(area, this::lineAt, styling::drawn);
        area.show(0, 0, shownIn(0, document.lineCount() - 1));
        area.moveTo(0);
        document.onEdit(this::mirror);
        document.originProperty().subscribe(origin -> area.setAccessibleText(origin.name()));
        document.caretProperty().subscribe(this::follow);
        area.caretPositionProperty().subscribe(offset -> {
            publishCaret();
            keepCaretShown();
        });
        this.features = Subscription.combine(
                features.stream().map(feature -> feature.install(this)).toArray(Subscription[]::new));
        area.showParagraphAtTop(Math.max(0, area.getCurrentParagraph() - LINES_OF_CONTEXT));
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

    /**
     * Offers each key that is no shortcut, and that nothing has taken yet, to a handler. One that takes it makes its
     * edits, and answers with the selection that follows.
     */
    public void onKey(Function<KeyEvent, Optional<Selection>> handler) {
        area.addEventFilter(KeyEvent.ANY, event -> {
            if (!event.isConsumed() && Keyboard.current().isTyping(event)) {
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
        return new Selection(position(area.getAnchor()), position(area.getCaretPosition()));
    }

    /** Selects a range, and first unfolds or brings into view whatever hides its ends. */
    public void select(Selection selection) {
        uncover(selection);
        area.selectRange(offset(selection.anchor()), offset(selection.caret()));
        area.requestFollowCaret();
    }

    /** Puts the caret at a position, and brings that to the middle unless it is well in sight already. */
    public void reveal(Position position) {
        uncover(position.line());
        area.layout();
        int row = rowOf(position.line());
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
        area.showParagraphInViewport(rowOf(line));
    }

    /**
     * The document's position at an offset of the control. It is never inside a surrogate pair, though JavaFX can put
     * the caret there.
     */
    public Position position(int offset) {
        var found = area.offsetToPosition(offset, Bias.Forward);
        String line = area.getText(found.getMajor());
        int column = found.getMinor();
        boolean inside = 0 < column && column < line.length() && Character.isLowSurrogate(line.charAt(column));
        int index = rows.lineAt(found.getMajor());
        return new Position(index, stretches.columnAt(index, inside ? column - 1 : column));
    }

    /** The control's offset of a position. For one inside a fold, it is the end of the fold's first line. */
    public int offset(Position position) {
        int row = rowOf(position.line());
        return area.getAbsolutePosition(
                row, isHidden(position.line()) ? area.getParagraphLength(row) : stretches.indexOf(position));
    }

    /** The control's paragraph that shows a line, or the fold that hides it. */
    private int rowOf(int line) {
        return rows.rowOf(line);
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
        refold(folds, ranges);
    }

    /** Opens the folds that share a line with a range. */
    public void unfold(LineRange range) {
        Map<Boolean, List<LineRange>> opening = rows.folds().stream()
                .collect(Collectors.partitioningBy(
                        fold -> fold.first() <= range.last() && range.first() <= fold.last()));
        refold(opening.getOrDefault(false, List.of()), opening.getOrDefault(true, List.of()));
    }

    public void dispose() {
        features.unsubscribe();
        area.dispose();
    }

    void replace(Position start, Position end, String text) {
        if (selection().isEmpty() && end.line() > start.line() && isHidden(end.line() - 1)) {
            // Backspace or Delete at the edge of a fold would take all that is in it.
            unfold(new LineRange(start.line(), end.line() - 1));
        } else if (selection().isEmpty()
                && start.line() == end.line()
                && !start.equals(end)
                && !(stretches.shows(start) || stretches.shows(end))) {
            // Beside the ellipsis of a long line, it would take all that is cut off.
            select(selection());
        } else {
            area.moveTo(offset(document.replace(start, end, text)));
        }
    }

    void selectAll() {
        int last = document.lineCount() - 1;
        uncover(last);
        area.selectRange(0, area.getLength());
    }

    private boolean isHidden(int line) {
        return linesWith(line).first() != line;
    }

    /**
     * The line that a row shows. It is clamped, since the gutter can be drawn after the document has changed and before
     * the control has.
     */
    private int lineAt(int row) {
        return Math.min(rows.lineAt(row), document.lineCount() - 1);
    }

    private void uncover(int line) {
        if (isHidden(line)) {
            unfold(new LineRange(line, line));
        }
    }

    private void uncover(Selection selection) {
        Position start = selection.start();
        Position end = selection.end();
        for (Position each : List.of(start, end)) {
            int line = each.line();
            uncover(line);
            if (!stretches.shows(each)) {
                // The ends of a line are in the control even when they are cut off, so selecting all of it costs
                // nothing.
                boolean both = start.line() == end.line() && !(start.column() == 0 && end.equals(document.endOf(line)));
                change(() -> redraw(
                        line,
                        line,
                        0,
                        () -> stretches.centre(line, (both ? start : each).column(), (both ? end : each).column())));
            }
        }
    }

    /**
     * Shows the part of a long line that the caret has moved into. That is done later, since the control is still
     * moving its caret.
     */
    private void keepCaretShown() {
        if (!changing && !stretches.shows(document.caretProperty().get())) {
            Platform.runLater(() -> {
                if (selection().isEmpty()) {
                    select(selection());
                }
            });
        }
    }

    private void follow(Position caret) {
        if (!changing && !caret.equals(position(area.getCaretPosition()))) {
            Position inText = document.clamp(caret);
            uncover(Selection.at(inText));
            area.moveTo(offset(inText));
        }
    }

    private void publishCaret() {
        if (!changing) {
            document.caretProperty().set(position(area.getCaretPosition()));
        }
    }

    private void refold(List<LineRange> folds, List<LineRange> changed) {
        if (changed.isEmpty()) {
            return;
        }
        Selection selection = selection();
        int top = lineAt(Math.max(0, area.flow().getFirstVisibleIndex()));
        change(() -> {
            redraw(changed.get(0).first(), changed.get(changed.size() - 1).last(), 0, () -> rows.setFolds(folds));
            area.selectRange(offset(selection.anchor()), offset(selection.caret()));
            area.showParagraphAtTop(rowOf(top));
        });
        publishCaret();
        styling.apply();
    }

    private void mirror(Edit edit) {
        int top = area.flow().getFirstVisibleIndex();
        boolean replacesTop = rowOf(edit.start().line()) < top
                && top <= rowOf(edit.removedEnd().line());
        change(() -> {
            showEdit(edit);
            if (replacesTop) {
                area.showParagraphAtTop(Math.min(top, area.getParagraphs().size() - 1));
            }
        });
        // An edit can change the caret's line and column and leave its offset the same.
        publishCaret();
        editListeners.forEach(listener -> Tasks.isolate(() -> listener.accept(edit)));
        styling.apply();
    }

    private void showEdit(Edit edit) {
        List<LineRange> kept =
                rows.folds().stream().filter(fold -> !Rows.opens(edit, fold)).toList();
        if (kept.size() == rows.folds().size() && !stretches.areTouchedBy(edit)) {
            int start = offset(edit.start());
            int end = offset(edit.removedEnd());
            rows.move(edit);
            stretches.move(edit);
            area.show(
                    start,
                    end,
                    edit.inserted().lines().stream().map(Line::content).toList());
        } else {
            int oldLast = edit.removedEnd().line();
            redraw(edit.start().line(), oldLast, edit.insertedEnd().line() - oldLast, () -> {
                rows.setFolds(kept);
                rows.move(edit);
                stretches.move(edit);
            });
            area.moveTo(offset(edit.insertedEnd()));
        }
    }

    /**
     * Replaces the rows of some lines. {@code changeRows} updates the folds and slices there, and {@code added} is how
     * many lines an edit has added.
     */
    private void redraw(int first, int last, int added, Runnable changeRows) {
        int firstRow = rowOf(first);
        int lastRow = rowOf(last);
        int lastLine = linesWith(last).last() + added;
        changeRows.run();
        area.show(
                area.getAbsolutePosition(firstRow, 0),
                area.getAbsolutePosition(lastRow, area.getParagraphLength(lastRow)),
                shownIn(firstRow, rowOf(lastLine)));
    }

    private List<String> shownIn(int firstRow, int lastRow) {
        return IntStream.rangeClosed(firstRow, lastRow)
                .mapToObj(row -> stretches.shown(rows.lineAt(row)))
                .toList();
    }

    private void change(Runnable ofControl) {
        List<LineRange> foldsBefore = rows.folds();
        changing = true;
        try {
            ofControl.run();
        } finally {
            changing = false;
        }
        if (!foldsBefore.equals(rows.folds())) {
            gutter.refresh();
            document.foldsProperty().set(foldedLines());
        }
    }
}
