package nuthatch.vm.syntax;

import static nuthatch.vm.syntax.Characters.END;

/** Reads the content of quoted literals, from after the opening quote, and resolves their escapes. */
final class StringReader {
    private static final String ESCAPES = "tabnrvf0\\\"'";
    private static final String ESCAPED = "\t\007\b\n\r\013\f\0\\\"'";

    /** What ended the reading. */
    enum Ending {
        QUOTE,
        HOLE,
        UNFINISHED
    }

    private final Characters in;
    private final Faults faults;
    private final StringBuilder content = new StringBuilder();

    StringReader(Characters in, Faults faults) {
        this.in = in;
        this.faults = faults;
    }

    /** What the last reading found. */
    String content() {
        return content.toString();
    }

    /** Reads up to the quote, within one line. A template's text also ends at, and includes, an opening brace. */
    Ending escaped(char quote, boolean template) {
        if (!begin("error parsing the string")) {
            return Ending.UNFINISHED;
        }
        while (!in.accept(quote)) {
            if (in.peek() == END) {
                faults.report("unfinished string");
                return Ending.UNFINISHED;
            }
            if (in.peek() == '\n') {
                faults.report(
                        "newline in a constant",
                        "close the quote on this line; only a verbatim string, `@\"...\"`, can have several lines");
                return Ending.UNFINISHED;
            }
            if (in.accept('\\')) {
                escape(template);
                continue;
            }
            char c = (char) in.next();
            content.append(c);
            if (template && c == '{') {
                return Ending.HOLE;
            }
        }
        return Ending.QUOTE;
    }

    /** Reads up to a quote that is not doubled. */
    Ending verbatim(String complaintIfEmpty) {
        if (!begin(complaintIfEmpty)) {
            return Ending.UNFINISHED;
        }
        for (int c = in.next(); c != END; c = in.next()) {
            if (c == '"' && !in.accept('"')) {
                return Ending.QUOTE;
            }
            content.append((char) c);
        }
        faults.report("unfinished string");
        return Ending.UNFINISHED;
    }

    private boolean begin(String complaintIfEmpty) {
        content.setLength(0);
        if (in.peek() == END) {
            faults.report(complaintIfEmpty);
        }
        return in.peek() != END;
    }

    private void escape(boolean template) {
        int letter = in.peek();
        int simple = ESCAPES.indexOf(letter);
        if (simple >= 0) {
            in.next();
            content.append(ESCAPED.charAt(simple));
        } else if (template && (letter == '{' || letter == '}')) {
            content.append((char) in.next());
        } else if (in.accept('x')) {
            content.append((char) hexadecimal(2));
        } else if (in.accept('u') || in.accept('U')) {
            codePoint(hexadecimal(letter == 'u' ? 4 : 8));
        } else {
            faults.report(
                    "unrecognised escape char", "write a backslash as `\\\\`, or use a verbatim string, `@\"...\"`");
        }
    }

    private int hexadecimal(int mostDigits) {
        if (!Characters.isHexDigit(in.peek())) {
            faults.report("hexadecimal number expected");
        }
        int value = 0;
        for (int i = 0; i < mostDigits && Characters.isHexDigit(in.peek()); i++) {
            value = value << 4 | Character.digit(in.next(), 16);
        }
        return value;
    }

    private void codePoint(int value) {
        if (Character.isValidCodePoint(value) && Character.getType(value) != Character.SURROGATE) {
            content.append(ByteStrings.fromText(Character.toString(value)));
        } else {
            faults.report("invalid unicode escape");
        }
    }
}
