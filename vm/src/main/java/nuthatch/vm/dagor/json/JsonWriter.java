package nuthatch.vm.dagor.json;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Operators;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.stdlib.text.Format;
import nuthatch.vm.stdlib.text.TextException;
import nuthatch.vm.syntax.Type;
import org.jspecify.annotations.Nullable;

/** Writes a value as JSON, laid out as the engine does it. */
final class JsonWriter {
    static final int MAX_DEPTH = 1000;

    private static final String INDENT = "  ";
    private static final char VERTICAL_TAB = 0x0B;

    // A pretty array stays on one line if it is this short. Whatever is not a string counts as a fixed width.

    private static final int MAX_INLINE_ELEMENTS = 5;
    private static final int MAX_INLINE_WIDTH = 50;
    private static final int SCALAR_WIDTH = 6;

    /** An entry of a table, or, without a key, an element of an array. */
    private record Member(@Nullable Object key, Object value) {}

    private final Fiber fiber;
    private final boolean pretty;
    private final StringBuilder json = new StringBuilder();

    /** The tables and arrays around what is being written. */
    private final Set<Object> open = new HashSet<>();

    private JsonWriter(Fiber fiber, boolean pretty) {
        this.fiber = fiber;
        this.pretty = pretty;
    }

    static String write(Fiber fiber, Object value, boolean pretty) {
        JsonWriter writer = new JsonWriter(fiber, pretty);
        writer.value(Values.plain(value));
        return writer.json.toString();
    }

    private void value(Object value) {
        fiber.vm().ticker().heartbeat();
        Type type = Values.typeOf(value);
        switch (type) {
            case NULL -> json.append("null");
            case INTEGER, BOOL -> json.append(value);
            case FLOAT -> json.append(real((Float) value));
            case STRING -> string((String) value);
            case TABLE -> container(value, "{}", entries((Table) value), false);
            case ARRAY -> {
                List<Member> elements = elements((Array) value);
                container(value, "[]", elements, fitsOneLine(elements));
            }
            case CLOSURE -> string("<closure>");
            case NATIVE_CLOSURE -> string("<native closure>");
            case USERPOINTER -> string("<userpointer>");
            default -> string("<" + type.scriptName() + ">");
        }
        Operators.requireStringLength(fiber.heap(), json.length());
    }

    /** They are sorted only if every key is a string. */
    private static List<Member> entries(Table table) {
        List<Member> entries = new ArrayList<>();
        for (int at = table.next(0); at >= 0; at = table.next(at + 1)) {
            entries.add(new Member(table.keyAt(at), Values.plain(table.valueAt(at))));
        }
        if (entries.stream().allMatch(entry -> entry.key instanceof String)) {
            entries.sort(Comparator.comparing(entry -> String.valueOf(entry.key)));
        }
        return entries;
    }

    private static List<Member> elements(Array array) {
        List<Member> elements = new ArrayList<>();
        for (int index = 0; index < array.size(); index++) {
            elements.add(new Member(null, Values.plain(array.getRaw(index))));
        }
        return elements;
    }

    private static boolean fitsOneLine(List<Member> elements) {
        long width = 0;
        for (Member element : elements) {
            Object value = element.value;
            if ((value instanceof Array array && array.size() > 0)
                    || (value instanceof Table table && table.size() > 0)) {
                return false;
            }
            width += value instanceof String string ? string.length() : SCALAR_WIDTH;
        }
        return elements.size() <= MAX_INLINE_ELEMENTS && width <= MAX_INLINE_WIDTH;
    }

    private void container(Object container, String brackets, List<Member> members, boolean oneLine) {
        if (!open.add(container)) {
            throw new ScriptError("Failed to write json: a table or an array contains itself");
        } else if (open.size() > MAX_DEPTH) {
            throw new ScriptError("Failed to write json: it is nested more than " + MAX_DEPTH + " deep");
        }
        boolean broken = pretty && !oneLine && !members.isEmpty();
        json.append(brackets.charAt(0));
        String separator = "";
        for (Member member : members) {
            json.append(separator);
            separator = pretty && oneLine ? ", " : ",";
            if (broken) {
                newLine();
            }
            if (member.key != null) {
                key(member.key);
            }
            value(member.value);
        }
        open.remove(container);
        if (broken) {
            newLine();
        }
        json.append(brackets.charAt(1));
    }

    private void newLine() {
        json.append('\n').append(INDENT.repeat(open.size()));
    }

    private void key(Object key) {
        string(Objects.requireNonNullElse(Operators.tryToString(fiber, key), "<type conversion error>"));
        json.append(pretty || !(key instanceof String) ? ": " : ":");
    }

    /** Writes a string. Unlike JSON, the engine also has an escape for the vertical tab. */
    private void string(String bytes) {
        JsonStringEncoder encoder = JsonStringEncoder.getInstance();
        json.append('"');
        int from = 0;
        for (int tab = bytes.indexOf(VERTICAL_TAB); tab >= 0; tab = bytes.indexOf(VERTICAL_TAB, from)) {
            encoder.quoteAsString(bytes.substring(from, tab), json);
            json.append("\\v");
            from = tab + 1;
        }
        encoder.quoteAsString(bytes.substring(from), json);
        json.append('"');
    }

    /** With enough digits, and a point or an exponent, to be read back as the same float. */
    private static String real(float number) {
        if (!Float.isFinite(number)) {
            return "null";
        }
        try {
            String digits = Format.format("%.9g", List.of(number));
            return digits.contains(".") || digits.contains("e") ? digits : digits + ".0";
        } catch (TextException impossible) {
            throw new AssertionError("the format is valid", impossible);
        }
    }
}
