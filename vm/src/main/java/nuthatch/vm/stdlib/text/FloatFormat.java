package nuthatch.vm.stdlib.text;

import static java.math.RoundingMode.HALF_EVEN;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import nuthatch.vm.runtime.ValueText;
import nuthatch.vm.stdlib.text.FormatSpecifier.Field;

/**
 * The conversions {@code f}, {@code e} and {@code g}. They round the exact binary value, ties to even, where {@link
 * java.util.Formatter} would round its shortest decimal form, ties up.
 */
final class FloatFormat {
    private static final int DEFAULT_PRECISION = 6;
    private static final int MIN_FIXED_EXPONENT = -4;

    private FloatFormat() {}

    static Field format(FormatSpecifier specifier, double value) {
        // The sign bit shows even on zero and on NaN.
        String sign = specifier.sign(Double.doubleToRawLongBits(value) < 0);
        boolean finite = Double.isFinite(value);
        String text = finite ? digits(specifier, Math.abs(value)) : Double.isNaN(value) ? "nan" : "inf";
        String cased = Character.isUpperCase(specifier.conversion()) ? text.toUpperCase(Locale.ROOT) : text;
        return finite ? specifier.number(sign, 0, cased) : new Field(sign, 0, cased);
    }

    private static String digits(FormatSpecifier specifier, double value) {
        int precision = specifier.precision().orElse(DEFAULT_PRECISION);
        boolean alternate = specifier.alternateForm();
        String quick = specifier.conversion() == 'f' && !alternate && (float) value == value
                ? ValueText.fixed((float) value, precision)
                : null;
        if (quick != null) {
            return quick;
        }
        BigDecimal magnitude = new BigDecimal(value);
        return switch (specifier.conversion()) {
            case 'f' -> fixed(magnitude, precision, alternate);
            case 'e', 'E' -> scientific(round(magnitude, precision + 1), precision, alternate);
            default -> general(magnitude, Math.max(precision, 1), alternate);
        };
    }

    private static String fixed(BigDecimal magnitude, int decimals, boolean alwaysPoint) {
        String digits = magnitude.setScale(decimals, HALF_EVEN).toPlainString();
        return decimals == 0 && alwaysPoint ? digits + "." : digits;
    }

    private static String scientific(BigDecimal rounded, int decimals, boolean alwaysPoint) {
        int exponent = exponent(rounded);
        return fixed(rounded.scaleByPowerOfTen(-exponent), decimals, alwaysPoint)
                + (exponent < 0 ? "e-" : "e+")
                + (Math.abs(exponent) < 10 ? "0" : "")
                + Math.abs(exponent);
    }

    private static String general(BigDecimal magnitude, int significantDigits, boolean keepZeros) {
        BigDecimal rounded = round(magnitude, significantDigits).stripTrailingZeros();
        int exponent = exponent(rounded);
        int shownDigits = keepZeros ? significantDigits : rounded.precision();
        if (exponent >= MIN_FIXED_EXPONENT && exponent < significantDigits) {
            return fixed(rounded, Math.max(0, shownDigits - 1 - exponent), keepZeros);
        }
        // When only the rounding makes a number too long for the fixed form, glibc keeps no zeros: 999999.5 is 1.e+06.
        boolean outgrewFixedForm = exponent(magnitude) == significantDigits - 1;
        return scientific(rounded, outgrewFixedForm ? 0 : shownDigits - 1, keepZeros);
    }

    private static BigDecimal round(BigDecimal magnitude, int significantDigits) {
        return magnitude.round(new MathContext(significantDigits, HALF_EVEN));
    }

    /** The power of ten of the first digit. */
    private static int exponent(BigDecimal magnitude) {
        return magnitude.precision() - magnitude.scale() - 1;
    }
}
