package nuthatch.debugger.lab.paths.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits any text into tokens whose texts are plain ASCII. It refuses nothing. */
final class HostTokenizer {
    private static final Pattern STRING_PREFIX = Pattern.compile("(?:u8|[uUL])?R?");
    private static final Pattern RAW_OPENING = Pattern.compile("\"([^\\s()\\\\]{0,16})\\(");

    private final String source;
    private final List<HostToken> tokens = new ArrayList<>();
    private int position;
    private boolean spaced;
    private boolean startsLine = true;

    private HostTokenizer(String source) {
        this.source = source;
    }

    static List<HostToken> tokens(String source) {
        var tokenizer = new HostTokenizer(source);
        while (tokenizer.position < source.length()) {
            if (tokenizer.skipBlank()) {
                tokenizer.spaced = true;
            } else {
                tokenizer.read();
            }
        }
        return tokenizer.tokens;
    }

    private boolean skipBlank() {
        char first = source.charAt(position);
        if (source.startsWith("//", position)) {
            while (position < source.length() && !atLineEnd()) {
                skipOne();
            }
        } else if (source.startsWith("/*", position)) {
            int close = source.indexOf("*/", position + 2);
            position = close < 0 ? source.length() : close + 2;
        } else if (first <= ' ' || first == '\\' || isInvisible(first)) {
            startsLine |= atLineEnd();
            skipOne();
        } else {
            return false;
        }
        return true;
    }

    private boolean atLineEnd() {
        return source.charAt(position) == '\n' || source.charAt(position) == '\r';
    }

    /** Passes a character, or a backslash with the character or the line's end after it. */
    private void skipOne() {
        int length = source.startsWith("\\\r\n", position) ? 3 : source.charAt(position) == '\\' ? 2 : 1;
        position = Math.min(source.length(), position + length);
    }

    private void read() {
        int start = position;
        String text = isWordPart(source.charAt(start)) ? word() : "";
        if (source.startsWith("\"", position) && STRING_PREFIX.matcher(text).matches()) {
            if (!text.endsWith("R") || !skipRawString()) {
                skipQuoted('"');
            }
            text = HostToken.STRING;
        } else if (source.startsWith("'", position)
                && STRING_PREFIX.matcher(text).matches()) {
            int opening = position;
            skipQuoted('\'');
            text = position - opening == 3 ? Integer.toString(source.charAt(opening + 1)) : "'\\0'";
        } else if (text.isEmpty()) {
            text = String.valueOf(source.charAt(position++));
        }
        tokens.add(new HostToken(text, start, position, spaced, startsLine));
        spaced = false;
        startsLine = false;
    }

    private String word() {
        boolean isNumber = Character.isDigit(source.charAt(position));
        var text = new StringBuilder();
        for (; position < source.length(); position++) {
            char next = source.charAt(position);
            if (isWordPart(next) || (isNumber && next == '.')) {
                text.append(next < 0x7F && next != '$' ? String.valueOf(next) : "_" + Integer.toHexString(next));
            } else if (!isNumber || next != '\'') {
                break;
            }
        }
        return text.toString();
    }

    private static boolean isWordPart(char next) {
        return Character.isLetterOrDigit(next) || next == '_' || next == '$' || (next >= 0x7F && !isInvisible(next));
    }

    /** Code that is copied from a web page has no-break and zero-width spaces. */
    private static boolean isInvisible(char next) {
        return Character.isSpaceChar(next) || Character.getType(next) == Character.FORMAT;
    }

    private void skipQuoted(char quote) {
        position++;
        while (position < source.length() && !atLineEnd()) {
            boolean closes = source.charAt(position) == quote;
            skipOne();
            if (closes) {
                return;
            }
        }
    }

    private boolean skipRawString() {
        Matcher opening = RAW_OPENING.matcher(source).region(position, source.length());
        if (!opening.lookingAt()) {
            return false;
        }
        String closing = ")" + opening.group(1) + "\"";
        int close = source.indexOf(closing, opening.end());
        position = close < 0 ? source.length() : close + closing.length();
        return true;
    }
}
