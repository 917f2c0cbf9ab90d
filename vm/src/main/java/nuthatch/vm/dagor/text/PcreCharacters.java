package nuthatch.vm.dagor.text;

import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Translates the parts of a PCRE pattern that match one character: literals, escapes and classes. */
final class PcreCharacters {
    static final Pattern POSIX_CLASS = Pattern.compile("\\[([:.=])(\\^?)([^\\]]*?)\\1]");

    private static final Pattern SHORTHAND = Pattern.compile("\\\\([dDwWsShHvV])");
    private static final Pattern HEXADECIMAL = Pattern.compile("x(?:\\{0*(\\p{XDigit}++)}|(\\p{XDigit}{0,2}))");
    private static final Pattern OCTAL = Pattern.compile("[0-7]{1,3}|(?=[89])");
    private static final Pattern CONTROL = Pattern.compile("c(\\p{ASCII})");
    private static final Pattern RANGE_DASH = Pattern.compile("-(?!]|\\\\[dDwWsShHvV])");

    /** The engine's PCRE is built without Unicode properties. */
    private static final String INVALID_ESCAPES = "cpPlLuUN";

    private static final String ESCAPES = "abefnrt";
    private static final String ESCAPED = "\007\b\033\f\n\r\t";
    private static final int MAX_HEX_DIGITS = 6;

    private static final Map<String, String> POSIX_SETS = Map.ofEntries(
            Map.entry("alnum", "\\p{Alnum}"),
            Map.entry("alpha", "\\p{Alpha}"),
            Map.entry("ascii", "\\p{ASCII}"),
            Map.entry("blank", "\\p{Blank}"),
            Map.entry("cntrl", "\\p{Cntrl}"),
            Map.entry("digit", "\\p{Digit}"),
            Map.entry("graph", "\\p{Graph}"),
            Map.entry("lower", "\\p{Lower}"),
            Map.entry("print", "\\p{Print}"),
            Map.entry("punct", "\\p{Punct}"),
            Map.entry("space", "\\p{Space}"),
            Map.entry("upper", "\\p{Upper}"),
            Map.entry("word", "\\w"),
            Map.entry("xdigit", "\\p{XDigit}"));

    private final PatternScanner scanner;
    private int largestClass;

    PcreCharacters(PatternScanner scanner) {
        this.scanner = scanner;
    }

    /** How this is written to mean itself, to PCRE as to Java, in a class or outside one. */
    static String literal(int codePoint) {
        return "\\x{" + Integer.toHexString(codePoint) + "}";
    }

    /** The most members that a class has had. */
    int largestClass() {
        return largestClass;
    }

    String translateNext() {
        scanner.require(!scanner.sees(POSIX_CLASS), "a POSIX class must be inside a class");
        if (scanner.accept("[")) {
            return characterClass();
        }
        return scanner.accept(SHORTHAND) ? shorthand() : literal(character());
    }

    private String characterClass() {
        StringBuilder members = new StringBuilder(scanner.accept("^") ? "[^" : "[");
        int count = 0;
        do {
            String set = namedSet();
            members.append(set == null ? range() : set);
            largestClass = Math.max(largestClass, ++count);
        } while (!scanner.accept("]"));
        return members.append(']').toString();
    }

    private String range() {
        int first = character();
        if (!scanner.accept(RANGE_DASH)) {
            return literal(first);
        }
        int last = character();
        scanner.require(first <= last, "range out of order");
        return literal(first) + "-" + literal(last);
    }

    private @Nullable String namedSet() {
        if (scanner.accept(SHORTHAND)) {
            return shorthand();
        } else if (!scanner.accept(POSIX_CLASS)) {
            return null;
        }
        String set = POSIX_SETS.get(scanner.group(3));
        scanner.require(set != null && scanner.group(1).equals(":"), "unknown POSIX class");
        return "[" + scanner.group(2) + set + "]";
    }

    /**
     * Translates a class such as {@code \d}. Only {@code \s} and {@code \S} differ, since Java counts the vertical tab
     * as a space.
     */
    private String shorthand() {
        return switch (scanner.group(1)) {
            case "s" -> "[ \\t\\n\\f\\r]";
            case "S" -> "[^ \\t\\n\\f\\r]";
            default -> scanner.group(0);
        };
    }

    private int character() {
        if (!scanner.accept("\\")) {
            return scanner.next();
        } else if (scanner.accept(HEXADECIMAL)) {
            String digits = scanner.group(1) + scanner.group(2);
            scanner.require(digits.length() <= MAX_HEX_DIGITS, "no such character");
            int codePoint = Integer.parseInt("0" + digits, 16);
            scanner.require(
                    Character.isValidCodePoint(codePoint) && Character.getType(codePoint) != Character.SURROGATE,
                    "no such character");
            return codePoint;
        } else if (scanner.accept(OCTAL)) {
            return Integer.parseInt("0" + scanner.group(0), 8);
        } else if (scanner.accept(CONTROL)) {
            return Character.toUpperCase(scanner.group(1).charAt(0)) ^ '@';
        }
        int letter = scanner.next();
        scanner.require(INVALID_ESCAPES.indexOf(letter) < 0, "invalid escape");
        int known = ESCAPES.indexOf(letter);
        return known < 0 ? letter : ESCAPED.charAt(known);
    }
}
