package nuthatch.vm.runtime;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import nuthatch.vm.syntax.ByteStrings;

/** How values read as text, where no script code has a say. All results are byte strings. */
public final class ValueText {
    private static final int QUOTED_LENGTH = 58;
    private static final long FIRST_ADDRESS = 0x5500_0000_0000L;

    private ValueText() {}

    /** What {@code tostring} gives for a value without a {@code _tostring} metamethod. */
    public static String of(Object value) {
        Object plain = Values.plain(value);
        if (plain instanceof Float real) {
            return general(real, 6);
        } else if (plain instanceof HeapObject object) {
            return "(" + Values.typeName(object) + " : 0x0x" + Long.toHexString(address(object)) + ")";
        } else if (plain instanceof UserPointer) {
            return "(" + Values.typeName(plain) + " : 0x0x" + Long.toHexString(FIRST_ADDRESS) + ")";
        }
        return plain.toString();
    }

    /** Stands in for the object's place in memory: unique, and the same in every run. */
    public static long address(HeapObject object) {
        return FIRST_ADDRESS + 16 * Integer.toUnsignedLong(object.hashCode());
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

    /** C's {@code %.Ng}. */
    public static String general(float number, int precision) {
        String sign = Float.floatToRawIntBits(number) < 0 ? "-" : "";
        float magnitude = Math.abs(number);
        if (!Float.isFinite(number)) {
            return sign + (Float.isNaN(number) ? "nan" : "inf");
        } else if (magnitude < 1e6f && magnitude == (float) (int) magnitude && precision >= 6) {
            return sign + (int) magnitude;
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
}
