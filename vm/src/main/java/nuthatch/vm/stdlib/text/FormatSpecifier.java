package nuthatch.vm.stdlib.text;

import java.util.OptionalInt;

/** What follows a {@code %} in a format: flags, width, precision and the conversion's letter. */
record FormatSpecifier(String flags, int width, OptionalInt precision, char conversion) {
    private static final ByteSet FLAGS = ByteSet.anyOf("-+ #0");
    private static final int MAX_DIGITS = 2;
    private static final int MAX_LENGTH = 20;

    /** Any byte is accepted as the conversion. */
    static FormatSpecifier read(Cursor format) throws TextException {
        int start = format.position();
        String flags = format.takeAll(FLAGS);
        int width = readNumber(format, "width");
        OptionalInt precision =
                format.accept('.') ? OptionalInt.of(readNumber(format, "precision")) : OptionalInt.empty();
        if (format.position() - start > MAX_LENGTH) {
            throw new TextException("format too long");
        }
        return new FormatSpecifier(flags, width, precision, format.take());
    }

    private static int readNumber(Cursor format, String name) throws TextException {
        int number = 0;
        for (int digits = 1; format.peek() >= '0' && format.peek() <= '9'; digits++) {
            if (digits > MAX_DIGITS) {
                throw new TextException(name + " format too long");
            }
            number = number * 10 + (format.take() - '0');
        }
        return number;
    }

    boolean alternateForm() {
        return has('#');
    }

    String sign(boolean negative) {
        if (negative) {
            return "-";
        }
        if (has('+')) {
            return "+";
        }
        return has(' ') ? " " : "";
    }

    /** Fills the width with spaces. */
    String pad(String text) {
        if (text.length() >= width) {
            return text;
        }
        String spaces = " ".repeat(width - text.length());
        return has('-') ? text + spaces : spaces + text;
    }

    /** Fills the width with spaces or, if the flags ask for it, with zeros between the prefix and the digits. */
    String padNumber(String prefix, String digits) {
        String padded = has('0') && !has('-') ? withLeadingZeros(digits, width - prefix.length()) : digits;
        return pad(prefix.isEmpty() ? padded : prefix.concat(padded));
    }

    static String withLeadingZeros(String digits, int length) {
        return digits.length() >= length
                ? digits
                : "0".repeat(length - digits.length()).concat(digits);
    }

    private boolean has(char flag) {
        return flags.indexOf(flag) >= 0;
    }
}
