package nuthatch.vm.analysis.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import nuthatch.vm.SourceChecker;
import nuthatch.vm.Transcript;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.Source;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The warnings of what Quirrel miscompiles or refuses, and their fixes. */
class MiscompilationsTest extends ProjectFixture {
    private static final String SCRIPT = """
            #allow-switch-statement
            #allow-compiler-internals
            let kept = []
            local outer = 1
            function keep(closure) { kept.append(closure) }
            let shown = @(v) type(v) == "table" ? v.keys()[0] : type(v) == "array" ? v.top() : v
            function f(...) { println(",".join(vargv.map(@(v) $"{shown(v)}"))) }
            function example(a, b, c) {
            %s
            }
            f(example(1, 2, 0))
            kept.each(@(closure) f(closure()))
            """;

    private final SourceChecker checker = new SourceChecker(Path.of(""));

    private List<Diagnostic> check(String code) {
        return checker.check(new Source("main.nut", code), root.resolve("game/main.nut"));
    }

    private List<Integer> numbersIn(String code) {
        List<Diagnostic> found = check(code);
        assertThat(found).as(code).noneMatch(Diagnostic::isError);
        return found.stream().map(warning -> warning.code().number()).toList();
    }

    @TestFactory
    Stream<DynamicTest> examplesWarnAsTheySayAndTheirFixesKeepTheMeaning() throws IOException {
        String examples = Files.readString(Path.of("src/test/resources/nuthatch/vm/analysis/miscompiled.txt"));
        return Stream.of(examples.split("\n(?! )"))
                .filter(example -> !example.isEmpty() && !example.startsWith("#"))
                .map(example -> dynamicTest(example, () -> {
                    String code = SCRIPT.formatted(example.substring(4));
                    if (example.startsWith("---")) {
                        assertThat(numbersIn(code)).as(example).isEmpty();
                    } else {
                        assertThat(numbersIn(code))
                                .as(example)
                                .containsExactly(Integer.valueOf(example.substring(0, 3)));
                        String fixed = fixed(code);
                        assertThat(numbersIn(fixed)).as(fixed).isEmpty();
                        assertThat(outputOf(fixed)).as(fixed).isEqualTo(outputOf(code));
                    }
                }));
    }

    private String fixed(String code) throws IOException {
        ProjectAnalysis analysis = at(code);
        List<Diagnostic> warnings = check(code);
        Fix fix = analysis.fixes(snapshot, snapshot.placeOf(warnings.get(0)).start(), warnings)
                .get(0);
        assertThat(fix.title()).doesNotStartWith("Allow");
        return applied(List.of(((Fix.Rewrite) fix).change())).get("main.nut");
    }

    private static String outputOf(String code) {
        Transcript run = Transcript.of(code);
        assertThat(run.errors()).as(code).isEmpty();
        return run.output();
    }

    @Test
    void aFixKeepsTheLayout() throws IOException {
        assertThat(fixed("""
                for (local i = 0; i < 3; i++) {
                  vargv.append(@() i)

                  continue
                }
                """)).isEqualTo("""
                {
                  local i = 0
                  for (; i < 3; i++) {
                    vargv.append(@() i)

                    continue
                  }
                }
                """);
    }

    @Test
    void aPlainCheckHeedsSuppressions() {
        assertThat(numbersIn("local n = 0\nprint(++n + ++n) // -miscompiled\nprint(++n + ++n) // -w901"))
                .containsExactly(902);
    }

    @Test
    void whatANewerVersionHasMendedIsQuietThere() throws IOException {
        save("game/.sqconfig", "quirrel_version = 4.53\n");
        String attempt = "try { %s x = 1; vargv.append(@() x); throw 1 } catch (_) {}";
        assertThat(numbersIn(attempt.formatted("let"))).isEmpty();
        assertThat(numbersIn(attempt.formatted("local"))).containsExactly(906);
        assertThat(numbersIn("#allow-compiler-internals\nprint($${ print(1) })"))
                .isEmpty();
    }

    /** Each count is the greatest that Quirrel 4.38 accepts. */
    @ParameterizedTest
    @CsvSource(delimiter = '→', textBlock = """
            return → ( → a → ) → 34
            return → [ → a → ] → 34
            return → { k = → a → } → 32
            return → @() → a → '' → 30
            return → a + → a → '' → 486
            return → a || → a → '' → 243
            return → '' → a → ?.b → 486
            return → a(1, ! → a → ).b → 30
            return → class { function m() { return → a → }} → 24
            '' → if (a) { → a → } → 121
            '' → if (a) {} else → a → '' → 162
            '' → foreach (v in a) try { → a → } catch (e) {} → 69
            """)
    void nestingIsReportedFromQuirrelsLimitOn(String start, String open, String inner, String close, int most) {
        String declared = "local a = 1\n" + start + " ";
        assertThat(numbersIn(declared + (open + " ").repeat(most) + inner + close.repeat(most)))
                .isEmpty();
        assertThat(numbersIn(declared + (open + " ").repeat(most + 1) + inner + close.repeat(most + 1)))
                .containsExactly(910);
    }
}
