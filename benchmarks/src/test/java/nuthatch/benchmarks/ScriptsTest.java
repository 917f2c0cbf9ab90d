package nuthatch.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import nuthatch.vm.SourceChecker;
import nuthatch.vm.project.SourceFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Running the benchmarks takes minutes, so the build only makes sure that their scripts compile. */
class ScriptsTest {
    @Test
    void everyScriptCompiles() throws IOException {
        List<Path> scripts = SourceFiles.scriptsIn(Path.of("scripts"), Integer.MAX_VALUE, unreadable -> {});
        assertThat(scripts).isNotEmpty();
        for (Path script : scripts) {
            assertCompiles(script);
        }
    }

    @Test
    void theLongScriptIsLongEnoughAndCompiles(@TempDir Path folder) throws IOException {
        String text = LongScript.of(100);
        assertThat(text.lines().count()).isBetween(100L, 130L);
        assertCompiles(Files.writeString(folder.resolve("long.nut"), text));
    }

    private static void assertCompiles(Path script) throws IOException {
        assertThat(new SourceChecker(Path.of("")).check(SourceFiles.read(script, script.toString()), script))
                .as(script.toString())
                .isEmpty();
    }
}
