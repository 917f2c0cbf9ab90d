package nuthatch.ide;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class LabRecordingTest extends LabFixture {
    /** A recording of a host that uses Sqrat, on the real library. */
    private static final Path SQRAT = Path.of(
                    "../debugger/src/test/resources/nuthatch/debugger/lab/recording/sqrat_host.nutrec")
            .toAbsolutePath();

    private void openFromTheMenu(Path file) {
        picker.willAnswer(file);
        click("File");
        click("Open Recording…");
    }

    private void expectLine(int line) {
        expectShown("Calls of sqrat_host.cpp:" + line);
    }

    @Test
    void aRecordingOnTheCommandLineIsSteppedByLinesAndByCallsBothWays() {
        stop();
        start(List.of(SQRAT), () -> {});
        expectLine(65);
        String source = get(() -> code().getText());
        putCaretOn(42);
        press(KeyCode.F9);
        stepTo(140, KeyCode.F5);
        expectIn("#lab-host .next-line", "root.SetValue");
        expectIn("#lab-line-calls", "\"speed\"", "sq_pushinteger(v, 3)");

        stepTo(141, KeyCode.F11);
        stepTo(142, KeyCode.F11);
        eventually(() -> assertThat(texts("#lab-stack .worth")).contains("\"speed\""));
        stepTo(145, KeyCode.F10);
        stepTo(142, KeyCode.F7);
        click("sq_pushinteger(v, 3)");
        stepTo(141, KeyCode.F7);
        stepTo(140, KeyCode.F7);
        press(KeyCode.F7);
        expectLine(41);
        stepTo(140, KeyCode.F10);

        press(KeyCode.F2);
        expectIn("#lab-host .mistake", "sqrat_host.cpp:72", "A failure is ignored");
        run(() -> code().requestFocus());
        type("(x\n");
        press(KeyCode.TAB);
        press(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(get(() -> code().getText())).isEqualTo(source).contains("root.SetValue");
    }

    @Test
    void aFileThatIsCutOffShowsWhatItHasAndSaysSo() throws IOException {
        byte[] whole = Files.readAllBytes(SQRAT);
        openLab();
        openFromTheMenu(Files.writeString(folder.resolve("text.nutrec"), "This is only text, and not a recording."));
        expectShown("Could not open the recording");
        click("OK");

        openFromTheMenu(Files.write(folder.resolve("cut.nutrec"), Arrays.copyOf(whole, whole.length * 3 / 4)));
        expectIn("#lab-lesson .mistake", "At step ", "cut off");
        expectLine(65);
        press(KeyCode.F5);
        expectShown("The recording ends here.");

        click("File");
        click("Close Recording");
        expectShown("A first push");
        stepTo(1, KeyCode.F10);
    }
}
