package nuthatch.ide.model.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;

/** How a text is written as bytes. */
public record Encoding(Charset charset, boolean hasByteOrderMark) {
    public static final Encoding USUAL = new Encoding(UTF_8, false);

    public String description() {
        return charset.name() + (hasByteOrderMark ? " with BOM" : "");
    }

    /** Whether code has the bytes in it that it has in ASCII. In UTF-16 it has not. */
    public boolean keepsAscii() {
        return "a".getBytes(charset).length == 1;
    }
}
