package nuthatch.vm.analysis.text;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * How a text is indented.
 *
 * @param unit one level: a tab or some spaces
 */
public record IndentStyle(String unit) {
    private static final IndentStyle USUAL = new IndentStyle("  ");
    private static final int LINES_SAMPLED = 500;

    /** The commonest step inwards near the top of a document or, if it has none, Quirrel's usual two spaces. */
    public static IndentStyle of(TextDocument document) {
        var steps = new LinkedHashMap<String, Integer>();
        String before = "";
        for (int index = 0; index < Math.min(document.lineCount(), LINES_SAMPLED); index++) {
            Line line = document.line(index);
            if (!line.content().isBlank()) {
                String indentation = line.indentation();
                String step = indentation.startsWith(before) ? indentation.substring(before.length()) : "";
                // A step of one space is the inside of a block comment.
                if (step.equals("\t") || (step.length() >= 2 && step.length() <= 8 && step.indexOf('\t') < 0)) {
                    steps.merge(step, 1, Integer::sum);
                }
                before = indentation;
            }
        }
        return steps.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(commonest -> new IndentStyle(commonest.getKey()))
                .orElse(USUAL);
    }

    public String description() {
        return unit.equals("\t") ? "Tabs" : unit.length() + " spaces";
    }

    /** What takes a caret at a column to the next stop. */
    public String toNextStop(int column) {
        return unit.substring(column % unit.length());
    }

    /** An indentation taken back to the stop before. */
    public String shallower(String indentation) {
        if (indentation.isEmpty() || indentation.endsWith("\t")) {
            return indentation.substring(0, Math.max(0, indentation.length() - 1));
        }
        int spaces = indentation.length() - indentation.lastIndexOf('\t') - 1;
        return indentation.substring(0, indentation.length() - 1 - (spaces - 1) % unit.length());
    }
}
