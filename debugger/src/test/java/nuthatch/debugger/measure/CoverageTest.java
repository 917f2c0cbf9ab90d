package nuthatch.debugger.measure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.util.stream.LongStream;
import nuthatch.debugger.measure.Coverage.Line;
import org.junit.jupiter.api.Test;

class CoverageTest extends MeasuringFixture {
    @Test
    void lcovHasEachStatementLineAndEachFunction() throws IOException {
        Coverage coverage = measure(Measurement.ofCoverage(), """
                // Signs.
                function sign(x) {
                  if (x < 0)
                    return -1
                  return 1
                }
                let unused = [@() 1, @() 2]
                sign(1)
                sign(2)
                """);

        assertThat(coverage.asLcov())
                .isEqualTo("""
                TN:
                SF:%s
                FN:2,sign
                FN:7,(main.nut:7)
                FN:7,(main.nut:7)#2
                FNDA:2,sign
                FNDA:0,(main.nut:7)
                FNDA:0,(main.nut:7)#2
                FNF:3
                FNH:1
                DA:2,1
                DA:3,2
                DA:4,0
                DA:5,2
                DA:7,1
                DA:8,1
                DA:9,1
                LH:6
                LF:7
                end_of_record
                """.formatted(folder.resolve("main.nut").toRealPath()));
    }

    @Test
    void aLineIsWholeOnlyIfAllOfItHasRun() throws IOException {
        Coverage coverage = measure(Measurement.ofCoverage(), """
                if (vargv.len() > 5) print(1)
                let never = @() 1
                array(3).each(@(x) x)
                """);

        assertThat(coverage.files().get(0).lines())
                .containsExactly(entry(1, line(1, 0)), entry(2, line(0, 1)), entry(3, line(3, 1)));
        assertThat(coverage.files().get(0).lines().values())
                .extracting(Line::runs, Line::whole)
                .containsExactly(tuple(1L, false), tuple(1L, false), tuple(3L, true));
    }

    @Test
    void aFileThatIsLoadedAgainByAnyNameAddsUpAndAStringIsNoFile() throws IOException {
        write("part.nut", "if (::first)\n  throw 1\nprint(2)");
        Coverage coverage = measure(Measurement.ofCoverage(), """
                ::first <- true
                try { require("part.nut") } catch (_) {}
                compilestring("::first = false")()
                require("./part.nut")
                """);

        assertThat(coverage.files()).extracting(file -> file.source().name()).containsExactly("main.nut", "part.nut");
        assertThat(coverage.files().get(1).lines())
                .containsExactly(entry(1, line(2)), entry(2, line(1)), entry(3, line(1)));
    }

    @Test
    void whatTheCompilerEvaluatesHasRun() throws IOException {
        Coverage coverage = measure(Measurement.ofCoverage(), """
                const function [pure] twice(x) {
                  return 2 * x
                }
                const FOUR = twice(2)
                """);

        assertThat(coverage.files().get(0).lines()).contains(entry(2, line(1)));
    }

    @Test
    void aLineAfterAThrowIsMissed() throws IOException {
        Coverage coverage = measure(Measurement.ofCoverage(), "throw 1\nprint(2)");

        assertThat(coverage.files().get(0).lines()).containsExactly(entry(1, line(1)), entry(2, line(0)));
    }

    private static Line line(long... statements) {
        return new Line(LongStream.of(statements).boxed().toList());
    }
}
