package nuthatch.vm.stdlib.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RegexpLimitsTest {
    private static final int MAX_ROUNDS = 1 << 20;

    @Test
    void aSingleByteRepeatsWithoutLimit() throws TextException {
        assertThat(matches("(.)*y.*", "y" + "x".repeat(3 * MAX_ROUNDS))).isTrue();
    }

    @Test
    void aGroupRepeatsAboutAMillionTimes() throws TextException {
        assertThat(matches("(x|y)*", "x".repeat(MAX_ROUNDS))).isTrue();
        assertAborted("(x|y)*", "x".repeat(MAX_ROUNDS + 1));
    }

    @Test
    void theTrailIsBounded() {
        assertAborted("(".repeat(20) + "x|y" + ")".repeat(20) + "*", "x".repeat(MAX_ROUNDS / 2));
    }

    @ParameterizedTest
    @ValueSource(strings = {"(x+)+y", "(?:x|x)*y", "x*x*x*x*x*y"})
    void runawayBacktrackingIsAnError(String pattern) {
        assertAborted(pattern, "x".repeat(100));
    }

    @Test
    void theAllowanceGrowsWithTheSubject() throws TextException {
        assertThat(Regexp.compile("x*y").search("x".repeat(2000), 0, () -> {})).isEmpty();
    }

    @Test
    void paddingCostsNothingUntilItIsRetried() throws TextException {
        assertThat(matches("(?:(?:x?){60000}){60000}", "xxx")).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"y", ".*y", "(?:.|.)*y", "\\mxy"})
    void theHeartbeatCanStopAnyLongSearch(String pattern) throws TextException {
        Regexp regexp = Regexp.compile(pattern);
        RuntimeException stop = new CancellationException();
        RegexpMeter heartbeat = () -> {
            throw stop;
        };
        assertThatThrownBy(() -> regexp.search("x".repeat(10_000), 0, heartbeat))
                .isSameAs(stop);
    }

    private static boolean matches(String pattern, String subject) throws TextException {
        return Regexp.compile(pattern).matches(subject, () -> {});
    }

    private static void assertAborted(String pattern, String subject) {
        assertThatThrownBy(() -> matches(pattern, subject))
                .isInstanceOf(TextException.class)
                .hasMessage("regexp match aborted: pattern too complex for this input");
    }
}
