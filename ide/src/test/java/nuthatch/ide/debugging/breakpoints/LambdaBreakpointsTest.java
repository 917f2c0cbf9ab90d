package nuthatch.ide.debugging.breakpoints;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import nuthatch.ide.debugging.session.DebuggerFixture;
import nuthatch.ide.model.document.Document;
import nuthatch.vm.analysis.text.LineRange;
import nuthatch.vm.analysis.text.Position;
import org.junit.jupiter.api.Test;

class LambdaBreakpointsTest extends DebuggerFixture {
    private static final String LINE = "let r = [\"жук\"].map(@(s) s.len()).filter(@(n) n > 1)";

    private Document document;

    private void breakInFilter() throws IOException {
        document = script("print(1)\n" + LINE + "\nprint(2)\n", 1);
        breakpoints.put(Lambda.on(document, 1).get(1).breakpointIn(document));
    }

    /** The line of each breakpoint on a lambda, and the text from its column on. */
    private List<String> marked() {
        return breakpoints.all().stream()
                .filter(Breakpoint::isOnLambda)
                .map(each -> each.line() + " "
                        + document.line(each.line())
                                .content()
                                .substring(BreakpointMarker.inChars(document, each.place())
                                        .column()))
                .toList();
    }

    private void insert(int line, int column, String text) {
        document.replace(new Position(line, column), new Position(line, column), text);
    }

    @Test
    void onlyFunctionsWhoseCodeStartsOnTheLineAreOffered() throws IOException {
        document = script("f(@\"@(no)\", @(a) @(b) a + b, function(c) { return c }, function(d) { // @(e)\n  g()\n})");
        assertThat(Lambda.on(document, 0))
                .map(Lambda::text)
                .containsExactly("@(a) @(b) a + b", "@(b) a + b", "function(c) { return c }");
    }

    @Test
    void itMovesWithItsLambda() throws IOException {
        breakInFilter();
        insert(1, LINE.indexOf("@(n)"), " ");
        insert(1, LINE.indexOf("жук"), "ё");
        assertThat(marked()).containsExactly("1 @(n) n > 1)");
        insert(1, LINE.indexOf(".filter") + 1, "\n\t");
        assertThat(marked()).containsExactly("2 @(n) n > 1)");
        document.moveLines(new LineRange(2, 2), 1);
        assertThat(marked()).containsExactly("3 @(n) n > 1)");
    }

    @Test
    void undoBringsItBackWithItsLine() throws IOException {
        breakInFilter();
        document.replace(new Position(1, 0), new Position(2, 0), "");
        document.undo();
        assertThat(marked()).containsExactly("1 @(n) n > 1)");
    }

    @Test
    void itCannotBeHitOnALineThatHasChangedDuringTheRun() throws IOException {
        breakInFilter();
        start(document);
        expectPauseAt(1);
        insert(1, LINE.indexOf("жук"), "ё");
        tasks.until(() -> assertThat(breakpoints.unbound().get().keySet())
                .map(StopPoint::title)
                .containsExactly("main.nut:2:47"));
    }

    @Test
    void itStopsInItsLambdaInAnotherEncoding() throws IOException {
        Charset cyrillic = Charset.forName("windows-1251");
        String line = LINE.replace("жук", "жук".repeat(10));
        Path file = Files.writeString(folder.resolve("main.nut"), line + "\r\n", cyrillic);
        user.willAnswer(cyrillic);
        document = open(file);
        breakpoints.put(Lambda.on(document, 0)
                .get(0)
                .breakpointIn(document)
                .with(new BreakpointRule(true, "", "", "{s.len()}")));
        breakpoints.put(
                Lambda.on(document, 0).get(1).breakpointIn(document).with(new BreakpointRule(true, "", "", "then")));
        start(document);
        expectOutput("30", "then", "Finished.");
    }
}
