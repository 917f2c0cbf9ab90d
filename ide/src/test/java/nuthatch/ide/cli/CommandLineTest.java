package nuthatch.ide.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import nuthatch.vm.syntax.ByteStrings;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

/** Starts the command line in a process of its own, as users do. */
class CommandLineTest {
    private record Outcome(int status, String output) {}

    private final Map<String, String> environment = new HashMap<>();

    @TempDir
    Path folder;

    @Test
    void runKeepsTheOrderOfOutputAndErrorsAndPassesArguments() throws Exception {
        write("script.nut", "println(1)\nerrorln(2)\nprintln(\" \".join(::__argv.slice(1)))\nreturn 3");

        assertThat(nuthatch("run", "script.nut", "--fast", "@list"))
                .isEqualTo(new Outcome(3, "1\n2\nscript.nut --fast @list\n"));
    }

    @Test
    void runWritesASnapshotOfAnUncaughtThrowIfAsked() throws Exception {
        write("script.nut", "let gold = 40\nthrow $\"only {gold}\"");
        Outcome plain = nuthatch("run", "script.nut");
        environment.put("NUTHATCH_SNAPSHOTS", "crashes");

        assertThat(nuthatch("run", "script.nut")).isEqualTo(plain);
        try (Stream<Path> files = Files.list(folder.resolve("crashes"))) {
            assertThat(files)
                    .singleElement(InstanceOfAssertFactories.PATH)
                    .hasExtension("nutsnap")
                    .content()
                    .contains("only 40");
        }
    }

    @Test
    void runWithFramesHasAnHourOfTimersInVirtualTime() throws Exception {
        write("timer.nut", """
                from "dagor.time" import get_time_msec
                require("dagor.workcycle").setInterval(1800, @() println(get_time_msec()))
                """);

        assertThat(nuthatch("run", "timer.nut")).isEqualTo(new Outcome(0, ""));
        assertThat(nuthatch("run", "--frames", "216000", "timer.nut")).isEqualTo(new Outcome(0, "1800000\n3600000\n"));
        assertThat(nuthatch("run", "--frames=-1", "timer.nut").status()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "run ", "check ", "init ", "lab ", "dap "})
    void everyCommandGivesHelpAndTheVersion(String command) throws Exception {
        var printed = new StringWriter();
        CommandLine line = Main.commandLine().setOut(new PrintWriter(printed));

        assertThat(line.execute((command + "--help").split(" ", -1))).isZero();
        assertThat(line.execute((command + "--version").split(" ", -1))).isZero();

        assertThat(printed.toString()).startsWith("Usage: nuthatch " + command).contains(", for Quirrel 4.38.0");
    }

    @Test
    void initShowsWhatItWouldWriteAndWritesOnlyWhenTold() throws Exception {
        write("main.nut", "from \"game.audio\" import volume\nprintln(volume() + 1)");
        assertThat(nuthatch("run", "main.nut").output()).contains("nuthatch init");

        Outcome shown = nuthatch("init", "--dry-run", ".");
        Outcome unasked = nuthatch("init", ".");

        assertThat(shown.status()).isZero();
        assertThat(shown.output()).contains("== stubs/game.audio (new)", "volume = @(...) 1", "base_path = stubs");
        assertThat(unasked.status()).isEqualTo(1);
        assertThat(unasked.output()).startsWith(shown.output()).contains("Nothing was written", "--yes");
        assertThat(folder.resolve(".sqconfig")).doesNotExist();
        assertThat(folder.resolve("stubs")).doesNotExist();

        assertThat(nuthatch("init", "--yes", ".")).isEqualTo(new Outcome(0, shown.output() + "Wrote 1 stub.\n"));
        assertThat(nuthatch("run", "main.nut")).isEqualTo(new Outcome(0, "2\n"));
        assertThat(nuthatch("init", ".")).isEqualTo(new Outcome(0, "There is nothing to write.\n"));
        assertThat(nuthatch("init", "main.nut"))
                .isEqualTo(new Outcome(1, "Cannot set up main.nut: it is not a folder.\n"));
    }

    @Test
    void theLicencesArePrintedWithoutADisplay() throws Exception {
        Outcome outcome = nuthatch("--licenses");

        assertThat(outcome.status()).isZero();
        assertThat(outcome.output()).contains("JetBrains Mono", "SIL OPEN FONT LICENSE", "\"CLASSPATH\" EXCEPTION");
    }

