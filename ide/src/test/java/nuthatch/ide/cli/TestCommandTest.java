package nuthatch.ide.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TestCommandTest {
    @TempDir
    Path folder;

    private String printed = "";

    @Test
    void reportsInTheOrderOfNamesAndWritesBothFiles() throws IOException {
        write("lib.nut", "return @(n) n * 2");
        write("a_test.nut", "for (local n = 0; n < 300000; n++) {}\nassert(require(\"lib.nut\")(1) == 2)");
        Path failing = write("b.nut", "println(require(\"lib.nut\")(::__argv[2].tointeger()))");
        write("b.out", "5");
        Path xml = folder.resolve("results.xml");
        Path lcov = folder.resolve("lines.info");

        assertThat(test("--arg", "2", "--junit", xml, "--coverage", lcov, folder, failing))
                .isEqualTo(1);

        assertThat(printed.replace(folder.toString().replace('\\', '/') + "/", ""))
                .isEqualToNormalizingNewlines("""
                ok    a_test.nut
                FAIL  b.nut
                      Printed "4" where line 1 of b.out has "5"
                      at b.nut:1
                      --- b.out
                      +++ printed
                      @@ line 1 @@
                      -5
                      +4
                1 passed, 1 failed; 4 of 4 lines ran, in 3 files
                """);
        assertThat(xml).content().contains("tests=\"2\" failures=\"1\"");
        assertThat(lcov).content().containsOnlyOnce("lib.nut\n").contains("DA:1,2\n");
        assertThat(test(folder.resolve("a_test.nut"))).isZero();
    }

    @Test
    void timersRunOnlyWithFrames() throws IOException {
        Path script =
                write("test_late.nut", "require(\"dagor.workcycle\").setTimeout(1, function() { throw \"late\" })");

        assertThat(test(script)).isZero();
        assertThat(printed).contains("(1 timer still waiting)");
        assertThat(test("--frames", "120", script)).isEqualTo(1);
        assertThat(printed).contains("late");
    }

    @Test
    void aPathWithoutATestIsAFailure() throws IOException {
        Path library = write("lib.nut", "");

        assertThat(test(folder)).isEqualTo(1);
        assertThat(printed).contains("there is no test in");
        Path test = write("test_a.nut", "");
        assertThat(test(test, library)).isEqualTo(1);
        assertThat(printed).contains("lib.nut is not a test");
        assertThat(test(test, folder.resolve("typo"))).isEqualTo(1);
        assertThat(printed).contains("there is no file or folder");
    }

    @Test
    void aReportNeverTakesThePlaceOfATest() throws IOException {
        Path script = write("a.nut", "print(1)");
        Path expected = write("a.out", "1");

        assertThat(test("--junit", script, folder)).isEqualTo(1);
        assertThat(test("--coverage", expected, folder)).isEqualTo(1);
        assertThat(test("--timeout", "0", folder)).isEqualTo(2);
        assertThat(test("--jobs", "0", folder)).isEqualTo(2);
        assertThat(script).hasContent("print(1)");
        assertThat(expected).hasContent("1");
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private int test(Object... words) {
        var text = new StringWriter();
        int status = Main.commandLine()
                .setOut(new PrintWriter(text))
                .setErr(new PrintWriter(text))
                .execute(Stream.concat(Stream.of("test"), Stream.of(words).map(String::valueOf))
                        .toArray(String[]::new));
        printed = text.toString();
        return status;
    }
}
