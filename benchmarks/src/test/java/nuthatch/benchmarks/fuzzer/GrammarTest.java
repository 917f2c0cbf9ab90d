package nuthatch.benchmarks.fuzzer;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GrammarTest {
    private final Grammar quirrel = Grammar.ofQuirrel();

    @Test
    void aSeedGivesOneProgramAndAnotherSeedAnother() {
        assertThat(quirrel.program(7).text())
                .isEqualTo(Grammar.ofQuirrel().program(7).text())
                .isNotEqualTo(quirrel.program(8).text());
    }

    @Test
    void programsCompileEndAndPrintTheSameInEveryTier(@TempDir Path folder) {
        for (long seed = 1; seed <= 40; seed++) {
            Outcome outcome =
                    new InProcessRunner(folder).run(quirrel.program(seed).text());
            assertThat(outcome.ending())
                    .as("seed %d: %s", seed, outcome.errors())
                    .isEqualTo(Outcome.Ending.FINISHED);
            assertThat(outcome.hasCompiled())
                    .as("seed %d: %s", seed, outcome.errors())
                    .isTrue();
            assertThat(outcome.output() + outcome.errors()).as("seed %d", seed).isNotEmpty();
        }
    }

    @Test
    void aNameIsInScopeInsideItsClauseOrAfterIt() {
        List<String> programs = programsOf("""
                program
                   | let `$f::name` = function(`$p:name`) {
                       let `$x::name` = `some`
                     }
                     use(`some`)
                some
                   | `@name`
                """);
        assertThat(programs).containsExactly("let f1 = function(p2) {\n  let x3 = p2\n}\nuse(f1)");
    }

    @Test
    void aContextEndsAtAFunction() {
        List<String> programs = programsOf("""
                program
                   | `in loop``jump` `enter function``jump`
                jump
                   | `if loop`break
                   | `if function`return
                """);
        assertThat(programs).containsExactly("break return");
    }

    @Test
    void anOperandGetsParenthesesIfItHasAnOperator() {
        List<String> programs = programsOf("""
                program
                   | -`(value)`
                value
                   | f(a, 1)
                   | f(a) + f(b)
                """);
        assertThat(programs).containsExactlyInAnyOrder("-f(a, 1)", "-(f(a) + f(b))");
    }

    private static List<String> programsOf(String text) {
        Grammar grammar = GrammarReader.read(text.lines().toList());
        return LongStream.range(0, 20)
                .mapToObj(seed -> grammar.program(seed).text())
                .distinct()
                .toList();
    }
}
