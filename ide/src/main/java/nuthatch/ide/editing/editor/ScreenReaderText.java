package nuthatch.ide.editing.editor;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleAttribute;
import javafx.scene.shape.Path;
import javafx.scene.text.Text;
import nuthatch.ide.model.text.Selection;
import nuthatch.vm.analysis.text.LineRange;
import nuthatch.vm.analysis.text.Position;
import org.fxmisc.richtext.model.TwoDimensional.Bias;
import org.jspecify.annotations.Nullable;

/**
 * What an editor tells a screen reader: the rows that it shows, with the caret and the main selection. It is made only
 * when a reader first asks.
 *
 * <p>JavaFX's bridges fetch the whole text after each change, and again for most questions. So the text of a long file is
 * only the page of rows that the caret is on and the pages on either side, and offsets and lines count from their start.
 */
final class ScreenReaderText {
    private static final int ROWS_IN_A_PAGE = 500;

    /** The attributes that {@link #query} answers. */
    static final Set<AccessibleAttribute> ATTRIBUTES = Set.of(
            AccessibleAttribute.TEXT,
            AccessibleAttribute.LABELED_BY,
            AccessibleAttribute.EDITABLE,
            AccessibleAttribute.FONT,
            AccessibleAttribute.CARET_OFFSET,
            AccessibleAttribute.SELECTION_START,
            AccessibleAttribute.SELECTION_END,
            AccessibleAttribute.LINE_FOR_OFFSET,
            AccessibleAttribute.LINE_START,
            AccessibleAttribute.LINE_END,
            AccessibleAttribute.OFFSET_AT_POINT,
            AccessibleAttribute.BOUNDS_FOR_RANGE);

    /** Some rows of the control, their text, and its offset there. */
    private record Excerpt(LineRange rows, int start, String text) {
        int clamp(int offset) {
            return Math.max(0, Math.min(text.length(), offset));
        }
    }

    private final Editor editor;
    private final ForwardingArea area;
    private final Text name = new Text();
    private final Map<AccessibleAttribute, Object> announced = new EnumMap<>(AccessibleAttribute.class);
    private @Nullable Excerpt excerpt;

    ScreenReaderText(Editor editor, ForwardingArea area) {
        this.editor = editor;
        this.area = area;
        // Both bridges take the name of a text area from its label alone, and that must be in the scene.
        name.textProperty().bind(area.accessibleTextProperty());
        name.setVisible(false);
        area.addOverlay(name);
        area.multiPlainChanges().subscribe(changes -> excerpt = null);
        // By then a key has made all its edits, so the reader hears of it once.
        area.afterLayout(this::announce);
    }

    /** Answers null for a line that is not there, by which Windows knows the ends of the text. */
    @Nullable
    Object query(AccessibleAttribute attribute, Object... parameters) {
        Excerpt now = excerpt();
        Object first = parameters.length == 0 ? null : parameters[0];
        return switch (attribute) {
            case TEXT -> now.text;
            case LABELED_BY -> name;
            case EDITABLE -> area.isEditable();
            case FONT -> area.lookup(".paragraph-text .text") instanceof Text text ? text.getFont() : null;
            case CARET_OFFSET -> now.clamp(area.getCaretPosition() - now.start);
            case SELECTION_START -> now.clamp(area.getSelection().getStart() - now.start);
            case SELECTION_END -> now.clamp(area.getSelection().getEnd() - now.start);
            case LINE_FOR_OFFSET -> first instanceof Integer offset ? rowAt(offset) - now.rows.first() : null;
            case LINE_START -> first instanceof Integer line && has(line) ? startOf(line) : null;
            case LINE_END -> first instanceof Integer line && has(line) ? endOf(line) : null;
            case OFFSET_AT_POINT -> first instanceof Point2D onScreen ? offsetAt(onScreen) : null;
            case BOUNDS_FOR_RANGE -> boundsOf((Integer) parameters[0], (Integer) parameters[1]);
            default -> null;
        };
    }

