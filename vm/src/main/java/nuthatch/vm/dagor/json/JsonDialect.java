package nuthatch.vm.dagor.json;

import java.util.HexFormat;
import nuthatch.vm.syntax.ByteStrings;

/**
 * The two kinds of JSON that the engine reads, and what a string literal means in each. No library can say that, since
 * the strings are bytes and need not be UTF-8.
 */
enum JsonDialect {
    /** That of RFC 8259, in which tokens are written. */
    STANDARD,

    /**
     * That of {@code parse_json}. Any character may be escaped. NULs are dropped, as are unescaped control characters
     * other than tabs, and each half of a surrogate pair is encoded by itself.
     */
    DAGOR;

    private static final String ESCAPES = "bfnrtv";
    private static final String ESCAPED = "\b\f\n\r\t\013";
    private static final int HEX_DIGITS = 4;

    /** The index after the string literal whose opening quote is at an index. */
    static int endOfString(String text, int start) throws MalformedJson {
        int at = start + 1;
        while (at < text.length() && text.charAt(at) != '"') {
            at += text.charAt(at) == '\\' ? 2 : 1;
        }
        if (at >= text.length()) {
            throw new MalformedJson("Unterminated string", at);
        }
        return at + 1;
    }

    /** The bytes of the string literal whose opening quote is at an index. */
    String string(String text, int start) throws MalformedJson {
        int end = endOfString(text, start);
        StringBuilder bytes = new StringBuilder(end - start);
        int at = start + 1;
        while (at < end - 1) {
            char next = text.charAt(at++);
            if (next != '\\') {
                if (next >= ' ' || next == '\t') {
                    bytes.append(next);
                }
            } else if (text.charAt(at) == 'u') {
                at = appendUnicodeEscape(bytes, text, at + 1, end);
            } else {
                char letter = text.charAt(at++);
                int known = ESCAPES.indexOf(letter);
                if (letter != 0) {
                    bytes.append(known < 0 ? letter : ESCAPED.charAt(known));
                }
            }
        }
        return bytes.toString();
    }

    /** Gives the index after the escape whose digits start at an index. */
    private int appendUnicodeEscape(StringBuilder bytes, String text, int digits, int end) throws MalformedJson {
        char unit = codeUnit(text, digits, end);
        int after = digits + HEX_DIGITS;
        if (this == STANDARD && Character.isHighSurrogate(unit)) {
            char low = text.startsWith("\\u", after) ? codeUnit(text, after + 2, end) : 0;
            if (!Character.isLowSurrogate(low)) {
                throw new MalformedJson("Incomplete surrogate", end);
            }
            bytes.append(ByteStrings.fromText(Character.toString(Character.toCodePoint(unit, low))));
            return after + 2 + HEX_DIGITS;
        } else if (Character.isSurrogate(unit)) {
            // The JDK's encoder refuses half a pair.
            bytes.append((char) 0xED).append((char) (0x80 | (unit >> 6 & 0x3F))).append((char) (0x80 | (unit & 0x3F)));
        } else if (unit != 0 || this == STANDARD) {
            bytes.append(ByteStrings.fromText(String.valueOf(unit)));
        }
        return after;
    }

    private static char codeUnit(String text, int digits, int end) throws MalformedJson {
        if (digits + HEX_DIGITS > end) {
            throw new MalformedJson("Incomplete surrogate, expected 4 hex digits after '\\u'", end);
        }
        try {
            return (char) HexFormat.fromHexDigits(text, digits, digits + HEX_DIGITS);
        } catch (NumberFormatException notHex) {
            throw new MalformedJson("Invalid hex char", end);
        }
    }
}
