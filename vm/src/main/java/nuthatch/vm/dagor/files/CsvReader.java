package nuthatch.vm.dagor.files;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads the engine's dialect of CSV, a row at a time. Semicolons separate the fields, a quote is doubled inside quotes, and
 * {@code \n}, {@code \r} and {@code \t} are escapes anywhere.
 */
final class CsvReader {
    private static final String DELIMITERS = ";\r\n";

    /** How much of what follows a faulty field is shown with it. */
    private static final int CONTEXT = 16;

    /** Something other than a delimiter follows the closing quote of a field. It counts as the next field. */
    record Stray(int column, String excerpt) {}

    /**
     * A row. Its fields are byte strings.
     *
     * @param line where it begins, from 1
     * @param closed false if its last field's quote is still open at the end of the text
     */
    record Row(
            int line,
            List<String> fields,
            boolean closed,
            @Nullable Stray stray) {
        /** Empty if the row is too short. */
        String field(int column) {
            return column < fields.size() ? fields.get(column) : "";
        }
    }

    private final String text;
    private int position;
    private int line = 1;

    CsvReader(String text) {
        this.text = text + "\n";
    }

    boolean hasRow() {
        return position < text.length();
    }

    Row row() {
        int firstLine = line;
        List<String> fields = new ArrayList<>();
        Stray stray = null;
        boolean more = true;
        while (more) {
            int start = position;
            fields.add(accept("\"") ? quoted() : bare());
            if (!hasRow()) {
                return new Row(firstLine, fields, false, stray);
            }
            boolean delimited = isAtAnyOf(DELIMITERS);
            if (!delimited && stray == null) {
                stray = new Stray(
                        fields.size() - 1, text.substring(start, Math.min(position + CONTEXT, text.length())));
            }
            more = accept(";") || !delimited;
        }
        accept("\r");
        accept("\n");
        line++;
        return new Row(firstLine, fields, true, stray);
    }

    private String bare() {
        StringBuilder field = new StringBuilder();
        while (!isAtAnyOf(DELIMITERS)) {
            field.append(next());
        }
        return field.toString();
    }

    private String quoted() {
        StringBuilder field = new StringBuilder();
        while (hasRow() && (!accept("\"") || isAtAnyOf("\""))) {
            line += isAtAnyOf("\n") ? 1 : 0;
            field.append(next());
        }
        while (isAtAnyOf(" \t\u000b")) {
            position++;
        }
        return field.toString();
    }

    private char next() {
        return accept("\\n") ? '\n' : accept("\\r") ? '\r' : accept("\\t") ? '\t' : text.charAt(position++);
    }

    private boolean isAtAnyOf(String characters) {
        return hasRow() && characters.indexOf(text.charAt(position)) >= 0;
    }

    private boolean accept(String expected) {
        if (!text.startsWith(expected, position)) {
            return false;
        }
        position += expected.length();
        return true;
    }
}
