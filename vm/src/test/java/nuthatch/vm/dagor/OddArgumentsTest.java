package nuthatch.vm.dagor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import nuthatch.vm.Transcript;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever a script passes to one of the engine's functions, it gets a result or a script error. */
class OddArgumentsTest {
    @Test
    void noJavaExceptionEscapes(@TempDir Path folder) throws IOException {
        Path script = folder.resolve("main.nut");
        try (InputStream text = getClass().getResourceAsStream("odd-arguments.nut")) {
            Files.copy(text, script);
        }

        assertThat(Transcript.of(script).output().lines()).contains("survived true true");
    }
}
