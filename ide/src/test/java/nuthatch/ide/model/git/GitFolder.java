package nuthatch.ide.model.git;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs the real Git in a folder, without the user's settings. */
public record GitFolder(Path path) {
    public static GitFolder init(Path path) throws IOException {
        var folder = new GitFolder(path);
        folder.git("init", "-q", "--template=");
        return folder;
    }

    public void commit() throws IOException {
        git("add", "-A");
        git("-c", "user.name=A", "-c", "user.email=a@example.com", "commit", "-qm", "Change");
    }

    /** Gives what it prints, and fails if it does. */
    public String git(String... arguments) throws IOException {
        Process process = start(arguments);
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.onExit().join().exitValue()).as(output).isZero();
        return output.strip();
    }

    Process start(String... arguments) throws IOException {
        var command = new ArrayList<>(List.of("git"));
        command.addAll(List.of(arguments));
        var builder = new ProcessBuilder(command).directory(path.toFile()).redirectErrorStream(true);
        builder.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
        builder.environment().put("GIT_CONFIG_GLOBAL", path.resolve("absent").toString());
        builder.environment().put("GIT_CONFIG_NOSYSTEM", "1");
        return builder.start();
    }
}
