package nuthatch.ide.debugging.tests.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathFactory;
import nuthatch.debugger.testing.ScriptTest;
import nuthatch.debugger.testing.TestResult;
import nuthatch.debugger.testing.TestRun;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;

class ReportsTest {
    @TempDir
    Path folder;

    @Test
    void aDifferenceHasEachChangeWithItsNeighbours() throws IOException {
        write("a.nut", "for (local n = 1; n <= 20; n++)\n  if (n != 18) println(n == 6 ? \"six\" : n)");
        write("a.out", numbers(20));

        assertThat(TestReport.asText(run().get(0))).isEqualTo("""
                Printed "six" where line 6 of a.out has "6"
                at a.nut:2
                --- a.out
                +++ printed
                @@ line 3 @@
                 3
                 4
                 5
                -6
                +six
                 7
                 8
                 9
                @@ line 15 @@
                 15
                 16
                 17
                -18
                 19
                 20
                """);
    }

    @Test
    void aLongOutputShowsNoChangeThatComesOnlyFromCuttingIt() throws IOException {
        write("a.nut", "for (local n = 2; n <= 5000; n++) println(n)");
        write("a.out", numbers(5000));

        assertThat(TestReport.asText(run().get(0))).endsWith("@@ line 1 @@\n-1\n 2\n 3\n 4\nThe rest is not shown.\n");
    }

    @Test
    void xmlIsWellFormedWhateverIsPrinted() throws Exception {
        write("test_all & 'more'.nut", """
                for (local n = 0; n < 256; n++) print(n.tochar())
                print("]]><a> \\xEF\\xBF\\xBF \\xED\\xA0\\x80 é😀")
                throw "<\\x01\\"\\n>"
                """);
        write("test_fine.nut", "");
        write("unreadable.nut", "");
        write("unreadable.out", "a\0b\0");

        Document xml = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(JUnitXml.of(run()).getBytes(UTF_8)));

        XPath path = XPathFactory.newDefaultInstance().newXPath();
        assertThat(path.evaluate("concat(//testsuite/@tests, //testsuite/@failures, //testsuite/@errors)", xml))
                .isEqualTo("311");
        assertThat(path.evaluate("//testcase[failure]/@name", xml)).isEqualTo("test_all & 'more'.nut");
        assertThat(path.evaluate("//failure/@message", xml)).isEqualTo("Uncaught throw: <\\x01\"\\n>");
        assertThat(path.evaluate("//system-out", xml)).contains("\\xFE\\xFF]]><a> \\uFFFF \\xED\\xA0\\x80 é😀");
    }

    private static String numbers(int last) {
        return IntStream.rangeClosed(1, last).mapToObj(number -> number + "\n").collect(joining());
    }

    private void write(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text);
    }

    private List<TestResult> run() {
        var options = new TestRun.Options(Duration.ofMinutes(1), 2, false, test -> test.launch(List.of(), Map.of()));
        return new TestRun(ScriptTest.in(folder, folder, unreadable -> {}), options, test -> {})
                .results().stream().map(CompletableFuture::join).toList();
    }
}
