package nuthatch.vm.stdlib.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormatTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            %d,      -9223372036854775808, -9223372036854775808
            %+i,     7,                    +7
            '% d',   7,                    ' 7'
            %06d,    -17,                  -00017
            %-06d,   -17,                  '-17   '
            %06.3d,  -17,                  '  -017'
            %.0d,    0,                    ''
            %+u,     -1,                   18446744073709551615
            %x,      -2,                   fffffffffffffffe
            %#08X,   171,                  0X0000AB
            %#x,     0,                    0
            %#o,     9,                    011
            %#.4o,   9,                    0011
            %#.0o,   0,                    0
            %03c,    376,                  '  x'
            %c,      -23,                  é
            """)
    void formatsIntegers(String format, long value, String expected) throws TextException {
        assertThat(format(format, value)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            %f,      0.1,          0.100000
            %.20f,   0.1,          0.10000000149011611938
            %.0f,    2.5,          2
            %.0f,    3.5,          4
            %.2f,    0.125,        0.12
            %.2f,    1.005,        1.00
            %#.0f,   7,            7.
            %.1f,    -0.01,        -0.0
            %.0f,    3.4028235e38, 340282346638528859811704183484516925440
            %+08.2f, 1.5,          +0001.50
            %e,      0,            0.000000e+00
            %.2E,    9999,         1.00E+04
            %#.0e,   1.4e-45,      1.e-45
            %g,      -0.0,         -0
            %g,      100000,       100000
            %g,      1000000,      1e+06
            %g,      0.0001,       0.0001
            %G,      0.000025,     2.5E-05
            %.0g,    25,           2e+01
            %.9g,    0.1,          0.100000001
            %#g,     0,            0.00000
            %#g,     1.5,          1.50000
            %#g,     1000000,      1.00000e+06
            %#g,     999999.5,     1.e+06
            %06f,    -Infinity,    '  -inf'
            %+E,     Infinity,     +INF
            %g,      NaN,          nan
            """)
    void formatsFloats(String format, float value, String expected) throws TextException {
        assertThat(format(format, value)).isEqualTo(expected);
    }

    @Test
    void showsTheSignOfNan() throws TextException {
        assertThat(format("%f", Float.intBitsToFloat(0xFFC0_0000))).isEqualTo("-nan");
    }

    @Test
    void formatsStrings() throws TextException {
        assertThat(format("[%04s][%-4s][%.2s] 5%%", "x", "y", "xyz", "unused")).isEqualTo("[   x][y   ][xy] 5%");
    }

    @Test
    void aNulEndsAStringArgumentButNotTheFormat() throws TextException {
        assertThat(format("%s\0%c.", "x\0y", 0L)).isEqualTo("x\0\0.");
    }

    @Test
    void convertsBetweenKindsOfNumber() throws TextException {
        assertThat(format("%d %d %.0f", -2.9f, true, 16_777_217L)).isEqualTo("-2 1 16777216");
    }

    @Test
    void acceptsTheLongestSpecifier() throws TextException {
        assertThat(format("%" + "0".repeat(15) + "99.99d", 1L)).isEqualTo("0".repeat(98) + "1");
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            %d%d,                    not enough parameters for the given format string
            %d%,                     not enough parameters for the given format string
            %,                       invalid format
            %ld,                     invalid format
            %*d,                     invalid format
            %F,                      invalid format
            %5%,                     invalid format
            %100d,                   width format too long
            %.001f,                  precision format too long
            %000000000000000099.99d, format too long
            """)
    void refusesMalformedFormats(String format, String message) {
        assertRefused(format, 1L, message);
    }

    @Test
    void refusesArgumentsOfTheWrongType() {
        assertRefused("%s", 1L, "string expected for the specified format");
        assertRefused("%d", "1", "integer expected for the specified format");
        assertRefused("%c", null, "integer expected for the specified format");
        assertRefused("%f", true, "float expected for the specified format");
    }

    private static String format(String format, Object... arguments) throws TextException {
        return Format.format(format, Arrays.asList(arguments));
    }

    private static void assertRefused(String format, Object argument, String message) {
        assertThatThrownBy(() -> format(format, argument))
                .isInstanceOf(TextException.class)
                .hasMessage(message);
    }
}
