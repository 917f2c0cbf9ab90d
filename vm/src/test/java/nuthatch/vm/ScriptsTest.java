package nuthatch.vm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nuthatch.vm.modules.SourceReader;
import nuthatch.vm.runtime.Tiering;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Runs every script under {@code src/test/scripts}, except those in a {@code lib} folder. Each shows one behaviour, and
 * says what it prints in comments: {@code // expect: LINE} for each line of its output, and {@code // error: TEXT} for
 * each piece of what it must write to the error stream, in order. A script without the latter must write nothing there.
 * Each is run interpreted and compiled.
 */
class ScriptsTest {
    static final Path SCRIPTS = Path.of("src/test/scripts");

    static List<Path> scripts() throws IOException {
        try (Stream<Path> files = Files.walk(SCRIPTS)) {
            return files.filter(file -> file.toString().endsWith(".nut"))
                    .filter(file -> !file.getParent().endsWith("lib"))
                    .sorted()
                    .toList();
        }
    }

    @TestFactory
    Stream<DynamicTest> scriptsPrintWhatTheySay() throws IOException {
        return scripts().stream()
                .map(script -> dynamicTest(SCRIPTS.relativize(script).toString(), () -> check(script)));
    }

    private static void check(Path script) throws IOException {
        String text = Files.readString(script);
        List<String> lines = comments(text, "expect");
        List<String> errors = comments(text, "error");
        assertThat(lines.size() + errors.size())
                .as("expectations in %s", script)
                .isPositive();

        for (Tiering tiering : List.of(Tiering.INTERPRETED, Tiering.AT_FIRST_CALL, Tiering.AT_SECOND_CALL)) {
            Transcript run = Transcript.of(script, SourceReader.FILES, vm -> vm.setTiering(tiering));
            check(run, script + ", " + tiering, lines, errors);
        }
    }

    private static void check(Transcript run, String script, List<String> lines, List<String> errors) {

        if (errors.isEmpty()) {
            assertThat(run.errors()).as("errors of %s", script).isEmpty();
        } else {
            assertThat(run.errors()).as("errors of %s", script).containsSubsequence(errors);
        }
        assertThat(run.output().lines().map(String::stripTrailing))
                .as("output of %s", script)
                .containsExactlyElementsOf(lines);
    }

    private static List<String> comments(String text, String kind) {
        Matcher matcher = Pattern.compile("// " + kind + ": ?(.*)").matcher(text);
        return matcher.results().map(result -> result.group(1)).toList();
    }
}
