package nuthatch.ide.model.disk;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import nuthatch.ide.model.text.Encoding;
import nuthatch.vm.analysis.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class TextFileTest {
    @TempDir
    Path folder;

    @Test
    void anotherEncodingIsRefusedWithItsFirstStrangeByte() throws IOException {
        Path file = Files.writeString(folder.resolve("a.nut"), "one\ncafé\n", ISO_8859_1);

        assertThatThrownBy(() -> TextFile.read(file)).hasMessageContaining("not UTF-8: line 2 has the byte 0xE9");
    }

    @Test
    void binaryAndUtf16AreRefused() throws IOException {
        Path file = Files.writeString(folder.resolve("a.nut"), "print(1)", UTF_16);

        assertThatThrownBy(() -> TextFile.read(file)).hasMessageContaining("binary or UTF-16");
    }

    @Test
    void theLimitIsTwentyMegabytes() throws IOException {
        Path file = Files.writeString(folder.resolve("a.nut"), "x".repeat(20 << 20));
        assertThat(TextFile.read(file).text().lines().get(0).content().length()).isEqualTo(20 << 20);

        Files.writeString(file, "x", StandardOpenOption.APPEND);
        assertThatThrownBy(() -> TextFile.read(file)).hasMessageContaining("larger than 20 MB");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aSaveKeepsLinksAndPermissionsAndLeavesNothingBehind() throws IOException {
        Path file = Files.writeString(folder.resolve("a.nut"), "a much longer old text");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxrw----"));
        Path link = Files.createSymbolicLink(folder.resolve("link.nut"), file.getFileName());

        write(link, "new");

        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("new");
        assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString("rwxrw----"));
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a.nut", "link.nut");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aSaveGoesThroughALinkWhoseFileHasGone() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link.nut"), Path.of("gone.nut"));

        write(link, "new");

        assertThat(link).isSymbolicLink();
        assertThat(folder.resolve("gone.nut")).hasContent("new");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aReaderWhoStartedBeforeASaveSeesTheOldFileWhole() throws IOException {
        Path file = Files.writeString(folder.resolve("a.nut"), "old");

        try (InputStream reader = Files.newInputStream(file)) {
            write(file, "new");
            assertThat(reader).hasContent("old");
        }
    }

    @Test
    void textThatUtf8CannotHoldIsNotSavedMangled() throws IOException {
        Path file = Files.writeString(folder.resolve("a.nut"), "old");

        assertThatThrownBy(() -> write(file, "😀".substring(0, 1))).hasMessageContaining("surrogate");
        assertThat(file).hasContent("old");
    }

    private static void write(Path path, String text) throws IOException {
        new TextFile(path, Encoding.USUAL, Text.of(text)).write();
    }
}
