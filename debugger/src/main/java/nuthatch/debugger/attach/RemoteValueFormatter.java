package nuthatch.debugger.attach;

import java.util.List;
import java.util.Objects;
import java.util.function.LongToIntFunction;
import nuthatch.debugger.attach.Messages.Child;
import nuthatch.debugger.attach.Messages.Value;
import nuthatch.debugger.inspect.ValueFormatter;
import nuthatch.vm.syntax.ByteStrings;

/** Shows an agent's values as {@link ValueFormatter} shows those of our own VM. */
final class RemoteValueFormatter {
    private static final int BRIEF_STRING_BYTES = 60;

    private final LongToIntFunction identities;

    /** Takes what gives an address its short number. */
    RemoteValueFormatter(LongToIntFunction identities) {
        this.identities = identities;
    }

    /** A value with the first of its members. */
    String of(Value value) {
        List<Child> first = Objects.requireNonNullElse(value.preview(), List.of());
        return switch (value.type()) {
            case "string" -> quoted(value, Integer.MAX_VALUE);
            case "array" ->
                ValueFormatter.preview("[", first.stream().map(child -> brief(child.value())), "]", value.size());
            case "table" -> members("", value, first);
            case "class", "instance" -> members(title(value) + " ", value, first);
            case "function" -> "function " + text(value);
            case "weakref" ->
                first.isEmpty() ? "weakref" : "weakref to " + brief(first.get(0).value());
            default -> brief(value);
        };
    }

    /** A string without quotes, and any other value as {@link #of} shows it. */
    String inMessage(Value value) {
        return value.type().equals("string") ? text(value) : of(value);
    }

    static String type(Value value) {
        return value.frozen() ? "frozen " + value.type() : value.type();
    }

    String nameOf(Child child) {
        Value key = child.key();
        if (key == null) {
            return ByteStrings.toText(Objects.requireNonNullElse(child.name(), ""));
        } else if (key.type().equals("string")) {
            return ValueFormatter.key(bytes(key));
        }
        return "[" + (key.address() == 0 ? brief(key) : type(key) + " #" + identities.applyAsInt(key.address())) + "]";
    }

    private String members(String kind, Value value, List<Child> first) {
        return value.size() == 0
                ? kind + "{}"
                : ValueFormatter.preview(
                        kind + "{ ",
                        first.stream().map(child -> nameOf(child) + " = " + brief(child.value())),
                        " }",
                        value.size());
    }

    private static String brief(Value value) {
        return switch (value.type()) {
            case "string" -> quoted(value, BRIEF_STRING_BYTES);
            case "integer", "bool", "" -> text(value);
            case "float" -> ValueFormatter.of(Float.intBitsToFloat(Integer.parseInt(text(value))));
            case "array" -> value.size() == 0 ? "[]" : "[…]";
            case "table" -> value.size() == 0 ? "{}" : "{…}";
            case "function" -> "function " + text(value).replaceFirst("\\([^(]*$", "");
            case "native function", "generator", "thread" ->
                value.type() + " " + text(value).strip();
            case "class" -> title(value);
            case "instance" ->
                text(value).isEmpty() ? type(value) : title(value) + (value.size() == 0 ? " {}" : " {…}");
            default -> type(value);
        };
    }

    /** Quirrel's own VM does not keep the names of classes, so only a Java host sends them. */
    private static String title(Value value) {
        return value.type().equals("class") || text(value).isEmpty()
                ? (value.type() + " " + text(value)).strip()
                : text(value);
    }

    private static String quoted(Value string, int limit) {
        String shown = bytes(string).substring(0, Math.min(limit, bytes(string).length()));
        return ValueFormatter.of(shown) + (shown.length() < string.length() ? "… " + string.length() + " bytes" : "");
    }

    private static String bytes(Value value) {
        return Objects.requireNonNullElse(value.text(), "");
    }

    private static String text(Value value) {
        return ByteStrings.toText(bytes(value));
    }
}
