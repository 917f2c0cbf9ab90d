package nuthatch.vm.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EmbeddingPageTest {
    @Test
    void theHostOnThePagePrintsWhatThePageSays(@TempDir Path folder) throws Exception {
        String page = Files.readString(Path.of("../docs/embedding.md"));
        Path source = Files.writeString(folder.resolve("Host.java"), block(page, "java"));
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        Path classes = Path.of(
                HostVm.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        Path output = folder.resolve("output");

        Process host = new ProcessBuilder(java.toString(), "-cp", classes.toString(), source.toString())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();

        assertThat(host.waitFor()).as(Files.readString(output)).isZero();
        assertThat(Files.readAllLines(output))
                .isEqualTo(block(page, "text").lines().toList());
    }

    private static String block(String page, String language) {
        int start = page.indexOf('\n', page.indexOf("```" + language)) + 1;
        return page.substring(start, page.indexOf("```", start));
    }
}
