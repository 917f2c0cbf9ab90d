package nuthatch.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Iterator;
import java.util.List;
import org.junit.jupiter.api.Test;

class TimingTest {
    @Test
    void theRatioIsThatOfTheBestRepetitions() {
        Timing ours = Timing.in("warming up\nBENCH sum 90 ms (r=6)\r\nBENCH sum 2.5e+01 ms (r=6)\r\n");
        Timing theirs = Timing.in("BENCH sum 50 ms (r=6)\nBENCH sum 51.5 ms (r=6)\n");
        assertThat(ours.over(theirs)).isEqualTo(0.5);
    }

    @Test
    void differentResultsGiveNoRatio() {
        assertThatThrownBy(() -> Timing.in("BENCH sum 1 ms 6").over(Timing.in("BENCH sum 1 ms 7")))
                .hasMessage("the results differ: [6] and [7]");
    }

    @Test
    void aScriptThatFailedIsNotTimed() {
        assertThatThrownBy(() -> Timing.in("AN ERROR HAS OCCURRED")).hasMessageContaining("AN ERROR HAS OCCURRED");
    }

    @Test
    void eachWayOfRunningGetsItsMedianRun() throws Exception {
        Iterator<Integer> times = List.of(9, 20, 1, 30, 5, 10).iterator();
        Timing.Run next = () -> "BENCH a " + times.next() + " ms 42";

        assertThat(Timing.medians(next, next))
                .extracting(Timing::bestMilliseconds)
                .containsExactly(5.0, 20.0);
    }

    @Test
    void aRunThatIsNotTheMedianMustHaveTheSameResultToo() {
        Iterator<String> runs = List.of("1 ms 42", "2 ms 42", "3 ms 43").iterator();

        assertThatThrownBy(() -> Timing.medians(() -> "BENCH a " + runs.next())).isInstanceOf(BadMeasurement.class);
    }
}
