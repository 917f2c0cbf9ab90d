package nuthatch.ide.model.rewrite;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileChangeTest {
    @ParameterizedTest
    @CsvSource({
        "a.old(), a.fresh(), a.old()(, true",
        "a.old(), a.fresh(), a.frd()(), true",
        "a.fresh(), a.old(), a.olesh(), true",
        "a.fresh(), a.old(), a.old()(), true",
        "a.old(), a.fresh(), a.old(), false",
        "a.old(), a.fresh(), a.fresh(), false",
        "a.old(), a.fresh(), a.old, false",
        "a.old(), a.fresh(), b.old(), false",
        "a.old(), a.fresh(), a.fresh();, false"
    })
    void onlyWhatAWriteInPlaceCanLeaveCountsAsPartlyWritten(
            String before, String after, String found, boolean partlyWritten, @TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a.nut"), found);

        assertThat(new FileChange(file, before, after).restOfWrite().isPresent())
                .isEqualTo(partlyWritten);
    }
}
