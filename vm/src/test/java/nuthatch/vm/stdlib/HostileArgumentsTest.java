package nuthatch.vm.stdlib;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import nuthatch.vm.Transcript;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever a script passes to a builtin, it gets a result or a script error. */
class HostileArgumentsTest {
    /** Runs the script in a JVM of its own, whose heap it may fill. */
    static final class Child {
        private Child() {}

        public static void main(String[] arguments) throws IOException {
            try (InputStream script = Child.class.getResourceAsStream("hostile-arguments.nut")) {
                Transcript run = Transcript.of(new String(script.readAllBytes(), UTF_8));
                System.out.print(run.output());
                System.exit(run.status());
            }
        }
    }

    @Test
    void everyBuiltinSurvivesInHalfAGigabyte(@TempDir Path folder) throws IOException, InterruptedException {
        Path log = folder.resolve("log");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process child = new ProcessBuilder(
                        java, "-Xmx512m", "-cp", System.getProperty("java.class.path"), Child.class.getName())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            assertThat(child.waitFor(5, TimeUnit.MINUTES))
                    .as("the script has ended")
                    .isTrue();
        } finally {
            child.destroyForcibly();
        }

        String output = new String(Files.readAllBytes(log), UTF_8);
        // Scripts cannot make userdata.
        assertThat(output.lines().toList())
                .endsWith(
                        "never entered: UserData.getfuncinfos",
                        "an array cannot hold more than 268435456 elements",
                        "out of memory",
                        "50000",
                        "stack overflow, cannot resize stack",
                        "out of memory",
                        "out of memory",
                        "null",
                        "1048576",
                        "2097152",
                        "out of memory",
                        "null",
                        "cannot hash more than 50000000 values",
                        "Native stack overflow");
        assertThat(child.exitValue()).isZero();
    }
}
