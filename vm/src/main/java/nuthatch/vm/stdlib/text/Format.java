package nuthatch.vm.stdlib.text;

import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import nuthatch.vm.stdlib.text.FormatSpecifier.Field;
import nuthatch.vm.syntax.ByteStrings;
import org.jspecify.annotations.Nullable;

/** Quirrel's {@code format}: the conversions {@code s c d i u o x X f e E g G} of C's {@code printf}, as in glibc. */
public final class Format {
    private static final int USUAL_GROWTH = 32;

    private Format() {}

    /**
     * Formats into a byte string.
     *
     * @param arguments each a {@link Long}, {@link Float}, {@link Double}, {@link Boolean} or byte string; anything else
     *     stands for a value that no conversion takes. Those left over are ignored.
     */
    public static String format(String format, List<? extends @Nullable Object> arguments) throws TextException {
        StringBuilder result = new StringBuilder(format.length() + USUAL_GROWTH);
        Iterator<? extends @Nullable Object> remaining = arguments.iterator();
        Cursor cursor = new Cursor(format);
        for (int percent = format.indexOf('%'); percent >= 0; percent = format.indexOf('%', cursor.position())) {
            result.append(format, cursor.position(), percent);
            cursor.moveTo(percent + 1);
            if (cursor.accept('%')) {
                result.append('%');
            } else if (remaining.hasNext()) {
                convert(result, FormatSpecifier.read(cursor), remaining.next());
            } else {
                throw new TextException("not enough parameters for the given format string");
            }
        }
        return result.append(format, cursor.position(), format.length()).toString();
    }

    private static void convert(StringBuilder result, FormatSpecifier specifier, @Nullable Object argument)
            throws TextException {
        Field field = switch (specifier.conversion()) {
            case 's' -> new Field(string(specifier, asString(argument)));
            case 'c' -> new Field(String.valueOf((char) (asInteger(argument) & 0xFF)));
            case 'd', 'i', 'u', 'o', 'x', 'X' -> integer(specifier, asInteger(argument));
            case 'f', 'e', 'E', 'g', 'G' -> FloatFormat.format(specifier, asFloat(argument));
            default -> throw new TextException("invalid format");
        };
        specifier.write(result, field);
    }

    private static String string(FormatSpecifier specifier, String value) {
        int length = Math.min(value.length(), specifier.precision().orElse(Integer.MAX_VALUE));
        return ByteStrings.beforeNul(value.substring(0, length));
    }

    private static Field integer(FormatSpecifier specifier, long value) {
        char conversion = specifier.conversion();
        String digits = significantDigits(conversion, value);
        int zeros = Math.max(0, specifier.precision().orElse(1) - digits.length());
        String prefix = switch (conversion) {
            case 'd', 'i' -> specifier.sign(value < 0);
            case 'o' -> specifier.alternateForm() && zeros == 0 ? "0" : "";
            case 'x', 'X' -> specifier.alternateForm() && value != 0 ? "0" + conversion : "";
            default -> "";
        };
        // A precision overrides the zero flag.
        return specifier.precision().isPresent()
                ? new Field(prefix, zeros, digits)
                : specifier.number(prefix, zeros, digits);
    }

    private static String significantDigits(char conversion, long value) {
        if (value == 0) {
            return "";
        }
        return switch (conversion) {
            case 'u' -> Long.toUnsignedString(value);
            case 'o' -> Long.toOctalString(value);
            case 'x' -> Long.toHexString(value);
            case 'X' -> Long.toHexString(value).toUpperCase(Locale.ROOT);
            default -> Long.toUnsignedString(value < 0 ? -value : value);
        };
    }

    private static String asString(@Nullable Object argument) throws TextException {
        if (argument instanceof String string) {
            return string;
        }
        throw expected("string");
    }

    private static long asInteger(@Nullable Object argument) throws TextException {
        if (argument instanceof Number number) {
            return number.longValue();
        }
        if (argument instanceof Boolean truth) {
            return truth ? 1 : 0;
        }
        throw expected("integer");
    }

    private static double asFloat(@Nullable Object argument) throws TextException {
        if (argument instanceof Number number) {
            return number instanceof Double wide ? wide : number.floatValue();
        }
        throw expected("float");
    }

    private static TextException expected(String type) {
        return new TextException(type + " expected for the specified format");
    }
}
