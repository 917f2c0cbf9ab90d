package nuthatch.vm.syntax;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

/**
 * Quirrel's strings are bytes. Inside the VM they are <em>byte strings</em>: Java strings with one byte in each char,
 * which the JVM stores compactly and hashes and compares fast. This class is the border between those and text.
 */
public final class ByteStrings {
    private static final String BYTE_ORDER_MARK = fromText("\uFEFF");

    private ByteStrings() {}

    public static String fromBytes(byte[] bytes) {
        return new String(bytes, ISO_8859_1);
    }

    public static byte[] toBytes(String byteString) {
        return byteString.getBytes(ISO_8859_1);
    }

    /** ASCII is its own byte string, and is not copied. */
    public static String fromText(String text) {
        for (int index = 0; index < text.length(); index++) {
            if (text.charAt(index) > 0x7F) {
                return fromBytes(text.getBytes(UTF_8));
            }
        }
        return text;
    }

    /** Bytes that are not UTF-8 become replacement characters. */
    public static String toText(String byteString) {
        return new String(toBytes(byteString), UTF_8);
    }

    /** Without the mark that a UTF-8 file may begin with. */
    public static String withoutByteOrderMark(String byteString) {
        return byteString.startsWith(BYTE_ORDER_MARK) ? byteString.substring(BYTE_ORDER_MARK.length()) : byteString;
    }

    /** What C sees of a byte string: the part before its first NUL. */
    public static String beforeNul(String byteString) {
        int nul = byteString.indexOf(0);
        return nul < 0 ? byteString : byteString.substring(0, nul);
    }
}
