package nuthatch.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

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
}
