package nuthatch.ide.model.disk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
class FreedesktopTrashTest {
    private Path folder;
    private Path home;
    private Trash trash;

    @BeforeEach
    void makeTrash(@TempDir Path temporary) throws IOException {
        folder = temporary.toRealPath();
        home = folder.resolve("share/Trash");
        trash = new FreedesktopTrash(home);
    }

    @Test
    void anEntrySaysWhereItWasAndWhenItWent() throws IOException {
        Path doomed = Files.createDirectory(folder.resolve("50% done"));
        Files.writeString(doomed.resolve("a.nut"), "kept");

        trash.put(doomed);

        assertThat(doomed).doesNotExist();
        assertThat(home.resolve("files/50% done/a.nut")).hasContent("kept");
        assertThat(home.resolve("info/50% done.trashinfo"))
                .content()
                .startsWith("[Trash Info]\nPath=" + folder + "/50%25%20done\n")
                .containsPattern("\nDeletionDate=\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\n$");
        assertThat(Files.getPosixFilePermissions(home)).isEqualTo(PosixFilePermissions.fromString("rwx------"));
    }

    @Test
    void namesakesAreAllKeptHoweverLongTheName() throws IOException {
        Path file = folder.resolve("n".repeat(255));

        trash.put(Files.writeString(file, "first"));
        trash.put(Files.writeString(file, "second"));

        assertThat(home.resolve("files").toFile().listFiles())
                .extracting(Assertions::contentOf)
                .containsExactlyInAnyOrder("first", "second");
        assertThat(home.resolve("info").toFile().list()).hasSize(2);
    }

    @Test
    void aLinkGoesAndWhatItLeadsToStays() throws IOException {
        Path target = Files.createDirectory(folder.resolve("target"));

        trash.put(Files.createSymbolicLink(folder.resolve("link"), target));

        assertThat(target).isDirectory();
        assertThat(home.resolve("files/link")).isSymbolicLink();
    }

    @Test
    void aFailureLeavesNoEntry() {
        assertThatIOException().isThrownBy(() -> trash.put(folder.resolve("absent")));

        assertThat(home.resolve("info")).isEmptyDirectory();
    }
}
