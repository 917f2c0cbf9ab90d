package nuthatch.vm.stdlib.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NumberParserTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            ' +17px',             10, 17
            017,                  10, 17
            0x1F,                 10, 0
            -0x1F,                16, -31
            0xg,                  16, 0
            0x1F,                 0,  31
            017,                  0,  15
            17,                   0,  17
            1012,                 2,  5
            Zz,                   36, 1295
            9223372036854775808,  10, 9223372036854775807
            -9223372036854775808, 10, -9223372036854775808
            -9999999999999999999, 10, -9223372036854775808
            -2.9,                 10, -2
            1e2,                  13, 100
            1e2,                  16, 482
            10.5,                 16, 10
            16777217 items,       10, 16777216
            1e30,                 10, 9223372036854775807
            17,                   37, 0
            """)
    void readsIntegers(String text, long base, long expected) {
        assertThat(NumberParser.toInteger(text, base)).hasValue(expected);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            ' -1.5e2f',                 -150
            .5,                         0.5
            5.,                         5
            5e+,                        5
            '1,5',                      1
            -0,                         -0.0
            0x1.8,                      1.5
            0X.8P-1,                    0.25
            0x1p,                       1
            -0x,                        -0.0
            1e39,                       Infinity
            1e-99999999999,             0
            -INFINITY,                  -Infinity
            nano,                       NaN
            1.000000059604644775390626, 1
            """)
    void readsFloats(String text, float expected) {
        assertThat(NumberParser.toFloat(text)).contains(expected);
    }

    @Test
    void keepsTheSignOfNan() {
        assertThat(NumberParser.toFloat("-nan").map(Float::floatToRawIntBits)).contains(0xFFC0_0000);
    }

    @Test
    void aNulEndsTheText() {
        assertThat(NumberParser.toInteger("16777217\0.", 10)).hasValue(16_777_217);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " ", "-", "+-1", "- 1", ".", "e5", "x1", "in", "²"})
    void findsNoNumber(String text) {
        assertThat(NumberParser.toInteger(text, 10)).isEmpty();
        assertThat(NumberParser.toFloat(text)).isEmpty();
    }
}
