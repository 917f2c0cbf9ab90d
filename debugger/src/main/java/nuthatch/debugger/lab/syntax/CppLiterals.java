package nuthatch.debugger.lab.syntax;

import java.math.BigInteger;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.syntax.DataType.Basic;
import nuthatch.vm.syntax.ByteStrings;

/** Finds the values of numbers, characters and strings. */
final class CppLiterals {
    private static final Pattern INTEGER = Pattern.compile(
            "(?:0[xX](?<hex>\\p{XDigit}+)|0[bB](?<binary>[01]+)|(?<octal>0[0-7]*)|(?<decimal>[1-9]\\d*))"
                    + "(?<suffix>[uU]?(?:ll|LL|[lL])?|(?:ll|LL|[lL])[uU])");
    private static final Pattern FLOATING =
            Pattern.compile("(?:(?:\\d+\\.\\d*|\\.\\d+)(?:[eE][+-]?\\d+)?|\\d+[eE][+-]?\\d+)(?<single>[fF])?");
    private static final Pattern ESCAPE = Pattern.compile(
            "\\\\(?:(?<octal>[0-7]{1,3})|x0*(?<hex>\\p{XDigit}+)|u(?<unicode>\\p{XDigit}{4})|(?<other>.))",
            Pattern.DOTALL);

    private CppLiterals() {}

    static CppExpression.Literal number(CppToken token) {
        String text = token.text().replace("'", "");
        Matcher floating = FLOATING.matcher(text);
        if (floating.matches()) {
            return floating.group("single") == null
                    ? new CppExpression.Literal(token.place(), Basic.DOUBLE, Double.parseDouble(text))
                    : new CppExpression.Literal(token.place(), Basic.FLOAT, (double) Float.parseFloat(text));
        }
        Matcher integer = INTEGER.matcher(text);
        if (!integer.matches()) {
            throw new SourceError(token.place(), "`" + token.text() + "` is not a number that the Lab can read.");
        }
        try {
            long value = magnitude(integer);
            String suffix = integer.group("suffix").toLowerCase(Locale.ROOT);
            return new CppExpression.Literal(
                    token.place(), typeOf(value, suffix, integer.group("decimal") != null), value);
        } catch (NumberFormatException tooLarge) {
            throw new SourceError(token.place(), "This number does not fit in 64 bits.");
        }
    }

    private static long magnitude(Matcher integer) {
        if (integer.group("hex") != null) {
            return Long.parseUnsignedLong(integer.group("hex"), 16);
        } else if (integer.group("binary") != null) {
            return Long.parseUnsignedLong(integer.group("binary"), 2);
        }
        return integer.group("octal") != null
                ? Long.parseUnsignedLong(integer.group("octal"), 8)
                : Long.parseUnsignedLong(integer.group("decimal"));
    }

    /** The first type that the suffix allows and that holds the value. */
    private static Basic typeOf(long value, String suffix, boolean decimal) {
        boolean unsigned = suffix.contains("u");
        if (!suffix.contains("l") && value >>> Integer.SIZE == 0) {
            if (!unsigned && value <= Integer.MAX_VALUE) {
                return Basic.INT;
            } else if (unsigned || !decimal) {
                return Basic.UNSIGNED;
            }
        }
        if (unsigned || value < 0) {
            return suffix.contains("ll") ? Basic.UNSIGNED_LONG_LONG : Basic.UNSIGNED_LONG;
        }
        return suffix.contains("ll") ? Basic.LONG_LONG : Basic.LONG;
    }

    static CppExpression.Literal character(CppToken token) {
        String bytes = string(token);
        if (bytes.length() != 1) {
            throw new SourceError(
                    token.place(), "A character literal holds one byte; a string is written in double quotes.");
        }
        return new CppExpression.Literal(token.place(), Basic.CHAR, (long) (byte) bytes.charAt(0));
    }

    /** The bytes between the quotes. */
    static String string(CppToken token) {
        String text = token.text();
        int rawOpener = CppLexer.opener(token).length();
        if (rawOpener > 0) {
            return text.substring(rawOpener, text.length() - rawOpener + 1);
        }
        Matcher escapes = ESCAPE.matcher(text.substring(1, text.length() - 1));
        StringBuilder bytes = new StringBuilder();
        while (escapes.find()) {
            escapes.appendReplacement(bytes, "");
            bytes.append(escaped(escapes, token.place()));
        }
        return escapes.appendTail(bytes).toString();
    }

    private static String escaped(Matcher escape, HostPosition place) {
        String other = escape.group("other");
        if (other != null) {
            int known = "abfnrtv\\'\"?".indexOf(other);
            if (known >= 0) {
                return "\007\b\f\n\r\t\013\\'\"?".substring(known, known + 1);
            } else if (other.equals("\n")) {
                return "";
            }
        } else if (escape.group("unicode") != null) {
            char character = (char) Integer.parseInt(escape.group("unicode"), 16);
            if (!Character.isSurrogate(character)) {
                return ByteStrings.fromText(String.valueOf(character));
            }
        } else {
            BigInteger value = escape.group("hex") != null
                    ? new BigInteger(escape.group("hex"), 16)
                    : new BigInteger(escape.group("octal"), 8);
            if (value.bitLength() <= Byte.SIZE) {
                return String.valueOf((char) value.intValue());
            }
        }
        throw new SourceError(place, "`" + ByteStrings.toText(escape.group()) + "` is not an escape for a byte.");
    }
}
