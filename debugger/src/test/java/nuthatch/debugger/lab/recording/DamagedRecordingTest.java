package nuthatch.debugger.lab.recording;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import nuthatch.debugger.lab.picture.Picture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DamagedRecordingTest {
    @TempDir
    Path folder;

    private Recording open(byte[] bytes) throws IOException {
        return Recording.open(Files.write(folder.resolve("host.nutrec"), bytes));
    }

    private static byte[] sample() throws IOException {
        return Files.readAllBytes(RecordingBytes.SAMPLE);
    }

    /** It must show what the whole one does, up to a last step that tells of the problem. */
    private static String problemOf(Recording part) throws IOException {
        RecordingSummary summary = part.summary();
        Picture last = part.step(summary.steps() - 1).picture();
        try (Recording whole = Recording.open(RecordingBytes.SAMPLE)) {
            assertThat(part.step(summary.steps() - 2).picture())
                    .isEqualTo(whole.step(summary.steps() - 2).picture());
        }
        assertThat(last.moment()).isEqualTo(Picture.Moment.FAULT);
        assertThat(last.fault()).isEqualTo(summary.problem());
        return summary.problem();
    }

    @Test
    void aFileThatIsCutOffShowsWhatItHas() throws IOException {
        byte[] whole = sample();
        for (int length = whole.length - 1; length > whole.length / 4; length -= 1999) {
            try (Recording part = open(Arrays.copyOf(whole, length))) {
                assertThat(problemOf(part)).containsAnyOf("is cut off", "has crashed");
            }
        }
    }

    @Test
    void aChangedByteEndsItThere() throws IOException {
        for (int at = sample().length - 1; at > sample().length / 4; at -= 1999) {
            byte[] changed = sample();
            changed[at] ^= 0x10;
            try (Recording part = open(changed)) {
                assertThat(problemOf(part)).containsAnyOf("is damaged from byte", "is cut off");
            }
        }
    }

    @Test
    void aCrashIsPlacedInItsCall() throws IOException {
        RecordingBytes start = new RecordingBytes();
        RecordingBytes.blocksOf(RecordingBytes.SAMPLE).subList(0, 5).forEach(start::addBlock);

        try (Recording part = open(start.toBytes())) {
            assertThat(problemOf(part)).startsWith("The recording stops inside `sqstd_seterrorhandlers`.");
        }
    }

    @Test
    void wrongRecordsWithRightChecksumsDoNoHarm() throws IOException {
        List<byte[]> blocks = RecordingBytes.blocksOf(RecordingBytes.SAMPLE);
        Random random = new Random(1);
        int damaged = 0;
        for (int round = 0; round < Integer.getInteger("rounds", 50); round++) {
            RecordingBytes changed = new RecordingBytes();
            int victim = 1 + random.nextInt(blocks.size() - 1);
            for (int index = 0; index < blocks.size(); index++) {
                byte[] records = blocks.get(index).clone();
                if (index == victim) {
                    records[random.nextInt(records.length)] = (byte) random.nextInt(random.nextBoolean() ? 12 : 256);
                }
                changed.addBlock(records);
            }
            try (Recording recording = open(changed.toBytes())) {
                RecordingSummary summary = recording.trace(line -> {});
                damaged += summary.problem().isEmpty() ? 0 : 1;
                for (int step : List.of(victim / 2, victim / 2 + 1, summary.steps() - 1)) {
                    assertThat(recording.step(step).picture().step()).isEqualTo(Math.min(step, summary.steps() - 1));
                    assertThat(recording.backOver(recording.out(step))).isLessThan(summary.steps());
                }
            }
        }
        assertThat(damaged).isGreaterThan(10);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        ''                         | it is not a recording
        int main() {}              | it is not a recording
        nuthatch recording 2<LF>   | it is of version 2, and this Nuthatch reads version 1
        nuthatch recording 1<CRLF> | its line ends have been changed, as if it were text
        nuthatch recording 1<LF>   | it holds no call of the API that can be read
        """)
    void whatCannotBeShownIsRefusedWithTheCause(String text, String cause) {
        byte[] bytes = text.replace("<LF>", "\n").replace("<CRLF>", "\r\n").getBytes(ISO_8859_1);

        assertThatThrownBy(() -> open(bytes)).hasMessage("cannot open " + folder.resolve("host.nutrec") + ": " + cause);
    }

    @Test
    void aFileThatItNamesIsNotRead() throws IOException {
        try (Recording recording = open(sample())) {
            assertThat(recording.source(
                            Files.writeString(folder.resolve("a.cpp"), "text").toString()))
                    .isEmpty();
        }
    }
}
