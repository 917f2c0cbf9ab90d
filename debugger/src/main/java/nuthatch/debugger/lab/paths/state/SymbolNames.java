package nuthatch.debugger.lab.paths.state;

import java.util.Optional;
import java.util.regex.Pattern;

/**
 * How symbols are named. A variable that was never assigned has its own key for a symbol. The name of a field, an
 * element or a call's result contains those that it comes from, so it is the same each time, and is forgotten with them.
 */
public final class SymbolNames {
    public static final String THIS = "this";

    private static final String SIZE = ".size";
    private static final String NOT_NULL = "<object ";
    private static final String ROUNDS = "<rounds ";
    private static final String UNKNOWN_DEPTH = "<depth ";
    private static final String TOP = "top of ";
    private static final Pattern ENUMERATOR = Pattern.compile("\\w+::[A-Z]\\w*|k?[A-Z][A-Z\\d_]+|k[A-Z]\\w+");

    private SymbolNames() {}

    /** What the code at one site has given, the last time that it ran. */
    public static String resultAt(String site) {
        return "<" + site + ">";
    }

    /** The same, where it cannot be null. */
    public static String objectAt(String site) {
        return NOT_NULL + site + ">";
    }

    /** The depth that unknown code has left. */
    public static String depthAt(String site) {
        return UNKNOWN_DEPTH + site + ">";
    }

    /** How many rounds of a loop have taken one way through it. */
    public static String rounds(String site, int way) {
        return ROUNDS + site + " " + way + ">";
    }

    /** The top of a VM's stack where the checked function begins. */
    public static String topOf(String vm) {
        return TOP + vm;
    }

    public static String field(String object, String field) {
        return object.equals(THIS) ? field : object + "." + field;
    }

    public static String sizeOf(String container) {
        return container + SIZE;
    }

    public static String addressOf(String key) {
        return "&" + key;
    }

    /** The key of the variable that a value points to, if it is an address. */
    public static Optional<String> target(Linear value) {
        return value.name().startsWith("&") ? Optional.of(value.name().substring(1)) : Optional.empty();
    }

    /** Without what makes the keys of variables unique. */
    public static String asWritten(String symbol) {
        return symbol.replaceAll("#\\d+#", "");
    }

    /** Whether a depth with this symbol cannot be told from the one that the function began with. */
    public static boolean hidesDepth(String symbol) {
        return symbol.startsWith(UNKNOWN_DEPTH) || symbol.startsWith(TOP);
    }

    /** Whether it stands for a variable or a field, rather than for something computed. */
    public static boolean isVariable(String symbol) {
        return symbol.chars().noneMatch(letter -> letter == '<' || letter == '(' || letter == '[');
    }

    /** Whether it is written like a constant from a header. Two such names are taken to differ. */
    public static boolean isEnumerator(String symbol) {
        return ENUMERATOR.matcher(symbol).matches();
    }

    /** What its name alone says of a symbol. */
    static ValueRange rangeOf(String symbol) {
        boolean whole = symbol.endsWith(">");
        if (symbol.startsWith("&") || symbol.equals(THIS) || (whole && symbol.startsWith(NOT_NULL))) {
            return ValueRange.atLeast(1);
        }
        return symbol.endsWith(SIZE) || symbol.startsWith(TOP) || (whole && symbol.startsWith(ROUNDS))
                ? ValueRange.atLeast(0)
                : ValueRange.ANY;
    }
}
