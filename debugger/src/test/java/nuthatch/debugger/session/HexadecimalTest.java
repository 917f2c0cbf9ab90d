package nuthatch.debugger.session;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HexadecimalTest {
    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            255 => 0xFF
            -1 => 0xFFFFFFFFFFFFFFFF
            [10, 1.5, 1e+20, "a, 10, \\"$1", … 20 more] => [0xA, 1.5, 1e+20, "a, 10, \\"$1", … 20 more]
            { [10] = 11, a10 = 12 } => { [10] = 0xB, a10 = 0xC }
            Watched(16) => Watched(0x10)
            generator f (suspended at a.nut:12) => generator f (suspended at a.nut:12)
            """)
    void onlyIntegersChange(String value, String expected) {
        assertThat(Hexadecimal.in(value)).isEqualTo(expected);
    }
}
