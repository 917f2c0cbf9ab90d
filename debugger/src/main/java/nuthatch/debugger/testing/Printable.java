package nuthatch.debugger.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import nuthatch.vm.syntax.ByteStrings;

/**
 * Makes what a script prints fit for a terminal and for XML. A byte that is not UTF-8, or a character that cannot be
 * seen, is written as its escape. Tabs and line feeds stay.
 */
public final class Printable {
    private static final int LONGEST_QUOTE = 120;

    private Printable() {}

    /** For a name or a message, which must also stay on one line. */
    public static String line(String text) {
        return ofBytes(ByteStrings.fromText(text)).replace("\n", "\\n");
    }

    static String ofBytes(String bytes) {
        ByteBuffer in = ByteBuffer.wrap(ByteStrings.toBytes(bytes));
        CharBuffer decoded = CharBuffer.allocate(bytes.length());
        CharsetDecoder decoder = UTF_8.newDecoder();
        var text = new StringBuilder();
        while (in.hasRemaining()) {
            boolean malformed =
                    decoder.reset().decode(in, decoded.clear(), true).isError();
            decoded.flip().codePoints().forEach(character -> append(text, character));
            if (malformed) {
                text.append("\\x%02X".formatted(in.get()));
            }
        }
        return text.toString();
    }

    /** A line in quotes or, of a long one, the part around a column. */
    static String quoted(String bytes, int column) {
        int start = Math.max(0, Math.min(column - LONGEST_QUOTE / 2, bytes.length() - LONGEST_QUOTE));
        int end = Math.min(bytes.length(), start + LONGEST_QUOTE);
        return "\"" + (start > 0 ? "…" : "") + ofBytes(bytes.substring(start, end)) + (end < bytes.length() ? "…" : "")
                + "\"";
    }

    private static void append(StringBuilder text, int character) {
        if (isVisible(character)) {
            text.appendCodePoint(character);
        } else {
            text.append(
                    (character < 0x80 ? "\\x%02X" : character <= 0xFFFF ? "\\u%04X" : "\\U%08X").formatted(character));
        }
    }

    private static boolean isVisible(int character) {
        return switch (Character.getType(character)) {
            case Character.CONTROL -> character == '\t' || character == '\n';
            case Character.SPACE_SEPARATOR -> character == ' ';
            case Character.FORMAT, Character.UNASSIGNED, Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR ->
                false;
            default -> true;
        };
    }
}
