package nuthatch.vm.dagor.math;

import static org.assertj.core.api.Assertions.assertThat;

import nuthatch.vm.Transcript;
import org.junit.jupiter.api.Test;

/** Scripts that are too long for the replay test, which runs all those under {@code src/test/scripts}. */
class LargeInputsTest {
    /** The digests are what csq prints. The draws reach every line of each table many times. */
    @Test
    void gaussianNumbersAreThoseOfTheEngine() {
        Transcript run = Transcript.of("""
                let { gauss_rnd } = require("dagor.random")
                foreach (table in [0, 1, 2]) {
                  local digest = 0
                  for (local draw = 0; draw < 20000; draw++)
                    digest = (digest * 31 + (gauss_rnd(table) * 1e12).tointeger()) % 1000000007
                  print($"{digest} ")
                }
                """);

        assertThat(run.output()).isEqualTo("-168336315 947699451 -393881592 ");
    }

    @Test
    void aSplineOfTooManyPointsIsRefused() {
        Transcript run = Transcript.of("""
                let { CatmullRomSplineBuilder2D } = require("dagor.math")
                CatmullRomSplineBuilder2D().build(array(2 * 1048577, 0))
                """);

        assertThat(run.errors()).contains("At most 1048576 points are allowed");
    }
}
