package nuthatch.vm.dagor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import nuthatch.vm.Program;
import nuthatch.vm.SourceChecker;
import nuthatch.vm.Transcript;
import nuthatch.vm.modules.SourceReader;
import nuthatch.vm.project.DreyConfig;
import nuthatch.vm.runtime.Output;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.stdlib.World;
import nuthatch.vm.syntax.Source;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a project's files choose, and how a run ends. */
class AsCsqTest {
    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    private Transcript run(String code) throws IOException {
        return Transcript.of(write("main.nut", code));
    }

    private Program program(String... arguments) {
        World world = World.real(folder, InputStream.nullInputStream());
        return new Program(Path.of("main.nut"), List.of(arguments), world, Output.NONE, SourceReader.FILES);
    }

    private List<String> check(String code) throws IOException {
        Path file = write("main.nut", code);
        return new SourceChecker(folder)
                .analyze(new Source("main.nut", code), file).stream()
                        .map(found -> found.code() == null
                                ? found.message()
                                : found.code().id())
                        .toList();
    }

    @Test
    void withoutTheDefaultOnlyTheModulesOfChosenKeysAreThere() throws IOException {
        write(
                ".sqconfig",
                "use_libs_by_default = no\nsqstd_register_io_lib = yes\nregister_frp = 1\nregister_frp = no");

        assertThat(run("print(\" \".join(require(\"quirrel.native_modules\").sort()))")
                        .output())
                .isEqualTo("async csq dagor.system deep frp io iostream modules nuthatch.frames types");
    }

    @Test
    void aNativeWinsOverAStubUnlessItsKeyIsOff() throws IOException {
        write("stubs/json", "return { stubbed = true }");
        String code = "from \"json\" import stubbed\nprint(stubbed)";

        write(".sqconfig", "base_path = stubs");
        assertThat(run(code).errors()).contains("no field 'stubbed'");
        assertThat(check(code)).anyMatch(message -> message.contains("stubbed"));

        write(".sqconfig", "base_path = stubs\nregister_json = no");
        assertThat(run(code).output()).isEqualTo("true");
        assertThat(check(code)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "use_libs_by_default = no, 0, 1",
        "use_libs_by_default = no, 1, 2",
        "register_dagor_workcycle = no, 1, 1",
        "use_libs_by_default = yes, 0, 0"
    })
    void framesBringTheRealTimersUnlessTheirOwnKeyIsOff(String config, int frames, int status) throws IOException {
        write(".sqconfig", config);
        write("dagor.workcycle", "return { defer = @(_) require(\"dagor.system\").exit(1) }");
        write("main.nut", "require(\"dagor.workcycle\").defer(@() require(\"dagor.system\").exit(2))");

        try (Program program = program()) {
            program.setFrames(frames);

            assertThat(program.run()).isEqualTo(status);
        }
    }

    @Test
    void aRunWithFramesRepeatsItsRandomNumbers() throws IOException {
        write("main.nut", "return require(\"math\").rand()");

        try (Program first = program();
                Program second = program()) {
            first.setFrames(1);
            second.setFrames(1);

            assertThat(first.run()).isGreaterThan(Program.FAILED).isEqualTo(second.run());
        }
    }

    @Test
    void aRunWithFramesStartsAtAFixedDate() throws IOException {
        write("main.nut", "return require(\"datetime\").time()");

        try (Program program = program()) {
            program.setFrames(1);

            assertThat(Instant.ofEpochSecond(program.run())).isEqualTo("2026-01-01T00:00:00Z");
        }
    }

    @Test
    void aSubscriberThatFailsUnderATryIsStillNamed() throws IOException {
        Transcript ran = run("""
                from "frp" import Watched, update_deferred
                let health = Watched(1)
                health.subscribe(function redraw(_) { throw "no screen" })
                health.set(2)
                try update_deferred() catch (error) print(error)
                """);

        assertThat(ran).isEqualTo(new Transcript("", "Failed to call squirrel function redraw\n", 0));
    }

    @Test
    void aSwitchThatIsNeitherOnNorOffIsReported() throws IOException {
        write(".sqconfig", "register_frp = Yes");

        assertThat(run("print(require_optional(\"frp\"))"))
                .satisfies(ran -> assertThat(ran.output()).isEqualTo("null"))
                .satisfies(ran -> assertThat(ran.errors()).contains(".sqconfig:1: `register_frp` takes `yes` or `no`"));
    }

