package nuthatch.debugger.lab.syntax;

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
}
