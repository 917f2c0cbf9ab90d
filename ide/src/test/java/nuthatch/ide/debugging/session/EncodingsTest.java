package nuthatch.ide.debugging.session;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import nuthatch.ide.model.document.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The VM gets the bytes that saving would write. */
class EncodingsTest extends DebuggerFixture {
    private static final Charset CYRILLIC = Charset.forName("windows-1251");

    @ParameterizedTest
    @CsvSource({"windows-1251, жук, 3 230", "KOI8-R, жук, 3 214", "windows-31j, 虫, 2 146", "ISO-8859-1, é, 1 233"})
    void aStringHasTheBytesOfItsFile(Charset charset, String word, String printed) throws IOException {
        Document script = open("main.nut", "let s = \"" + word + "\"\r\nprintln(s.len(), s[0] & 255)", charset);
        insert(script, 0, 0, "// Unsaved.\n");

        start(script);

        expectOutput(printed);
        assertThat(debugger.files().differs(script)).isFalse();
    }

    @Test
    void whatItPrintsCanBeReadBesideWhatAUtf8ModulePrints() throws IOException {
        Files.writeString(folder.resolve("module.nut"), "println(\"größer\")");

        start(open("main.nut", "println(\"жук\")\nrequire(\"module.nut\")", CYRILLIC));

        expectOutput("жук", "größer");
    }

    @Test
    void aByteOrderMarkIsNoPartOfTheCode() throws IOException {
        start(open("main.nut", "\uFEFFprintln(\"жук\".len())"));

        expectOutput("6");
    }

    @Test
    void utf16FailsAsItDoesEverywhereElse() throws IOException {
        start(open("main.nut", "\uFEFFprintln(1)", UTF_16LE));

        expectInConsole("UTF-16");
    }

    @Test
    void aTextThatCannotBeSavedStopsOnlyARunThatLoadsIt() throws IOException {
        Document unsavable = open("other.nut", "// жук", CYRILLIC);
        insert(unsavable, 0, 3, "✓");

        start(open("main.nut", "println(1)"));
        expectOutput("1");

        start(unsavable);
        expectInConsole("other.nut: Line 1 holds “✓”, which windows-1251 cannot store.");
    }

    @Test
    void aModuleThatIsOpenedDuringTheRunIsTheOneThatRuns() throws IOException {
        Files.writeString(folder.resolve("module.nut"), "return \"жук\"", CYRILLIC);
        debug("require(\"module.nut\")\nprintln(1)", 2);

        user.willAnswer(CYRILLIC);

        assertThat(debugger.files().differs(open(folder.resolve("module.nut")))).isFalse();
    }

    private Document open(String name, String content, Charset charset) throws IOException {
        user.willAnswer(charset);
        return open(Files.writeString(folder.resolve(name), content, charset));
    }

    private void expectInConsole(String text) {
        tasks.until(
                () -> assertThat(console.lines()).anyMatch(line -> line.text().contains(text)));
    }
}
