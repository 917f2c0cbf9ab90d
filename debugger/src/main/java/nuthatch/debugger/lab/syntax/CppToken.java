package nuthatch.debugger.lab.syntax;

import java.util.List;
import nuthatch.debugger.lab.event.HostPosition;

/**
 * A piece of a host program, as it is written.
 *
 * @param start its offset
 * @param closed false for a comment or a literal whose end is missing
 */
public record CppToken(Kind kind, String text, int start, HostPosition place, boolean closed) {
    public enum Kind {
        NAME,
        KEYWORD,
        NUMBER,
        CHARACTER,
        STRING,
        OPERATOR,
        DIRECTIVE,
        COMMENT,
        INVALID,
        END
    }

    public int end() {
        return start + text.length();
    }

    /** Whether it is a name or a keyword. */
    boolean isWord() {
        return kind == Kind.NAME || kind == Kind.KEYWORD;
    }

    CppToken at(HostPosition other) {
        return new CppToken(kind, text, start, other, closed);
    }

    /** Another token in this one's place. */
    CppToken as(Kind otherKind, String otherText) {
        return new CppToken(otherKind, otherText, start, place, true);
    }

    /** With one space wherever there was any. */
    static String spell(List<CppToken> tokens) {
        StringBuilder text = new StringBuilder();
        for (int index = 0; index < tokens.size(); index++) {
            CppToken token = tokens.get(index);
            text.append(index > 0 && tokens.get(index - 1).end() != token.start() ? " " : "")
                    .append(token.text());
        }
        return text.toString();
    }
}
