package nuthatch.ide.model.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import nuthatch.ide.ChildJava;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.task.ManualTasks;
import nuthatch.vm.analysis.text.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The system really refuses the write, part of the way through: the process may make no file past a small size. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(120)
class FullDiskTest {
    @Test
    void theOldFileAndTheTextBothSurvive(@TempDir Path folder) throws Exception {
        Path file = Files.writeString(folder.resolve("a.nut"), "old");
        var command = new ArrayList<>(List.of("sh", "-c", "ulimit -f 200 && exec \"$@\"", "sh"));
        command.addAll(ChildJava.command(Saver.class, file));

        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();

        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
                .contains("Cannot save a.nut: ", "Your text is still in the editor", "unsaved: true, chars: 1000003");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("a.nut");
    }

    static final class Saver {
        private Saver() {}

        public static void main(String[] arguments) {
            var tasks = new ManualTasks();
            var user = new ScriptedUser();
            var workspace = new Workspace(tasks, user, user);
            workspace.open(Path.of(arguments[0]));
            tasks.settle();
            Document document = workspace.active().orElseThrow();
            document.replace(Position.START, Position.START, "x".repeat(1_000_000));
            workspace.save(document);
            tasks.settle();
            System.out.println(user.told + " unsaved: " + document.isModified() + ", chars: "
                    + document.text().toString().length());
        }
    }
}
