package nuthatch.ide.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FormatCommandTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    @Test
    void checkListsWhatWouldChangeAndFormatChangesIt() throws IOException {
        Path untidy = Files.writeString(folder.resolve("untidy.nut"), "let a=1\n");
        Files.writeString(folder.resolve("tidy.nut"), "let a = 1\n");

        assertThat(nuthatch("format", "--check", folder.toString())).isOne();
        assertThat(untidy).hasContent("let a=1\n");
        assertThat(nuthatch("format", folder.toString(), untidy.toString())).isZero();
        assertThat(untidy).hasContent("let a = 1\n");
        assertThat(nuthatch("format", "--check", folder.toString())).isZero();
        assertThat(out.toString().lines()).containsExactly(untidy.toString(), untidy.toString());
    }

    @Test
    void keepsEncodingsAndLineEndings() throws IOException {
        Charset cyrillic = Charset.forName("windows-1251");
        Path marked = Files.writeString(folder.resolve("marked.nut"), "\uFEFFlet a=\"ж\" \r\n");
        Path old = Files.writeString(folder.resolve("old.nut"), "let a='ж' // …\r\n", cyrillic);

        assertThat(nuthatch("format", folder.toString())).isZero();
        assertThat(marked).hasBinaryContent("\uFEFFlet a = \"ж\"\r\n".getBytes(UTF_8));
        assertThat(old).hasBinaryContent("let a = 'ж' // …\r\n".getBytes(cyrillic));
    }

    @Test
    void leavesWhatItCannotReadAndGoesOn() throws IOException {
        Path broken = Files.writeString(folder.resolve("broken.nut"), "let a=1\nlet b=)");
        Path wide = Files.writeString(folder.resolve("wide.nut"), "let a=1", UTF_16);
        Path missing = folder.resolve("missing.nut");
        Path sound = Files.writeString(folder.resolve("z.nut"), "let a=1");

        assertThat(nuthatch("format", missing.toString(), folder.toString())).isOne();
        assertThat(broken).hasContent("let a=1\nlet b=)");
        assertThat(sound).hasContent("let a = 1");
        assertThat(err.toString().lines())
                .containsExactly(
                        missing + ": There is no such file or folder.",
                        broken + ":2: Not formatted: expected 'expression'",
                        wide + ": It holds NUL bytes, so it is binary or UTF-16.");
    }

    private int nuthatch(String... words) {
        return Main.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(words);
    }
}
