package nuthatch.vm.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Source;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourceFilesTest {
    @TempDir
    Path root;

    private static void assertRefused(Path file, String cause) {
        assertThatIOException()
                .isThrownBy(() -> SourceFiles.read(file, "game.nut"))
                .withMessage("cannot read game.nut: " + cause);
    }

    @Test
    void keepsEveryByteAfterTheMark() throws IOException {
        Path file = Files.writeString(root.resolve("a.nut"), "\uFEFF// я\r\r\n");
        assertThat(SourceFiles.read(file, "я.nut"))
                .isEqualTo(new Source(ByteStrings.fromText("я.nut"), ByteStrings.fromText("// я\r\r\n")));
    }

    @Test
    void refusesWhatIsNotAFile() {
        assertRefused(root.resolve("absent"), "there is no such file or folder");
        assertRefused(root, "it is a folder, not a file");
    }

    @Test
    void refusesAHugeFile() throws IOException {
        Path file = root.resolve("huge.nut");
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength((64 << 20) + 1);
        }
        assertRefused(file, "it is larger than the limit of 64 MB");
    }

    @Test
    void saysWhenItMayNotRead() throws IOException {
        Path file = Files.createFile(root.resolve("secret.nut"));
        assumeTrue(file.toFile().setReadable(false) && !Files.isReadable(file), "this user may read any file");
        assertRefused(file, "permission denied");
    }
}
