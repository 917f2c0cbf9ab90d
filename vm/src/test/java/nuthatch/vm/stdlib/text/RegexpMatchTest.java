package nuthatch.vm.stdlib.text;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.IntStream;
import nuthatch.vm.stdlib.text.Regexp.Range;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RegexpMatchTest {
    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            (\\l+)=(\\d+)     => Set hp=250; => 4-10 4-6 7-10
            x|xy              => xy          => 0-1
            y|z               => xzy         => 1-2
            <.*>              => <x> <y>.    => 0-7
            x{2,3}            => x xxxx      => 2-5
            (?:xy|x)+yz       => xxyz        => 0-4
            (xy){2}           => xy xyxyxy   => 3-7 5-7
            y*$               => xx          => 2-2
            \\bx\\B           => yx x xy     => 5-6
            \\m()             => ((x)(y)     => 1-4
            \\m()             => f((x)(y));  => 1-9
            -(x)?(y)          => -y          => 0-2 0-0 1-2
            (x)z|xy           => xy          => 0-2 0-0
            (\\d)+0           => 12500       => 0-5 3-4
            (?:(x)|y)+        => xy          => 0-2 0-1
            (?:(xx)*y)+       => xxyy        => 0-4 0-2
            (?:(x)*y)+        => xxyy        => 0-4 0-0
            (x*)*             => xxy         => 0-2 2-2
            (x?){3}x          => xx          => 0-2 1-1
            ^y                => xy          => ''
            """)
    void captures(String pattern, String subject, String expected) throws TextException {
        assertThat(capture(pattern, subject, 0)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            x|xy           => xy    => true
            x+             => xxy   => false
            y              => xy    => false
            (?:x?){4}      => xx    => true
            (?:x?){2}      => xxx   => false
            (?:^b?|a){2}   => a     => true
            (?:a|^b?){2}   => a     => false
            """)
    void matchesOnlyTheWholeSubject(String pattern, String subject, boolean expected) throws TextException {
        assertThat(Regexp.compile(pattern).matches(subject, () -> {})).isEqualTo(expected);
    }

    @Test
    void paddingUsesUpTheRoundsOfAnUnlimitedLoop() throws TextException {
        assertThat(capture("(?:^y?|x){3,}\\B", "xx", 0)).isEqualTo("0-1");
        assertThat(capture("(?:^y?|x){3,}\\B", "xxx", 0)).isEqualTo("0-2");
        assertThat(capture("(?:^y?|x){5,}\\B", "xxxx", 0)).isEqualTo("0-1");
        assertThat(capture("(?:^y?|x){5,9}\\B", "xxxx", 0)).isEqualTo("0-3");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            \\a                => \\p{Alpha}
            \\A                => \\P{Alpha}
            \\c                => \\p{Cntrl}
            \\C                => \\P{Cntrl}
            \\d                => \\d
            \\D                => \\D
            \\p                => \\p{Punct}
            \\P                => \\P{Punct}
            \\s                => \\s
            \\S                => \\S
            \\w                => \\w
            \\W                => \\W
            \\x                => \\p{XDigit}
            \\X                => \\P{XDigit}
            \\l                => [a-z]
            \\u                => [A-Z]
            .                  => (?s).
            [^\\d>-A]          => [^\\d>-A]
            [\\f\\n\\r\\t\\v]  => [\\t-\\r]
            [\\m()x]           => x
            [\\é-9]            => [\\x01-9]
            [\\à-\\éx]         => x
            """)
    void aClassHoldsTheSameBytesAsItsJavaEquivalent(String pattern, String javaPattern) throws TextException {
        Regexp regexp = Regexp.compile(pattern);
        for (String subject :
                IntStream.range(1, 256).mapToObj(Character::toString).toList()) {
            assertThat(regexp.matches(subject, () -> {}))
                    .as("byte %d", (int) subject.charAt(0))
                    .isEqualTo(subject.matches(javaPattern));
        }
    }

    @Test
    void theSubjectBeginsAtTheOffset() throws TextException {
        assertThat(Regexp.compile("x").search("x x", 1, () -> {})).contains(new Range(2, 3));
        assertThat(Regexp.compile("x").search("x x", 3, () -> {})).isEmpty();
        assertThat(capture("^\\by(z)?", "xy", 1)).isEqualTo("1-2 0-0");
    }

    @ParameterizedTest
    @ValueSource(longs = {-1, 3, 1L << 32})
    void refusesAnOffsetOutsideTheSubject(long start) {
        assertThatThrownBy(() -> capture("x", "xx", start)).hasMessage("start index out of range");
    }

    @Test
    void aNulEndsTheSubject() throws TextException {
        assertThat(Regexp.compile("x").matches("x\0y", () -> {})).isTrue();
        assertThat(capture("[^z]+$", "x\0y", 0)).isEqualTo("0-1");
        assertThat(capture("y", "x\0y", 0)).isEmpty();
        assertThat(capture("y", "x\0y", 2)).isEqualTo("2-3");
    }

    private static String capture(String pattern, String subject, long start) throws TextException {
        return Regexp.compile(pattern).capture(subject, start, () -> {}).stream()
                .map(range -> range.begin() + "-" + range.end())
                .collect(joining(" "));
    }
}
