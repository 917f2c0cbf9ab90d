package nuthatch.debugger.lab.tracking;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import nuthatch.debugger.inspect.ValueFormatter;
import nuthatch.debugger.lab.event.ValueSnapshot;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Type;

/** How sentences and cards name values. */
public final class Wording {
    private static final int MOST_LISTED = 6;

    private Wording() {}

    /** An object has a name or a number, which is the same wherever it shows. */
    public static String of(ValueSnapshot value) {
        if (value instanceof ValueSnapshot.Scalar scalar) {
            return ValueFormatter.of(scalar.value());
        } else if (value instanceof ValueSnapshot.ObjectRef object) {
            return ofObject(object);
        } else if (value instanceof ValueSnapshot.Pointer pointer) {
            return pointer.target() == null ? "a null userpointer" : "userpointer (" + pointer.target() + ")";
        }
        return value instanceof ValueSnapshot.HostValue host ? host.text() : "null";
    }

    private static String ofObject(ValueSnapshot.ObjectRef object) {
        if (!object.name().isEmpty()) {
            return kind(object) + " " + ByteStrings.toText(object.name());
        }
        return switch (object.role()) {
            case ROOT_TABLE -> "the root table";
            case REGISTRY -> "the registry";
            case CONST_TABLE -> "the const table";
            case MAIN_THREAD -> "the VM";
            case NONE -> object.number() > 0 ? kind(object) + " #" + object.number() : "a built-in " + kind(object);
        };
    }

    /** The name of its type, with the two kinds of function and of host data kept apart. */
    public static String kind(ValueSnapshot value) {
        if (value instanceof ValueSnapshot.HostValue host) {
            return host.cType();
        }
        return value.type() == Type.NATIVE_CLOSURE
                ? "native"
                : value.type().name().toLowerCase(Locale.ROOT);
    }

    /** Such as "1 byte" or "2 bytes". */
    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    /** Several values, joined as in a sentence. */
    static String ofAll(List<ValueSnapshot> values) {
        return some(values.stream().map(Wording::of).toList());
    }

    /** The first few, and how many more there are. */
    public static String some(List<String> all) {
        List<String> words = new ArrayList<>(all.subList(0, Math.min(all.size(), MOST_LISTED)));
        if (all.size() > MOST_LISTED) {
            words.add(all.size() - MOST_LISTED + " more");
        }
        return joined(words, "and");
    }

    public static String either(List<String> words) {
        return joined(words, "or");
    }

    /** The name of a type, as in "a table", "an array" or "null". */
    public static String withArticle(String type) {
        return type.equals("null") ? type : (type.matches("[aeio].*") ? "an " : "a ") + type;
    }

    private static String joined(List<String> words, String conjunction) {
        int last = words.size() - 1;
        return last < 1
                ? String.join("", words)
                : String.join(", ", words.subList(0, last)) + " " + conjunction + " " + words.get(last);
    }
}
