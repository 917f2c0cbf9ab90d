package nuthatch.vm.dagor.text;

import static org.assertj.core.api.Assertions.assertThat;

import nuthatch.vm.Transcript;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Without the limits, none of these would end. */
class HostilePatternsTest {
    private static String match(String pattern, String unit, int repeats) {
        return Transcript.of("""
                        let text = "".join(array(%d, "%s"))
                        try { print(require("regexp2")(@"%s").match(text)) } catch (e) { print(e) }
                        """.formatted(repeats, unit, pattern)).output();
    }

    @ParameterizedTest
    @ValueSource(strings = {"^(a+)+\\1b", "(.*a){25}b", "(?:(?:(?:){65535}){65535}){65535}b"})
    void runawayBacktrackingIsNoMatchAsInTheEngine(String pattern) {
        assertThat(match(pattern, "a", 60)).isEqualTo("false");
    }

    @Test
    void choicesThatReadNothingAreCountedToo() {
        assertThat(match("(?:|)".repeat(60) + "(?!)", "a", 0)).isEqualTo("false");
    }

    @Test
    void aGroupRepeatedPastTheStackIsAnError() {
        assertThat(match("^(?:a|bc)*$", "a".repeat(1000), 5000))
                .isEqualTo("regexp2 match aborted: pattern too complex for this input");
    }

    @Test
    void aLongTextIsNoObstacle() {
        assertThat(match("^[ab]*$", "ab".repeat(500), 2000)).isEqualTo("true");
        assertThat(match("(.*)c", "ab".repeat(500), 100)).isEqualTo("false");
    }

    @Test
    void hugePatternsAreRefused() {
        assertThat(match("(".repeat(251) + ")".repeat(251), "a", 1))
                .isEqualTo("a pattern of regexp2 cannot be nested more than 250 deep");
        assertThat(match("a".repeat(70_000), "a", 1))
                .isEqualTo("a pattern of regexp2 cannot be longer than 65536 characters");
    }
}
