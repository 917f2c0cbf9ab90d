package nuthatch.vm.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nuthatch.vm.SourceChecker;
import nuthatch.vm.analysis.analyzer.Analyzer;
import nuthatch.vm.analysis.model.Conventions.Custom;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.Source;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Runs the examples in {@code rules.txt}, and holds the manual to the rules. */
class RulesTest {
    private static final Path MANUAL = Path.of("../docs/analyzer.md");

    record Example(String id, boolean warns, String code) {
        /** Imports must come first, and the examples that have them need no bindings. */
        String script() {
            return code.matches("(?s)(import|from) .*") ? code : "let { a, b, c, f, t } = vargv[0] // -w228\n" + code;
        }
    }

    static List<Example> examples() throws IOException {
        List<Example> examples = new ArrayList<>();
        String id = "";
        for (String entry : Files.readString(Path.of("src/test/resources/nuthatch/vm/analysis/rules.txt"))
                .split("\n(?! )", -1)) {
            if (entry.startsWith("[")) {
                id = entry.substring(1, entry.length() - 1);
            } else if (entry.startsWith("warns ") || entry.startsWith("quiet ")) {
                String code = entry.lines().map(line -> line.substring(6)).collect(Collectors.joining("\n"));
                examples.add(new Example(id, entry.startsWith("warns"), code.replace("\\s", " ")));
            }
        }
        return examples;
    }

    @TestFactory
    Stream<DynamicTest> examplesWarnAsTheySay(@TempDir Path project) throws IOException {
        Files.writeString(project.resolve(".sqconfig"), """
                forbidden_function = trace dump
                function_result_must_be_utilized = tryLoad
                function_should_return_something_prefix = mk
                report_missing_modules = yes
                """);
        Files.writeString(project.resolve("shapes.nut"), """
                ::gravity <- 9.8
                return { area = @(width, height) width * height }
                """);
        SourceChecker checker = new SourceChecker(project);
        return examples().stream()
                .map(example -> dynamicTest(example.id + ": " + example.code, () -> {
                    List<Diagnostic> found =
                            checker.analyze(new Source("main.nut", example.script()), project.resolve("main.nut"));

                    assertThat(found).as(example.code).noneMatch(Diagnostic::isError);
                    assertThat(found)
                            .as("%s in%n%s%n", example.id, example.code)
                            .filteredOn(warning -> warning.code().id().equals(example.id))
                            .hasSize(example.warns ? 1 : 0);
                }));
    }

    @Test
    void everyKindHasAnExampleOfEachSort() throws IOException {
        List<String> ids =
                Analyzer.kinds().stream().map(kind -> kind.code().id()).toList();

        for (boolean warns : List.of(true, false)) {
            assertThat(examples().stream()
                            .filter(example -> example.warns == warns)
                            .map(Example::id)
                            .distinct())
                    .containsExactlyElementsOf(ids);
        }
    }

    @Test
    void theManualListsEveryKindAndKey() throws IOException {
        List<String> manual = Files.readAllLines(MANUAL);

        assertThat(manual.stream().filter(line -> line.matches("\\| [wh]\\d+ .*")))
                .containsExactlyElementsOf(Analyzer.kinds().stream()
                        .map(kind -> "| %s | `%s` | %s |"
                                .formatted(
                                        kind.code().tag(kind.severity()),
                                        kind.code().id(),
                                        kind.explanation().replace("|", "\\|")))
                        .toList());
        for (Custom custom : Custom.values()) {
            assertThat(manual).anyMatch(line -> line.startsWith("| `" + custom.key() + "` |"));
        }
    }
}
