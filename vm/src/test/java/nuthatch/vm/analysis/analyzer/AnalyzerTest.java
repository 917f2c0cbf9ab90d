package nuthatch.vm.analysis.analyzer;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.FutureTask;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import nuthatch.vm.Quirrel;
import nuthatch.vm.SourceChecker;
import nuthatch.vm.api.HostVm;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.Source;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AnalyzerTest {
    private static final SourceChecker CHECKER = new SourceChecker(Path.of(""));

    @Test
    void errorsAndWarningsComeTogetherInOrder() {
        assertThat(analyze("let unused = 1\nprintln(nowhere)\nvargv.extend([1])"))
                .containsExactly("1 declared-never-used", "2 ERROR", "3 extent-to-append");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "let unused = 1 // -declared-never-used",
                "let unused = 1 //-w200 -w228",
                "let /* later: -w228 */ unused = 1",
                "let unused = 1\n/*\n -file:w228\n*/",
                "// -file:declared-never-used\r\nlet unused = 1\r\n",
                "[].extend([1]) // -h270",
                "function _f() // -file:egyptian-braces\n{}",
                "async function _f() { await (@() 1)() } // -w328 \n// -file:w277"
            })
    void commentsSuppress(String code) {
        assertThat(analyze(code)).isEmpty();
    }

    @Test
    void aScriptWithOnlyCarriageReturnsIsToldSo() {
        assertThat(new SourceChecker(Path.of("")).analyze(new Source("a.nut", "// one\rprint(2)\r"), null))
                .singleElement()
                .extracting(Diagnostic::help)
                .isEqualTo("save the file with LF or CRLF line ends");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', textBlock = """
            let { PI } = require("math"); return @() static [PI]          → take it with `from
            let { PI } = require("math"); let a = PI; return static [a]   → take it with `from
            return @(size) static [size]                                  → this can change
            """)
    void onlyWhatCanChangeIsSaidTo(String code, String advice) {
        assertThat(new SourceChecker(Path.of("")).analyze(new Source("a.nut", code.replace("; ", "\n")), null))
                .singleElement()
                .extracting(Diagnostic::help)
                .asString()
                .contains(advice);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', textBlock = """
            return @(size) static { a = 1, b = [size + 1] }                   → not-a-const size
            return @(row) static row?.rank                                    → not-a-const row?.rank
            let gap = 2; return @() static gap                                → static-too-simple static gap
            let gap = 2; return @() static { a = [gap], b = @(x) x }          → ''
            from "game" import hdpx⏎let gap = hdpx(2)⏎return static [gap]     → ''
            """)
    void staticIsForWhatIsConstantAndCostsSomething(String written, String expected) {
        String code = written.replace('⏎', '\n');
        Source source = new Source("a.nut", code);
        SourceChecker checker = new SourceChecker(Path.of(""));

        assertThat(checker.analyze(source, null).stream()
                        .map(found -> requireNonNull(found.code()).id() + " "
                                + code.substring(
                                        found.span().start(), found.span().end()))
                        .collect(Collectors.joining()))
                .isEqualTo(expected);
        assertThat(checker.check(source, null)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "let unused = 1\n// -w228",
                "let unused = \"// -w228\"",
                "let unused = 1 // -w2280 -w227",
                "let unused = 1 /*\n -w228 */"
            })
    void otherTextDoesNot(String code) {
        assertThat(analyze(code)).containsExactly("1 declared-never-used");
    }

    @Test
    void aStatementBeingTypedCausesNoWarningsAndHidesNoOthers() {
        assertThat(analyze("""
                        let limit = 10
                        let spare = 1
                        function _grow(size) {
                          let next = size +* limit
                        }
                        println(1)
                        println(vargv[0] / 0 == [])
                        """))
                .containsExactly("2 declared-never-used", "4 ERROR", "7 div-by-zero", "7 cmp-with-container");
    }

    @Test
    void aHostHearsWarningsAndHintsWithTheirSeverity() {
        List<String> heard = new ArrayList<>();
        try (HostVm v = Quirrel.openHost()) {
            v.setCompilerErrorHandler((vm, severity, text, source, line, column, excerpt) ->
                    heard.add(severity + " " + source + ":" + line + " " + text.substring(0, text.indexOf(')') + 1)));
            CHECKER.attachTo(v);
            v.pushRootTable();
            v.pushString("score");
            v.pushInteger(0);
            v.newSlot(-3, false);

            assertThat(v.compile(
                            "::score.extend([1])\nwhile (::lives)\n{}\nreturn [1, 2 3] // -w269", "game.nut", true))
                    .isTrue();
        }

        assertThat(heard)
                .containsExactly(
                        "HINT game.nut:1 HINT: h270 (extent-to-append)",
                        "WARNING game.nut:2 WARNING: w295 (undefined-global)",
                        "WARNING game.nut:3 WARNING: w263 (egyptian-braces)");
    }

    @Test
    void anyDamageGivesDiagnosticsInsideTheSource() throws IOException {
        Random random = new Random(1);
        List<RulesTest.Example> examples = RulesTest.examples();
        for (int round = 0; round < 1500; round++) {
            String code = examples.get(random.nextInt(examples.size())).script();
            String other = examples.get(random.nextInt(examples.size())).code();
            int from = random.nextInt(code.length());
            int to = Math.min(code.length(), from + random.nextInt(30));
            int at = random.nextInt(other.length());
            String damaged = code.substring(0, from)
                    + other.substring(at, Math.min(other.length(), at + random.nextInt(12)))
                    + code.substring(to);

            assertThat(CHECKER.analyze(new Source("test.nut", damaged), null))
                    .as(damaged)
                    .allMatch(found -> found.isError() || found.span().end() <= damaged.length());
        }
    }

    /** Each would take minutes or overflow the stack if values were followed afresh, or all pairs compared. */
    @Test
    void longChainsAndManyCopiesAreNoTrouble() throws Exception {
        String doubling = lines(200, "let ok%2$d = ok%1$d && ok%1$d // -w216");
        String copies = lines(
                3000,
                "_%1$d = function(x, y) { return [x.a * y.a + x.b * y.b, x.a * y.b - x.b * y.a, x.c * y.a - x.a * y.c + %1$d] }");
        FutureTask<List<String>> task = new FutureTask<>(() -> analyze("let item = vargv?[0]\nlet ok0 = item != null\n"
                + doubling + "if (ok200) println(item.name)\nreturn {\n" + copies + "}"));
        Quirrel.newThread("analysis", task).start();

        assertThat(task.get()).hasSize(2999).allMatch(found -> found.endsWith("similar-function"));
    }

    private static String lines(int count, String format) {
        return IntStream.range(0, count)
                .mapToObj(n -> String.format(format, n, n + 1) + "\n")
                .collect(Collectors.joining());
    }

    private static List<String> analyze(String code) {
        return CHECKER.analyze(new Source("test.nut", code), null).stream()
                .map(AnalyzerTest::brief)
                .toList();
    }

    private static String brief(Diagnostic found) {
        return found.span().line() + " "
                + (found.isError() ? "ERROR" : found.code().id());
    }
}
