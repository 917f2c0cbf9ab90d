package nuthatch.vm.analysis.editor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import nuthatch.vm.SourceChecker;
import nuthatch.vm.analysis.text.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A rename needs room for the texts of its scripts, and not for all their trees at once. */
class LargeRenameTest {
    private static final int IMPORTERS = 2_000;
    private static final int PATIENCE_SECONDS = 300;

    @Test
    void anExportWithThousandsOfImportersIsRenamedInASmallHeap(@TempDir Path folder) throws Exception {
        Files.writeString(folder.resolve("lib.nut"), "function old(n) { return n }\nreturn { old }");
        StringBuilder importer = new StringBuilder("from \"lib.nut\" import old\nold(1)\n");
        for (int line = 0; line < 25; line++) {
            importer.append("function step").append(line).append("(a, b) { return [a.x + b, { a, b }] }\n");
        }
        for (int index = 0; index < IMPORTERS; index++) {
            Files.writeString(folder.resolve("importer" + index + ".nut"), importer);
        }

        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(
                        java,
                        "-Xmx96m",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Child.class.getName(),
                        folder.toString())
                .redirectErrorStream(true)
                .start();
        try {
            assertThat(process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS)).isTrue();
            assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
                    .contains("changes: " + (2 * IMPORTERS + 2));
        } finally {
            process.destroyForcibly();
        }
    }

    static final class Child {
        private Child() {}

        public static void main(String[] arguments) throws IOException, RefactoringException {
            Path folder = Path.of(arguments[0]).toRealPath();
            Project project = new Project(folder, new SourceChecker(folder).library());
            project.refresh(List.of(), (done, total) -> {});
            Rename rename = project.analysis(List.of())
                    .rename(ScriptSnapshot.read(folder.resolve("lib.nut")), new Position(0, 10));
            System.out.println("changes: " + rename.changes("fresh").size());
        }
    }
}
