package nuthatch.vm.runtime;

import java.util.Arrays;

/**
 * Builds a {@linkplain nuthatch.vm.syntax.ByteStrings byte string}. A StringBuilder must be ready for wider characters
 * at every step, and HotSpot takes so long to compile that into each native that a short script ends first.
 */
@SuppressWarnings("deprecation") // These methods of String keep the low byte of each char, which is all there is.
public final class ByteStringBuilder {
    private static final int FIRST_CAPACITY = 32;

    private byte[] bytes = new byte[FIRST_CAPACITY];
    private int length;

    public int length() {
        return length;
    }

    public ByteStringBuilder append(String text) {
        return append(text, 0, text.length());
    }

    public ByteStringBuilder append(String text, int from, int to) {
        if (to > from) {
            int start = extend(to - from);
            text.getBytes(from, to, bytes, start);
        }
        return this;
    }

    public ByteStringBuilder repeat(char next, int count) {
        int start = extend(count);
        Arrays.fill(bytes, start, length, (byte) next);
        return this;
    }

    /** Makes room at the end, and gives where that starts. */
    private int extend(int count) {
        int start = length;
        if (count > bytes.length - start) {
            long wanted = (long) start + count;
            Operators.checkStringLength(wanted);
            bytes = Arrays.copyOf(bytes, (int) Math.min(Operators.MAX_STRING_LENGTH, Math.max(wanted, 2L * start)));
        }
        length += count;
        return start;
    }

    @Override
    public String toString() {
        return new String(bytes, 0, 0, length);
    }
}
