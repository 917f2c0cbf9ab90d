package nuthatch.vm.dagor.blk;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * Cuts BLK text into names, values and punctuation. An included text is read as if it stood in place of its directive, so
 * a block may begin in one file and end in another.
 */
final class Scanner {
    /** What {@link #peek} gives at the end of a text. No text contains it. */
    static final char END = 0;

    private static final String BLANKS = " \t\u001a";
    private static final String WHITESPACE = BLANKS + "\r\n";

    /** A text, and how far it has been read. It ends with a line break. */
    private static final class Input {
        final String file;
        final String text;
        int position;

        // Lines are counted only when asked for, and from where they were last counted.
        private int counted;
        private int line = 1;

        Input(String file, String text) {
            this.file = file;
            this.text = text + "\n";
        }

        BlkLocation place() {
            for (; counted < position; counted++) {
                line += text.charAt(counted) == '\n' ? 1 : 0;
            }
            return new BlkLocation(file, line);
        }

        String lineText() {
            int start = text.lastIndexOf('\n', position - 1) + 1;
            return text.substring(start, Math.max(start, text.indexOf('\n', start)));
        }
    }

    private final Deque<Input> includers = new ArrayDeque<>();
    private final Comments comments;
    private Input input;

    Scanner(String file, String text, Comments comments) {
        input = new Input(file, text);
        this.comments = comments;
    }

    static boolean isNameCharacter(int character) {
        return character < 0x80 && (Character.isLetterOrDigit(character) || "_-.~".indexOf(character) >= 0);
    }

    /** Goes on in another text, and comes back at its end. */
    void include(String file, String text) {
        includers.push(input);
        input = new Input(file, text);
    }

    int includeDepth() {
        return includers.size();
    }

    BlkLocation place() {
        return input.place();
    }

    SyntaxError error(String problem) {
        String line = input.lineText();
        return new SyntaxError(place(), problem, line.isEmpty() ? "unknown" : line);
    }

    char peek() {
        return input.position < input.text.length() ? input.text.charAt(input.position) : END;
    }

    boolean accept(String expected) {
        boolean found = isAt(expected);
        input.position += found ? expected.length() : 0;
        return found;
    }

    private boolean isAt(String expected) {
        return input.text.startsWith(expected, input.position);
    }

    private boolean isAtAnyOf(String characters) {
        return characters.indexOf(peek()) >= 0;
    }

    boolean isAtLineEnd() {
        return isAtAnyOf("\r\n" + END);
    }

    /** Skips what lies between two statements. */
    void skipToStatement() {
        skip(WHITESPACE, comments::lineEnded);
    }

    /** Skips whitespace and comments. */
    void skipWhitespace() {
        skip(WHITESPACE, () -> {});
    }

    /** The same, but stops at a line break that is not part of a comment. */
    void skipBlanks() {
        skip(BLANKS, () -> {});
    }

    private void skip(String skipped, Runnable onLineBreak) {
        while (true) {
            if (isAtAnyOf(skipped)) {
                if (next() == '\n') {
                    onLineBreak.run();
                }
            } else if (accept("//")) {
                lineComment();
            } else if (accept("/*")) {
                blockComment();
            } else if (peek() == END && !includers.isEmpty()) {
                input = includers.pop();
            } else {
                return;
            }
        }
    }

    private char next() {
        return input.text.charAt(input.position++);
    }

    private void skipAll(String characters) {
        while (isAtAnyOf(characters)) {
            next();
        }
    }

    private void lineComment() {
        int start = input.position;
        while (!isAtLineEnd()) {
            next();
        }
        comments.found(input.text.substring(start, input.position), false);
        next();
    }

    private void blockComment() {
        int start = input.position;
        for (int depth = 1; depth > 0; ) {
            if (accept("/*")) {
                depth++;
            } else if (accept("*/")) {
                depth--;
            } else if (input.position == input.text.length() - 1) {
                throw error("unexpected EOF inside comment");
            } else {
                next();
            }
        }
        comments.found(input.text.substring(start, input.position - "*/".length()), true);
    }

    /** A bare or quoted name; null if neither begins here. */
    @Nullable
    String name() {
        if (isAtAnyOf("\"'")) {
            return value();
        }
        int start = input.position;
        while (isNameCharacter(peek())) {
            next();
        }
        return start == input.position ? null : input.text.substring(start, input.position);
    }

    /** The text of a value, without quotes and escapes. A semicolon after it is taken too. */
    String value() {
        String value;
        if (accept("\"\"\"") || accept("'''")) {
            value = multiline(input.text.substring(input.position - 3, input.position));
            skipWhitespace();
        } else if (isAtAnyOf("\"'")) {
            value = quoted(String.valueOf(next()));
            skipAll(BLANKS);
        } else {
            return bare();
        }
        accept(";");
        return value;
    }

    private String quoted(String quote) {
        StringBuilder value = new StringBuilder();
        while (!accept(quote)) {
            requireMore();
            if (isAtLineEnd()) {
                throw error("unclosed string");
            }
            value.append(unescaped());
        }
        return value.toString();
    }

    /** The line breaks next to the quotes are no part of the value, and nor is any carriage return. */
    private String multiline(String quotes) {
        int start = input.position;
        skipAll(" \t\r");
        if (!accept("\n")) {
            input.position = start;
        }
        StringBuilder value = new StringBuilder();
        while (!accept(quotes)) {
            if (peek() == END) {
                input.position = start;
                throw error("unexpected EOF");
            } else if (!accept("\r")) {
                value.append(unescaped());
            }
        }
        boolean endsLine = value.length() > 1 && value.charAt(value.length() - 1) == '\n';
        return value.substring(0, value.length() - (endsLine ? 1 : 0));
    }

    private char unescaped() {
        if (!accept("~")) {
            return next();
        }
        char escaped = next();
        return switch (escaped) {
            case 'r' -> '\r';
            case 'n' -> '\n';
            case 't' -> '\t';
            default -> escaped;
        };
    }

    private String bare() {
        requireMore();
        StringBuilder value = new StringBuilder();
        while (!accept(";") && !isAtLineEnd() && !isAt("}") && !isAt("//")) {
            if (!isAt("/*")) {
                value.append(next());
            } else if (!skipCommentInValue()) {
                break;
            }
        }
        int end = value.length();
        while (end > 0 && " \t".indexOf(value.charAt(end - 1)) >= 0) {
            end--;
        }
        return value.substring(0, end);
    }

    /**
     * Skips a block comment inside a value. Returns false if it reaches the end of the line, and so ends the value. If
     * comments are being kept, it is then left to be read again.
     */
    private boolean skipCommentInValue() {
        int start = input.position;
        int end = input.text.indexOf("*/", start + "/*".length());
        if (end < 0) {
            input.position = input.text.length();
            throw error("unclosed string");
        }
        input.position = end + "*/".length();
        boolean endsValue = isAtLineEnd() || input.text.substring(start, end).contains("\n");
        if (endsValue && comments.areKept()) {
            input.position = start;
        }
        return !endsValue;
    }

    void requireMore() {
        if (peek() == END) {
            throw error("unexpected EOF");
        }
    }
}