    void select(int anchor, int caret) {
        editor.select(new Selection(positionAt(anchor), positionAt(caret)));
    }

    void show(int offset) {
        area.showParagraphInViewport(rowAt(offset));
    }

    /** Only the stretch that differs is replaced, so what is folded or cut off around it stays. */
    void setText(String wanted) {
        String old = excerpt().text;
        int most = Math.min(old.length(), wanted.length());
        int head = 0;
        while (head < most && old.charAt(head) == wanted.charAt(head)) {
            head++;
        }
        head -= head > 0 && Character.isHighSurrogate(old.charAt(head - 1)) ? 1 : 0;
        int tail = 0;
        while (head + tail < most && old.charAt(old.length() - 1 - tail) == wanted.charAt(wanted.length() - 1 - tail)) {
            tail++;
        }
        tail -= tail > 0 && Character.isLowSurrogate(old.charAt(old.length() - tail)) ? 1 : 0;
        if (area.isEditable()) {
            editor.document()
                    .replace(
                            positionAt(head),
                            positionAt(old.length() - tail),
                            wanted.substring(head, wanted.length() - tail));
        }
    }

    private void announce() {
        for (AccessibleAttribute attribute : List.of(
                AccessibleAttribute.TEXT,
                AccessibleAttribute.CARET_OFFSET,
                AccessibleAttribute.SELECTION_START,
                AccessibleAttribute.SELECTION_END)) {
            Object value = requireNonNull(query(attribute));
            if (!value.equals(announced.put(attribute, value))) {
                area.notifyAccessibleAttributeChanged(attribute);
            }
        }
    }

    private Excerpt excerpt() {
        int page = area.getCurrentParagraph() / ROWS_IN_A_PAGE;
        var rows = new LineRange(
                Math.max(0, page - 1) * ROWS_IN_A_PAGE,
                Math.min(area.getParagraphs().size(), (page + 2) * ROWS_IN_A_PAGE) - 1);
        if (excerpt == null || !excerpt.rows.equals(rows)) {
            String text = area.getText(rows.first(), 0, rows.last(), area.getParagraphLength(rows.last()));
            excerpt = new Excerpt(rows, area.getAbsolutePosition(rows.first(), 0), text);
        }
        return excerpt;
    }

    private int inControl(int offset) {
        return excerpt().start + excerpt().clamp(offset);
    }

    private Position positionAt(int offset) {
        return editor.position(inControl(offset));
    }

    private int rowAt(int offset) {
        return area.offsetToPosition(inControl(offset), Bias.Forward).getMajor();
    }

    private boolean has(int line) {
        return 0 <= line && line < excerpt().rows.count();
    }

    private int startOf(int line) {
        return area.getAbsolutePosition(excerpt().rows.first() + line, 0) - excerpt().start;
    }

    /** After its line break, as for JavaFX's own text area. */
    private int endOf(int line) {
        return has(line + 1) ? startOf(line + 1) : excerpt().text.length();
    }

    private int offsetAt(Point2D onScreen) {
        Point2D point = area.screenToLocal(onScreen);
        return excerpt().clamp(area.hit(point.getX(), point.getY()).getInsertionIndex() - excerpt().start);
    }

    /** On the screen, for each line in sight. The bridges give the offset of the last character, not the one after it. */
    private Bounds[] boundsOf(int first, int last) {
        var bounds = new ArrayList<Bounds>();
        for (int row = rowAt(first); row <= rowAt(last); row++) {
            int start = area.getAbsolutePosition(row, 0);
            int from = Math.max(0, inControl(first) - start);
            int to = Math.min(area.getParagraphLength(row), inControl(last) + 1 - start);
            area.textOf(row).ifPresent(text -> {
                var outline = new Path(from < to ? text.rangeShape(from, to) : text.caretShape(from, true));
                outline.setTranslateX(text.getInsets().getLeft());
                outline.setTranslateY(text.getInsets().getTop());
                bounds.add(text.localToScreen(outline.getBoundsInParent()));
            });
        }
        return bounds.toArray(Bounds[]::new);
    }
}
