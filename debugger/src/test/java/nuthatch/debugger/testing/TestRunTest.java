package nuthatch.debugger.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import nuthatch.debugger.measure.Coverage;
import nuthatch.debugger.session.EditorBuffer;
import nuthatch.debugger.testing.ScriptTest.Convention;
import nuthatch.debugger.testing.TestFailure.Kind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TestRunTest {
    private static final String LOGERR = "let { logerr } = require(\"dagor.debug\")\n";

    /** A function with which the engine logs an error of one line. */
    private static final String MISUSE =
            "let misuse = @() require(\"frp\").this_subscriber_call_may_take_up_to_usec(1)\n";

    @TempDir
    Path folder;

    private Duration limit = Duration.ofMinutes(1);
    private Map<Path, EditorBuffer> buffers = Map.of();

    @Test
    void findsEachConventionInOrderAndNothingElse() throws IOException {
        for (String name : List.of(
                "a.nut",
                "a.out",
                "b.nut",
                "b.nut.expected",
                "b.out",
                "c_test.nut",
                "lib.nut",
                "lost.out",
                "latest.nut",
                "sub/test_d.nut",
                "sub/test_d.out",
                "sub/TEST_e.NUT",
                "test_notes.txt",
                ".hidden/test_f.nut")) {
            write(name, "");
        }

        assertThat(find())
                .extracting(ScriptTest::name, ScriptTest::convention)
                .containsExactlyInAnyOrder(
                        tuple("a.nut", Convention.OUT),
                        tuple("b.nut", Convention.EXPECTED),
                        tuple("c_test.nut", Convention.NAME),
                        tuple("sub/TEST_e.NUT", Convention.NAME),
                        tuple("sub/test_d.nut", Convention.OUT));
        assertThat(find()).extracting(ScriptTest::script).isSorted();
        assertThat(ScriptTest.in(Path.of("./sub/../a.nut"), folder, path -> {})).containsExactly(find().get(0));
        assertThat(ScriptTest.in(Path.of("lib.nut"), folder, path -> {})).isEmpty();
        assertThat(ScriptTest.in(Path.of("test_missing.nut"), folder, path -> {}))
                .isEmpty();
    }

    /** A {@code ~} stands for a line end. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a.out          | 1~2       | println(1); errorln(2)       | passed
            a.out          | 1  ~~~    | print("1\\r"); print("\\n")  | passed
            a.out          | 1~~2      | println(1); println(2)       | Printed "2" where line 2 of a.out has ""
            a.out          | 1~2       | println(1)                   | The output ends before line 2 of a.out, "2"
            a.out          | 1         | print("1\\n\\n3")            | Printed "3" after the end of a.out
            a.out          | a b       | print("a "); print(" b")     | Printed "a  b" where line 1 of a.out has "a b"
            a.out          | 1         | print("1\\x1b\\xff")         | Printed "1\\x1B\\xFF" where line 1 of a.out has "1"
            a.out          | 1         | println(1); return 3         | Ended with status 3
            a.out          | 1         | println(1); return 1         | Ended with status 1
            a.out          | 1         | println(1); throw "no"       | Uncaught throw: no
            a.nut.expected | 1         | errorln(2); println(1)       | passed
            a.nut.expected | 1         | misuse(); println(1)         | passed
            a.nut.expected | 1         | println(1); throw "no"       | Uncaught throw: no
            a.nut.expected | 1         | misuse(); print(1); throw "x" | Uncaught throw: x
            a.nut.expected | 1         | print("LOG"); print(" IT")   | Printed "LOG IT" where line 1 of a.nut.expected has "1"
            """)
    void comparesAsEachConventionDoes(String file, String expected, String code, String verdict) throws IOException {
        write("a.nut", MISUSE + code);
        write(file, expected.replace('~', '\n'));

        assertThat(verdicts()).containsExactly(verdict);
    }

    @Test
    void aNamedTestMustEndWithZero() throws IOException {
        write("test_1.nut", "errorln(\"only a remark\")");
        write("test_2.nut", "\nassert(false, \"wrong\")");
        write("test_3.nut", LOGERR + "logerr(\"bad\")");
        write("test_4.nut", "require(\"dagor.system\").exit(2)");
        write("test_5.nut", "let = 1");
        write("test_6.nut", "try { throw 1 } catch (_) {}\nassert(::__argv[2] == \"-fast\")");

        write("test_7.nut", """
                async function fails() { throw 1 }
                async function copes() { try { await fails() } catch (_) { errorln("caught") } }
                copes()
                """);

        List<TestResult> results = runAll();

        assertThat(results.stream().map(TestRunTest::verdictOf).map(line -> line.replaceAll("(ERROR).*", "$1")))
                .containsExactly(
                        "passed",
                        "Uncaught throw: wrong",
                        "Logged error: bad",
                        "Ended with status 2",
                        "Ended with status 1: ERROR",
                        "passed",
                        "passed");
        assertThat(results.get(1).failure().place()).hasToString("test_2.nut:2");
    }

    @Test
    void anExpectedFileCanHoldAThrowAndNamesTheFolderIfOnlyThatDiffers() throws IOException {
        write("sub/a.nut", "throw \"meant\"");
        write("sub/a.out", "");
        String report = runAll().get(0).output();

        write("sub/a.out", report);
        assertThat(verdicts()).containsExactly("passed");

        write("sub/a.out", report.replace("sub/", "tests/sub/"));
        assertThat(runAll().get(0).failure()).satisfies(failure -> {
            assertThat(failure.kind()).isEqualTo(Kind.OUTPUT);
            assertThat(failure.advice()).contains("another path");
        });
    }

    @Test
    void errorsThatMustBeLoggedAreLookedFor() throws IOException {
        write("a.nut", MISUSE + "misuse()");
        write("a.nut.expected", "");
        write("a.nut.expected_logerr", " outside of any subscriber\n\ntoo deep\n");

        assertThat(verdicts()).containsExactly("No error has been logged that says \"too deep\"");
    }

    @Test
    void anExpectedFileMayBeSavedInAnyUsualWay() throws IOException {
        List<byte[]> savings = List.of(
                "é\r\n2\r\n".getBytes(UTF_8),
                "é\r2".getBytes(UTF_8),
                "\uFEFFé\n2".getBytes(UTF_8),
                "\uFEFFé\r\n2\r\n".getBytes(UTF_16LE),
                "\uFEFFé\r\n2\r\n".getBytes(UTF_16BE),
                "é\n2".getBytes(UTF_16LE),
                "é\n2".getBytes(ISO_8859_1),
                ("\uFEFF" + new String("é\r\n2".getBytes(UTF_8), Charset.forName("IBM437"))).getBytes(UTF_16LE),
                "e\u0301\n2".getBytes(UTF_8));
        for (int index = 0; index < savings.size(); index++) {
            write(index + ".nut", "println(\"é\")\nprintln(2)");
            Files.write(folder.resolve(index + ".out"), savings.get(index));
        }

        List<TestResult> results = runAll();

        assertThat(results.subList(0, 5)).allMatch(TestResult::passed);
        assertThat(results.get(5).failure().message()).contains("UTF-16 without a byte order mark");
        assertThat(results.get(6).failure().advice()).contains("Only one of the two lines is UTF-8");
        assertThat(results.get(7).failure().advice()).contains("PowerShell");
        assertThat(results.get(8).failure().advice()).contains("accents");
    }

    @Test
    void eachHasItsOwnVmWithTheProjectsSettingsAndTheUnsavedTexts() throws IOException {
        write(".sqconfig", "mount = lib=library");
        write("library/count.nut", "return { n = 100 }");
        buffers = Map.of(
                folder.resolve("library/count.nut"), () -> "return { n = 0 }".getBytes(UTF_8),
                folder.resolve("b.out"), () -> "1".getBytes(UTF_8));
        for (String name : List.of("a", "b")) {
            write(name + ".nut", "let count = require(\"%lib/count.nut\")\nprint(++count.n)");
        }
        write("a.out", "1");
        write("b.out", "stale");

        assertThat(verdicts()).containsExactly("passed", "passed");
    }

    @Test
    void aTestThatNeverEndsIsEnded() throws IOException {
        write("test_loop.nut", "\nwhile (true) try { while (true) {} } catch (_) {}");
        limit = Duration.ofMillis(300);

        assertThat(runAll().get(0).failure().message()).startsWith("Ran for longer than its limit of 0.3 s");
    }

    @Test
    void oneThatIsStuckOutsideTheVmIsGivenUp() throws IOException {
        write("test_a.nut", "");
        var never = new CompletableFuture<byte[]>();
        buffers = Map.of(folder.resolve("test_a.nut"), never::join);
        limit = Duration.ofMillis(10);

        assertThat(verdicts())
                .containsExactly("Ran for longer than its limit of 0.01 s, and is too stuck to be halted");
        never.complete(new byte[0]);
    }

    @Test
    void endlessOutputIsCutShortAndOnlyItsEndsAreKept() throws IOException {
        write("test_a.nut", "let line = \"\".join(array(10000, \"x\"))\nwhile (true) println(line)");

        TestResult result = runAll().get(0);

        assertThat(result.failure().message()).isEqualTo("Printed more than its limit of 16 MB");
        assertThat(result.failure().place()).hasToString("test_a.nut:2");
        assertThat(result.output()).hasSizeLessThan(40_000).contains("bytes are left out");
    }

    @Test
    void oneTestCannotTakeAllTheMemory() throws IOException {
        write("test_a.nut", "let all = []\nwhile (true) all.append(array(100000))");
        int jobs = (int) (Runtime.getRuntime().maxMemory() >> 24);

        TestRun run = new TestRun(
                find(), new TestRun.Options(limit, jobs, false, test -> test.launch(List.of(), buffers)), test -> {});

        assertThat(run.results().get(0).join().failure().message()).matches("Needed more than its \\d+ MB of memory");
    }

    @Test
    void testsRunAtOnceAndAStopEndsThemAll() throws Exception {
        for (String name : List.of("a", "b", "c")) {
            write("test_" + name + ".nut", "while (true) {}");
        }
        var started = new CountDownLatch(2);
        TestRun run = new TestRun(find(), options(), test -> started.countDown());

        started.await();
        run.stop();

        assertThat(run.results()).hasSize(3).allMatch(CompletableFuture::isCancelled);
    }

    @Test
    void coverageIsSummedByStatement() throws IOException {
        write("lib.nut", "return function sign(n) {\n  if (n < 0) return -1; else return 1\n}");
        write("test_a.nut", "require(\"lib.nut\")(-1)");
        write("test_b.nut", "require(\"./lib.nut\")(1)");
        TestRun run = new TestRun(find(), options(), test -> {});
        run.results().forEach(CompletableFuture::join);

        Coverage.File library = run.coverage().files().get(0);

        assertThat(run.coverage().files()).hasSize(3);
        assertThat(library.functions()).containsExactly(new Coverage.Function("sign", 1, 2));
        assertThat(library.lines().get(2)).isEqualTo(new Coverage.Line(List.of(2L, 1L, 1L)));
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }

    private List<ScriptTest> find() {
        return ScriptTest.in(folder, folder, unreadable -> {});
    }

    private TestRun.Options options() {
        return new TestRun.Options(limit, 2, true, test -> test.launch(List.of("-fast"), buffers));
    }

    private List<TestResult> runAll() {
        return new TestRun(find(), options(), test -> {})
                .results().stream().map(CompletableFuture::join).toList();
    }

    private List<String> verdicts() {
        return runAll().stream().map(TestRunTest::verdictOf).toList();
    }

    private static String verdictOf(TestResult result) {
        return result.passed() ? "passed" : result.failure().message();
    }
}
