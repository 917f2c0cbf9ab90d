package nuthatch.vm.syntax;

import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The words that annotations and declaration strings use for types. */
final class TypeNames {
    /** A word, with the words of other languages that people write in its place. */
    private record Entry(String name, TypeMask mask, List<String> mistakes) {}

    /** In the order in which Quirrel prints them. */
    private static final List<Entry> ENTRIES = List.of(
            new Entry("any", TypeMask.ANY, List.of()),
            entry("bool", Type.BOOL, "boolean"),
            new Entry("number", TypeMask.NUMBER, List.of("num")),
            entry("int", Type.INTEGER, "integer"),
            entry("float", Type.FLOAT, "double", "real"),
            entry("string", Type.STRING, "str"),
            entry("table", Type.TABLE, "dict", "map"),
            entry("array", Type.ARRAY, "list", "vector"),
            entry("userdata", Type.USERDATA, "user"),
            new Entry("function", TypeMask.FUNCTION, List.of("func", "closure")),
            entry("generator", Type.GENERATOR, "gen", "yield"),
            entry("userpointer", Type.USERPOINTER, "ptr", "pointer"),
            entry("thread", Type.THREAD, "coroutine", "fiber"),
            entry("instance", Type.INSTANCE, "inst", "object"),
            entry("class", Type.CLASS),
            entry("weakref", Type.WEAKREF, "reference", "ref"),
            entry("null", Type.NULL, "nil", "none"));

    private TypeNames() {}

    private static Entry entry(String name, Type type, String... mistakes) {
        return new Entry(name, TypeMask.of(type), List.of(mistakes));
    }

    static @Nullable TypeMask find(String name) {
        for (Entry entry : ENTRIES) {
            if (entry.name.equals(name)) {
                return entry.mask;
            }
        }
        return null;
    }

    /** Quirrel's message for a word that names no type. */
    static String complaint(String word) {
        String message = "Invalid type name '" + word + "'";
        String lowered = word.toLowerCase(Locale.ROOT);
        for (Entry entry : ENTRIES) {
            if (entry.name.equals(lowered) || entry.mistakes.contains(lowered)) {
                return message + ", did you mean '" + entry.name + "'?";
            }
        }
        return message;
    }

    static String spell(TypeMask mask) {
        TypeMask left = mask.overlaps(TypeMask.FUNCTION) ? mask.or(TypeMask.FUNCTION) : mask;
        StringJoiner names = new StringJoiner("|");
        for (Entry entry : ENTRIES) {
            if (left.includes(entry.mask)) {
                names.add(entry.name);
                left = new TypeMask(left.bits() & ~entry.mask.bits());
            }
        }
        return names.toString();
    }
}
