package nuthatch.ide.editor;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import nuthatch.ide.document.Document;

/**
 * How an editor's lines are to look, as its features say. They are asked only about lines in sight, so the cost of a key
 * does not depend on the size of the file.
 */
public final class Styling {
    /** A style class for the columns from {@code start} up to {@code end}. */
    public record Span(int start, int end, String styleClass) {}

    /** One source of styles, such as the lexer. Its spans may overlap, and may run past the end of the line. */
    @FunctionalInterface
    public interface Layer {
        List<Span> spans(int line);
    }

    /** Some text with one set of style classes. */
    record Piece(String text, List<String> classes) {}

    /**
     * All that decides how the text of a line is drawn.
     *
     * @param start the column where the first piece begins
     */
    record Look(int start, List<Piece> pieces, List<Span> boxes, List<Span> underlines, List<String> lineClasses) {}

    /** A layer answers for a whole line, however little of it is in sight. */
    private static final int LONGEST_COLOURED_LINE = 10_000;

    /** Stands in for a carriage return inside a line, at which JavaFX would break the line. */
    private static final char VISIBLE_CARRIAGE_RETURN = '\u240D';

    private final Document document;
    private final Runnable onChange;
    private final List<Layer> colours = new ArrayList<>();
    private final List<Layer> boxes = new ArrayList<>();
    private final List<Layer> underlines = new ArrayList<>();
    private final Map<String, IntPredicate> lineClasses = new LinkedHashMap<>();

    Styling(Document document, Runnable onChange) {
        this.document = document;
        this.onChange = onChange;
    }

    /** Its classes go to the text itself. */
    public void add(Layer layer) {
        colours.add(layer);
    }

    /** Its classes go to regions behind the text. */
    public void addBoxes(Layer layer) {
        boxes.add(layer);
    }

    /** Its classes go to wavy lines under the text. */
    public void addUnderlines(Layer layer) {
        underlines.add(layer);
    }

    /** Gives a class to the whole width of each line that passes a test. */
    public void addLineClass(String styleClass, IntPredicate test) {
        lineClasses.put(styleClass, test);
    }

    /** Asks the layers again, before the next frame. Edits and scrolling do so by themselves. */
    public void refresh() {
        onChange.run();
    }

    static String printable(String content) {
        return content.replace('\r', VISIBLE_CARRIAGE_RETURN);
    }

    /** Of the columns from {@code start} up to {@code end}. */
    Look lookOf(int line, int start, int end) {
        var classes = new ArrayList<String>(0);
        lineClasses.forEach((styleClass, test) -> {
            if (test.test(line)) {
                classes.add(styleClass);
            }
        });
        String content = document.line(line).content();
        List<Layer> colouring = content.length() > LONGEST_COLOURED_LINE ? List.of() : colours;
        return new Look(
                start,
                pieces(content, start, end, spans(colouring, line, start, end)),
                spans(boxes, line, start, end),
                spans(underlines, line, start, end),
                classes);
    }

    private static List<Span> spans(List<Layer> layers, int line, int start, int end) {
        var spans = new ArrayList<Span>();
        for (Layer layer : layers) {
            for (Span span : layer.spans(line)) {
                if (Math.max(start, span.start()) < Math.min(end, span.end())) {
                    spans.add(new Span(Math.max(start, span.start()), Math.min(end, span.end()), span.styleClass()));
                }
            }
        }
        return spans;
    }

    /** At least one, though it may be empty. */
    private static List<Piece> pieces(String content, int start, int end, List<Span> spans) {
        var cuts = new TreeSet<Integer>();
        spans.forEach(span -> Collections.addAll(cuts, span.start(), span.end()));
        cuts.remove(start);
        cuts.add(end);
        var pieces = new ArrayList<Piece>();
        int from = start;
        for (int to : cuts) {
            pieces.add(new Piece(printable(content.substring(from, to)), classesAt(from, spans)));
            from = to;
        }
        return pieces;
    }

    private static List<String> classesAt(int column, List<Span> spans) {
        var classes = new ArrayList<>(List.of("text"));
        for (Span span : spans) {
            if (span.start() <= column && column < span.end()) {
                classes.add(span.styleClass());
            }
        }
        return classes;
    }
}
