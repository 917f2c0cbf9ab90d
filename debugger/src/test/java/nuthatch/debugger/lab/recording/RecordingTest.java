package nuthatch.debugger.lab.recording;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import nuthatch.debugger.attach.AgentSources;
import nuthatch.debugger.lab.catalogue.ApiFunction;
import nuthatch.debugger.lab.catalogue.Catalogue;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.mistakes.Mistake;
import nuthatch.debugger.lab.picture.Picture;
import nuthatch.debugger.lab.picture.ShownEntry;
import nuthatch.debugger.lab.picture.StackCard;
import nuthatch.debugger.lab.picture.StackPicture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The sample is of {@code src/test/cpp/recorder/sqrat_host.cpp} on Quirrel 4.38, and holds the text of that file alone. */
class RecordingTest {
    private Recording recording;

    @BeforeEach
    void open() throws IOException {
        recording = Recording.open(RecordingBytes.SAMPLE);
    }

    @AfterEach
    void close() throws IOException {
        recording.close();
    }

    private String lineAt(int step) throws IOException {
        HostPosition place = recording.step(step).picture().place();
        return recording
                .source(place.file())
                .lines()
                .toList()
                .get(place.line() - 1)
                .strip();
    }

    private int stepAt(String code) throws IOException {
        List<String> lines = recording.source("./sqrat_host.cpp").lines().toList();
        return recording.resume(0, place -> lines.get(place.line() - 1).contains(code));
    }

    private static List<String> topFrame(Picture picture) {
        List<StackPicture.Frame> frames = picture.stacks().get(0).frames();
        return frames.get(frames.size() - 1).cards().stream()
                .map(card -> card.value().text() + " " + card.role() + " " + card.mark())
                .toList();
    }

    @Test
    void aLineOfSqratHasItsCallsTogether() throws IOException {
        int first = stepAt("root.SetValue");
        RecordedLine line = recording.step(first + 2).line();

        assertThat(line.firstStep()).isEqualTo(first);
        assertThat(line.lastStep()).isEqualTo(first + 4);
        assertThat(line.calls())
                .extracting(RecordedCall::text)
                .containsExactly(
                        "sq_pushobject(v, the root table)",
                        "sq_pushstring(v, \"speed\", 5)",
                        "sq_pushinteger(v, 3)",
                        "sq_newslot(v, -3, false)",
                        "sq_pop(v, 1)");
        assertThat(line.calls()).allMatch(call -> call.writtenAt().file().contains("/sqrat/"));
        assertThat(recording.step(first + 4).picture().news())
                .containsExactly(line.calls().get(3).sentence());
    }

    @Test
    void cardsAreMarkedForTheNextCallAndObjectsOpen() throws IOException {
        Picture picture = recording.step(stepAt("root.SetValue") + 3).picture();
        long root =
                picture.stacks().get(0).frames().get(0).cards().get(0).value().identity();

        assertThat(picture.next()).isEqualTo("sq_newslot");
        assertThat(topFrame(picture)).containsExactly("the root table NONE READ", "\"speed\" NONE POP", "3 NONE POP");
        assertThat(picture.objects().get(root).entries())
                .extracting(ShownEntry::name)
                .contains("twice", "Ship")
                .doesNotContain("speed");
        assertThat(picture.references().get(root).count()).isEqualTo(3);
    }

    @Test
    void aNativeShowsTheScriptAndTheLibraryThatLedToIt() throws IOException {
        Picture picture = recording.step(stepAt("sq_getinteger")).picture();

        assertThat(picture.calls())
                .extracting(call -> call.owner() + " " + call.name())
                .containsExactly(
                        "HOST describe",
                        "SCRIPT (anonymous)",
                        "LIBRARY Sqrat::Function::Eval",
                        "HOST play",
                        "HOST main");
        assertThat(picture.calls().get(1).source() + ":"
                        + picture.calls().get(1).line())
                .isEqualTo("fly.nut:5");
        assertThat(topFrame(picture)).containsExactly("the root table THIS NONE", "10 ARGUMENT READ");
        assertThat(picture.stacks().get(0).frames().get(1).cards())
                .extracting(StackCard::label)
                .startsWith("this", "turns", "ship");
    }

