package nuthatch.vm.stdlib.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RegexpSyntaxTest {
    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            ''            => letter expected
            ^             => letter expected
            x|            => letter expected
            é             => letter expected
            [x-           => letter expected
            [x-\\         => letter expected
            x\\           => letter expected for argument of escape sequence
            x)            => unexpected character
            x**           => unexpected character
            (x            => expected paren
            ()            => expected paren
            (?=x)         => expected paren
            x{1,2         => expected paren
            []            => empty class
            [^]           => empty class
            [xy           => unterminated character class
            [x-]          => unfinished range
            [\\w-]        => unfinished range
            [y-x]         => invalid range
            [x-\\é]       => invalid range
            [\\m()-z]     => invalid range
            [\\w-z]       => cannot use character classes in ranges
            \\m<          => balanced chars expected
            \\m//         => open/close char can't be the same
            (x)\\1        => backreferences are not supported
            x+?           => lazy quantifiers are not supported
            x{,2}         => number expected
            x{2           => , or } expected
            x{3,2}        => invalid quantifier range: min > max
            x{65535}      => quantifier value too large
            x{0000000001} => overflow in numeric constant
            """)
    void refusesMalformedPatterns(String pattern, String message) {
        assertRefused(pattern, message);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            *x        => *x
            |x        => |x
            x||       => |
            ())       => )
            x^        => x^
            x{1}{2}   => x{2}
            \\q\\.\\0 => q.0
            \\é       => é
            [-x]+     => -x
            [a-c-e]+  => b-e
            [\\b\\1]+ => b1
            [a-\\d]   => d
            """)
    void readsMetacharactersAsLiteralsWhereTheyCanMeanNothingElse(String pattern, String subject) throws TextException {
        assertThat(Regexp.compile(pattern).matches(subject, () -> {})).isTrue();
    }

    @Test
    void countsTheWholePatternAndEachCapturingGroup() throws TextException {
        assertThat(Regexp.compile("x").groupCount()).isEqualTo(1);
        assertThat(Regexp.compile("(x(y))(?:z)|(w)*").groupCount()).isEqualTo(4);
    }

    @Test
    void aNulEndsThePattern() throws TextException {
        assertThat(Regexp.compile("x\0(").matches("x", () -> {})).isTrue();
    }

    @Test
    void bothNestingAndLengthCountTowardsTwoHundredLevels() throws TextException {
        String tooDeep = "pattern exceeds maximum allowed nesting depth";
        String nested = "(".repeat(199) + "x" + ")".repeat(199);
        assertThat(Regexp.compile(nested).groupCount()).isEqualTo(200);
        assertRefused("(" + nested + ")", tooDeep);

        String flat = "x".repeat(200);
        assertThat(Regexp.compile(flat).matches(flat, () -> {})).isTrue();
        assertRefused(flat + "x", tooDeep);
    }

    @Test
    void noTermMayBeginAfterTwoThousandNodes() throws TextException {
        String thousandAlternatives = "x|".repeat(999) + "y";
        assertThat(Regexp.compile(thousandAlternatives + "z").matches("yz", () -> {}))
                .isTrue();
        assertRefused(thousandAlternatives + "zz", "pattern too complex");
    }

    private static void assertRefused(String pattern, String message) {
        assertThatThrownBy(() -> Regexp.compile(pattern))
                .isInstanceOf(TextException.class)
                .hasMessage(message);
    }
}
