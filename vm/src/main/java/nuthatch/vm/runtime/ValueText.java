package nuthatch.vm.runtime;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.syntax.ByteStrings;
import org.jspecify.annotations.Nullable;

/** How values read as text, where no script code has a say. All results are byte strings. */
public final class ValueText {
    private static final int QUOTED_LENGTH = 58;
    private static final long FIRST_ADDRESS = 0x5500_0000_0000L;

    /** The 24 bits of a float and the 28 of 5 to this power fit in the 53 of a double. */
    private static final int MAX_EXACT_DECIMALS = 12;

    private ValueText() {}

    /** What {@code tostring} gives for a value without a {@code _tostring} metamethod. */
    public static String of(Object value) {
        Object plain = Values.plain(value);
        if (plain instanceof Float real) {
            return general(real, 6);
        } else if (plain instanceof HeapObject object) {
            return "(" + Values.typeName(object) + " : 0x" + address(object) + ")";
        } else if (plain instanceof UserPointer) {
            return "(" + Values.typeName(plain) + " : 0x0x" + Long.toHexString(FIRST_ADDRESS) + ")";
        }
        return plain.toString();
    }

    /** Stands in for the object's place in memory: unique, and the same in every run. */
    public static String address(HeapObject object) {
        return "0x" + Long.toHexString(FIRST_ADDRESS + 16 * Integer.toUnsignedLong(object.serialNumber()));
    }

    /** A value as error messages quote it. */
    public static String quoted(Object value) {
        Object plain = Values.plain(value);
        String text;
        if (plain instanceof String string) {
            text = string.length() > QUOTED_LENGTH
                    ? ByteStrings.beforeNul(string.substring(0, QUOTED_LENGTH)) + "..."
                    : ByteStrings.beforeNul(string);
        } else if (plain instanceof Long) {
            text = plain.toString();
        } else if (plain instanceof Float real) {
            text = general(real, 14);
        } else {
            return Values.typeName(plain);
        }
        return "'" + text + "' (type='" + Values.typeName(plain) + "')";
    }

    /** A thrown value as the standard error handler names it. */
    public static String thrown(Object value) {
        Object plain = Values.plain(value);
        if (plain instanceof String || plain instanceof Nil) {
            return plain.toString();
        } else if (plain instanceof Float real) {
            return "float " + general(real, 14);
        } else if (plain instanceof Long || plain instanceof Boolean) {
            return Values.typeName(plain) + " " + plain;
        }
        return "<" + Values.typeName(plain) + ">";
    }

    /** C's {@code %.Nf} of a number that is not negative; null if that takes more than a double can do exactly. */
    public static @Nullable String fixed(float magnitude, int decimals) {
        if (decimals > MAX_EXACT_DECIMALS || magnitude >= 1e6f) {
            return null;
        }
        long scale = 1;
        for (int place = 0; place < decimals; place++) {
            scale *= 10;
        }
        long scaled = (long) Math.rint((double) magnitude * (double) scale);
        StringBuilder text = new StringBuilder().append(scaled / scale);
        int point = text.length();
        if (decimals > 0) {
            // The leading 1 keeps the zeros after it, and then gives its place to the point.
            text.append(scale + scaled % scale).setCharAt(point, '.');
        }
        return text.toString();
    }

    /** C's {@code %.Ng}. */
    public static String general(double number, int precision) {
        String sign = Double.doubleToRawLongBits(number) < 0 ? "-" : "";
        double magnitude = Math.abs(number);
        if (!Double.isFinite(number)) {
            return sign + (Double.isNaN(number) ? "nan" : "inf");
        } else if (magnitude < 1e6f && magnitude == (int) magnitude && precision >= 6) {
            return sign + (int) magnitude;
        } else if (magnitude >= 1e-4 && magnitude < 999_999.5 && precision == 6 && magnitude == (float) magnitude) {
            return sixDigits((float) number);
        }
        BigDecimal rounded = new BigDecimal(magnitude)
                .round(new MathContext(precision, RoundingMode.HALF_EVEN))
                .stripTrailingZeros();
        int exponent = rounded.precision() - rounded.scale() - 1;
        if (exponent >= -4 && exponent < precision) {
            return sign + rounded.toPlainString();
        }
        return sign
                + rounded.scaleByPowerOfTen(-exponent).toPlainString()
                + (exponent < 0 ? "e-" : "e+")
                + (Math.abs(exponent) < 10 ? "0" : "")
                + Math.abs(exponent);
    }

    /** C's {@code %g} of a number for which that has no exponent. It takes few enough decimals to be scaled exactly. */
    private static String sixDigits(float number) {
        double scaled = Math.abs(number);
        int decimals = 0;
        for (; scaled < 1e5; decimals++) {
            scaled *= 10;
        }
        int digits = (int) Math.rint(scaled);
        for (; decimals > 0 && digits % 10 == 0; decimals--) {
            digits /= 10;
        }
        char[] text = new char["-0.000123456".length()];
        int start = text.length;
        for (int place = -decimals; digits > 0 || place <= 0; place++, digits /= 10) {
            if (place == 0 && decimals > 0) {
                text[--start] = '.';
            }
            text[--start] = (char) ('0' + digits % 10);
        }
        if (number < 0) {
            text[--start] = '-';
        }
        return new String(text, start, text.length - start);
    }
}
