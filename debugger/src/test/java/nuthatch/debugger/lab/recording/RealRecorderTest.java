package nuthatch.debugger.lab.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nuthatch.debugger.lab.HostProgram;
import nuthatch.debugger.lab.HostRunResult;
import nuthatch.debugger.lab.mistakes.Mistake;
import nuthatch.debugger.lab.picture.Picture;
import nuthatch.debugger.lab.picture.StackPicture;
import nuthatch.debugger.lab.recording.RecordedHosts.Way;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The recorder in hosts that are really compiled. */
class RealRecorderTest {
    /** One is for another version, and one never calls the API. */
    private static final Set<String> NOT_RECORDED = Set.of("version453.cpp", "memory.cpp");

    /** These are inline, and call nothing that the linker can see, or only for a value that has a count. */
    private static final Predicate<String> INLINE =
            Pattern.compile("\"sq_(resetobject|addref|release)\"").asPredicate();

    @TempDir
    static Path folder;

    private static RecordedHosts hosts;
    private static Path awkward;

    @BeforeAll
    static void compile() throws Exception {
        hosts = new RecordedHosts(folder);
        awkward = hosts.compile(Way.RELINKING, RecordedHosts.SOURCES.resolve("awkward_host.cpp"));
    }

    static List<Path> programs() throws IOException {
        String programs = System.getProperty("lab.programs", "src/test/resources/nuthatch/debugger/lab/programs");
        try (Stream<Path> files = Files.list(Path.of(programs))) {
            return files.filter(file -> file.toString().endsWith(".cpp"))
                    .filter(file -> !NOT_RECORDED.contains(file.getFileName().toString()))
                    .sorted()
                    .toList();
        }
    }

    private static List<String> traceOf(Recording recording) throws IOException {
        List<String> trace = new ArrayList<>();
        recording.trace(trace::add);
        return trace;
    }

    private static List<String> kindsAndLines(List<Mistake> mistakes) {
        return mistakes.stream()
                .map(mistake -> mistake.kind() + " " + mistake.place().line())
                .toList();
    }

    @ParameterizedTest
    @MethodSource("programs")
    void theTraceAndTheMistakesAreTheInterpreters(Path program) throws Exception {
        List<String> expected = new ArrayList<>();
        HostRunResult interpreted = HostProgram.of(Files.readString(program)).trace(expected::add);
        for (Way way : List.of(Way.HEADER, Way.RELINKING)) {
            Path host = hosts.compile(way, program, "-w", "-include" + RecordedHosts.SOURCES.resolve("lab_prelude.h"));
            try (Recording recording = hosts.open(host, "")) {
                assertThat(comparable(traceOf(recording), way)).as("by %s", way).isEqualTo(comparable(expected, way));
                assertThat(kindsAndLines(recording.summary().mistakes()))
                        .isEqualTo(kindsAndLines(interpreted.mistakes()));
            }
        }
    }

