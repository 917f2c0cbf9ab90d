package nuthatch.debugger.session;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Lines;
import nuthatch.vm.syntax.Source;

/**
 * Converts between Quirrel's places in a source, which are in bytes, and an editor's, which are in UTF-16 chars. Lines
 * count from 1 and columns from 0. A tab is one column, and a column past the end of its line means that end.
 */
public final class Columns {
    private final String code;
    private final Charset charset;
    private final Lines lines;

    public Columns(Source source, Charset charset) {
        code = source.code();
        this.charset = charset;
        lines = new Lines(code);
    }

    /** For a source whose encoding is not known: UTF-8 if it can be that, and otherwise the given one. */
    public static Columns guessing(Source source, Charset otherwise) {
        boolean isUtf8 = ByteStrings.fromText(ByteStrings.toText(source.code())).equals(source.code());
        return new Columns(source, isUtf8 ? UTF_8 : otherwise);
    }

    public int lineOf(int offset) {
        return lines.lineOf(offset) + 1;
    }

    /** The editor's column of an offset. */
    public int columnOf(int offset) {
        return text(lines.start(lines.lineOf(offset)), offset).length();
    }

    /** The editor's column at which the code of a line begins. */
    public int indentationOf(int line) {
        return isLine(line) ? lines.indentationAt(lines.end(line - 1)) : 0;
    }

    public int inChars(int line, int bytes) {
        return isLine(line) ? columnOf(Math.min(lines.start(line - 1) + bytes, lines.end(line - 1))) : 0;
    }

    public int inBytes(int line, int chars) {
        String text = isLine(line) ? text(lines.start(line - 1), lines.end(line - 1)) : "";
        return text.substring(0, Math.min(Math.max(chars, 0), text.length())).getBytes(charset).length;
    }

    public String text(int start, int end) {
        return new String(ByteStrings.toBytes(code.substring(start, end)), charset);
    }

    private boolean isLine(int line) {
        return 1 <= line && line <= lines.count();
    }
}
