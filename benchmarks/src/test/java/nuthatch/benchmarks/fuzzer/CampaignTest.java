package nuthatch.benchmarks.fuzzer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Predicate;
import nuthatch.benchmarks.fuzzer.Outcome.Ending;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Our own VM stands in for the reference, with a fault put into it where one is wanted. */
class CampaignTest {
    private static final Grammar SUMS = GrammarReader.read("""
            program
               | `statement*30`
                 for (local `$i:int` = 0; `$i` < 3; `$i`++) {
                   `statement*30`
                   println(`int` + 7 * `(int)`)
                 }
            statement
               | let `$n::int` = `int`
               | println(`int,3`)
            int
               . 2
               . `@int`
              3| `(int)` + `(int)`
            """.lines().toList());

    private final ByteArrayOutputStream report = new ByteArrayOutputStream();
    private Runner ours;
    private Runner dividesForMultiplying;

    @BeforeEach
    void makeRunners(@TempDir Path folder) {
        ours = new InProcessRunner(folder);
        dividesForMultiplying = program -> ours.run(program.replace('*', '/'));
    }

    @Test
    void aDifferenceIsShrunkToWhatCausesIt() {
        assertThat(tryOneProgram(dividesForMultiplying, program -> false)).isFalse();
        assertThat(report.toString(UTF_8).lines().toList())
                .startsWith("// Seed 1: different", "println(2 + 7 * 2)", "// expected: 5", "// but got:  16");
    }

    @Test
    void equalOutputsAreOnlyCounted() {
        assertThat(tryOneProgram(ours, program -> false)).isTrue();
        assertThat(report.toString(UTF_8)).startsWith("1 programs from seed 1").contains(": 1 same");
    }

    @Test
    void aKnownMiscompilationIsNoFault() {
        assertThat(tryOneProgram(dividesForMultiplying, program -> program.contains("*")))
                .isTrue();
        assertThat(report.toString(UTF_8)).contains(": 1 known to be miscompiled");
    }

    @Test
    void aWarningOnAnotherLineHidesNothing() {
        assertThat(tryOneProgram(dividesForMultiplying, program -> program.contains("for")))
                .isFalse();
    }

    @Test
    void aCrashOfTheReferenceIsNoFault() {
        assertThat(tryOneProgram(program -> new Outcome(Ending.CRASHED, "", ""), program -> false))
                .isTrue();
        assertThat(report.toString(UTF_8)).contains(": 1 crashed the reference");
    }

    @Test
    void aProgramThatHangsOrDoesNotCompileIsNotTakenForTheSame() {
        Comparison comparison = new Comparison(ours, ours);
        assertThat(comparison.judge("while (true) {}")).isEqualTo(ComparisonResult.UNFINISHED);
        assertThat(comparison.judge("let = 1")).isEqualTo(ComparisonResult.INVALID);
    }

    @Test
    void addressesDoNotCount() {
        assertThat(ours.run("print([])")).isEqualTo(ours.run("let other = {}; print([])"));
    }

    private boolean tryOneProgram(Runner reference, Predicate<String> isKnown) {
        Comparison comparison = new Comparison(ours, reference);
        return new Campaign(SUMS, comparison, isKnown, new PrintStream(report, true, UTF_8))
                .run(1, 1, Duration.ofHours(1));
    }
}
