package nuthatch.vm.stdlib;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.ValueText;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.syntax.ByteStrings;
import org.jspecify.annotations.Nullable;

/**
 * Writes out the trace that an error handler gets with an async fault: an array with a table for each frame. Scripts can
 * pass anything as a trace, so whatever is missing or of the wrong type is skipped or shown as a question mark.
 */
public final class ErrorTraces {
    private static final int LONGEST_STRING = 120;

    private ErrorTraces() {}

    /** The whole {@code ERROR TRACE} section, from the blank line before it; null if there is nothing to show. */
    public static @Nullable String format(Object trace) {
        StringBuilder text = new StringBuilder();
        for (Table frame : tables(trace)) {
            text.append("    ").append(heading(frame)).append('\n');
            for (Table local : tables(slot(frame, "locals"))) {
                text.append("      ").append(variable(local)).append('\n');
            }
            long omitted = integer(frame, "localsMore");
            if (omitted > 0) {
                text.append("      ... (").append(omitted).append(" more)\n");
            }
        }
        return text.isEmpty() ? null : "\nERROR TRACE\n" + text;
    }

    private static String heading(Table frame) {
        String function = string(frame, "func");
        return switch (string(frame, "kind")) {
            case "launched" -> {
                boolean named = slot(frame, "func") instanceof String name && !name.isEmpty();
                yield "launched at " + place(frame) + " " + (named ? function : "<root>");
            }
            case "taskroot" -> "task root: " + function + " (" + place(frame) + ")";
            default ->
                (Values.isTrue(slot(frame, "awaited")) ? "awaited at " : "at ") + function + " (" + place(frame) + ")";
        };
    }

    private static String variable(Table local) {
        return string(local, "name") + (Values.isTrue(slot(local, "captured")) ? " (captured)" : "") + " = "
                + (local.contains("value") ? scalar(slot(local, "value")) : summary(local));
    }

    private static String scalar(Object value) {
        if (value instanceof String text) {
            return text.length() > LONGEST_STRING
                    ? "'" + ByteStrings.beforeNul(text.substring(0, LONGEST_STRING)) + "...'"
                    : "'" + ByteStrings.beforeNul(text) + "'";
        } else if (value instanceof Float real) {
            return ValueText.general(real, 14);
        }
        return value instanceof Long || value instanceof Boolean ? value.toString() : Values.typeName(value);
    }

    private static String summary(Table local) {
        String type = string(local, "type");
        return switch (type) {
            case "array" -> "array(" + integer(local, "count") + ")";
            case "table" -> "table(" + integer(local, "count") + " keys)";
            case "generator" -> "generator(" + string(local, "gstate") + ")";
            case "function" ->
                "function " + string(local, "func")
                        + (slot(local, "source") instanceof String ? " (" + place(local) + ")" : "");
            default -> type;
        };
    }

    private static String place(Table table) {
        return string(table, "source") + ":" + integer(table, "line");
    }

    private static List<Table> tables(Object value) {
        List<Table> tables = new ArrayList<>();
        if (Values.plain(value) instanceof Array array) {
            for (int index = 0; index < array.size(); index++) {
                if (Values.plain(array.get(index)) instanceof Table table) {
                    tables.add(table);
                }
            }
        }
        return tables;
    }

    private static Object slot(Table table, String key) {
        return Values.plain(Objects.requireNonNullElse(table.get(key), Nil.NULL));
    }

    private static String string(Table table, String key) {
        return slot(table, key) instanceof String text ? ByteStrings.beforeNul(text) : "?";
    }

    private static long integer(Table table, String key) {
        return slot(table, key) instanceof Long integer ? integer : 0;
    }
}