    /**
     * Leaves out the prelude's call, and what the linker may not see. The linker also sees the call that the library's compiler
     * error handler makes when a program calls that itself.
     */
    private static List<String> comparable(List<String> trace, Way way) {
        return trace.stream()
                .filter(line -> !line.startsWith("{\"line\":99999,"))
                .filter(line -> way == Way.HEADER || !INLINE.test(line))
                .filter(line -> way == Way.HEADER || !line.contains("\"sq_geterrorfunc\""))
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"RELINKING, -O0", "RELINKING, -O2", "HEADER, -O0", "HEADER, -O2"})
    void eachCallOfSqratIsOnTheUsersLine(Way way, String level) throws Exception {
        Path sqrat = Path.of(System.getProperty(
                "sqrat.include", hosts.home().resolve("include").toString()));
        assumeTrue(Files.exists(sqrat.resolve("sqrat.h")), "sqrat.include names no folder with sqrat.h");
        Path host = hosts.compile(way, RecordedHosts.SOURCES.resolve("sqrat_host.cpp"), level, "-isystem" + sqrat);

        try (Recording recording = hosts.open(host, "2");
                Recording sample = Recording.open(RecordingBytes.SAMPLE)) {
            Predicate<String> isInBoth = line -> way == Way.RELINKING || !INLINE.test(line);
            assertThat(traceOf(recording).stream().filter(isInBoth))
                    .containsExactlyElementsOf(
                            traceOf(sample).stream().filter(isInBoth).toList());
            assertThat(recording.summary().mistakes())
                    .hasSameSizeAs(sample.summary().mistakes());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        unchanged | "sqstd_throwerrorf","depth":0,"stack":[],"failed":true
        hooks     | "sq_release","depth":1
        deep      | "sq_pushinteger","depth":1,"stack":["table","integer 21","integer 42"]
        fastcall  | "sq_pushinteger","depth":1,"stack":["table","integer 2","integer 4"]
        threads   | "integer 299","integer 598"]
        forks     | "sq_close"
        throws    | "string after the exception"
        """)
    void aCorrectHostIsRecordedWholeAndWithNoMistake(String which, String call) throws Exception {
        try (Recording recording = hosts.open(awkward, which)) {
            RecordingSummary summary = recording.summary();

            assertThat(traceOf(recording))
                    .anyMatch(line -> line.contains(call))
                    .noneMatch(line -> line.contains("child"));
            assertThat(summary.problem()).isEmpty();
            assertThat(summary.mistakes()).isEmpty();
            for (int step = 0; step < Math.min(summary.steps(), 200); step++) {
                assertThat(recording.step(step).picture().place().file()).endsWith("awkward_host.cpp");
            }
        }
    }

    @Test
    void theHostGetsItsOwnHooksBackAndNoScriptRunsByLooking() throws Exception {
        assertThat(hosts.run(awkward, "unchanged", Map.of("NUTHATCH_RECORDINGS", "unchanged")))
                .isEqualTo("1 1 1\n8\nran\nerror 100%, 1\nstatus 0");
    }

    @Test
    void aHostThatIsKilledLeavesAllItHasDoneInAPrivateFile() throws Exception {
        Path file = hosts.record(awkward, "killed", 1);

        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
        try (Recording recording = Recording.open(file)) {
            assertThat(recording.summary().problem()).startsWith("The recording stops inside `die`.");
        }
    }

    @Test
    void whatTheLibraryDoesNotCheckIsAMistake() throws Exception {
        try (Recording recording = hosts.open(awkward, "misuse")) {
            assertThat(recording.summary().mistakes())
                    .extracting(Mistake::kind)
                    .containsExactly(
                            Mistake.Kind.OUT_OF_RANGE, Mistake.Kind.USED_AFTER_RELEASE, Mistake.Kind.NEVER_RELEASED);
            assertThat(traceOf(recording)).anyMatch(line -> line.contains("sq_lineinfo_in_expressions"));
        }
    }

    @Test
    void aLargeFrameFollowsARemovalAtItsBottom() throws Exception {
        try (Recording recording = hosts.open(awkward, "leaks")) {
            StackPicture.Frame frame = recording
                    .step(recording.summary().steps() - 2)
                    .picture()
                    .stacks()
                    .get(0)
                    .frames()
                    .get(0);

            assertThat(frame.cards()).allMatch(card -> card.value().text().equals("" + card.index()));
            assertThat(frame.hiddenCards() + frame.cards().size()).isEqualTo(1999);
        }
    }

    @Test
    void theFileStaysWithinItsLimit() throws Exception {
        Path file = hosts.record(awkward, "busy", 1);

        assertThat(Files.size(file)).isBetween(1_000_000L, 1L << 20);
        try (Recording recording = Recording.open(file)) {
            assertThat(recording.summary().problem()).contains("has reached its limit");
        }
    }

    @Test
    void oneNativeTooManyEndsTheRecordingAndNotTheHost() throws Exception {
        try (Recording recording = hosts.open(awkward, "natives")) {
            assertThat(recording.summary().problem()).contains("NUTHATCH_RECORDER_NATIVES");
        }
    }

    @Test
    void aHostWithoutDebugInformationIsShownWithoutItsLines() throws Exception {
        Path host = hosts.compile(Way.RELINKING, RecordedHosts.SOURCES.resolve("awkward_host.cpp"), "-g0");

        try (Recording recording = hosts.open(host, "deep")) {
            Picture picture = recording.step(4).picture();

            assertThat(recording.source(picture.place().file())).contains("with debug information");
            assertThat(picture.calls()).extracting(Picture.Call::name).containsExactly("define", "deep", "main");
        }
    }

    @Test
    void aSettingThatCannotBeUsedIsReported() throws Exception {
        assertThat(hosts.run(awkward, "forks", Map.of("NUTHATCH_RECORDINGS", "some", "NUTHATCH_RECORDING_MB", "1GB")))
                .isEqualTo("nuthatch: not recording, since NUTHATCH_RECORDING_MB is not from 1 to 4096\nstatus 0");
        assertThat(hosts.run(awkward, "forks", Map.of("NUTHATCH_RECORDINGS", "nuthatch_recorder.h")))
                .isEqualTo("nuthatch: cannot record in nuthatch_recorder.h: Not a directory\nstatus 0");
    }
}
