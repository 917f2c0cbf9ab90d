package nuthatch.vm.dagor.blk;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nuthatch.vm.dagor.blk.BlkValue.Scalar;
import nuthatch.vm.dagor.blk.BlkValue.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * Reads the text of one value, as leniently as the engine: integers wrap around, and whatever follows the last number of
 * a point is ignored.
 */
final class ValueReader {
    private static final Pattern REAL = Pattern.compile(
            "\\+?(?<minus>-)?(?:(?<decimal>(?<digits>\\d++\\.?\\d*+|\\.\\d++)(?:e[-+]?\\d++)?)"
                    + "|(?<infinity>inf(?:inity)?)|nan(?:\\(\\w*+\\))?)",
            Pattern.CASE_INSENSITIVE);
    private static final int MAX_CHANNEL = 255;

    private final String text;
    private int position;
    private boolean failed;
    private boolean misread;

    ValueReader(String text) {
        this.text = text;
    }

    /** Null if the text is no value of the type. */
    @Nullable
    BlkValue read(ValueType type) {
        BlkValue value = switch (type) {
            case STRING -> BlkValue.string(text);
            case BOOL -> new Scalar(type, bool());
            case INT -> new Scalar(type, whole(int32()));
            case INT64 -> new Scalar(type, whole(int64()));
            case REAL -> new Scalar(type, whole(real()));
            case POINT2 -> new Tuple(type, list(2, this::real));
            case POINT3 -> new Tuple(type, list(3, this::real));
            case POINT4 -> new Tuple(type, list(4, this::real));
            case IPOINT2 -> new Tuple(type, list(2, this::int32));
            case IPOINT3 -> new Tuple(type, list(3, this::int32));
            case IPOINT4 -> new Tuple(type, list(4, this::int32));
            case COLOR -> new Tuple(type, color());
            case MATRIX -> new Tuple(type, matrix());
        };
        return failed ? null : value;
    }

    /** Whether an integer began with something that is no digit, which the engine counts as one all the same. */
    boolean hasMisread() {
        return misread;
    }

    private boolean bool() {
        String word = text.toLowerCase(Locale.ROOT);
        boolean yes = List.of("yes", "on", "true", "1").contains(word);
        require(yes || List.of("no", "off", "false", "0").contains(word));
        return yes;
    }

    private Number whole(Number number) {
        require(position >= text.length());
        return number;
    }

    private long int32() {
        return (int) int64();
    }

    private long int64() {
        boolean negative = accept('-');
        boolean hexadecimal = !negative && (text.startsWith("0x", position) || text.startsWith("+0x", position));
        if (!negative) {
            accept('+');
        }
        long magnitude = hexadecimal ? 0 : peek() - '0';
        misread |= magnitude < 0 || magnitude > 9;
        position += hexadecimal ? "0x".length() : 1;
        int radix = hexadecimal ? 16 : 10;
        for (; Character.digit(peek(), radix) >= 0; position++) {
            magnitude = magnitude * radix + Character.digit(peek(), radix);
        }
        return negative ? -magnitude : magnitude;
    }

    private float real() {
        Matcher matcher = REAL.matcher(text).region(position, text.length());
        if (!require(matcher.lookingAt())) {
            return 0;
        }
        position = matcher.end();
        float magnitude = matcher.group("infinity") != null ? Float.POSITIVE_INFINITY : Float.NaN;
        if (matcher.group("decimal") != null) {
            magnitude = Float.parseFloat(matcher.group("decimal"));
            boolean zero = matcher.group("digits").chars().allMatch(digit -> digit == '0' || digit == '.');
            require(Float.isFinite(magnitude) && (zero || magnitude != 0));
        }
        return Math.copySign(magnitude, matcher.group("minus") == null ? 1f : -1f);
    }

    private <T> List<T> list(int count, Supplier<T> element) {
        List<T> elements = new ArrayList<>(List.of(element.get()));
        while (elements.size() < count && require(acceptComma())) {
            elements.add(element.get());
        }
        return List.copyOf(elements);
    }

    private List<Long> color() {
        List<Long> channels = new ArrayList<>(list(3, this::int32));
        require(channels.stream().allMatch(channel -> channel >= 0 && channel <= MAX_CHANNEL));
        channels.add(acceptComma() ? int32() & MAX_CHANNEL : MAX_CHANNEL);
        return List.copyOf(channels);
    }

    private List<Float> matrix() {
        List<Float> elements = new ArrayList<>();
        require(accept('['));
        for (int column = 0; column < Tuple.MATRIX_COLUMNS; column++) {
            skipSpaces();
            require(accept('['));
            elements.addAll(list(Tuple.MATRIX_ROWS, this::real));
            position = text.indexOf(']', position) + 1;
            require(position > 0);
        }
        skipSpaces();
        require(accept(']'));
        return List.copyOf(elements);
    }

    private boolean acceptComma() {
        skipSpaces();
        boolean found = accept(',');
        skipSpaces();
        return found;
    }

    private void skipSpaces() {
        while (peek() == ' ') {
            position++;
        }
    }

    private boolean accept(char expected) {
        boolean found = peek() == expected;
        position += found ? 1 : 0;
        return found;
    }

    private char peek() {
        return position < text.length() ? text.charAt(position) : 0;
    }

    private boolean require(boolean condition) {
        failed |= !condition;
        return condition;
    }
}
