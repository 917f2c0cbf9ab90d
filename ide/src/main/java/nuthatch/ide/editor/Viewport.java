package nuthatch.ide.editor;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.geometry.Orientation;
import javafx.scene.control.ScrollBar;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;
import nuthatch.ide.document.Document;
import nuthatch.ide.text.Edit;
import nuthatch.ide.text.Position;
import nuthatch.ide.text.Selection;
import org.jspecify.annotations.Nullable;

/**
 * The lines that are in sight. Only they have nodes, which are used again as the text scrolls. Every change waits for the
 * next layout, so a key costs one however many features react to it.
 */
final class Viewport extends Region {
    /** Of a longer line only the columns in sight are laid out, placed as if all characters had one width. */
    private static final int LONGEST_WHOLE_LINE = 2_000;
    /** The view scrolls this far past the last line, which leaves room for a banner under it. */
    private static final int ROWS_PAST_END = 6;

    private static final int ROWS_OF_CONTEXT = 3;
    private static final int COLUMNS_OF_CONTEXT = 4;
    private static final double LEADING = 2;

    /** Its value is the row at the top, with a fraction for the part that is cut off. */
    final ScrollBar down = new ScrollBar();
    /** Its value is in pixels. */
    final ScrollBar across = new ScrollBar();

    final Caret caret = new Caret();

    private final Editor editor;
    private final Document document;
    private final Rows rows;
    private final Text sample = new Text("m");
    private final Deque<LineView> spare = new ArrayDeque<>();
    private Map<Integer, LineView> byLine = new HashMap<>();
    /** Scrolling that has been asked for. It waits for the layout, when the size is known. */
    private final List<Runnable> wishes = new ArrayList<>();

    private @Nullable Position wanted;
    private @Nullable Position dropTarget;
    private boolean stale = true;

    Viewport(Editor editor, Rows rows) {
        this.editor = editor;
        this.rows = rows;
        document = editor.document();
        sample.setVisible(false);
        getChildren().addAll(sample, caret);
        layoutBoundsProperty().subscribe(bounds -> {
            setClip(new Rectangle(bounds.getWidth(), bounds.getHeight()));
            restyle();
        });
        down.setOrientation(Orientation.VERTICAL);
        down.valueProperty().subscribe((before, now) -> requestLayout());
        across.valueProperty().subscribe((before, now) -> restyle());
    }

    void restyle() {
        stale = true;
        requestLayout();
    }

    void redrawGutter() {
        byLine.values().forEach(view -> view.setGutter(null));
        requestLayout();
    }

    /** Keeps each view with its text, and the text in sight where it is. */
    void follow(Edit edit, int rowsAdded) {
        int first = edit.start().line();
        int oldLast = edit.removedEnd().line();
        int added = edit.insertedEnd().line() - oldLast;
        var moved = new HashMap<Integer, LineView>();
        byLine.forEach((line, view) -> {
            if (first < line && line <= oldLast) {
                release(view);
            } else {
                moved.put(line > oldLast ? line + added : line, view);
                if (line == first || (line > first && added != 0)) {
                    view.setGutter(null);
                }
            }
        });
        byLine = moved;
        if (rows.rowOf(edit.insertedEnd().line()) - rowsAdded < topRow()) {
            down.setValue(down.getValue() + rowsAdded);
        }
        restyle();
    }

    int topRow() {
        return (int) Math.max(0, Math.min(down.getValue(), rowCount() - 1));
    }

    int rowCount() {
        return rows.rowOf(document.lineCount() - 1) + 1;
    }

    int rowsInSight() {
        return Math.max(1, (int) (getHeight() / rowHeight()));
    }

    void scrollBy(double x, double y) {
        across.setValue(Math.max(0, Math.min(across.getMax(), across.getValue() + x)));
        scrollRows(y / rowHeight());
    }

    void scrollRows(double count) {
        setTop(down.getValue() + count);
    }

    /** Scrolls no further than it must. */
    void bringIntoSight(Position position) {
        wanted = position;
        requestLayout();
    }

