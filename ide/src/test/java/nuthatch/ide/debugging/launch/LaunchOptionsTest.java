package nuthatch.ide.debugging.launch;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LaunchOptionsTest {
    @Test
    void quotesKeepAnArgumentTogetherAndBackslashesAreThemselves() {
        assertThat(new LaunchOptions(" a  \"b c\" --name='it \"is\"' \"\" C:\\$1\\ ", "", null, null).argumentList())
                .containsExactly("a", "b c", "--name=it \"is\"", "", "C:\\$1\\");
    }

    @Test
    void anOpenQuoteIsNoticed() {
        assertThat(LaunchOptions.closesItsQuotes("a \"b c")).isFalse();
        assertThat(LaunchOptions.closesItsQuotes("a \"b's\"")).isTrue();
    }
}
