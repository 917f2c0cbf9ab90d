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
        String digits = format.takeAll(ByteSet.DIGIT);
        if (digits.length() > MAX_DIGITS) {
            throw new TextException(name + " format too long");
        }
        return digits.isEmpty() ? 0 : Integer.parseInt(digits);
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
        String spaces = " ".repeat(Math.max(0, width - text.length()));
        return has('-') ? text + spaces : spaces + text;
    }

    /** Fills the width with spaces or, if the flags ask for it, with zeros between the prefix and the digits. */
    String padNumber(String prefix, String digits) {
        boolean zeros = has('0') && !has('-');
        return pad(prefix + (zeros ? withLeadingZeros(digits, width - prefix.length()) : digits));
    }

    static String withLeadingZeros(String digits, int length) {
        return "0".repeat(Math.max(0, length - digits.length())) + digits;
    }

    private boolean has(char flag) {
        return flags.indexOf(flag) >= 0;
    }
}