    /** Brings a line to the middle, unless it is well in sight already. */
    void centre(int line) {
        wishes.add(() -> {
            int row = rows.rowOf(Math.min(line, document.lineCount() - 1));
            if (row < topRow() + ROWS_OF_CONTEXT || row >= topRow() + rowsInSight() - ROWS_OF_CONTEXT) {
                int rowsAbove = rowsInSight() / 2;
                setTop(row - rowsAbove);
            }
        });
        requestLayout();
    }

    /** While text is dragged, the caret shows where it would land. */
    void showDropTarget(@Nullable Position target) {
        dropTarget = target;
        caret.light();
        requestLayout();
    }

    /** The place between characters that is nearest to a point, which may be outside. */
    Position positionAt(double x, double y) {
        layout();
        int row = topRow();
        while (row + 1 < rowCount() && beginsAbove(row + 1, y)) {
            row++;
        }
        return positionIn(rows.lineAt(row), x);
    }

    /** The place on a line that is nearest to a distance from the left. The line is scrolled to if need be. */
    Position positionOn(int line, double x) {
        layout();
        if (!byLine.containsKey(line) && getHeight() > 0) {
            scrollToRow(rows.rowOf(line));
            layout();
        }
        return positionIn(line, x);
    }

    Optional<Position> characterAt(double x, double y) {
        int line = positionAt(x, y).line();
        return Optional.ofNullable(byLine.get(line))
                .filter(view ->
                        view.getLayoutY() <= y && y < view.getLayoutY() + rowHeight() && view.characterAt(x) >= 0)
                .map(view -> new Position(line, view.characterAt(x)));
    }

    /** Those of the character at a position, which have no width at the end of a line. Empty if the line is out of sight. */
    Optional<Bounds> boundsOf(Position position) {
        layout();
        return Optional.ofNullable(byLine.get(position.line())).map(view -> {
            double x = view.xOf(position.column());
            return new BoundingBox(x, view.getLayoutY(), Math.abs(view.xOf(position.column() + 1) - x), rowHeight());
        });
    }

    /** How far the text has been scrolled to the left. */
    double scrolled() {
        return across.getValue();
    }

    @Override
    protected void layoutChildren() {
        if (getHeight() <= 0) {
            return;
        }
        wishes.forEach(Runnable::run);
        wishes.clear();
        Position target = wanted == null ? null : document.clamp(wanted);
        wanted = null;
        setTop(down.getValue());
        if (target != null) {
            scrollToRow(rows.rowOf(target.line()));
        }
        fill();
        if (target != null) {
            Optional.ofNullable(byLine.get(target.line())).ifPresent(view -> showAllOf(view, target));
        }
        placeCaret();
    }

    private double rowHeight() {
        return snapSizeY(sample.getLayoutBounds().getHeight()) + LEADING;
    }

    private double columnWidth() {
        return sample.getLayoutBounds().getWidth();
    }

    private double clearHeight() {
        return getHeight() - (across.isVisible() ? across.getHeight() : 0);
    }

    private void setTop(double row) {
        double inSight = getHeight() / rowHeight();
        setRange(down, rowCount() + ROWS_PAST_END, inSight);
        down.setValue(Math.max(0, Math.min(down.getMax(), row)));
    }

    private static void setRange(ScrollBar bar, double total, double inSight) {
        bar.setMax(Math.max(0, total - inSight));
        bar.setVisibleAmount(bar.getMax() * inSight / total);
        bar.setBlockIncrement(inSight);
        bar.setVisible(bar.getMax() > 0);
    }

    private void scrollToRow(int row) {
        setTop(Math.min(row, Math.max(down.getValue(), row + 1 - clearHeight() / rowHeight())));
    }

    /** What only the layout of a line tells: whether a banner has pushed it down, and where its columns are. */
    private void showAllOf(LineView view, Position target) {
        double below = view.getLayoutY() + rowHeight() - clearHeight();
        if (below >= 1) {
            setTop(Math.min(rows.rowOf(target.line()), down.getValue() + below / rowHeight()));
        }
        double room = getWidth() - view.gutterWidth();
        double margin = Math.min(COLUMNS_OF_CONTEXT * columnWidth(), room / 4);
        double x = view.xOf(target.column()) - view.gutterWidth();
        if (x > room - margin || (x < margin && scrolled() > 0)) {
            double inText = isLong(target.line()) ? target.column() * columnWidth() : x + scrolled();
            // A long line may hold wider characters than are reckoned with, so more room is left for them.
            double left = isLong(target.line()) ? room / 5 : room / 2;
            across.setValue(
                    inText < room - margin && !isLong(target.line()) ? 0 : Math.max(0, Math.rint(inText - left)));
        }
        if (below >= 1 || stale) {
            fill();
        }
    }

