package nuthatch.vm.stdlib.text;

import java.util.OptionalInt;

/**
 * What follows a {@code %} in a format: flags, width, precision and the conversion's letter.
 *
 * @param flags the {@link #bit} of each
 */
record FormatSpecifier(int flags, int width, OptionalInt precision, char conversion) {
    /** What a conversion gives, in this order, before any spaces. The prefix is a sign or names a base. */
    record Field(String prefix, int zeros, String text) {
        Field(String text) {
            this("", 0, text);
        }
    }

    private static final ByteSet FLAGS = ByteSet.anyOf("-+ #0");
    private static final int MAX_DIGITS = 2;
    private static final int MAX_LENGTH = 20;

    /** Any byte is accepted as the conversion. */
    static FormatSpecifier read(Cursor format) throws TextException {
        int start = format.position();
        int flags = 0;
        while (FLAGS.contains(format.peek())) {
            flags |= bit(format.take());
        }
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

    /** A number with at least so many leading zeros, and more if the flags ask to fill the width with them. */
    Field number(String prefix, int zeros, String digits) {
        int filling = has('0') && !has('-') ? width - prefix.length() - digits.length() : 0;
        return new Field(prefix, Math.max(zeros, filling), digits);
    }

    /** Fills the width with spaces. */
    void write(StringBuilder out, Field field) {
        int spaces = width - field.prefix.length() - field.zeros - field.text.length();
        if (spaces > 0 && !has('-')) {
            out.append(" ".repeat(spaces));
        }
        if (!field.prefix.isEmpty()) {
            out.append(field.prefix);
        }
        if (field.zeros > 0) {
            out.append("0".repeat(field.zeros));
        }
        out.append(field.text);
        if (spaces > 0 && has('-')) {
            out.append(" ".repeat(spaces));
        }
    }

    private boolean has(char flag) {
        return (flags & bit(flag)) != 0;
    }

    private static int bit(char flag) {
        return 1 << (flag - ' ');
    }
}
