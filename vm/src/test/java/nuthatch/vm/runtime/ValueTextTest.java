package nuthatch.vm.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The short cuts for everyday floats give the digits that exact arithmetic does. */
class ValueTextTest {
    private final Random random = new Random(1);

    @Test
    void fixedRoundsTheExactValue() {
        for (int sample = 0; sample < 5_000; sample++) {
            float number = sample();
            int decimals = random.nextInt(13);
            assertThat(ValueText.fixed(number, decimals))
                    .isEqualTo(new BigDecimal(number)
                            .setScale(decimals, RoundingMode.HALF_EVEN)
                            .toPlainString());
        }
    }

    @Test
    void generalKeepsSixDigits() {
        for (int sample = 0; sample < 5_000; sample++) {
            float number = (random.nextBoolean() ? 1 : -1) * Math.max(sample(), 1.0001e-4f);
            assertThat(ValueText.of(number))
                    .isEqualTo(new BigDecimal(number)
                            .round(new MathContext(6, RoundingMode.HALF_EVEN))
                            .stripTrailingZeros()
                            .toPlainString());
        }
        assertThat(ValueText.of(99999.99f)).isEqualTo("100000");
        assertThat(ValueText.of(999999.44f)).isEqualTo("999999");
        assertThat(ValueText.of(999999.5f)).isEqualTo("1e+06");
        assertThat(ValueText.of(1e-4f)).isEqualTo("0.0001");
        assertThat(ValueText.of(-9.999999f)).isEqualTo("-10");
    }

    /** Half of them are ties at some place. */
    private float sample() {
        return random.nextBoolean()
                ? Math.scalb((float) random.nextInt(900_000), -random.nextInt(20))
                : (float) Math.pow(10, random.nextDouble() * 11.9 - 6);
    }
}
