package nuthatch.vm.syntax;

/**
 * One unit of script. Both parts are {@linkplain ByteStrings byte strings}.
 *
 * @param name what errors and call stacks call it
 */
public record Source(String name, String code) {
    /** A file may begin with a UTF-8 byte order mark, which is not part of its code. */
    public static Source ofFile(String name, byte[] content) {
        return new Source(name, ByteStrings.withoutByteOrderMark(ByteStrings.fromBytes(content)));
    }

    /** Whether its lines end in CR alone, which does not end a comment, and one has a {@code //} with more after it. */
    boolean hasCommentWithoutEnd() {
        int comment = code.indexOf('\n') < 0 ? code.indexOf("//") : -1;
        int lineEnd = comment < 0 ? -1 : code.indexOf('\r', comment);
        return lineEnd >= 0 && !code.substring(lineEnd).isBlank();
    }

    /** Whether the code is UTF-16, which Quirrel cannot read: it has that mark, or begins with two such characters. */
    public boolean isUtf16() {
        if (code.startsWith("\u00ff\u00fe") || code.startsWith("\u00fe\u00ff")) {
            return true;
        }
        int nul = code.length() < 4 ? -1 : code.indexOf(0);
        return (nul == 0 || nul == 1) && code.indexOf(0, nul + 1) == nul + 2;
    }
}
