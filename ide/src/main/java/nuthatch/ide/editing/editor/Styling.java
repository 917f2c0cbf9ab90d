package nuthatch.ide.editing.editor;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import javafx.application.Platform;
import nuthatch.ide.model.document.Document;
import nuthatch.vm.analysis.text.LineRange;
import org.fxmisc.richtext.model.StyleSpans;
import org.fxmisc.richtext.model.StyleSpansBuilder;
import org.jspecify.annotations.Nullable;

/**
 * Gives an editor's text the style classes that its layers ask for. Only lines in or near sight are looked at, and only
 * those whose classes differ are touched, so the cost of a key does not depend on the size of the file.
 */
public final class Styling {
    /** A longer line stays plain: laying out many styled pieces in one line takes seconds. */
    static final int LONGEST_STYLED_LINE = 2_000;

    private static final int LINES_BEYOND_SIGHT = 70;

    /** A style class for the columns from {@code start} up to {@code end}. */
    public record Span(int start, int end, String styleClass) {}

    /** One source of styles, such as the lexer. Its spans may overlap, and may run past the end of the line. */
    @FunctionalInterface
    public interface Layer {
        List<Span> spans(int line);
    }

    private final ForwardingArea area;
    private final Document document;
    private final IntUnaryOperator lineAtRow;
    private final List<Layer> layers = new ArrayList<>();
    private final Map<String, IntPredicate> lineClasses = new LinkedHashMap<>();
    private boolean scheduled;
    private boolean stale;
    /** The rows that were in sight when the rows around them were last styled. */
    private LineRange lastSight = new LineRange(-1, -1);

    Styling(ForwardingArea area, Document document, IntUnaryOperator lineAtRow) {
        this.document = document;
        this.area = area;
        this.lineAtRow = lineAtRow;
    }

    public void add(Layer layer) {
        layers.add(layer);
    }

    /** Gives a class to the whole width of each line that passes a test. */
    public void addLineClass(String styleClass, IntPredicate test) {
        lineClasses.put(styleClass, test);
    }

    /** Asks the layers again, soon. Edits and scrolling do so by themselves. */
    public void refresh() {
        stale = true;
        applySoon();
    }

    /**
     * Call it when a row has been drawn. It restyles only if that row was out of sight, so typing does not cause that.
     */
    void drawn(int row) {
        if (row < lastSight.first() || lastSight.last() < row) {
            refresh();
        }
    }

    private void applySoon() {
        if (!scheduled) {
            scheduled = true;
            Platform.runLater(() -> {
                scheduled = false;
                if (stale) {
                    apply();
                }
            });
        }
    }

    /**
     * Styles the rows in sight. If the view has scrolled, it also styles the rows around them, which a further scroll
     * will show.
     */
    void apply() {
        LineRange sight = sight();
        // A row that has just been edited does not count as in sight until it is drawn again.
        boolean stayed = sight.count() > 1
                && Math.abs(sight.first() - lastSight.first()) <= 1
                && Math.abs(sight.last() - lastSight.last()) <= 1;
        int beyond = stayed ? 2 : LINES_BEYOND_SIGHT;
        lastSight = stayed ? lastSight : sight;
        stale = false;
        int first = Math.max(0, sight.first() - beyond);
        int end = Math.min(area.getParagraphs().size(), sight.last() + beyond + 1);
        restyleText(first, end);
        for (int row = first; row < end; row++) {
            restyleLine(row);
        }
    }

    /** Each change of the control is costly, so neighbouring rows that differ change together. */
    private void restyleText(int first, int end) {
        StyleSpansBuilder<Collection<String>> pending = null;
        int pendingRow = first;
        for (int row = first; row <= end; row++) {
            StyleSpans<Collection<String>> wanted = row < end ? changedSpans(row, pending != null) : null;
            if (wanted != null) {
                if (pending == null) {
                    pending = new StyleSpansBuilder<>();
                    pendingRow = row;
                } else {
                    pending.add(List.of(), 1);
                }
                wanted.forEach(pending::add);
            } else if (pending != null) {
                area.setStyleSpans(pendingRow, 0, pending.create());
                pending = null;
            }
        }
    }

    /**
     * The styles that a row should get, or null if it has them. An empty row joins the change of the row before it, so
     * that a batch can go on past it.
     */
    private @Nullable StyleSpans<Collection<String>> changedSpans(int row, boolean afterChange) {
        var paragraph = area.getParagraph(row);
        if (paragraph.length() == 0) {
            return afterChange ? StyleSpans.singleton(List.of(), 0) : null;
        }
        StyleSpans<Collection<String>> wanted = spans(lineAtRow.applyAsInt(row), paragraph.length());
        return wanted.equals(paragraph.getStyleSpans()) ? null : wanted;
    }

    private LineRange sight() {
        return new LineRange(area.flow().getFirstVisibleIndex(), area.flow().getLastVisibleIndex());
    }

    private void restyleLine(int row) {
        int line = lineAtRow.applyAsInt(row);
        List<String> classes = lineClasses.entrySet().stream()
                .filter(entry -> entry.getValue().test(line))
                .map(Map.Entry::getKey)
                .toList();
        if (!classes.equals(List.copyOf(area.getParagraph(row).getParagraphStyle()))) {
            area.setParagraphStyle(row, classes);
        }
    }

    private StyleSpans<Collection<String>> spans(int line, int length) {
        if (document.line(line).content().length() > LONGEST_STYLED_LINE) {
            return StyleSpans.singleton(List.of(), length);
        }
        List<Span> spans =
                layers.stream().flatMap(layer -> layer.spans(line).stream()).toList();
        var cuts = new TreeSet<>(List.of(length));
        spans.forEach(span -> Collections.addAll(cuts, span.start(), span.end()));
        var builder = new StyleSpansBuilder<Collection<String>>();
        int start = 0;
        for (int end : cuts.subSet(0, false, length, true)) {
            builder.add(classesAt(start, spans), end - start);
            start = end;
        }
        return builder.create();
    }

    private static List<String> classesAt(int column, List<Span> spans) {
        var classes = new ArrayList<String>(2);
        for (Span span : spans) {
            if (span.start() <= column && column < span.end()) {
                classes.add(span.styleClass());
            }
        }
        return classes;
    }
}