    @Test
    void runRefusesAMissingFileAndAFolderInOneLine() throws Exception {
        Files.createDirectory(folder.resolve("scripts"));

        assertThat(nuthatch("run", "absent.nut"))
                .isEqualTo(new Outcome(1, "nuthatch: cannot read absent.nut: there is no such file or folder\n"));
        assertThat(nuthatch("run", "scripts"))
                .isEqualTo(new Outcome(1, "nuthatch: cannot read scripts: it is a folder, not a file\n"));
    }

    @Test
    void aScriptThatFillsTheHeapEndsWithAScriptError() throws Exception {
        write("hog.nut", """
                function fill() {
                  local chain = null
                  while (true) chain = [chain, {}]
                }
                for (local round = 0; round < 3; round++)
                  try { fill() } catch (e) { println(round, e) }
                fill()
                """);

        Outcome outcome = nuthatch("run", "hog.nut");

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.output())
                .contains("2 out of memory", "[out of memory]")
                .doesNotContain("java.");
    }

    @Test
    void labPrintsTheTraceAndThenWhatWentWrong() throws Exception {
        write("host.cpp", "sq_pushinteger(v, 1);\nint n;\nsq_pop(v, n);");

        assertThat(nuthatch("lab", "--trace", "host.cpp")).isEqualTo(new Outcome(1, """
                {"line":1,"call":"sq_pushinteger","depth":0,"stack":["integer 1"]}
                host.cpp:3:11: error: `n` is read before it has been given a value.
                """));
    }

    @Test
    void labChecksAFolderOfHostCodeAndFailsOnlyForAMistake() throws Exception {
        write("leak.cpp", "void f(HSQUIRRELVM v) {\n  sq_pushnull(v);\n  /* é */ if (x) return;\n  sq_poptop(v);\n}");
        write("macro.h", "void g(HSQUIRRELVM v) { EACH(x) { sq_pushnull(v); } }");
        write("notes.txt", "sq_poptop(v);");
        var printed = new StringWriter();
        CommandLine line = Main.commandLine().setOut(new PrintWriter(printed));

        assertThat(line.execute("lab", "--check", "--format", "json", folder.toString()))
                .isEqualTo(1);
        assertThat(printed.toString()
                        .lines()
                        .map(json -> JsonParser.parseString(json).getAsJsonObject()))
                .map(finding -> Stream.of("line", "column", "severity", "id")
                        .map(key -> finding.get(key).getAsString())
                        .toList())
                .containsExactly(List.of("3", "18", "warning", "leak"), List.of("1", "25", "hint", "not-followed"));
        assertThat(Main.commandLine()
                        .setOut(new PrintWriter(printed))
                        .execute("lab", "--check", folder.resolve("macro.h").toString()))
                .isZero();
    }

    @Test
    void labTracesARecording() throws Exception {
        Path recording = Path.of("../debugger/src/test/resources/nuthatch/debugger/lab/recording/sqrat_host.nutrec");

        Outcome outcome = nuthatch("lab", "--trace", recording.toAbsolutePath().toString());

        assertThat(outcome.status()).isZero();
        assertThat(outcome.output())
                .contains("\"call\":\"sq_open\"")
                .containsPattern("(?m)^\\S*sqrat_host.cpp:\\d+:\\d+: warning: ");
    }

    @Test
    void runWritesAProfileAndCoverageEvenIfTheScriptFails() throws Exception {
        write("script.nut", """
                let rounds = 100
                function wait() { for (local round = 0; round < rounds; round++) {} }
                wait()
                throw "late"
                print(1)
                """);

        assertThat(nuthatch("run", "--profile", "time.txt", "--coverage", "lcov.info", "script.nut")
                        .status())
                .isEqualTo(1);
        assertThat(Files.readAllLines(folder.resolve("time.txt")))
                .isNotEmpty()
                .allMatch(line -> line.matches("__main__ \\(script.nut:1\\)(;[^;]+)* \\d+"));
        assertThat(Files.readAllLines(folder.resolve("lcov.info"))).contains("FNDA:1,wait", "DA:4,1", "DA:5,0");
    }

    @Test
    void runNeitherWritesOverAScriptNorStartsIfItCannotWrite() throws Exception {
        write("tests.nut", "print(1)");
        write("argument", "print(2)");

        assertThat(nuthatch("run", "--coverage", "tests.nut", "argument").output())
                .startsWith("nuthatch: cannot write tests.nut. It is a script.");
        assertThat(folder.resolve("tests.nut")).hasContent("print(1)");
        assertThat(nuthatch("run", "--profile", "absent/time.txt", "tests.nut"))
                .isEqualTo(new Outcome(
                        1,
                        "nuthatch: cannot write " + Path.of("absent/time.txt")
                                + ". There is no such file or folder.\n"));
    }

    @Test
    void agentWritesAHeaderAndASourceFile() throws Exception {
        assertThat(nuthatch("agent", "third_party/nuthatch").status()).isZero();

        assertThat(folder.resolve("third_party/nuthatch/nuthatch_agent.h"))
                .content()
                .contains("class Agent");
        assertThat(folder.resolve("third_party/nuthatch/nuthatch_agent.cpp"))
                .content()
                .contains("Agent::poll");
    }

    @Test
    void aSeedChangesTheOrderOfTables() throws Exception {
        write("order.nut", "foreach (key, _ in { a = 1, b = 2, c = 3, d = 4, e = 5 }) print(key)");

        assertThat(nuthatch("run", "order.nut").output()).isEqualTo("ecdab");
        assertThat(nuthatch("run", "--iter-seed", "0", "order.nut").output()).isEqualTo("abcde");
        assertThat(nuthatch("run", "--iter-seed", "5", "order.nut").output()).isEqualTo("baedc");
    }

    @Test
    void checkReportsAFolderWithoutRunningIt() throws Exception {
        write("a.nut", "global enum Team { red }\nrequire(\"io\").file(\"ran\", \"wb\")");
        write("b.nut", "let name = \"é\"; println(nmae, Team.red)");

        Outcome outcome = nuthatch("check", ".");

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.output().lines())
                .containsExactly(
                        Path.of(".", "b.nut") + ":1:25: error: Unknown variable [nmae]",
                        "  help: did you mean `name`?");
        assertThat(folder.resolve("ran")).doesNotExist();
        assertThat(nuthatch("check", "--syntax-only", ".")).isEqualTo(new Outcome(0, ""));
    }

    @Test
    void checkWritesJson() throws Exception {
        write("old.nut", "class A {}\nclass B extends A {}");

        JsonObject finding = JsonParser.parseString(
                        nuthatch("check", "--format", "json", "old.nut").output())
                .getAsJsonObject();

        assertThat(finding.keySet()).containsExactly("file", "line", "column", "severity", "id", "message", "help");
        assertThat(finding.get("line").getAsInt()).isEqualTo(2);
        assertThat(finding.get("help").getAsString()).contains("Squirrel 3");
    }

    @Test
    void checkAnalyzesOnRequestAndExplainsEachKindOnce() throws Exception {
        write("a.nut", "/* é */ let one = \"é\", two = 2");

        Outcome outcome = nuthatch("check", "--analyze", "a.nut");

        assertThat(outcome.status()).isZero();
        assertThat(outcome.output().lines())
                .containsExactly(
                        "a.nut:1:13: warning: binding 'one' was declared but never used. [declared-never-used]",
                        "  help: nothing reads it; delete it, or begin its name with `_` if it has to stay",
                        "a.nut:1:24: warning: binding 'two' was declared but never used. [declared-never-used]");
        assertThat(nuthatch("check", "--analyze", "--format", "json", "a.nut").output())
                .contains("\"severity\":\"warning\",\"id\":\"declared-never-used\"");
        assertThat(nuthatch("check", "a.nut")).isEqualTo(new Outcome(0, ""));
    }

    @Test
    void aWrongCommandLineExitsWithTwo() throws Exception {
        assertThat(nuthatch("run").status()).isEqualTo(2);
        assertThat(nuthatch("check", "--analyze", "--syntax-only", "a.nut").status())
                .isEqualTo(2);
        assertThat(nuthatch("check", "--format", "xml", "a.nut").status()).isEqualTo(2);
    }

    private void write(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text);
    }

    private Outcome nuthatch(String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx64m",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().putAll(environment);
        Process process =
                builder.directory(folder.toFile()).redirectErrorStream(true).start();
        String output = ByteStrings.toText(
                ByteStrings.fromBytes(process.getInputStream().readAllBytes()));
        return new Outcome(process.waitFor(), output.replace("\r\n", "\n"));
    }
}
