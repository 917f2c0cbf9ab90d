package nuthatch.ide.model.disk;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import nuthatch.ide.ChildJava;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class SafeWriteTest {
    private static final int STRANGER = 54_321;

    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void makeFile() throws IOException {
        file = Files.writeString(folder.resolve("a.nut"), "the old text");
    }

    @Test
    void aRenameThatIsRefusedForAMomentIsTriedAgain() throws IOException {
        var tries = new AtomicInteger();

        SafeWrite.replace(file, "new".getBytes(UTF_8), (from, to) -> {
            if (tries.incrementAndGet() < 3) {
                throw new AccessDeniedException(to.toString());
            }
            Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
        });

        assertThat(tries).hasValue(3);
        expectOnly("new");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "shorter", "longer than the old text"})
    void aFileThatAGameKeepsOpenIsWrittenInPlace(String text) throws IOException {
        SafeWrite.replace(file, text.getBytes(UTF_8), (from, to) -> {
            throw new AccessDeniedException(to.toString());
        });

        expectOnly(text);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aWritableFileInAnUnwritableFolderIsSaved() throws Exception {
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("r-x------"));

        assertThat(writeWithoutPrivileges(3)).isEmpty();

        expectOnly("xxx");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aWriteInPlaceThatRunsOutOfRoomLeavesTheOldBytes() throws Exception {
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("r-x------"));

        assertThat(writeWithoutPrivileges(1_000_000)).contains("File too large");

        expectOnly("the old text");
    }

    @ParameterizedTest
    @ValueSource(strings = {"uid gid", "uid", "gid"})
    @EnabledOnOs(OS.LINUX)
    void aFileKeepsAnOwnerAndAGroupThatAreNotTheUsers(String foreign) throws Exception {
        assumeTrue(isRoot(), "only root can give a file away");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-rw-rw-"));
        for (String attribute : foreign.split(" ", -1)) {
            Files.setAttribute(file, "unix:" + attribute, STRANGER);
        }
        Map<String, Object> before = Files.readAttributes(file, "unix:uid,gid,mode");

        assertThat(writeWithoutPrivileges(3)).isEmpty();

        expectOnly("xxx");
        assertThat(Files.readAttributes(file, "unix:uid,gid,mode")).isEqualTo(before);
    }

    private void expectOnly(String text) throws IOException {
        assertThat(Files.readString(file)).isEqualTo(text);
        assertThat(folder.toFile().list()).containsExactly("a.nut");
    }

    /** Answers with the failure, if any. Root without its capabilities is held to permissions like any other user. */
    private String writeWithoutPrivileges(int length) throws IOException {
        var command = new ArrayList<>(List.of("sh", "-c", "ulimit -f 200 && exec \"$@\"", "sh"));
        if (isRoot()) {
            command.addAll(List.of("setpriv", "--bounding-set=-all", "--inh-caps=-all"));
        }
        command.addAll(ChildJava.command(Saver.class, file, length));
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        return new String(process.getInputStream().readAllBytes(), UTF_8);
    }

    private boolean isRoot() throws IOException {
        return Files.getAttribute(folder, "unix:uid").equals(0);
    }

    static final class Saver {
        private Saver() {}

        public static void main(String[] arguments) throws IOException {
            SafeWrite.replace(
                    Path.of(arguments[0]),
                    "x".repeat(Integer.parseInt(arguments[1])).getBytes(UTF_8));
        }
    }
}
