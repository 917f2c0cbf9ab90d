package nuthatch.debugger.lab.recording;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import nuthatch.debugger.lab.mistakes.Mistake;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Recordings that are written here, of hosts that push each number at one line and pop it at the next. */
class LongRecordingTest {
    private static final int NAME = 0;
    private static final int SOURCE = 1;
    private static final int SITE = 2;
    private static final int THREAD = 3;
    private static final int FRAME = 4;
    private static final int SLOTS = 5;
    private static final int CALL = 7;
    private static final int RETURN = 8;
    private static final int END = 12;
    private static final int PUSH = 2;
    private static final int POP = 3;

    private final RecordingBytes bytes = new RecordingBytes()
            .add(NAME, "main", NAME, "sq_pushinteger", NAME, "sq_poptop", SOURCE, "host.cpp", "")
            .add(SITE, 0, 1, 1, 1, SITE, 0, 1, 1, PUSH, SITE, 0, 1, 1, POP);

    @TempDir
    Path folder;

    private static List<Object> mainThread(int vm) {
        return List.of(7, 6, vm, 0, 4);
    }

    private static List<Object> integer(int number) {
        return List.of(3, 2 * number);
    }

    private void openVm(int vm) {
        bytes.add(THREAD, mainThread(vm), vm, 0, 0, 1).add(FRAME, vm, 0, 0, 0, 1, 0);
    }

    private void startPush(int vm, int number) {
        bytes.add(CALL, vm, PUSH, PUSH, 0, 2, mainThread(vm), integer(number)).endBlock();
    }

    private void endPush(int vm, int number) {
        bytes.add(SLOTS, vm, 0, 0, 1, integer(number), RETURN, vm, 2, 0, 0).endBlock();
    }

    private void pop(int vm) {
        bytes.add(CALL, vm, POP, POP, 0, 1, mainThread(vm)).endBlock();
        bytes.add(SLOTS, vm, 0, 0, 0, RETURN, vm, 1, 0).endBlock();
    }

    private Recording open() throws IOException {
        return Recording.open(Files.write(
                folder.resolve("long.nutrec"), bytes.add(END, 0).endBlock().toBytes()));
    }

    private static List<String> cards(Recording recording, int step) throws IOException {
        return recording.step(step).picture().stacks().get(0).frames().get(0).cards().stream()
                .map(card -> card.value().text() + " from line " + card.line())
                .toList();
    }

    @Test
    void anyStepIsReachedInAnyOrder() throws IOException {
        int rounds = 20_000;
        openVm(1);
        for (int number = 0; number < rounds; number++) {
            startPush(1, number);
            endPush(1, number);
            pop(1);
        }
        try (Recording recording = open()) {
            for (int number : new Random(1).ints(15, 0, rounds).toArray()) {
                assertThat(cards(recording, 2 * number + 1)).containsExactly(number + " from line " + PUSH);
                assertThat(recording.backOver(2 * number + 1)).isEqualTo(2 * number);
            }
            assertThat(recording.summary()).isEqualTo(new RecordingSummary(2 * rounds + 1, List.of(), List.of(), ""));
        }
    }

    @Test
    void theCallsOfTwoVmsMayOverlap() throws IOException {
        openVm(1);
        openVm(2);
        startPush(1, 10);
        startPush(2, 20);
        endPush(1, 10);
        pop(1);
        endPush(2, 20);
        pop(2);

        try (Recording recording = open()) {
            assertThat(cards(recording, 2)).containsExactly("10 from line " + PUSH);
            assertThat(cards(recording, 3)).containsExactly("20 from line " + PUSH);
            assertThat(recording.summary().problem()).isEmpty();
        }
    }

    @Test
    void aLongLineListsTheCallsAroundTheStep() throws IOException {
        openVm(1);
        // The line begins with a call at another site, so those that follow are no rounds of it.
        bytes.add(SITE, 0, 1, 1, PUSH, CALL, 1, PUSH, 4, 0, 2, mainThread(1), integer(0))
                .endBlock();
        endPush(1, 0);
        for (int number = 1; number < 1000; number++) {
            bytes.add(SLOTS, 1, 0, 0, 0);
            startPush(1, number);
            endPush(1, number);
        }
        try (Recording recording = open()) {
            RecordedLine line = recording.step(600).line();

            assertThat(List.of(line.firstStep(), line.lastStep())).containsExactly(0, 999);
            assertThat(line.calls())
                    .hasSize(200)
                    .element(100)
                    .extracting(RecordedCall::text)
                    .isEqualTo("sq_pushinteger(v, 600)");
        }
    }

    @Test
    void aPopOfAnEmptyFrameIsAMistakeThoughTheHostWentOn() throws IOException {
        openVm(1);
        pop(1);

        try (Recording recording = open()) {
            assertThat(recording.step(1).picture().mistakes())
                    .extracting(Mistake::kind)
                    .containsExactly(Mistake.Kind.OUT_OF_RANGE);
        }
    }
}