    @Test
    void theUsersMistakesAreFoundAndSqratIsNotBlamed() throws IOException {
        RecordingSummary summary = recording.summary();
        int afterGet = stepAt("sq_get(") + 1;

        assertThat(summary.problem()).isEmpty();
        assertThat(summary.mistakes())
                .extracting(Mistake::kind)
                .containsExactly(Mistake.Kind.IGNORED_FAILURE, Mistake.Kind.LEFT_BEHIND);
        assertThat(summary.mistakeSteps()).containsExactly(afterGet, summary.steps() - 1);
        assertThat(recording.step(afterGet - 1).picture().mistakes()).isEmpty();
        assertThat(recording.step(afterGet).picture().mistakes()).hasSize(1);
        assertThat(recording.step(Integer.MAX_VALUE).picture().moment()).isEqualTo(Picture.Moment.END);
    }

    @Test
    void stepsGoByTheUsersLinesInBothDirections() throws IOException {
        int eval = stepAt("fly.Eval");
        int inNative = stepAt("sq_getinteger");
        int secondRound = recording.over(eval);
        int afterLoop = recording.over(secondRound);

        assertThat(lineAt(afterLoop)).isEqualTo("}");
        assertThat(lineAt(secondRound)).contains("fly.Eval");
        assertThat(recording.backOver(afterLoop)).isEqualTo(secondRound);
        assertThat(recording.backOver(secondRound)).isEqualTo(eval);
        assertThat(recording.backOver(secondRound - 1)).isEqualTo(eval);
        assertThat(recording.over(stepAt("sqstd_seterrorhandlers"))).isEqualTo(stepAt("Sqrat::Class<Ship>"));
        assertThat(recording.backOver(eval)).isEqualTo(stepAt("GetFunction"));
        assertThat(recording.over(inNative)).isEqualTo(inNative + 1);
        assertThat(lineAt(inNative + 2)).isEqualTo("return 1;");
        assertThat(recording.out(inNative)).isEqualTo(inNative + 3);
        assertThat(recording.out(stepAt("ship.Ctor"))).isEqualTo(stepAt("CompileString"));
        assertThat(recording.backOver(0)).isZero();
        assertThat(recording.over(Integer.MAX_VALUE))
                .isEqualTo(recording.summary().steps() - 1);
    }

    @Test
    void aBreakpointStopsAtEachArrivalInBothDirections() throws IOException {
        int first = stepAt("sq_getinteger");
        int line = recording.step(first).picture().place().line();
        Predicate<HostPosition> breakpoint = place -> place.line() == line;
        int second = recording.resume(first, breakpoint);
        int end = recording.resume(second, breakpoint);

        assertThat(topFrame(recording.step(second).picture())).endsWith("20 ARGUMENT READ");
        assertThat(end).isEqualTo(recording.summary().steps() - 1);
        assertThat(recording.reverse(end, breakpoint)).isEqualTo(second);
        assertThat(recording.reverse(first, breakpoint)).isZero();
    }

    @Test
    void aForkAtAnyStepMakesTheSamePictures() throws IOException {
        try (BlockReader blocks = new BlockReader(RecordingBytes.SAMPLE)) {
            RecordedDefinitions definitions = new RecordedDefinitions(blocks);
            ExplainedReader straight = new ExplainedReader(new EventReader(blocks, definitions, blocks.firstBlock()));
            ExplainedReader forked = straight.fork();
            while (!straight.events().isAtEnd()) {
                straight.advance((event, explainer) -> {});
                forked = forked.fork();
                forked.advance((event, explainer) -> {});

                assertThat(forked.picture(definitions, List.of())).isEqualTo(straight.picture(definitions, List.of()));
            }
        }
    }

    @Test
    void theTraceHasTheUsersLines() throws IOException {
        List<String> trace = new ArrayList<>();
        recording.trace(trace::add);

        assertThat(trace)
                .startsWith("{\"line\":65,\"call\":\"sq_open\",\"depth\":0}")
                .contains("{\"line\":20,\"call\":\"sq_getinteger\",\"depth\":1,\"stack\":[\"table\",\"integer 10\"]}");
    }

    @Test
    void theRecorderWrapsEveryFunctionThatTheLabDescribes(@TempDir Path folder) throws IOException {
        AgentSources.writeTo(folder);
        List<String> wrapped = Files.readAllLines(folder.resolve("nuthatch_recorder.rsp"));
        String renames = Files.readString(folder.resolve("recorder/renames.h"))
                + Files.readString(folder.resolve("nuthatch_recorder.h"));
        Set<String> only453 = Set.of("sq_getconstevalpos", "sqstd_register_deeplib");

        assertThat(wrapped).contains("-Wl,--wrap=sq_get").doesNotHaveDuplicates();
        assertThat(Catalogue.standard().functions().stream().map(ApiFunction::name))
                .filteredOn(name -> !renames.contains("#define " + name + " nuthatch_" + name + "\n"))
                .containsExactlyInAnyOrderElementsOf(only453);
    }
}
