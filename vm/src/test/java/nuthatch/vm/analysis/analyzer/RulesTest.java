package nuthatch.vm.analysis.analyzer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nuthatch.vm.SourceChecker;
import nuthatch.vm.analysis.model.Conventions.Custom;
import nuthatch.vm.miscompilation.Miscompilation;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.Diagnostic.Severity;
import nuthatch.vm.syntax.Source;
import nuthatch.vm.syntax.SyntaxWarning;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs the examples in {@code rules.txt}, and holds the manual to the rules. With {@code -Drewrite} it first writes the
 * manual's table of them anew.
 */
class RulesTest {
    private static final Path MANUAL = Path.of("../docs/analyzer.md");
    private static final String ROW = "\\| [wh]\\d+ .*";

    /** A kind of warning, as a row of the manual. */
    record Kind(String tag, String id, String explanation) {
        Kind(Diagnostic.Code code, Severity severity, String explanation) {
            this(code.tag(severity), code.id(), explanation);
        }

        String row() {
            return "| %s | `%s` | %s |".formatted(tag, id, explanation.replace("|", "\\|"));
        }
    }

    /** Those of the parser, the rules and the miscompilations, by number. Where two share a number, they must share the id. */
    private static Collection<Kind> kinds() {
        Stream<Kind> ofParser = Stream.of(SyntaxWarning.values())
                .map(warning -> new Kind(warning.code(), Severity.WARNING, warning.explanation()));
        Stream<Kind> ofRules = Analyzer.rules().stream()
                .map(rule ->
                        new Kind(new Diagnostic.Code(rule.number(), rule.id()), rule.severity(), rule.explanation()));
        Map<String, Kind> byNumber = new TreeMap<>();
        Stream<Kind> miscompilations = Stream.of(Miscompilation.values())
                .map(kind -> new Kind(kind.code(), Severity.WARNING, kind.explanation()));
        Stream.concat(Stream.concat(ofParser, ofRules), miscompilations)
                .forEach(kind -> assertThat(byNumber.computeIfAbsent(kind.tag.substring(1), number -> kind).id)
                        .as("the id of %s", kind.tag)
                        .isEqualTo(kind.id));
        return byNumber.values();
    }

    record Example(String id, String project, boolean warns, String code) {
        /** Imports must come first, and the examples that have them need no bindings. */
        String script() {
            return code.matches("(?s)(import|from) .*") ? code : "let { a, b, c, f, t } = vargv[0] // -w228\n" + code;
        }
    }

    static List<Example> examples() throws IOException {
        List<Example> examples = new ArrayList<>();
        String id = "";
        String project = "";
        for (String entry : Files.readString(Path.of("src/test/resources/nuthatch/vm/analysis/rules.txt"))
                .split("\n(?! )", -1)) {
            if (entry.startsWith("[")) {
                String[] heading = entry.substring(1, entry.length() - 1).split(" in ", 2);
                id = heading[0];
                project = heading.length > 1 ? heading[1] : "";
            } else if (entry.startsWith("warns ") || entry.startsWith("quiet ")) {
                String code = entry.lines().map(line -> line.substring(6)).collect(Collectors.joining("\n"));
                examples.add(new Example(id, project, entry.startsWith("warns"), code.replace("\\s", " ")));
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
        Files.writeString(
                Files.createDirectory(project.resolve("4.53")).resolve(".sqconfig"), "quirrel_version = 4.53");
        SourceChecker checker = new SourceChecker(project);
        return examples().stream()
                .map(example -> dynamicTest(example.id + ": " + example.code, () -> {
                    List<Diagnostic> found = checker.analyze(
                            new Source("main.nut", example.script()),
                            project.resolve(example.project).resolve("main.nut"));

                    assertThat(found).as(example.code).noneMatch(Diagnostic::isError);
                    assertThat(found)
                            .as("%s in%n%s%n", example.id, example.code)
                            .filteredOn(warning -> warning.code().id().equals(example.id))
                            .hasSize(example.warns ? 1 : 0);
                }));
    }

    @Test
    void everyKindHasAnExampleOfEachSort() throws IOException {
        List<String> ids = kinds().stream().map(Kind::id).distinct().toList();

        for (boolean warns : List.of(true, false)) {
            assertThat(examples().stream()
                            .filter(example -> example.warns == warns)
                            .map(Example::id)
                            .distinct())
                    .as("the ids with a `%s` line in rules.txt", warns ? "warns" : "quiet")
                    .containsExactlyInAnyOrderElementsOf(ids);
        }
    }

    @Test
    void theManualListsEveryKindAndKey() throws IOException {
        List<String> rows = kinds().stream().map(Kind::row).toList();
        if (Boolean.getBoolean("rewrite")) {
            Stream<String> aboveRows = Files.readAllLines(MANUAL).stream().takeWhile(line -> !line.matches(ROW));
            Files.writeString(
                    MANUAL, Stream.concat(aboveRows, rows.stream()).collect(Collectors.joining("\n", "", "\n")));
        }
        List<String> manual = Files.readAllLines(MANUAL);
        assertThat(manual.stream().filter(line -> line.matches(ROW)))
                .as("the table that `mvn -pl vm test -Dtest=RulesTest -Drewrite` writes")
                .containsExactlyElementsOf(rows);
        for (Custom custom : Custom.values()) {
            assertThat(manual).anyMatch(line -> line.startsWith("| `" + custom.key() + "` |"));
        }
    }
}
