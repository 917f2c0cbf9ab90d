package nuthatch.vm.syntax;

import static nuthatch.vm.syntax.Characters.isDigit;

/** Reads number literals. Underscores may follow any digit or point, and mean nothing. */
final class NumberReader {
    private static final int HEX_DIGITS = 16;

    private final Characters in;
    private final Faults faults;
    private final StringBuilder digits = new StringBuilder();

    NumberReader(Characters in, Faults faults) {
        this.in = in;
        this.faults = faults;
    }

    /** Reads from the first digit and gives a Long or a Float; zero stands for a faulty literal. */
    Number read() {
        digits.setLength(0);
        boolean zeroFirst = in.peek() == '0';
        take();
        if (zeroFirst && isDigit(in.peek())) {
            faults.report(
                    "leading 0 is not allowed, octal numbers are not supported",
                    "this is Squirrel 3 syntax; Quirrel writes numbers in decimal, or in hexadecimal after `0x`");
            return skipRest();
        }
        return zeroFirst && isAtLetter('x') ? hexadecimal() : decimal();
    }

    private Number hexadecimal() {
        take();
        digits.setLength(0);
        while (Characters.isHexDigit(in.peek())) {
            take();
        }
        if (digits.isEmpty() || digits.length() > HEX_DIGITS) {
            faults.report(digits.isEmpty() ? "expected hex digits after '0x'" : "too many digits for a hex number");
            return skipRest();
        }
        return Long.parseUnsignedLong(digits, 0, digits.length(), 16);
    }

    private Number decimal() {
        takeDigits();
        int wholeLength = digits.length();
        if (in.peek() == '.') {
            take();
            takeDigits();
        }
        int mantissaLength = digits.length();
        if (isAtLetter('e')) {
            digits.append((char) in.next());
            if (in.peek() == '+' || in.peek() == '-') {
                digits.append((char) in.next());
            }
            if (!isDigit(in.peek())) {
                faults.report("exponent expected");
                return skipRest();
            }
            takeDigits();
        }
        if (in.peek() == '.' || Words.continuesWord(in.peek())) {
            faults.report("malformed number");
            return skipRest();
        }
        return digits.length() == wholeLength ? integer() : fraction(mantissaLength);
    }

    private Number integer() {
        try {
            return Long.parseLong(digits, 0, digits.length(), 10);
        } catch (NumberFormatException tooLarge) {
            faults.report("integer constant overflow", "the largest integer is " + Long.MAX_VALUE);
            return 0L;
        }
    }

    private boolean hasDigitAboveZero(int length) {
        for (int index = 0; index < length; index++) {
            if (digits.charAt(index) > '0') {
                return true;
            }
        }
        return false;
    }

    private Number fraction(int mantissaLength) {
        // Rounding twice, by way of a double, is what gives the same bits as Quirrel.
        float value = (float) Double.parseDouble(digits.toString());
        if (value >= Float.MAX_VALUE) {
            faults.report("float constant overflow", "floats have 32 bits, and reach about 3.4e38");
            return 0f;
        }
        if (value == 0 && hasDigitAboveZero(mantissaLength)) {
            faults.report("float constant underflow", "floats have 32 bits, and the smallest is about 1.4e-45");
        }
        return value;
    }

    private boolean isAtLetter(char lowerCase) {
        return in.peek() == lowerCase || in.peek() == Character.toUpperCase(lowerCase);
    }

    private void takeDigits() {
        while (isDigit(in.peek())) {
            take();
        }
    }

    private void take() {
        digits.append((char) in.next());
        while (in.peek() == '_') {
            in.next();
        }
    }

    private Number skipRest() {
        do {
            in.skipWord();
        } while (in.accept('.'));
        return 0L;
    }
}