    @Test
    void aListOfAllowedModulesForbidsOtherNativesAndStubsButNoScript() throws IOException {
        write(".sqconfig", "allowed_native_modules = math  game\nallowed_native_modules = frp");
        for (String name : List.of("game", "other", "lib.nut")) {
            write(name, "return {}");
        }

        assertThat(run("""
                        foreach (name in ["math", "frp", "game", "lib.nut", "string", "other"])
                          try require_optional(name) catch (error) println(error)
                        """).output()).isEqualTo("Module 'string' is forbidden\nModule 'other' is forbidden\n");
        String code = "from \"string\" import format\nprint(format(\"\"))";
        assertThat(run(code).errors())
                .contains("main.nut:1:21: Module 'string' is forbidden", "allowed_native_modules");
        assertThat(check(code)).containsExactly("Module 'string' is forbidden");
    }

    @Test
    void theNearestDreyconfigSwitchesChecksOff() throws IOException {
        String code = "from \"math\" import abs\nlet unused = 1\n";
        assertThat(check(code)).containsExactly("imported-never-used", "declared-never-used");

        write(".dreyconfig", "\uFEFF{\"dirs_to_skip\": [{}],\r\n \"__disabled_checks\": [\"imported-never-used\"]}");

        assertThat(check(code)).containsExactly("declared-never-used");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "[] | expected a JSON object",
                "{\"__disabled_checks\": \"id\"} | takes a list",
                "{\"a\": 1,} | Unexpected"
            })
    void aMalformedDreyconfigIsReportedWithItsLine(String text, String complaint) throws IOException {
        write(".dreyconfig", "\n" + text);

        assertThat(DreyConfig.nearest(folder).problems())
                .singleElement()
                .asString()
                .contains(".dreyconfig:2: ", complaint);
    }

    @Test
    void logerrPrintsWithTheCallStackAndGoesOnButFailsTheRun() throws IOException {
        assertThat(run("require(\"dagor.debug\").logerr(\"no texture\")\nprintln(\"on\")\nreturn 7"))
                .isEqualTo(new Transcript("""
                        [SQ] Error: no texture
                        LOG ERROR: [E] [SQ]: no texture

                        CALLSTACK
                        *FUNCTION [__main__()] main.nut:2

                        LOCALS
                        [vargv] ARRAY=[]
                        [this] NULL

                        on
                        """, "", 1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    3 | ''                    | require("dagor.system").exit(3)
                    1 | SQ_FATAL: the end     | try require("dagor.debug").fatal("the end") catch (e) print("caught")
                    1 | Subscriber bad call   | let b = require("eventbus"); b.subscribe("e", function bad(_) { throw 1 }); b.send("e")
                    0 | ''                    | let f = require("frp"), w = f.Watched(); w.subscribe(function(_) { throw 1 }); w.set(1); f.update_deferred()
                    1 | .value is deprecated  | print(require("frp").Watched().value)
                    1 | during recalc         | let f = require("frp"), w = f.Watched(); f.Computed(@() w.set(1))
                    1 | from subscriber       | let f = require("frp"), w = f.Watched(); f.set_subscriber_validation(true); w.subscribe(@(_) w.set(2)); w.set(1); f.update_deferred()
                    1 | cross-frame cycle     | let f = require("frp"), w = f.Watched(0); w.subscribe(@(v) w.set(v + 1)); w.set(1); require("nuthatch.frames").advance_frames(12)
                    1 | queue length exceeded | let f = require("frp"), w = f.Watched(); array(201).each(@(_) w.subscribe(@(_v) w)); w.set(1); f.update_deferred()
                    """)
    void theStatusTellsWhatHasGoneWrong(int status, String output, String code) throws IOException {
        Transcript ran = run(code);

        assertThat(ran.status()).isEqualTo(status);
        assertThat(ran.output()).contains(output).doesNotContain("caught");
    }

    @Test
    void aHostAddsAModuleInTheSameWayAsTheEnginesAreAdded() throws IOException {
        write("main.nut", "from \"game\" import level\nreturn level");

        try (Program program = program()) {
            program.addModule("game", fiber -> {
                Table exports = new Table(fiber.vm().heap());
                exports.put("level", 12L);
                return exports;
            });

            assertThat(program.run()).isEqualTo(12);
        }
    }

    @Test
    void namedArgumentsAreReadInAllTheEnginesForms() throws IOException {
        write("main.nut", """
                let { get_all_arg_values_by_name, get_arg_value_by_name } = require("dagor.system")
                assert(get_arg_value_by_name("absent") == null && get_arg_value_by_name("flag") == "")
                assert("|".join(get_all_arg_values_by_name("a")) == "1|x=2|3|/tmp/4")
                """);
        String[] arguments = {"-a:1", "--a=x=2", "-flag", "/a", "3", "-a", "/tmp/4", "-ab:5", "a:6"};

        try (Program program = program(arguments)) {
            assertThat(program.run()).isZero();
        }
    }
}
