package nuthatch.ide;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the program in a process of its own, since JavaFX starts only once in each. */
@Timeout(120)
class WindowTest {
    @TempDir
    Path home;

    @Test
    void aMissingFileGetsOneLine() throws Exception {
        assertThat(complaint("no-such.nut"))
                .containsExactly("nuthatch: cannot open no-such.nut. There is no such file or folder.");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void withoutADisplayThereIsOneLine() throws Exception {
        // A machine that runs the tests need not have GTK, and then that is what JavaFX misses first.
        assertThat(complaint()).singleElement().asString().containsPattern("there is no display|GTK 3 is missing");
    }

    private List<String> complaint(String... arguments) throws Exception {
        var command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-Duser.home=" + home,
                "-cp",
                System.getProperty("java.class.path"),
                "nuthatch.ide.cli.Main"));
        Collections.addAll(command, arguments);
        var builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().keySet().removeAll(Set.of("DISPLAY", "WAYLAND_DISPLAY", "JAVA_TOOL_OPTIONS"));
        builder.environment()
                .keySet()
                .removeAll(Set.of("XDG_CONFIG_HOME", "XDG_STATE_HOME", "APPDATA", "LOCALAPPDATA"));
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).isOne();
        return output.lines().toList();
    }
}
