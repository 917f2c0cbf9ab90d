package nuthatch.ide.launch;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class OptionsTest {
    @Test
    void quotesKeepAnArgumentTogetherAndBackslashesAreThemselves() {
        assertThat(new Options(" a  \"b c\" --name='it \"is\"' \"\" C:\\$1\\ ", "", null).argumentList())
                .containsExactly("a", "b c", "--name=it \"is\"", "", "C:\\$1\\");
    }

    @Test
    void anOpenQuoteIsNoticed() {
        assertThat(Options.closesItsQuotes("a \"b c")).isFalse();
        assertThat(Options.closesItsQuotes("a \"b's\"")).isTrue();
    }
}
