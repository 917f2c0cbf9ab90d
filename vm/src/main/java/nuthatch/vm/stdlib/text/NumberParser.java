package nuthatch.vm.stdlib.text;

import java.util.Optional;
import java.util.OptionalLong;

/**
 * Reads numbers as the string methods {@code tointeger} and {@code tofloat} do, by the rules of C's {@code strtoll} and
 * {@code strtod}: leading white space is skipped and whatever follows the number is ignored. The result is empty if the
 * text does not begin with a number.
 */
public final class NumberParser {
    private static final int HIGHEST_BASE_WITH_EXPONENT = 13;
    private static final int MOST_EXACT_DIGITS = 15;
    private static final ByteSet NOT_POINT = ByteSet.of('.').complement();
    private static final ByteSet NOT_POINT_OR_EXPONENT = ByteSet.anyOf(".eE").complement();
    private static final float NEGATIVE_NAN = Float.intBitsToFloat(0xFFC0_0000);

    private final Cursor text;
    private final boolean negative;

    private NumberParser(String byteString) {
        text = new Cursor(byteString);
        text.takeAll(ByteSet.SPACE);
        negative = acceptSign();
    }

    /** Takes decimal and hexadecimal notation, {@code inf} and {@code nan}. Rounds to a double first, as C does. */
    public static Optional<Float> toFloat(String text) {
        float plain = plainDecimal(text);
        return Float.isNaN(plain) ? new NumberParser(text).readFloat() : Optional.of(plain);
    }

    /**
     * The value of a text that is just a few digits, perhaps with a minus and a point; NaN for any other. The digits and
     * the power of ten are both exact as doubles, so dividing them rounds correctly.
     */
    private static float plainDecimal(String text) {
        int start = text.startsWith("-") ? 1 : 0;
        if (text.length() - start > MOST_EXACT_DIGITS) {
            return Float.NaN;
        }
        long digits = 0;
        long scale = 1;
        boolean pastPoint = false;
        for (int index = start; index < text.length(); index++) {
            char next = text.charAt(index);
            if (next >= '0' && next <= '9') {
                digits = digits * 10 + (next - '0');
                scale *= pastPoint ? 10 : 1;
            } else if (next == '.' && !pastPoint) {
                pastPoint = true;
            } else {
                return Float.NaN;
            }
        }
        float magnitude = (float) ((double) digits / (double) scale);
        boolean hasDigits = text.length() - start > (pastPoint ? 1 : 0);
        return !hasDigits ? Float.NaN : start == 0 ? magnitude : -magnitude;
    }

    /**
     * A number too large becomes the nearest integer there is. Text with a point anywhere in it, or with an {@code e} in
     * a base up to 13, is read by {@link #toFloat} and truncated.
     *
     * @param base 2 to 36, or 0 to go by the prefix {@code 0x} or {@code 0}; in any other base every text is 0
     */
    public static OptionalLong toInteger(String text, long base) {
        if (looksLikeFloat(text, base)) {
            Optional<Float> number = toFloat(text);
            return number.isPresent() ? OptionalLong.of(number.get().longValue()) : OptionalLong.empty();
        }
        int radix = (int) base;
        if (radix != 0 && (radix < Character.MIN_RADIX || radix > Character.MAX_RADIX)) {
            return OptionalLong.of(0);
        }
        NumberParser parser = new NumberParser(text);
        return parser.readInteger(parser.readRadix(radix));
    }

    private static boolean looksLikeFloat(String text, long base) {
        ByteSet plain = base > HIGHEST_BASE_WITH_EXPONENT ? NOT_POINT : NOT_POINT_OR_EXPONENT;
        int stop = plain.span(text, 0, text.length());
        return stop < text.length() && text.charAt(stop) != Cursor.END;
    }

    private int readRadix(int requested) {
        boolean mayBeHexadecimal = requested == 0 || requested == 16;
        if (mayBeHexadecimal && ByteSet.HEX_DIGIT.contains(text.peek(2)) && text.acceptIgnoringCase("0x")) {
            return 16;
        }
        if (requested != 0) {
            return requested;
        }
        return text.peek() == '0' ? 8 : 10;
    }

    private OptionalLong readInteger(int radix) {
        int start = text.position();
        while (Character.digit(text.peek(), radix) >= 0) {
            text.take();
        }
        if (text.position() == start) {
            return OptionalLong.empty();
        }
        try {
            long magnitude = Long.parseLong(text.since(start), radix);
            return OptionalLong.of(negative ? -magnitude : magnitude);
        } catch (NumberFormatException tooLarge) {
            return OptionalLong.of(negative ? Long.MIN_VALUE : Long.MAX_VALUE);
        }
    }

    private Optional<Float> readFloat() {
        if (text.acceptIgnoringCase("nan")) {
            return Optional.of(negative ? NEGATIVE_NAN : Float.NaN);
        }
        if (text.acceptIgnoringCase("inf")) {
            return signed(Double.POSITIVE_INFINITY);
        }
        int start = text.position();
        if (text.acceptIgnoringCase("0x")) {
            if (!acceptMantissa(ByteSet.HEX_DIGIT)) {
                return signed(0);
            }
            String missingExponent = acceptExponent("p") ? "" : "p0";
            return signed(Double.parseDouble(text.since(start) + missingExponent));
        }
        if (!acceptMantissa(ByteSet.DIGIT)) {
            return Optional.empty();
        }
        acceptExponent("e");
        return signed(Double.parseDouble(text.since(start)));
    }

    private Optional<Float> signed(double magnitude) {
        return Optional.of((float) (negative ? -magnitude : magnitude));
    }

    private boolean acceptMantissa(ByteSet digits) {
        String whole = text.takeAll(digits);
        String fraction = text.accept('.') ? text.takeAll(digits) : "";
        return !whole.isEmpty() || !fraction.isEmpty();
    }

    /** Takes nothing unless the exponent is complete. */
    private boolean acceptExponent(String letter) {
        int start = text.position();
        if (text.acceptIgnoringCase(letter)) {
            acceptSign();
            if (!text.takeAll(ByteSet.DIGIT).isEmpty()) {
                return true;
            }
        }
        text.moveTo(start);
        return false;
    }

    /** Takes a sign if there is one, and returns whether it was a minus. */
    private boolean acceptSign() {
        return !text.accept('+') && text.accept('-');
    }
}
