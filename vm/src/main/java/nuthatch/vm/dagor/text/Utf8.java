package nuthatch.vm.dagor.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.List;
import java.util.function.IntUnaryOperator;
import nuthatch.vm.heap.Footprint;
import nuthatch.vm.runtime.Inspectable;
import nuthatch.vm.stdlib.SubstringSearch;
import nuthatch.vm.syntax.ByteStrings;
import org.jspecify.annotations.Nullable;

/** The data of a {@code utf8}: decoded text. Positions count code points, and results are byte strings. */
record Utf8(String text) implements Inspectable, Footprint {
    /** Takes the bytes up to the first that is not UTF-8. */
    static Utf8 of(String bytes) {
        CharBuffer decoded = CharBuffer.allocate(bytes.length());
        UTF_8.newDecoder().decode(ByteBuffer.wrap(ByteStrings.toBytes(bytes)), decoded, true);
        return new Utf8(decoded.flip().toString());
    }

    /** Null unless all the bytes are UTF-8. */
    static @Nullable String decode(String bytes) {
        String text = ByteStrings.toText(bytes);
        return ByteStrings.fromText(text).equals(bytes) ? text : null;
    }

    String encoded() {
        return ByteStrings.fromText(text);
    }

    int length() {
        return text.codePointCount(0, text.length());
    }

    /** Replaces each character. One that becomes zero is dropped. */
    String map(IntUnaryOperator mapping) {
        StringBuilder mapped = new StringBuilder(text.length());
        text.codePoints().map(mapping).filter(character -> character != 0).forEach(mapped::appendCodePoint);
        return ByteStrings.fromText(mapped.toString());
    }

    /** A negative position counts from the end, and one outside the text is its nearer end. */
    String slice(int from, int to) {
        int start = offset(from);
        return ByteStrings.fromText(text.substring(start, Math.max(start, offset(to))));
    }

    /** The position of other text, at or after a position, or -1. Empty text is never found. */
    int indexOf(String sought, int from) {
        int found = sought.isEmpty() || from < 0 ? -1 : new SubstringSearch(sought).findIn(text, offset(from));
        return found < 0 ? -1 : text.codePointCount(0, found);
    }

    private int offset(int position) {
        int length = length();
        int count = position < 0 ? Math.max(position + length, 0) : Math.min(position, length);
        return length == text.length() ? count : text.offsetByCodePoints(0, count);
    }

    @Override
    public String typeName() {
        return "utf8";
    }

    @Override
    public List<Part> parts() {
        return List.of(new Fixed("text", encoded()));
    }

    @Override
    public int components() {
        return 1;
    }

    @Override
    public long bytes() {
        return (long) Character.BYTES * text.length();
    }
}