    private void fill() {
        int first = topRow();
        int last = Math.min(rowCount() - 1, first + rowsInSight() + 1);
        Map<Integer, LineView> kept = new HashMap<>();
        byLine.forEach((line, view) -> {
            int row = rows.rowOf(line);
            if (first <= row && row <= last && rows.lineAt(row) == line) {
                kept.put(line, view);
            } else {
                release(view);
            }
        });
        byLine = kept;
        double y = 0;
        double widest = 0;
        for (int row = first; row <= last; row++) {
            int line = rows.lineAt(row);
            LineView view = draw(line);
            if (row == first) {
                y = -snapPositionY((down.getValue() - first) * (rowHeight() + view.snappedBottomInset()));
            }
            int start = firstColumn(line);
            y += view.place(y, getWidth(), rowHeight(), start * columnWidth() - scrolled());
            double text = isLong(line)
                    ? (document.endOf(line).column() + 2 * COLUMNS_OF_CONTEXT) * columnWidth()
                    : view.textWidth();
            widest = Math.max(widest, view.gutterWidth() + text);
        }
        stale = false;
        setRange(across, Math.max(widest, scrolled() + getWidth()), getWidth());
    }

    private LineView draw(int line) {
        LineView view = byLine.get(line);
        boolean fresh = view == null;
        if (view == null) {
            view = spare.isEmpty() ? newView() : spare.pop();
            view.setVisible(true);
            byLine.put(line, view);
        }
        if (stale || fresh) {
            int start = firstColumn(line);
            int end = isLong(line) ? start + (int) (2 * getWidth() / columnWidth()) : Integer.MAX_VALUE;
            view.show(editor.styling()
                    .lookOf(line, start, whole(new Position(line, end)).column()));
        }
        if (!view.hasGutter()) {
            view.setGutter(editor.gutter().nodeFor(line));
        }
        Selection selection = editor.selection();
        Position start = selection.start();
        Position end = selection.end();
        if (selection.isEmpty() || line < start.line() || end.line() < line) {
            view.select(0, 0);
        } else {
            view.select(
                    line == start.line() ? start.column() : 0, line == end.line() ? end.column() : Integer.MAX_VALUE);
        }
        view.setHasCaret(line == selection.caret().line());
        return view;
    }

    private void placeCaret() {
        Position position = dropTarget == null ? editor.selection().caret() : dropTarget;
        LineView view = byLine.get(position.line());
        double x = view == null ? 0 : view.xOf(position.column());
        caret.setVisible(view != null && x >= view.gutterWidth() && position.column() >= firstColumn(position.line()));
        if (view != null) {
            caret.place(x, view.getLayoutY(), rowHeight());
        }
    }

    private boolean beginsAbove(int row, double y) {
        LineView view = byLine.get(rows.lineAt(row));
        return view != null && view.getLayoutY() <= y;
    }

    private Position positionIn(int line, double x) {
        LineView view = byLine.get(line);
        return whole(new Position(line, view == null ? 0 : view.columnAt(x)));
    }

    private boolean isLong(int line) {
        return document.endOf(line).column() > LONGEST_WHOLE_LINE;
    }

    private int firstColumn(int line) {
        return isLong(line)
                ? whole(new Position(line, (int) (scrolled() / columnWidth()))).column()
                : 0;
    }

    /** The nearest position in the text that is not between the halves of a character. */
    private Position whole(Position position) {
        Position inText = document.clamp(position);
        String content = document.line(inText.line()).content();
        int column = inText.column();
        boolean inside = 0 < column && column < content.length() && Character.isLowSurrogate(content.charAt(column));
        return inside ? new Position(inText.line(), column - 1) : inText;
    }

    private LineView newView() {
        var view = new LineView();
        getChildren().add(view);
        return view;
    }

    private void release(LineView view) {
        view.setVisible(false);
        view.setGutter(null);
        spare.push(view);
    }
}
